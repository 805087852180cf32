/** Plays a recording again as a script would, to learn every decision that its lines will meet. */
import { isDeepStrictEqual } from 'node:util';
import { defaultMove } from '../../engine/legality.ts';
import { sameChoice } from '../../engine/model/choices.ts';
import type { Decision } from '../../engine/model/decisions.ts';
import type { GameEvent } from '../../engine/model/events.ts';
import { newGame, type Driver } from '../../engine/model/game.ts';
import type { Choice, Move } from '../../engine/model/moves.ts';
import { PlayError } from '../../engine/model/play-error.ts';
import { copyState, type Phase, type State } from '../../engine/model/state.ts';
import { runPhase } from '../../engine/run.ts';
import { mergeMoves, type Played } from './merge-moves.ts';

export interface Answered extends Played {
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

class RecordingEnded extends Error {}

/** Answers from the events of one phase. Each list is reversed, so that the next is last. */
class Replayer implements Driver {
  readonly hearsIdle: boolean = true;
  readonly entries: Entry[] = [];
  readonly #moves: Played[];
  readonly #faces: number[];
  readonly #picks: Choice[];
  #plotted: Move | null = null;

  constructor(events: readonly GameEvent[]) {
    this.#moves = mergeMoves(events.filter((event) => event.kind === 'move')).reverse();
    this.#faces = events.flatMap((event) => (event.kind === 'die' ? [event.face] : [])).reverse();
    this.#picks = events.flatMap((event) => (event.kind === 'pick' ? [event.picked] : [])).reverse();
  }

  die(): number {
    const face = this.#faces.pop();
    if (face === undefined) throw new RecordingEnded();
    this.entries.push({ kind: 'dice', value: face });
    return face;
  }

  pick(count: number, nameOf: (index: number) => Choice): number {
    const picked = this.#picks.pop();
    if (picked === undefined) throw new RecordingEnded();
    this.entries.push({ kind: 'draws', value: picked });
    return Array.from({ length: count }, (_, index) => nameOf(index)).findIndex((name) => sameChoice(name, picked));
  }

  decide(state: State, decision: Decision): Move {
    if (decision.kind === 'plot' && this.#plotted) return this.#plotted;
    const fallback = defaultMove(state, decision);
    // No move answers a closed decision, so it gets no line.
    if (decision.closed === true) return fallback;
    // What was merged away, such as a `halt`, was a default.
    const isRecorded = decision.idle !== true && this.#moves.at(-1)?.decision.kind === decision.kind;
    const move = (isRecorded && this.#moves.pop()?.move) || fallback;
    if (decision.kind === 'action')
      this.#plotted = move.verb === 'conspire' && move.playing ? { verb: 'play', card: move.playing } : null;
    const isDefault = isDeepStrictEqual(move, fallback);
    this.entries.push({ kind: 'move', state: copyState(state), decision, move, isDefault });
    return move;
  }
}

export function replay(start: State, events: readonly GameEvent[]): ReplayedPhase[] {
  const state = copyState(start);
  const openings = events.flatMap((event, at) => (event.kind === 'phase' ? [{ ...event, at }] : []));
  return openings.map(({ phase, turn, at }, index) => {
    const replayer = new Replayer(events.slice(at, openings[index + 1]?.at));
    try {
      runPhase(newGame(state, replayer), phase);
    } catch (error) {
      // A recording may stop half way, or at the very fault that it is meant to show.
      if (!(error instanceof RecordingEnded || error instanceof PlayError)) throw error;
    }
    return { phase, turn, entries: replayer.entries };
  });
}
