/** Folds the engine's small moves into the lines that a person would write. */
import type { MoveMade } from '../analysis/games/replay.ts';
import { sameChoice, type Hop, type Move, type MoveOf, type Table } from '../engine/index.ts';
import { moverOf, writeMove } from './moves.ts';
import { isLieutenant } from './names.ts';

function hasCargo({ drop, take }: Pick<Hop, 'drop' | 'take'>): boolean {
  return drop.length + take.length > 0;
}

function extended(route: readonly Hop[], next: MoveOf<'continue'>): Hop[] | null {
  const last = route.at(-1);
  if (!hasCargo(next)) return [...route, ...next.route];
  // At one stop a lieutenant drops before he takes, so a later drop needs a line of its own.
  if (last === undefined || (last.take.length > 0 && next.drop.length > 0)) return null;
  const stop = { to: last.to, drop: [...last.drop, ...next.drop], take: [...last.take, ...next.take] };
  return [...route.slice(0, -1), stop, ...next.route];
}

/** One move that does what these two do, where the second only completes the first. */
function completed({ move }: MoveMade, { decision, move: next }: MoveMade): Move | null {
  if (move.verb === 'march' || move.verb === 'continue') {
    const route = next.verb === 'continue' ? extended(move.route, next) : null;
    return next.verb === 'halt' ? move : route && { ...move, route };
  }
  if (move.verb === 'conspire' && next.verb === 'play') return { ...move, playing: next.card };
  if ('targets' in move && next.verb === 'choose' && decision.kind === 'aim') {
    const { aimed, way } = decision.casting;
    const isItsOwn = aimed === move.targets.length && (way === 'hand' || way === 'action') && aimed > 0;
    return isItsOwn ? { ...move, targets: [...move.targets, next.choice] } : null;
  }
  return null;
}

/** One march for legions that go the same way, one after the other. */
function together(first: MoveMade, second: MoveMade): Move | null {
  const [one, other] = [first.move, second.move];
  if (one.verb !== 'march' || other.verb !== 'march' || second.decision.kind !== 'march') return null;
  const { count, who } = one.squad;
  const isAlike =
    moverOf(first.decision, one) === moverOf(second.decision, other) &&
    !isLieutenant(who) &&
    who.skip === 0 &&
    sameChoice(who, other.squad.who) &&
    one.from === other.from &&
    one.route.length === other.route.length &&
    one.route.every(({ to }, step) => to === other.route[step]?.to);
  return isAlike ? { ...one, squad: { count: count + other.squad.count, who } } : null;
}

function folded(played: readonly MoveMade[], join: (earlier: MoveMade, later: MoveMade) => Move | null): MoveMade[] {
  const lines: MoveMade[] = [];
  for (const later of played) {
    const earlier = lines.at(-1);
    const move = earlier && join(earlier, later);
    if (earlier && move) lines[lines.length - 1] = { ...earlier, move };
    else lines.push(later);
  }
  return lines;
}

/** Only neighbours are merged, so the order of play stays. Answers to idle decisions are left out. */
export function mergeMoves(played: readonly MoveMade[]): MoveMade[] {
  const real = played.filter(({ decision }) => decision.idle !== true);
  return folded(folded(real, completed), together);
}

export function writeMoves(table: Table, played: readonly MoveMade[]): string[] {
  return mergeMoves(played).map(({ decision, move }) => writeMove({ table }, decision, move));
}
