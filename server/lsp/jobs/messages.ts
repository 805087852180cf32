/** What passes between the server and a thread that runs its jobs. All of it is plain data. */
import type { Workspace } from '../../compiler/workspace.ts';

export interface JobContext<Progress = never> {
  /** Sees what the server's own workspace does, unsaved texts included. */
  readonly workspace: Workspace;
  /** Throws if the job has been cancelled. A job that calls it often keeps its thread, which is then still warm. */
  readonly checkpoint: () => void;
  /** A checkpoint too. Reports that come thick and fast are dropped. */
  readonly report: (progress: Progress) => void;
}

export type Job = (input: never, context: JobContext<unknown>) => unknown;
export type Jobs = Readonly<Record<string, Job>>;

export type InputOf<J extends Job> = Parameters<J>[0];
export type OutputOf<J extends Job> = Awaited<ReturnType<J>>;
export type ProgressOf<J extends Job> = Parameters<J>[1] extends JobContext<infer Progress> ? Progress : never;

export interface ThreadData {
  readonly baseFolder: string;
  /** One cell, which holds the id of the job that should stop. */
  readonly cancelled: Int32Array;
}

export interface JobRequest {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
  /** Since the last request. A null text has been closed. */
  readonly texts: ReadonlyMap<string, string | null>;
  readonly changedOnDisk: readonly string[];
}

export type JobReply =
  | { readonly kind: 'started' }
  | { readonly kind: 'progress'; readonly progress: unknown }
  | { readonly kind: 'done'; readonly output: unknown }
  | { readonly kind: 'failed'; readonly error: Error };

export class Cancelled extends Error {
  constructor() {
    super('The job was cancelled.');
  }
}
