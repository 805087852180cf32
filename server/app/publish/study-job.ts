/** All that is worked out about one puzzle when it is published. It reads the page's own files, as the page will. */
import { quote } from '../../../grammar/quoting.ts';
import { writeBook, type Book } from '../../analysis/timeline/book.ts';
import { timelineOf } from '../../analysis/timeline/timeline.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { puzzleSheetOf } from '../../render/print/puzzle-words.ts';
import { percent } from '../../render/results/chances.ts';
import type { ScriptReport } from '../../render/results/report.ts';
import { words } from '../../text/english.ts';
import type { JobContext } from '../pool/messages.ts';
import { runScriptOf } from '../run-script.ts';
import type { Library, PublishedPuzzle } from './edition.ts';
import { workspaceOf } from './library.ts';

export interface StudyOrder {
  readonly texts: Library['texts'];
  readonly path: string;
  readonly name: string;
  readonly budget?: number;
}

export interface Study extends Pick<PublishedPuzzle, 'goal' | 'standing' | 'flaw' | 'solution' | 'remarks' | 'seed'> {
  readonly book: Book;
  readonly solved?: string;
  /** The whole puzzle in words. */
  readonly sheet: string;
  /** What the designer should know of it. */
  readonly doubt: string | null;
}

const SEEDS_TRIED: number = 200;
const UNWRITTEN: string = 'It turns on what happens in play, so no one list of moves is its solution.';

function doubtOf(name: string, { verdict, summary }: ScriptReport, hasSolution: boolean): string | null {
  if (verdict !== 'passed') return `this puzzle has not passed, ${quote(name)}: ${summary}`;
  return hasSolution ? null : `the page has no solution to ${quote(name)}, as its best play is no one list of moves`;
}

function standingOf({ best = { low: 0, high: 1 }, isUnique, caveat }: ScriptReport, isExact: boolean): string {
  if (!isExact) return 'This puzzle is not proved: its best chance is unknown, and the defence may not be the best.';
  if (best.high === 0) return 'This puzzle is faulty: its goal cannot be reached.';
  const chance =
    best.low === 1 ? 'Proved: the best plan is certain' : `Proved: the best plan wins ${percent(best.low)}`;
  const ways = isUnique === undefined ? '' : isUnique ? ', and there is only one' : ', and there is more than one';
  return `${chance}${ways}.${caveat ? ` When it was solved, ${caveat}.` : ''}`;
}

function withSolution({ source }: CompiledFile, { solution, location }: Puzzle, lines: readonly string[]): string {
  const { start, end } = solution?.location ?? { start: location.end - 1, end: location.end - 1 };
  return [source.text.slice(0, start), ...lines, source.text.slice(end)].join('\n');
}

function luckySeed(puzzle: Puzzle, checkpoint: () => void): number {
  const reaches = (seed: number): boolean =>
    timelineOf(puzzle, { seed, picks: {} }, checkpoint).moments.some(
      (moment) => moment.kind === 'goal' && moment.holds,
    );
  return (puzzle.solution && [...Array(SEEDS_TRIED).keys()].find(reaches)) ?? 0;
}

export function study({ texts, path, name, budget }: StudyOrder, { checkpoint }: JobContext): Study {
  const workspace = workspaceOf(texts);
  const puzzleIn = (file: CompiledFile): Puzzle => file.puzzles.find((each) => each.name === name) as Puzzle;
  const file = workspace.compile(path);
  const puzzle = puzzleIn(file);
  const report = runScriptOf({ workspace, file }, puzzle, { budget, onProgress: checkpoint });
  const isExact = report.best !== undefined && report.best.low === report.best.high;
  const solved = report.strategy && withSolution(file, puzzle, report.strategy);
  const shown = solved === undefined ? file : workspace.tryOut(path, solved);
  const { task, position, solution, remarks } = puzzleSheetOf({ ...puzzleIn(shown), claims: [] }, shown, report);
  const isSound =
    solved !== undefined || report.lines.some(({ kind, status }) => kind === 'solution' && status === 'passed');
  return {
    goal: task.map(({ lead, text }) => `${lead}: ${text}`).at(1) ?? '',
    standing: words(
      standingOf(report, isExact),
      isExact && solution.length === 0 && report.best?.high !== 0 && UNWRITTEN,
    ),
    flaw: isExact ? (report.best?.high === 0 ? 'impossible' : null) : 'not proved',
    solution,
    remarks: [
      ...(solution.length > 0 && !isSound ? ['This is the author’s solution. It is not proved to be the best.'] : []),
      ...remarks,
    ],
    seed: luckySeed(puzzleIn(shown), checkpoint),
    book: isExact ? writeBook(puzzle, checkpoint) : {},
    solved,
    sheet: JSON.stringify([task, position]),
    doubt: doubtOf(name, report, solution.length > 0),
  };
}
