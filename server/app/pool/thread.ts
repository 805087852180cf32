/** One worker thread, which is kept in step with a workspace. */
import { Worker } from 'node:worker_threads';
import type { Workspace } from '../../compiler/workspace.ts';
import { ThreadDied, type Batch, type Harvest, type Reply, type Request } from './messages.ts';

/** In milliseconds: how long a cancelled job has to reach a checkpoint before its thread is ended. */
const GRACE: number = 500;
/**
 * A search that outgrows this ends its own thread, and not the program. From 2,048 on, V8 lets a heap grow fourfold
 * between collections, and below that twofold.
 */
const MAX_HEAP_MB: number = 2040;

function startWorker(baseFolder: string): Worker {
  const options = { workerData: baseFolder, resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('worker.cjs', import.meta.url), options);
  // A thread does not inherit the TypeScript loader on Node 20, and would look for it from the working folder.
  const loader = `
    import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))};
    register();
    await import(${JSON.stringify(new URL('worker.ts', import.meta.url))});`;
  return new Worker(new URL(`data:text/javascript,${encodeURIComponent(loader)}`), { ...options, execArgv: [] });
}

export class Thread {
  isAlive: boolean = true;
  readonly changedOnDisk: Set<string> = new Set();
  readonly #worker: Worker;
  /** One for each batch that it holds. Replies are about the first. */
  readonly #listeners: ((reply: Reply) => void)[] = [];
  #texts: ReadonlyMap<string, string> = new Map();

  constructor(readonly workspace: Workspace) {
    this.#worker = startWorker(workspace.baseFolder);
    this.#worker.on('message', (reply: Reply) => this.#listeners[0]?.(reply));
    this.#worker.on('error', (error: Error) => this.#died(error.message));
    this.#worker.on('exit', () => this.#died('The worker has stopped.'));
  }

  get batchesHeld(): number {
    return this.#listeners.length;
  }

  /** Settles when the thread is done with the batch, or dead. */
  run(batch: Batch, signal: AbortSignal, onProgress: (progress: unknown) => void): Promise<Harvest> {
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    let isLoaded = false;
    let deadline: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      // A thread that is still loading is not stuck, and a new one would only load again.
      if (isLoaded) deadline ??= setTimeout(() => void this.end(), GRACE);
    };
    signal.addEventListener('abort', cancel);
    return new Promise<Harvest>((resolve, reject) => {
      this.#worker.postMessage({ ...batch, cancelled, ...this.#takeChanges() } satisfies Request);
      this.#listeners.push((reply) => {
        if (reply.kind === 'progress') return onProgress(reply.progress);
        isLoaded = true;
        if (reply.kind === 'loaded') return signal.aborted ? cancel() : undefined;
        this.#listeners.shift();
        if (reply.kind === 'done') resolve(reply.harvest);
        else reject(reply.error);
      });
    }).finally(() => {
      clearTimeout(deadline);
      signal.removeEventListener('abort', cancel);
    });
  }

  async end(): Promise<void> {
    this.#died('The worker has been ended.');
    await this.#worker.terminate();
  }

  #died(reason: string): void {
    this.isAlive = false;
    for (const listener of [...this.#listeners]) listener({ kind: 'failed', error: new ThreadDied(reason) });
  }

  #takeChanges(): Pick<Request, 'texts' | 'changedOnDisk'> {
    const current = new Map(this.workspace.files.texts);
    const texts = new Map<string, string | null>([...current].filter(([file, text]) => this.#texts.get(file) !== text));
    for (const file of this.#texts.keys()) if (!current.has(file)) texts.set(file, null);
    const changedOnDisk = [...this.changedOnDisk];
    this.#texts = current;
    this.changedOnDisk.clear();
    return { texts, changedOnDisk };
  }
}
