/** A battle asks about targets and flight in every round. One answer by hand can stand for all of those. */
import { defaultMove, type Decision, type Move, type State } from '../../engine/index.ts';

/** An answer's value. No move has this key. */
export const FIGHT_ON: string = 'fight on';

/** The move that it stands for, or null where it is no answer. */
export function fightingOn(state: State, decision: Decision): Move | null {
  if (decision.kind === 'target') return defaultMove(state, decision);
  if (decision.kind !== 'flee' || decision.place !== state.battle?.place) return null;
  const move = defaultMove(state, decision);
  return move.verb === 'stay' ? move : null;
}
