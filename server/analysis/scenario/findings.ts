/** What the runs of a scenario came to, as data. */
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import type { Move, Program } from '../../engine/index.ts';
import type { Eavesdropper } from '../why-not/eavesdropper.ts';
import type { Fault } from './faults.ts';
import type { Oversight } from './oversights.ts';
import type { Reading } from './readings.ts';

export interface Progress {
  readonly stage: 'exploring' | 'sampling' | 'solving';
  readonly done: number;
  readonly most: number;
  /** In a scenario that varies: the case in hand, from 0, and how many there are. */
  readonly case?: { readonly index: number; readonly count: number };
}

export interface ScenarioOptions {
  /** How many states may be explored. */
  readonly budget?: number;
  /** How many runs to make, where results are sampled. */
  readonly samples?: number;
  readonly coverage?: boolean;
  /** Listens to every run. */
  readonly eavesdropper?: Eavesdropper;
  /** Called every few milliseconds. What it throws ends the work. */
  readonly onProgress?: (progress: Progress) => void;
}

/** The answers that chance gave, latest first. */
export interface Trail {
  readonly choices: readonly number[];
  readonly before: Trail | null;
}

/** One run, which can be made again: by its seed, or by its trail. Null is the trail of a run that met no chance. */
export type Witness = number | Trail | null;

/** Something that came about in `weight` out of the findings' `total`. */
export interface Case<What> {
  readonly what: What;
  weight: bigint;
  readonly witness: Witness;
  /** The index of the leg that it came about in. */
  readonly leg: number;
}

export type SamplingCause = 'bots' | 'deal' | 'budget' | 'unbounded' | 'standoff';

export interface Findings {
  readonly method: 'exact' | 'sampled' | 'seeded';
  readonly cause: SamplingCause | null;
  /** The counter whose growth is the cause, if one is. */
  readonly growing?: string;
  readonly oversights: readonly Oversight[];
  /** By seed: the moves of bots that think long, with which a run is made again at once. */
  readonly thoughts?: ReadonlyMap<Witness, Move[]>;
  readonly total: bigint;
  readonly states: number;
  readonly readings: ReadonlyMap<QuestionLine, readonly Case<Reading>[]>;
  readonly faults: readonly Case<Fault>[];
  /** By leg: the different positions that its phase ends in. Of sampled runs, only the first few. */
  readonly outcomes: ReadonlyMap<number, readonly Case<null>[]>;
  /** The positions of the instructions that ran. */
  readonly covered: ReadonlyMap<Program, ReadonlySet<number>>;
}
