/** What passes between a pool and its threads. All of it is plain data. */
import type { Workspace } from '../../compiler/workspace.ts';

export interface JobContext<Progress = never> {
  /** Sees what the pool's own workspace does. Compiled cards are closures, so each thread compiles them again. */
  readonly workspace: Workspace;
  /** Its number in a series. A result must not depend on which thread does it, or on what that did before. */
  readonly index: number;
  /** Throws if the job has been cancelled. A job that calls it often keeps its thread, which is then still warm. */
  readonly checkpoint: () => void;
  /** A checkpoint too. Reports that come thick and fast are dropped. */
  readonly report: (progress: Progress) => void;
}

/** One job, done once for each number from `first`, up to but not including `end`. */
export interface Batch {
  readonly name: string;
  readonly input: unknown;
  readonly first: number;
  readonly end: number;
}

export interface Request extends Batch {
  /** One cell, which is set when the batch should stop. */
  readonly cancelled: Int32Array;
  /** Since the last request. A null text has been closed. */
  readonly texts: ReadonlyMap<string, string | null>;
  readonly changedOnDisk: readonly string[];
}

export interface Harvest {
  readonly outputs: readonly unknown[];
  readonly milliseconds: number;
}

export type Reply =
  | { readonly kind: 'loaded' }
  | { readonly kind: 'progress'; readonly progress: unknown }
  | { readonly kind: 'done'; readonly harvest: Harvest }
  | { readonly kind: 'failed'; readonly error: Error };

export class Cancelled extends Error {
  constructor() {
    super('The job was cancelled.');
  }
}

export class ThreadDied extends Error {}
