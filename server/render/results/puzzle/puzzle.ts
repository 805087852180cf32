/** What the search of a puzzle came to, in words. */
import { approximate } from '../../../analysis/explore/approximate.ts';
import { counted } from '../../../text/english.ts';
import { writeMoves } from '../../../source/merge-moves.ts';
import { writeStrategy } from '../../../source/strategy.ts';
import { notRun, type LineResult, type ScriptReport, type Verdict } from '../report.ts';
import { claimEntries } from './claims.ts';
import { boundsText, type Dossier, type Entry } from './dossier.ts';
import { goalEntry } from './goal.ts';
import { foundOf, prospectInBrief } from './prospect.ts';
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

export function reportPuzzle(dossier: Dossier): ScriptReport {
  const { best, found, solution, strategy, isUnique, cooks, positions, openSecrets } = dossier.findings;
  const entries = [goalEntry(dossier), ...solutionEntries(dossier), ...claimEntries(dossier)];
  entries.sort((one, other) => one.location.start - other.location.start);
  const verdict = verdictOf(entries);
  const soundness = solution?.reachesBest === true && best.high.n > 0n ? ['the solution reaches it'] : [];
  const blame = solution?.reachesBest === false && found ? ['the solution fails'] : [];
  const uniqueness = isUnique === null ? [] : [isUnique ? 'unique' : counted(cooks.length, 'cook')];
  const caveat = caveatOf(openSecrets);
  const plan = found ? [prospectInBrief(dossier.puzzle, found)] : [];
  const resistance = writeMoves(
    dossier.table,
    solution?.resistance?.moves.filter(({ decision }) => decision.seat !== dossier.puzzle.solver) ?? [],
  );
  return {
    ...notRun(dossier.puzzle),
    verdict,
    method: 'exact',
    summary: [
      verdict,
      ...blame,
      `best ${boundsText(best)}`,
      ...plan,
      ...soundness,
      ...uniqueness,
      ...(caveat ? [caveat] : []),
    ].join(' · '),
    lines: oneALine(entries),
    failures: entries.flatMap(({ failures = [] }) => failures),
    warnings: secretWarnings(dossier),
    ...(caveat && { caveat }),
    best: { low: approximate(best.low), high: approximate(best.high) },
    found: foundOf(found?.odds ?? { method: 'exact', chance: best.low }),
    ...(resistance.length > 0 && { resistance }),
    ...(isUnique !== null && { isUnique }),
    ...(strategy?.isProved &&
      solution?.reachesBest !== true && { strategy: writeStrategy(dossier.table, dossier.puzzle, strategy) }),
    states: positions,
  };
}
