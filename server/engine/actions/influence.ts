/** Influence (A7). */
import { blaming } from '../cards/blame.ts';
import { rollAgainst, SIDES } from '../chance/dice.ts';
import { sendToHell } from '../changes/daemons.ts';
import { convertPieces, destroyPieces } from '../changes/pieces.ts';
import { addResource, checkSouls } from '../changes/resources.ts';
import { Likeness } from '../likeness.ts';
import { describePiece, findChoice } from '../model/choices.ts';
import type { DaemonDef } from '../model/content.ts';
import { chanceRule, schedule, type ChanceStepMaker, type Game } from '../model/game.ts';
import type { Influence, MoveOf, PieceQuery } from '../model/moves.ts';
import { isOwnable, livePiece } from '../model/pieces.ts';
import { PLAY_LIMITS } from '../model/play-error.ts';
import { playerAt } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL, type Piece, type Seat } from '../model/values.ts';
import { daemonStat, isProtected, refusalByProtector } from '../stats.ts';

export const INFLUENCES = ['disband', 'convert', 'neutralize'] as const;

interface Persuasion {
  readonly verb: Influence;
  readonly seat: Seat;
  readonly target: Piece;
  /** The highest face that succeeds. */
  readonly needs: number;
}

export function canBeSwayed(piece: Piece): boolean {
  return piece.kind === 'legion' || piece.kind === 'lieutenant' || isOwnable(piece);
}

function enemyPieces(state: State, seat: Seat): Piece[] {
  return state.pieces.filter(({ owner }) => owner !== seat);
}

export function influenceTarget(state: State, seat: Seat, query: PieceQuery): Piece | undefined {
  return findChoice(enemyPieces(state, seat), query);
}

function rollsToInfluence(verb: Influence, target: Piece): number {
  return 1 + Number(verb !== 'disband') + Number(target.kind === 'lieutenant');
}

export function highestSwayingFace(state: State, daemon: DaemonDef, target: Piece, bribe: number): number {
  return daemonStat(state, daemon, 'hearts') + bribe - target.extraPay;
}

/** The least bribe with which no roll can fail. */
export function sureBribe(state: State, daemon: DaemonDef, target: Piece): number {
  return Math.max(0, SIDES - highestSwayingFace(state, daemon, target, 0));
}

export function influenceMoves(state: State, seat: Seat, verbs: readonly Influence[]): MoveOf<Influence>[] {
  const enemies = enemyPieces(state, seat);
  const most = Math.min(playerAt(state, seat).souls, PLAY_LIMITS.repeats);
  const moves: MoveOf<Influence>[] = [];
  for (const piece of Likeness.ofOptions(state).distinct(enemies.filter(canBeSwayed))) {
    const target = describePiece(enemies, piece);
    for (const verb of verbs) for (let bribe = 0; bribe <= most; bribe++) moves.push({ verb, target, bribe });
  }
  return moves;
}

export function checkInfluence(
  state: State,
  seat: Seat,
  { verb, target, bribe }: MoveOf<Influence>,
  refusals: Refusal[],
): void {
  const piece = influenceTarget(state, seat, target);
  if (piece === undefined) {
    const reason = findChoice(state.pieces, target) === undefined ? 'no such piece' : 'not an enemy';
    refusals.push({ rule: 'A7', reason, about: target });
  } else if (!canBeSwayed(piece)) refusals.push({ rule: 'A7', reason: 'not influenced', about: piece });
  else if (verb === 'neutralize' && piece.owner === NEUTRAL)
    refusals.push({ rule: 'A7', reason: 'already neutral', about: piece });
  else if (isProtected(state, piece, 'influence')) refusals.push(refusalByProtector(state, piece, 'influence'));
  checkSouls(state, seat, bribe, 'A7', refusals);
}

const persuasion: ChanceStepMaker<Persuasion> = chanceRule('persuasion', (game, { verb, seat, target, needs }) => {
  if (livePiece(game.state, target) === null) return;
  for (let rolls = rollsToInfluence(verb, target); rolls > 0; rolls--)
    if (!rollAgainst(game, needs, seat, 'influence')) return;
  blaming(game, seat, () => {
    if (verb === 'disband') destroyPieces(game, [target], 'influence');
    else convertPieces(game, [target], verb === 'convert' ? seat : NEUTRAL, 'influence');
  });
});

export function influence(
  game: Game,
  seat: Seat,
  daemon: DaemonDef,
  { verb, target: query, bribe }: MoveOf<Influence>,
): void {
  const target = influenceTarget(game.state, seat, query);
  if (target === undefined) return;
  sendToHell(game, daemon);
  addResource(game, seat, 'souls', -bribe);
  schedule(game, persuasion({ verb, seat, target, needs: highestSwayingFace(game.state, daemon, target, bribe) }));
}
