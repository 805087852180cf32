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
  if (!battle.fought)
    state.battle = { place: battle.place, factions: battle.factions, champions: battle.champions, fought: true };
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

/** Whether a round with no losses is followed by the very same round, with nothing to ask or to tell in between. */
function repeatsItself({ driver, state }: Game): boolean {
  if (driver.fightsByDefault !== true || driver.onEvent !== undefined) return false;
  return !state.effects.topics.has('end of round') && !state.effects.topics.has('start of round');
}

const exchange: StepMaker<Exchange> = rule('exchange', (game, before) => {
  const { fighters, blows } = before;
  if (takesBatches(game)) return takeLosses(game, fighters, weighLosses(game, before));
  const hits = before.hits.slice();
  const lost = before.lost.slice();
  const stops = stopsBetweenDice(game);
  let rolled = 0;
  for (const { by, at } of blows) {
    rolled++;
    if (rollAtLeast(game, by.hitsOn, by.piece.owner, 'attack')) hits.push(at);
    if (stops) return schedule(game, exchange({ fighters, blows: blows.slice(rolled), hits, lost }));
  }
  rolled = 0;
  for (const at of hits) {
    rolled++;
    const target = fighters[at];
    if (target === undefined || lost.includes(at)) continue;
    if (!rollAgainst(game, target.savesOn, target.piece.owner, 'save')) lost.push(at);
    if (!stops) continue;
    const unsaved = hits.slice(rolled).filter((each) => !lost.includes(each));
    return schedule(
      game,
      exchange({ fighters, blows: [], hits: unsaved, lost: lost.sort((one, other) => one - other) }),
    );
  }
  if (lost.length === 0 && blows.length > 0 && repeatsItself(game)) exchange.run(game, before);
  else takeLosses(game, fighters, lost);
});

export function beginExchange(fighters: readonly Fighter[], aims: readonly number[]): Step {
  const blows: Blow[] = [];
  fighters.forEach((by, index) => {
    for (let die = 0; die < by.dice; die++) blows.push({ by, at: aims[index] ?? 0 });
  });
  return exchange({ fighters, blows, hits: [], lost: [] });
}
