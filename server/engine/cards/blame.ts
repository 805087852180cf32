/** Whose doing a happening is. */
import { findSpell } from '../model/card-zones.ts';
import type { Game } from '../model/game.ts';
import { isOnSide } from '../model/pieces.ts';
import { findDaemon } from '../model/players.ts';
import type { Cause } from '../model/program.ts';
import type { Side, State } from '../model/state.ts';
import { isA, NEUTRAL, type Seat, type Value } from '../model/values.ts';

/** All that `deed` makes happen is this player's doing. A step that it schedules has to be told again. */
export function blaming<Result>(game: Game, culprit: Seat | null, deed: () => Result): Result {
  const outer = game.culprit;
  game.culprit = culprit;
  try {
    return deed();
  } finally {
    game.culprit = outer;
  }
}

/** The first in rank order of the players in the other faction. */
function foeOf({ battle, rankOrder }: State, subject: Value): Seat | null {
  const isIt = (side: Side): boolean =>
    isA('piece', subject) ? isOnSide(subject, side) : isA('player', subject) && side === subject.seat;
  const foes = battle?.factions.find((faction) => !faction.some(isIt)) ?? [];
  return rankOrder.find((seat) => foes.includes(seat)) ?? null;
}

export function culpritOf({ state, culprit }: Game, subject: Value, cause: Cause): Seat | null {
  switch (cause) {
    case 'battle':
      return foeOf(state, subject);
    case 'summoning':
    case 'taming':
      return isA('piece', subject) && subject.owner !== NEUTRAL ? subject.owner : null;
    case 'atonement':
      return isA('daemon', subject) ? (findDaemon(state, subject)?.owner ?? null) : null;
    case 'uriel':
    case 'lilith':
      return null;
    default:
      return isA('card', subject) ? (findSpell(state, subject)?.seat ?? null) : culprit;
  }
}
