/** Spreads numbered jobs over worker threads, and hands their results on in order. */
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { startWorker, type WorkerName } from '../workers.ts';
import type { Batch, Harvest } from './serve-jobs.ts';

/** Long enough to hide the cost of a message, and short enough for smooth progress. */
const BATCH_MILLISECONDS: number = 25;
const LARGEST_BATCH: number = 256;
/** With a second batch in hand, a thread never waits for the main one. */
const BATCHES_IN_HAND: number = 2;
/** How many jobs may be started past the first unfinished one. It bounds the results that wait their turn. */
const WINDOW: number = 4096;

interface Thread {
  readonly worker: Worker;
  batches: number;
}

interface Listener<Result> {
  harvested(harvest: Harvest<Result>): void;
  failed(error: unknown): void;
}

export class JobPool<Brief, Task, Result> {
  #threads: Thread[] = [];
  #listener: Listener<Result> | null = null;

  constructor(
    readonly name: WorkerName,
    readonly brief: Brief,
    readonly workers: number = availableParallelism(),
  ) {}

  /** Does jobs 0 to `count` - 1, and gives how many results were handed on: fewer once `signal` aborts. */
  async run(
    task: Task,
    count: number,
    onResult: (result: Result, index: number) => void,
    signal?: AbortSignal,
  ): Promise<number> {
    if (this.#listener !== null) throw new Error('A pool does one run at a time.');
    const waiting = new Map<number, readonly Result[]>();
    let [issued, delivered, batchSize] = [0, 0, 1];
    const isOver = (): boolean => delivered >= count || signal?.aborted === true;

    const issue = (): void => {
      while (issued < Math.min(count, delivered + WINDOW)) {
        const thread = this.#freeThread();
        if (thread === undefined) return;
        // Batches shrink near the end, so that the threads finish together.
        const size = Math.min(batchSize, Math.ceil((count - issued) / (this.workers * BATCHES_IN_HAND)));
        const batch: Batch<Task> = { task, first: issued, end: (issued += size) };
        thread.batches++;
        thread.worker.postMessage(batch);
      }
    };

    const deliver = ({ first, results, milliseconds }: Harvest<Result>): void => {
      const fitting = Math.floor((BATCH_MILLISECONDS * results.length) / milliseconds);
      batchSize = Math.max(1, Math.min(fitting, 2 * batchSize, LARGEST_BATCH));
      waiting.set(first, results);
      for (let next = waiting.get(delivered); next !== undefined; next = waiting.get(delivered)) {
        waiting.delete(delivered);
        for (const result of next) if (!isOver()) onResult(result, delivered++);
      }
    };

    let stop = (): void => undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        stop = resolve;
        const advance = (): void => (isOver() ? resolve() : issue());
        const harvested = (harvest: Harvest<Result>): void => {
          deliver(harvest);
          advance();
        };
        this.#listener = { harvested, failed: reject };
        signal?.addEventListener('abort', stop);
        advance();
      });
    } finally {
      signal?.removeEventListener('abort', stop);
      this.#listener = null;
      if (delivered < issued) await this.close();
    }
    return delivered;
  }

  /** Ends the threads, even in the middle of a job. A later run starts new ones. */
  async close(): Promise<void> {
    const threads = this.#threads;
    this.#threads = [];
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  #freeThread(): Thread | undefined {
    const idle = this.#threads.find(({ batches }) => batches === 0);
    if (idle !== undefined) return idle;
    if (this.#threads.length < this.workers) return this.#startThread();
    return this.#threads.find(({ batches }) => batches < BATCHES_IN_HAND);
  }

  #startThread(): Thread {
    const thread: Thread = { worker: startWorker(this.name, { workerData: this.brief }), batches: 0 };
    const fail = (error: unknown): void => this.#listener?.failed(error);
    thread.worker.on('message', (harvest: Harvest<Result>) => {
      if (!this.#threads.includes(thread)) return;
      thread.batches--;
      try {
        this.#listener?.harvested(harvest);
      } catch (error) {
        fail(error);
      }
    });
    thread.worker.on('error', fail);
    thread.worker.on('exit', (code) => {
      this.#threads = this.#threads.filter((other) => other !== thread);
      fail(new Error(`A thread of ${this.name} ended early, with code ${code}.`));
    });
    this.#threads.push(thread);
    return thread;
  }
}
