/** Unpaid pieces are offered to the other players (O4). */
import { blaming } from '../cards/blame.ts';
import { convertPieces, removal } from '../changes/pieces.ts';
import { addResource, checkSouls } from '../changes/resources.ts';
import { ask, type DecisionRule, type Desertion } from '../model/decisions.ts';
import { atOnce, rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import { includesPiece, livePiece, withPartners } from '../model/pieces.ts';
import { orderOfWealth, playerAt } from '../model/players.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { banOnPlayer, upkeepOf } from '../stats.ts';

function couldHire(state: State, seat: Seat, piece: Piece): boolean {
  return playerAt(state, seat).souls >= upkeepOf(state, piece) && banOnPlayer(state, 'hire', seat) === null;
}

/** Nobody gets more than one such Disfavour a phase. */
function shame(game: Game, seat: Seat, desertion: Desertion): Desertion {
  if (desertion.shamed.includes(seat)) return desertion;
  addResource(game, seat, 'disfavours', 1);
  return { ...desertion, shamed: [...desertion.shamed, seat].sort() };
}

function offerNext(game: Game, desertion: Desertion): void {
  schedule(game, offering({ ...desertion, deserters: desertion.deserters.slice(1), asked: 0 }));
}

const offering: StepMaker<Desertion> = rule('offering', (game, before) => {
  const { state } = game;
  const [seen] = before.deserters;
  if (seen === undefined) return;
  const piece = livePiece(state, seen);
  if (piece?.owner !== seen.owner) return offerNext(game, before);
  const desertion = shame(game, piece.owner, before);
  for (const [at, seat] of desertion.byWealth.entries()) {
    if (at < desertion.asked || seat === piece.owner) continue;
    const idle = !couldHire(state, seat, piece);
    if (idle && !game.driver.hearsIdle) continue;
    return ask(game, { kind: 'deserter', seat, idle, piece, desertion: { ...desertion, asked: at + 1 } });
  }
  atOnce(game, () => {
    for (const each of withPartners(state, [piece])) removal.run(game, { piece: each, cause: 'desertion' });
  });
  offerNext(game, desertion);
});

export const deserterRule: DecisionRule<'deserter', 'hire' | 'refuse'> = {
  verbs: ['hire', 'refuse'],
  fallback: () => ({ verb: 'refuse' }),
  candidates: () => [{ verb: 'hire' }],
  check(state, { seat, piece }, { verb }, refusals) {
    if (verb === 'hire') checkSouls(state, seat, upkeepOf(state, piece), 'O4', refusals);
  },
  apply(game, { seat, piece, desertion }, { verb }) {
    if (verb === 'refuse') {
      return schedule(game, offering(couldHire(game.state, seat, piece) ? shame(game, seat, desertion) : desertion));
    }
    addResource(game, seat, 'souls', -upkeepOf(game.state, piece));
    blaming(game, seat, () => convertPieces(game, [piece], seat, 'desertion'));
    offerNext(game, desertion);
  },
};

export function beginDesertion(game: Game, unpaid: readonly Piece[]): void {
  if (unpaid.length === 0) return;
  const deserters = game.state.pieces.filter((piece) => includesPiece(unpaid, piece));
  schedule(game, offering({ deserters, byWealth: orderOfWealth(game.state), asked: 0, shamed: [] }));
}
