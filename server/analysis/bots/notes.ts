/** What greedy has learnt by trial in this phase, so that it does not try the same thing over and over. */
import type { ArcanaDef, Choice, State } from '../../engine/index.ts';

export interface PhaseNotes {
  /** The best targets of each card that a daemon has tried, and what they gained. */
  readonly aims: Map<ArcanaDef, { readonly targets: readonly Choice[]; readonly worth: number }>;
  /** The line-ups of battles in which no spell was worth casting. */
  readonly held: Set<string>;
}

export class Notes {
  #turn: number = 0;
  #phase: State['phase'] = null;
  #notes: PhaseNotes | null = null;

  on({ turn, phase }: State): PhaseNotes {
    if (turn !== this.#turn || phase !== this.#phase) this.#notes = null;
    this.#turn = turn;
    this.#phase = phase;
    return (this.#notes ??= { aims: new Map(), held: new Set() });
  }
}
