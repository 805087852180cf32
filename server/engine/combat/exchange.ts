/** A round's attacks, saves and losses (C7 to C9), with the dice in the order of C11. */
import { rollAgainst, rollAtLeast, stopsBetweenDice, takesBatches } from '../chance/dice.ts';
import { destroyPieces } from '../changes/pieces.ts';
import type { Fighter } from '../model/decisions.ts';
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';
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

const lieutenantsSave: StepMaker<{ legion: Piece; commander: Piece }> = rule(
  "lieutenant's save",
  (game, { legion, commander }) => {
    const { state } = game;
    const lieutenant = livePiece(state, commander);
    if (lieutenant === null || livePiece(state, legion) !== null) return;
    if (!rollAgainst(game, saveOf(state, lieutenant, null), lieutenant.owner, 'save'))
      destroyPieces(game, [lieutenant], 'battle');
  },
);

function takeLosses(game: Game, fighters: readonly Fighter[], lost: readonly number[]): void {
  const { state } = game;
  const battle = battleOf(state);
  if (!battle.fought) state.battle = { ...battle, fought: true };
  if (lost.length === 0) return;
  const fallen = fighters.filter((_, at) => lost.includes(at));
  destroyPieces(
    game,
    fallen.map(({ piece }) => piece),
    'battle',
  );
  for (const { piece: legion, commander } of fallen)
    if (commander !== null) schedule(game, lieutenantsSave({ legion, commander }));
}

const exchange: StepMaker<Exchange> = rule('exchange', (game, before) => {
  const { fighters, blows } = before;
  if (takesBatches(game)) return takeLosses(game, fighters, weighLosses(game, before));
  const [hits, lost] = [before.hits.slice(), before.lost.slice()];
  const stops = stopsBetweenDice(game);
  for (const [rolled, { by, at }] of blows.entries()) {
    if (rollAtLeast(game, by.hitsOn, by.piece.owner, 'attack')) hits.push(at);
    if (stops) return schedule(game, exchange({ fighters, blows: blows.slice(rolled + 1), hits, lost }));
  }
  for (const [rolled, at] of hits.entries()) {
    const target = fighters[at];
    if (target === undefined || lost.includes(at)) continue;
    if (!rollAgainst(game, target.savesOn, target.piece.owner, 'save')) lost.push(at);
    if (!stops) continue;
    const unsaved = hits.slice(rolled + 1).filter((each) => !lost.includes(each));
    return schedule(
      game,
      exchange({ fighters, blows: [], hits: unsaved, lost: lost.sort((one, other) => one - other) }),
    );
  }
  takeLosses(game, fighters, lost);
});

export function beginExchange(fighters: readonly Fighter[], aims: readonly number[]): Step {
  const blows: Blow[] = [];
  for (const [index, by] of fighters.entries())
    for (let die = 0; die < by.dice; die++) blows.push({ by, at: aims[index] ?? 0 });
  return exchange({ fighters, blows, hits: [], lost: [] });
}
