/** Plays a recording again as a script would, to learn every decision that its lines will meet. */
import { playPhases, type FullDriver } from '../analysis/games/play-phases.ts';
import { cuesIn, replayer, type Cue, type MoveMade } from '../analysis/games/replay.ts';
import { realChoices } from '../analysis/scenario/oversights.ts';
import {
  copyState,
  defaultMove,
  sameMove,
  type Choice,
  type GameEvent,
  type Move,
  type Phase,
  type State,
} from '../engine/index.ts';
import { mergeMoves } from './merge-moves.ts';

export interface Answered extends MoveMade {
  readonly kind: 'move';
  readonly state: State;
  readonly isDefault: boolean;
}

export type Entry = Answered | { readonly kind: 'dice' | 'draws'; readonly value: Choice };

export interface ReplayedPhase {
  readonly phase: Phase;
  readonly turn: number;
  readonly entries: readonly Entry[];
}

/** A recording may stop half way, or at the very fault that it is meant to show. */
function entriesOf(state: State, phase: Phase, events: readonly GameEvent[]): Entry[] {
  const entries: Entry[] = [];
  const moves = mergeMoves(events.filter((event) => event.kind === 'move'));
  const cues = [
    ...moves.map((played): Cue => ({ ...played, kind: 'move' })),
    ...cuesIn(events).filter(({ kind }) => kind !== 'move'),
  ];
  let [recorded, hasBegun] = [Infinity, false];
  let plotted: Move | null = null;
  const source = replayer(cues, { onRunOut: () => (recorded = Math.min(recorded, entries.length)) });
  const driver: FullDriver = {
    ...source,
    hearsIdle: true,
    onEvent(event): void {
      if (event.kind === 'die') entries.push({ kind: 'dice', value: event.face });
      if (event.kind === 'pick') entries.push({ kind: 'draws', value: event.picked });
    },
    decide(now, decision) {
      if (decision.kind === 'plot' && plotted) return plotted;
      const fallback = defaultMove(now, decision);
      // No move answers a closed decision, so it gets no line.
      if (decision.closed === true || recorded < Infinity) return fallback;
      const move = source.decide(now, decision);
      if (decision.kind === 'action')
        plotted = move.verb === 'conspire' && move.playing ? { verb: 'play', card: move.playing } : null;
      const isDefault = sameMove(move, fallback) && realChoices(now, decision).length === 0;
      entries.push({ kind: 'move', state: copyState(now), decision, move, isDefault });
      return move;
    },
  };
  playPhases(state, driver, () => (hasBegun ? null : phase), { beforePhase: () => (hasBegun = true) });
  return entries.slice(0, recorded);
}

export function replay(start: State, events: readonly GameEvent[]): ReplayedPhase[] {
  const state = copyState(start);
  const openings = events.flatMap((event, at) => (event.kind === 'phase' ? [{ ...event, at }] : []));
  return openings.map(({ phase, turn, at }, index) => ({
    phase,
    turn,
    entries: entriesOf(state, phase, events.slice(at, openings[index + 1]?.at)),
  }));
}
