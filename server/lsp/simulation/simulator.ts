/** Runs the scripts of the open files in two lanes, starting with those nearest to the last edit. */
import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import { Cancelled, ThreadDied } from '../../app/pool/messages.ts';
import type { WorkerPool } from '../../app/pool/pool.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { ScriptProgress } from '../../render/results/report.ts';
import type { Session } from '../session.ts';
import { FileRun, textOf, type Lane, type ScriptRun, type Standing, type Stops } from './file-run.ts';

/** In milliseconds. */
const PATIENCE: Readonly<Record<Lane, number>> = { quick: 250, long: Infinity };

interface SimulatorEvents {
  /** Its standing has changed. */
  moved: [run: ScriptRun];
  /** The script that the long lane works on, and how far it has got. */
  searching: [run: ScriptRun | null, progress?: ScriptProgress];
  /** This file's results are gone, or begin again. */
  reset: [path: string];
}

export class Simulator extends EventEmitter<SimulatorEvents> {
  readonly #files: Map<string, FileRun> = new Map();
  readonly #pools: Readonly<Record<Lane, WorkerPool>>;
  readonly #atWork: Map<Lane, { readonly run: ScriptRun; readonly controller: AbortController }> = new Map();
  readonly #stops: Stops = new Map();
  #lastEdited: string | undefined;

  constructor(readonly session: Session) {
    super();
    this.setMaxListeners(0);
    this.#pools = { quick: session.openPool(), long: session.openPool() };
    session.on('changed', (path) => void (this.#lastEdited = path ?? this.#lastEdited));
    session.on('checked', (file) => void this.runOf(file));
    session.on('closed', (path) => this.#drop(path));
    session.on('shutdown', () => this.#dropAll());
    session.on('configured', () => {
      this.#dropAll();
      for (const file of session.compiledOpenFiles) this.runOf(file);
    });
  }

  /** The run of this very version, which is started if need be. None for a closed file, or if the user wants none. */
  runOf(file: CompiledFile): FileRun | undefined {
    if (!this.session.isOpen(file.path) || !this.session.settings.simulateInline) return undefined;
    const earlier = this.#files.get(file.path);
    if (earlier?.file === file) return earlier;
    const run = new FileRun(file, this.#stops, earlier);
    this.#files.set(file.path, run);
    this.#abort((each) => each.file.path === file.path);
    this.emit('reset', file.path);
    this.#proceed();
    return run;
  }

  /** The run of a file as it stands now, if one has been started. */
  current(path: string): FileRun | undefined {
    const run = this.#files.get(path);
    return run?.file === this.session.workspace.compileIfThere(path) ? run : undefined;
  }

  stop(run: ScriptRun): void {
    this.#abort((each) => each === run);
    this.#stops.set(textOf(run), run.standing.stage === 'done' ? 'advice' : 'verdict');
    if (run.standing.stage === 'done') run.wantsAdvice = false;
    else this.#move(run, { ...run.standing, stage: 'stopped' });
  }

  restart(run: ScriptRun): void {
    this.#stops.delete(textOf(run));
    if (run.standing.stage === 'stopped' || run.standing.stage === 'broken') this.#move(run, { stage: 'long' });
    this.#proceed();
  }

  #move(run: ScriptRun, standing: Standing): void {
    run.standing = standing;
    this.emit('moved', run);
  }

  #abort(isMeant: (run: ScriptRun) => boolean): void {
    for (const { run, controller } of this.#atWork.values()) if (isMeant(run)) controller.abort();
  }

  #drop(path: string): void {
    this.#files.delete(path);
    this.#abort((run) => run.file.path === path);
    this.emit('reset', path);
  }

  #dropAll(): void {
    for (const path of this.#files.keys()) this.#drop(path);
  }

  #next(lane: Lane): ScriptRun | undefined {
    const paths = [this.#lastEdited ?? '', ...this.#files.keys()].filter((path) => this.#files.has(path));
    const first = (pick: (file: FileRun) => ScriptRun | undefined): ScriptRun | undefined =>
      paths.flatMap((path) => this.current(path) ?? []).flatMap((file) => pick(file) ?? [])[0];
    return first((file) => file.next(lane)) ?? (lane === 'long' ? first((file) => file.nextToAdvise()) : undefined);
  }

  /** Advice gives way to a verdict, and another file to the one being edited. What gave way starts again later. */
  #givesWay(busy: ScriptRun, next: ScriptRun): boolean {
    if (busy.standing.stage === 'done' && next.standing.stage !== 'done') return true;
    return next.file !== busy.file && next.file.path === this.#lastEdited;
  }

  #proceed(): void {
    for (const lane of ['quick', 'long'] as const) {
      const [next, busy] = [this.#next(lane), this.#atWork.get(lane)];
      if (next === undefined) continue;
      if (busy === undefined) void this.#work(next, lane);
      else if (lane === 'long' && this.#givesWay(busy.run, next)) busy.controller.abort();
    }
  }

  async #work(run: ScriptRun, lane: Lane): Promise<void> {
    const controller = new AbortController();
    this.#atWork.set(lane, { run, controller });
    if (lane === 'long') this.emit('searching', run);
    const standing = await this.#attempt(run, lane, controller.signal);
    this.#atWork.delete(lane);
    if (lane === 'long') this.emit('searching', null);
    if (standing && !controller.signal.aborted) this.#settle(run, standing);
    this.#proceed();
  }

  /** A verdict stands even if the search for advice breaks down. */
  #settle(run: ScriptRun, standing: Standing): void {
    const wasAdvice = run.standing.stage === 'done';
    if (wasAdvice) run.wantsAdvice = false;
    if (!wasAdvice || standing.stage === 'done') this.#move(run, standing);
  }

  /** Null if it was cancelled. */
  async #attempt(run: ScriptRun, lane: Lane, signal: AbortSignal): Promise<Standing | null> {
    const { budget, samples } = this.session.settings;
    const advises = run.standing.stage === 'done';
    const order = {
      path: run.file.path,
      index: run.index,
      budget,
      samples,
      advises,
      explains: true,
      patience: PATIENCE[lane],
      helpers: lane === 'long' ? availableParallelism() - 1 : 0,
    };
    const onProgress = (progress: ScriptProgress): void => {
      const before = 'progress' in run.standing ? run.standing.progress?.soFar : undefined;
      if (!advises) run.standing = { stage: lane, progress };
      if (!advises && before?.line.hover !== progress.soFar?.line.hover) this.emit('moved', run);
      if (lane === 'long') this.emit('searching', run, progress);
    };
    try {
      const report = await this.#pools[lane].run('script', order, { signal, onProgress });
      return report ? { stage: 'done', report } : { stage: 'long' };
    } catch (error) {
      if (error instanceof Cancelled) return null;
      // The quick lane's thread may have died of something else, so the script has a second chance.
      if (error instanceof ThreadDied && lane === 'quick') return { stage: 'long' };
      this.session.connection.console.error(`Could not run ${run.script.name}: ${(error as Error).stack}`);
      return { stage: 'broken', reason: (error as Error).message };
    }
  }
}
