/** The order of the Rank Track (G4, G5). */
import { seatsOf } from '../model/players.ts';
import type { Daemon, State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';

export function setTrack(state: State, track: readonly Daemon[]): void {
  state.track = track;
  const order: Seat[] = [];
  for (const { owner } of track) if (!order.includes(owner)) order.push(owner);
  for (const seat of seatsOf(state)) if (!order.includes(seat)) order.push(seat);
  state.rankOrder = order;
}

/** The track as it will lie once nothing reverses it. */
export function uprightTrack({ track, reversed }: State): readonly Daemon[] {
  return reversed ? track.toReversed() : track;
}

export function setUprightTrack(state: State, track: readonly Daemon[]): void {
  setTrack(state, state.reversed ? track.toReversed() : track);
}
