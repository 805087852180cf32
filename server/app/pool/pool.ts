/** Does jobs on worker threads, which start when there is work for them. */
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Workspace } from '../../compiler/workspace.ts';
import { openWorkspace } from '../disk.ts';
import type { Input } from '../inputs.ts';
import type { InputOf, JobName, OutputOf, ProgressOf } from '../jobs.ts';
import { Cancelled, type Batch, type Harvest } from './messages.ts';
import { Thread } from './thread.ts';

/** Long enough to hide the cost of a message, and short enough for smooth progress. */
const BATCH_MILLISECONDS: number = 25;
const LARGEST_BATCH: number = 256;
/** With a second batch of a series in hand, a thread never waits for the main one. */
const BATCHES_IN_HAND: number = 2;
/** For each thread, how many batches may be begun past the first unfinished one. It bounds the results that wait. */
const BATCHES_AHEAD: number = 32;

export interface JobOptions<Progress> {
  readonly signal?: AbortSignal;
  /** Called when a thread takes the job. */
  readonly onStart?: () => void;
  readonly onProgress?: (progress: Progress) => void;
}

interface Waiting {
  readonly signal: AbortSignal;
  /** It waits for a thread that holds fewer batches than this. */
  readonly inHand: number;
  readonly start: (thread: Thread) => void;
}

export class WorkerPool {
  #threads: Thread[] = [];
  #queue: Waiting[] = [];
  readonly #closing: AbortController = new AbortController();

  constructor(
    readonly workspace: Workspace,
    readonly size: number = availableParallelism(),
  ) {
    setMaxListeners(0, this.#closing.signal);
  }

  /** For a long run. Its threads get the files and their imports as they were read, so that a save changes nothing. */
  static frozenAt({ workspace, file }: Input, size?: number, ...others: readonly Input['file'][]): WorkerPool {
    const frozen = openWorkspace(workspace.baseFolder);
    const read = [file, ...others].flatMap((each) => [each.path, ...each.importedFiles]);
    for (const path of [...workspace.files.texts.keys(), ...read]) {
      const text = workspace.textOf(path);
      if (text !== undefined) frozen.setText(path, text);
    }
    return new WorkerPool(frozen, size);
  }

  /** Rejects with Cancelled as soon as the signal aborts, with ThreadDied, or with what the job threw. */
  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    options: JobOptions<ProgressOf<Name>> = {},
  ): Promise<OutputOf<Name>> {
    const { outputs } = await this.#submit({ name, input, first: 0, end: 1 }, 1, options as JobOptions<unknown>);
    return outputs[0] as OutputOf<Name>;
  }

  /** Does a job for 0 to `count` - 1, and hands on the outputs in order. It gives how many: fewer once `signal` aborts. */
  async runSeries<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    count: number,
    onOutput: (output: OutputOf<Name>, index: number) => void,
    signal?: AbortSignal,
  ): Promise<number> {
    const rest = new AbortController();
    const ahead: Promise<Harvest>[] = [];
    const stop = (): void => rest.abort();
    let [issued, delivered, batchSize] = [0, 0, 1];
    setMaxListeners(0, rest.signal);
    signal?.addEventListener('abort', stop);
    try {
      while (delivered < count && !signal?.aborted) {
        while (issued < count && ahead.length < this.size * BATCHES_AHEAD) {
          // Batches shrink near the end, so that the threads finish together.
          const size = Math.min(batchSize, Math.ceil((count - issued) / (this.size * BATCHES_IN_HAND)));
          const harvest = this.#submit({ name, input, first: issued, end: (issued += size) }, BATCHES_IN_HAND, rest);
          // A failure is told in its turn, so that the same one comes first with any number of threads.
          harvest.catch(() => undefined);
          ahead.push(harvest);
        }
        const { outputs, milliseconds } = await (ahead.shift() as Promise<Harvest>);
        const fitting = Math.floor((BATCH_MILLISECONDS * outputs.length) / milliseconds);
        batchSize = Math.max(1, Math.min(fitting, 2 * batchSize, LARGEST_BATCH));
        for (const output of outputs) if (!signal?.aborted) onOutput(output as OutputOf<Name>, delivered++);
      }
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
    return delivered;
  }

  changedOnDisk(fileOrFolder: string): void {
    for (const thread of this.#threads) thread.changedOnDisk.add(fileOrFolder);
  }

  /** Cancels all jobs, later ones too, and ends the threads. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#queue = [];
    await Promise.all(this.#threads.map((thread) => thread.end()));
  }

  #submit(batch: Batch, inHand: number, options: JobOptions<unknown>): Promise<Harvest> {
    const { signal = this.#closing.signal, onStart, onProgress } = options;
    const signals = [signal, this.#closing.signal];
    if (signals.some(({ aborted }) => aborted)) return Promise.reject(new Cancelled());
    let cancel = (): void => undefined;
    return new Promise<Harvest>((resolve, reject) => {
      cancel = (): void => reject(new Cancelled());
      for (const each of signals) each.addEventListener('abort', cancel);
      const start = (thread: Thread): void => {
        onStart?.();
        void thread
          .run(batch, signal, (progress) => signal.aborted || onProgress?.(progress))
          .then(resolve, reject)
          .finally(() => this.#dispatch());
      };
      this.#queue.push({ signal, inHand, start });
      this.#dispatch();
    }).finally(() => signals.forEach((each) => each.removeEventListener('abort', cancel)));
  }

  #dispatch(): void {
    this.#threads = this.#threads.filter(({ isAlive }) => isAlive);
    this.#queue = this.#queue.filter(({ signal }) => !signal.aborted);
    for (let [next] = this.#queue; next !== undefined; [next] = this.#queue) {
      const thread = this.#freeThread(next.inHand);
      if (thread === undefined) return;
      this.#queue.shift();
      next.start(thread);
    }
  }

  #freeThread(inHand: number): Thread | undefined {
    const isBusy = this.#threads.every(({ batchesHeld }) => batchesHeld > 0);
    if (isBusy && this.#threads.length < this.size) this.#threads.push(new Thread(this.workspace));
    return this.#threads
      .toSorted((one, other) => one.batchesHeld - other.batchesHeld)
      .find(({ batchesHeld }) => batchesHeld < inHand);
  }
}
