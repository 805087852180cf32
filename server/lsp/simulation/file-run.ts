/** How far the scripts of one version of a file have got. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Puzzle, Scenario } from '../../compiler/scripts/model.ts';
import { notRun, type ScriptProgress, type ScriptReport } from '../../render/results/report.ts';

/** Each script is first tried briefly. One that needs longer moves to a lane of its own, and holds up no quick one. */
export type Lane = 'quick' | 'long';

export type Standing =
  | { readonly stage: Lane | 'stopped'; readonly progress?: ScriptProgress }
  | { readonly stage: 'done'; readonly report: ScriptReport }
  | { readonly stage: 'broken'; readonly reason: string };

export interface ScriptRun {
  readonly file: CompiledFile;
  readonly script: Scenario | Puzzle;
  readonly index: number;
  standing: Standing;
  /** A puzzle's verdict comes first. Its strategy, tempting moves and idle pieces take a second, longer search. */
  wantsAdvice: boolean;
}

/** The same for as long as the script itself is not edited. */
export function textOf({ file, script }: Pick<ScriptRun, 'file' | 'script'>): string {
  return file.source.textOf(script.location);
}

/** By their texts, the scripts whose runs the user has stopped, and which of its searches that was. */
export type Stops = Map<string, 'verdict' | 'advice'>;

function firstDifference(one: string, other: string): number {
  let offset = 0;
  while (offset < one.length && one.charCodeAt(offset) === other.charCodeAt(offset)) offset++;
  return offset;
}

/** A failure in a card of another file is shown on the script that met it. */
function shownWith({ file, script }: ScriptRun, failure: Diagnostic): Diagnostic {
  if (failure.file === file.path) return failure;
  const related = [{ location: failure, message: 'It happens here' }, ...(failure.related ?? [])];
  return { ...failure, ...script.nameLocation, related };
}

export class FileRun {
  readonly scripts: readonly ScriptRun[];
  /** Where the writer was last at work. */
  readonly #focus: number;
  readonly #nearestFirst: readonly ScriptRun[];

  constructor(
    readonly file: CompiledFile,
    stops: Stops,
    earlier?: FileRun,
  ) {
    const [text, earlierText] = [file.source.text, earlier?.file.source.text ?? ''];
    this.#focus = earlier && text === earlierText ? earlier.#focus : firstDifference(text, earlierText);
    this.scripts = file.scripts.map((script, index) => {
      const stopped = stops.get(textOf({ file, script }));
      const stage = stopped === 'verdict' ? 'stopped' : 'quick';
      const standing: Standing = script.runnable ? { stage } : { stage: 'done', report: notRun(script) };
      const wantsAdvice = script.runnable && script.kind === 'puzzle' && stopped !== 'advice';
      return { file, script, index, standing, wantsAdvice };
    });
    const distance = ({ script: { location } }: ScriptRun): number =>
      Math.max(0, location.start - this.#focus, this.#focus - location.end);
    this.#nearestFirst = this.scripts.toSorted((one, other) => distance(one) - distance(other));
  }

  next(lane: Lane): ScriptRun | undefined {
    return this.#nearestFirst.find(({ standing }) => standing.stage === lane);
  }

  /** A search that ran out of budget would only do so again. */
  nextToAdvise(): ScriptRun | undefined {
    return this.#nearestFirst.find(
      ({ standing, wantsAdvice }) => wantsAdvice && standing.stage === 'done' && standing.report.verdict !== 'unknown',
    );
  }

  within(start: number, end: number): ScriptRun[] {
    return this.scripts.filter(({ script: { location } }) => location.start <= end && start <= location.end);
  }

  /** A fault in a card is told once, however many scripts meet it. */
  get failures(): Diagnostic[] {
    const all = this.scripts.flatMap((run) => {
      if (run.standing.stage !== 'done') return [];
      const { failures, warnings } = run.standing.report;
      return [...failures, ...warnings].map((failure) => shownWith(run, failure));
    });
    return [...new Map(all.map((failure) => [`${failure.start} ${failure.title}`, failure])).values()];
  }
}
