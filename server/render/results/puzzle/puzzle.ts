/** Solves a puzzle, and puts what it came to into words. */
import { DEFAULT_SEARCH_BUDGET } from '../../../analysis/solver/budget.ts';
import { solvePuzzle } from '../../../analysis/solver/solve.ts';
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { createState, PlayError } from '../../../engine/index.ts';
import { mergeMoves } from '../../../source/merge-moves.ts';
import { counted } from '../../../text/english.ts';
import { locatorOf, playErrorDiagnostic } from '../../play/play-errors.ts';
import { notRun, type LineResult, type RunOptions, type ScriptReport, type Verdict } from '../report.ts';
import { claimEntries } from './claims.ts';
import { boundsText, type Dossier, type Entry } from './dossier.ts';
import { goalEntry } from './goal.ts';
import { caveatOf, secretWarnings } from './secrets.ts';
import { solutionEntries } from './solution.ts';

const GRAVITY: readonly LineResult['status'][] = ['told', 'passed', 'unknown', 'failed'];

/** One for each line of the file: the gravest, as where `expect best == 1 and unique` is two claims. */
function oneALine(entries: readonly Entry[]): LineResult[] {
  const byPlace = new Map<number, LineResult>();
  for (const { failures: _, ...line } of entries) {
    const known = byPlace.get(line.location.start);
    if (known === undefined || GRAVITY.indexOf(line.status) > GRAVITY.indexOf(known.status))
      byPlace.set(line.location.start, line);
  }
  return [...byPlace.values()];
}

function verdictOf(entries: readonly Entry[]): Verdict {
  return (
    (['failed', 'unknown'] as const).find((status) => entries.some((entry) => entry.status === status)) ?? 'passed'
  );
}

function reportFindings(dossier: Dossier): ScriptReport {
  const { best, solution, isUnique, cooks, positions, openSecrets } = dossier.findings;
  const entries = [goalEntry(dossier), ...solutionEntries(dossier), ...claimEntries(dossier)];
  entries.sort((one, other) => one.location.start - other.location.start);
  const verdict = verdictOf(entries);
  const soundness = solution?.reachesBest === true && best.high.n > 0n ? ['the solution reaches it'] : [];
  const uniqueness = isUnique === null ? [] : [isUnique ? 'unique' : counted(cooks.length, 'cook')];
  const caveat = caveatOf(openSecrets);
  return {
    ...notRun(dossier.puzzle),
    verdict,
    method: 'exact',
    summary: [verdict, `best ${boundsText(best)}`, ...soundness, ...uniqueness, ...(caveat ? [caveat] : [])].join(
      ' · ',
    ),
    lines: oneALine(entries),
    failures: entries.flatMap(({ failures = [] }) => failures),
    warnings: secretWarnings(dossier),
    ...(caveat && { caveat }),
    states: positions,
  };
}

export function reportPuzzle(puzzle: Puzzle, options: RunOptions): ScriptReport {
  const { source, textOf, budget = DEFAULT_SEARCH_BUDGET, advises, onProgress } = options;
  const locate = locatorOf((file) => (file === source.path ? source.text : textOf?.(file)));
  try {
    const { table } = createState(puzzle.setup);
    const findings = solvePuzzle(puzzle, {
      budget,
      advises,
      merge: mergeMoves,
      onProgress: (done, most) => onProgress?.({ stage: 'solving', done, most }),
    });
    return reportFindings({ puzzle, findings, table, source, locate });
  } catch (error) {
    // A card that fails in any line of play leaves the puzzle without a meaning.
    if (!(error instanceof PlayError)) throw error;
    const failures = [playErrorDiagnostic(error, puzzle.nameLocation, locate)];
    return { ...notRun(puzzle), verdict: 'failed', method: 'exact', summary: 'failed', failures };
  }
}
