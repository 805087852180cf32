/** A round's attacks, saves and losses (C7 to C9), with the dice in the order of C11. */
import { rollAgainst, rollAtLeast, stopsBetweenDice, takesBatches } from '../chance/dice.ts';
import { destroyPieces } from '../changes/pieces.ts';
import type { Fighter } from '../model/decisions.ts';
import { chanceRule, schedule, type ChanceStepMaker, type Game, type Rolling, type Step } from '../model/game.ts';
import { livePiece } from '../model/pieces.ts';
import type { Piece } from '../model/values.ts';
import { weighLosses } from './batch.ts';
import { saveOf } from './line-up.ts';
import { battleOf } from './sides.ts';

/** One attack die. `at` is an index into the fighters. */
export interface Blow {
  readonly by: Fighter;
  readonly at: number;
}

export interface Exchange {
  readonly fighters: readonly Fighter[];
  /** The attack dice that are still to be rolled. */
  readonly blows: readonly Blow[];
  /** The targets of the hits that are still to be saved. */
  readonly hits: readonly number[];
  readonly lost: readonly number[];
}

const lieutenantsSave: ChanceStepMaker<{ legion: Piece; commander: Piece }> = chanceRule(
  "lieutenant's save",
  (game, { legion, commander }) => {
    const { state } = game;
    const lieutenant = livePiece(state, commander);
    if (lieutenant === null || livePiece(state, legion) !== null) return;
    if (!rollAgainst(game, saveOf(state, lieutenant, null), lieutenant.owner, 'save'))
      destroyPieces(game, [lieutenant], 'battle');
  },
);

export function takeLosses(game: Game, fallen: readonly Fighter[]): void {
  const { state } = game;
  const battle = battleOf(state);
  if (!battle.fought) state.battle = { ...battle, fought: true };
  if (fallen.length === 0) return;
  const pieces = fallen.map(({ piece }) => piece);
  destroyPieces(game, pieces, 'battle');
  for (const { piece: legion, commander } of fallen)
    if (commander !== null) schedule(game, lieutenantsSave({ legion, commander }));
}

/** Gives the fighters that fall, or null where it has stopped between dice and left the rest to a later step. */
export function rollLosses(game: Rolling, before: Exchange): number[] | null {
  const { fighters, blows } = before;
  const hits = before.hits.length === 0 ? [] : before.hits.slice();
  const lost = before.lost.length === 0 ? [] : before.lost.slice();
  const stops = stopsBetweenDice(game);
  let rolled = 0;
  for (const { by, at } of blows) {
    rolled++;
    if (rollAtLeast(game, by.hitsOn, by.piece.owner, 'attack')) hits.push(at);
    if (!stops) continue;
    schedule(game, exchange({ fighters, blows: blows.slice(rolled), hits, lost }));
    return null;
  }
  rolled = 0;
  for (const at of hits) {
    rolled++;
    const target = fighters[at];
    if (target === undefined || lost.includes(at)) continue;
    if (!rollAgainst(game, target.savesOn, target.piece.owner, 'save')) lost.push(at);
    if (!stops) continue;
    const unsaved = hits.slice(rolled).filter((each) => !lost.includes(each));
    schedule(game, exchange({ fighters, blows: [], hits: unsaved, lost: lost.sort((one, other) => one - other) }));
    return null;
  }
  return lost;
}

const exchange: ChanceStepMaker<Exchange> = chanceRule('exchange', (game, before) => {
  const lost = takesBatches(game) ? weighLosses(game, before) : rollLosses(game, before);
  const fallen = lost && before.fighters.filter((_, at) => lost.includes(at));
  if (fallen !== null) takeLosses(game, fallen);
});

export function blowsOf(fighters: readonly Fighter[], aims: readonly number[]): Blow[] {
  const blows: Blow[] = [];
  let index = 0;
  for (const by of fighters) {
    const at = aims[index++] ?? 0;
    for (let die = 0; die < by.dice; die++) blows.push({ by, at });
  }
  return blows;
}

export function beginExchange(fighters: readonly Fighter[], aims: readonly number[]): Step {
  return exchange({ fighters, blows: blowsOf(fighters, aims), hits: [], lost: [] });
}
