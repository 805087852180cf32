/** One worker thread, which is kept in step with the server's workspace and runs one job at a time. */
import type { Worker } from 'node:worker_threads';
import { startWorker, type WorkerName } from '../../analysis/workers.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { JobReply, JobRequest, ThreadData } from './messages.ts';

/** In milliseconds: how long a cancelled job has to reach a checkpoint before its thread is ended. */
const GRACE: number = 500;
/** A search that outgrows this ends its own thread, and not the server. */
const MAX_HEAP_MB: number = 2048;

export class ThreadDied extends Error {}

export class JobThread {
  isAlive: boolean = true;
  readonly changedOnDisk: Set<string> = new Set();
  readonly #worker: Worker;
  readonly #started: Promise<void>;
  readonly #cancelled: Int32Array = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  #texts: ReadonlyMap<string, string> = new Map();
  #lastId: number = 0;
  #listener: (reply: JobReply) => void = () => undefined;

  constructor(
    name: WorkerName,
    readonly workspace: Workspace,
  ) {
    const workerData: ThreadData = { baseFolder: workspace.baseFolder, cancelled: this.#cancelled };
    this.#worker = startWorker(name, { workerData, resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
    this.#started = new Promise((resolve) => this.#worker.once('message', () => resolve()));
    this.#worker.on('message', (reply: JobReply) => this.#listener(reply));
    this.#worker.on('error', (error: Error) => this.#died(error.message));
    this.#worker.on('exit', () => this.#died('The worker has stopped.'));
  }

  /** Settles when the thread is free again, or dead. */
  run(name: string, input: unknown, signal: AbortSignal, onProgress: (progress: unknown) => void): Promise<unknown> {
    const id = ++this.#lastId;
    let isRunning = true;
    let deadline: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      Atomics.store(this.#cancelled, 0, id);
      // A thread that is still loading is not stuck, and a new one would only load again.
      void this.#started.then(() => isRunning && (deadline = setTimeout(() => this.end(), GRACE)));
    };
    signal.addEventListener('abort', cancel);
    return new Promise((resolve, reject) => {
      this.#listener = (reply): void => {
        if (reply.kind === 'progress') onProgress(reply.progress);
        else if (reply.kind === 'done') resolve(reply.output);
        else if (reply.kind === 'failed') reject(reply.error);
      };
      this.#worker.postMessage({ id, name, input, ...this.#takeChanges() } satisfies JobRequest);
    }).finally(() => {
      isRunning = false;
      clearTimeout(deadline);
      signal.removeEventListener('abort', cancel);
    });
  }

  end(): void {
    void this.#worker.terminate();
    this.#died('The worker has been ended.');
  }

  #died(reason: string): void {
    this.isAlive = false;
    this.#listener({ kind: 'failed', error: new ThreadDied(reason) });
    this.#listener = (): void => undefined;
  }

  #takeChanges(): Pick<JobRequest, 'texts' | 'changedOnDisk'> {
    const current = new Map(this.workspace.files.texts);
    const texts = new Map<string, string | null>([...current].filter(([file, text]) => this.#texts.get(file) !== text));
    for (const file of this.#texts.keys()) if (!current.has(file)) texts.set(file, null);
    const changedOnDisk = [...this.changedOnDisk];
    this.#texts = current;
    this.changedOnDisk.clear();
    return { texts, changedOnDisk };
  }
}
