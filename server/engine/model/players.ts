/** Looking up players, daemons and control. */
import { SECTIONS, type Place } from './board.ts';
import type { DaemonDef } from './content.ts';
import type { Daemon, Player, State } from './state.ts';
import type { Seat } from './values.ts';

export function playerAt(state: State, seat: Seat): Player {
  const player = state.players[seat];
  if (player === undefined) throw new RangeError(`Nobody sits at seat ${seat}`);
  return player;
}

export function seatsOf(state: State): Seat[] {
  return state.players.map((_, seat) => seat);
}

/** G4: most souls first, and ties in rank order. */
export function orderOfWealth(state: State): Seat[] {
  return state.rankOrder.toSorted((one, other) => playerAt(state, other).souls - playerAt(state, one).souls);
}

/** G4: 0 is first. Independents come last. */
export function rankOf(state: State, owner: number): number {
  const rank = state.rankOrder.indexOf(owner);
  return rank < 0 ? state.rankOrder.length : rank;
}

/** Null for a daemon that is not on the Rank Track. */
export function findDaemon(state: State, def: DaemonDef): Daemon | null {
  for (const daemon of state.track) if (daemon.def.key === def.key) return daemon;
  return null;
}

export function daemonsOf(state: State, seat: Seat): Daemon[] {
  return state.track.filter((daemon) => daemon.owner === seat);
}

export function controllerOf(state: State, place: Place): Seat | null {
  return state.controllers[place.index] ?? null;
}

export function sectionsControlledBy({ controllers }: State, seat: Seat): Place[] {
  return SECTIONS.filter((_, index) => controllers[index] === seat);
}

/** A player's able daemons that are in Hell. */
export function daemonsInHell(state: State, seat: Seat): Daemon[] {
  return state.track.filter(({ owner, onEarth, incapacitated }) => owner === seat && !onEarth && !incapacitated);
}
