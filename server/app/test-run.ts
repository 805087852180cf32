/** Runs scripts in their order, while other threads work ahead on the puzzles. */
import { availableParallelism } from 'node:os';
import { DEFAULT_SEARCH_BUDGET } from '../analysis/solver/budget.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Workspace } from '../compiler/workspace.ts';
import type { ScriptProgress, ScriptReport } from '../render/results/report.ts';
import { WorkerPool } from './pool/pool.ts';
import { script, type ScriptOrder } from './script-job.ts';

export interface Entry {
  readonly file: CompiledFile;
  /** Among the file's scripts. */
  readonly index: number;
}

export type Timed = readonly [report: ScriptReport, seconds: number];

type Listener = (progress: ScriptProgress) => void;

/** In milliseconds. Threads take longer to start than most puzzles take to solve. */
const PATIENCE: number = 700;
const MEGABYTES = { inAll: 1_900, aThread: 130, aPosition: 0.0008 } as const;

export class TestRun {
  readonly #ahead: Map<Entry, Promise<Timed>> = new Map();
  #pool: WorkerPool | undefined;
  #watched: { readonly entry: Entry; readonly onProgress: Listener } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly entries: readonly Entry[],
    private readonly settings: Omit<ScriptOrder, 'path' | 'index'>,
    private readonly workers: number = availableParallelism(),
  ) {}

  /** To be asked for each entry in its turn. */
  async resultOf(entry: Entry, onProgress: Listener): Promise<Timed> {
    this.#watched = { entry, onProgress };
    const begun = this.#ahead.get(entry);
    if (begun) return begun;
    const { file, index } = entry;
    const later = file.scripts[index]?.kind === 'puzzle' ? this.entries.slice(this.entries.indexOf(entry)) : [];
    const puzzles = later.filter((each) => each.file.scripts[each.index]?.kind === 'puzzle');
    const threads = this.#threadsFor(puzzles.length);
    const order = { ...this.settings, path: file.path, index, helpers: this.workers - 1 };
    const start = performance.now();
    const report = await script(threads > 1 ? { ...order, helpers: 0, patience: PATIENCE } : order, {
      workspace: this.workspace,
      report: onProgress,
    });
    if (report) return [report, (performance.now() - start) / 1000];
    this.#workAhead(puzzles, threads);
    return this.resultOf(entry, onProgress);
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }

  #threadsFor(puzzles: number): number {
    const each = MEGABYTES.aThread + MEGABYTES.aPosition * (this.settings.budget ?? DEFAULT_SEARCH_BUDGET);
    return Math.min(this.workers, puzzles, Math.floor(MEGABYTES.inAll / each));
  }

  #workAhead(puzzles: readonly Entry[], threads: number): void {
    const [first, ...others] = new Set(puzzles.map(({ file }) => file));
    if (first === undefined) return;
    const pool = (this.#pool = WorkerPool.frozenAt({ workspace: this.workspace, file: first }, threads, ...others));
    const helpers = Math.floor(this.workers / threads) - 1;
    for (const entry of puzzles) {
      let start = 0;
      const done = pool.run(
        'script',
        { ...this.settings, path: entry.file.path, index: entry.index, helpers },
        {
          onStart: () => (start = performance.now()),
          onProgress: (progress) => this.#watched?.entry === entry && this.#watched.onProgress(progress),
        },
      );
      const timed = done.then((report): Timed => [report as ScriptReport, (performance.now() - start) / 1000]);
      // A failure is told in its turn.
      timed.catch(() => undefined);
      this.#ahead.set(entry, timed);
    }
  }
}
