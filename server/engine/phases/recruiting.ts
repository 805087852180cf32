/** Taking a lieutenant from a box (U2). */
import { takeFromBag } from '../cards/piles.ts';
import { runsDry } from '../cards/supplies.ts';
import { grainOf, lotOf, rollDie, SIDES } from '../chance/dice.ts';
import { createPiece } from '../changes/pieces.ts';
import { PENTAGRAM, type Place } from '../model/board.ts';
import { chanceRule, REROLL, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import type { State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';

const BOX_SIZE: number = 4;

interface Recruit {
  readonly seat: Seat;
  readonly at: Place;
}

export function hasLieutenantToRecruit({ boxes, reserve }: State): boolean {
  return reserve.length > 0 || boxes.some((box) => box.length > 0);
}

/** Fills a box from the lieutenants out of play, at random, one a step. */
export const boxFilling: ChanceStepMaker<number> = chanceRule('box filling', (game, index) => {
  const { state } = game;
  const box = state.boxes[index] ?? [];
  if (box.length >= BOX_SIZE || state.reserve.length === 0) return;
  const [def, rest] = takeFromBag(game, state.reserve, lotOf(game, 'box'));
  state.reserve = rest;
  if (def !== undefined) state.boxes = state.boxes.with(index, [...box, def]);
  schedule(game, boxFilling(index));
});

const enlistment: StepMaker<Recruit & { index: number }> = rule('enlistment', (game, { seat, at, index }) => {
  const { state } = game;
  const [def, ...rest] = state.boxes[index] ?? [];
  if (def === undefined) return;
  state.boxes = state.boxes.with(index, rest);
  createPiece(game, { kind: 'lieutenant', owner: seat, place: at, def }, 'summoning');
});

export const recruitment: ChanceStepMaker<Recruit> = chanceRule('recruitment', (game, recruit) => {
  const { boxes, reserve } = game.state;
  if (runsDry(game, 'lieutenants')) return;
  const boxOf = (face: number): number => (face - 1) >> 1;
  const grain = grainOf(SIDES, (face) => (boxes[boxOf(face)]?.length || reserve.length > 0 ? boxOf(face) : REROLL));
  const index = boxOf(rollDie(game, recruit.seat, 'recruiting', grain));
  if (boxes[index]?.length === 0) schedule(game, boxFilling(index));
  schedule(game, enlistment({ ...recruit, index }));
});

export function recruitLieutenant(game: Game, seat: Seat, at: Place): void {
  if (at !== PENTAGRAM) schedule(game, recruitment({ seat, at }));
}
