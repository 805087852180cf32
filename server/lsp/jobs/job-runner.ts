/** Runs a feature's slow work off the main thread, in order, so that typing never waits for it. */
import type { CancellationToken } from 'vscode-languageserver/node';
import type { WorkerName } from '../../analysis/workers.ts';
import type { Session } from '../session.ts';
import { JobThread } from './job-thread.ts';
import { Cancelled, type InputOf, type Jobs, type OutputOf, type ProgressOf } from './messages.ts';

export interface JobOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Aborts when the editor cancels its request. */
export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

export class JobRunner<Table extends Jobs> {
  #thread: JobThread | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isShutDown: boolean = false;

  constructor(
    readonly session: Session,
    readonly workerName: WorkerName,
  ) {
    session.on('changedOnDisk', (entry) => this.#thread?.changedOnDisk.add(entry));
    session.on('shutdown', () => {
      this.#isShutDown = true;
      this.#thread?.end();
    });
  }

  /** Rejects with Cancelled as soon as the signal aborts, with ThreadDied, or with what the job threw. */
  run<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    { signal = new AbortController().signal, onProgress }: JobOptions<ProgressOf<Table[Name]>> = {},
  ): Promise<OutputOf<Table[Name]>> {
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(new Cancelled());
      if (signal.aborted) return cancel();
      signal.addEventListener('abort', cancel);
      const report = (progress: unknown): void => {
        if (!signal.aborted) onProgress?.(progress as ProgressOf<Table[Name]>);
      };
      this.#queue = this.#queue
        .then(() =>
          signal.aborted || this.#isShutDown ? cancel() : this.#liveThread().run(name, input, signal, report),
        )
        .then((output) => resolve(output as OutputOf<Table[Name]>))
        .catch((error: Error) => (this.#isShutDown ? cancel() : reject(error)))
        .finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  #liveThread(): JobThread {
    if (!this.#thread?.isAlive) this.#thread = new JobThread(this.workerName, this.session.workspace);
    return this.#thread;
  }
}
