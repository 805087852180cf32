/** A worker thread's side of a JobPool. */
import { parentPort, workerData } from 'node:worker_threads';

/** The jobs numbered from `first`, up to but not including `end`. */
export interface Batch<Task> {
  readonly task: Task;
  readonly first: number;
  readonly end: number;
}

export interface Harvest<Result> {
  readonly first: number;
  readonly results: readonly Result[];
  readonly milliseconds: number;
}

/** `prepare` runs once a thread. A job's result must depend only on the brief, the task and its number. */
export function serveJobs<Brief, Task, Result>(prepare: (brief: Brief) => (task: Task, index: number) => Result): void {
  const doJob = prepare(workerData as Brief);
  parentPort?.on('message', ({ task, first, end }: Batch<Task>) => {
    const started = performance.now();
    const results = Array.from({ length: end - first }, (_, offset) => doJob(task, first + offset));
    const harvest: Harvest<Result> = { first, results, milliseconds: performance.now() - started };
    parentPort?.postMessage(harvest);
  });
}
