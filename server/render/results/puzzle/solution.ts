/** What stands beside a puzzle's written solution: whether it reaches `best`, and why not. */
import type { Line } from '../../../analysis/solver/lines-of-play.ts';
import { isExact } from '../../../analysis/solver/position.ts';
import type { SolutionFindings } from '../../../analysis/solver/verdict.ts';
import type { Diagnostic, Fix } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../../compiler/files/source-text.ts';
import type { Written } from '../../../compiler/scripts/model.ts';
import { writeMoves } from '../../../source/merge-moves.ts';
import { phaseName } from '../../../source/names.ts';
import { headingOf, quoted } from '../account.ts';
import { chanceText, percent } from '../chances.ts';
import { faultDiagnostic } from '../faults.ts';
import { cookPassages } from './cooks.ts';
import { asMarkdown, asText, boundsText, boundText, strategyPassages, unfinished } from './dossier.ts';
import type { Dossier, Entry, Passage } from './dossier.ts';
import { matchFixes } from './prospect.ts';
import { writeDefence, writeStrategy } from '../../../source/strategy.ts';

type Breach = SolutionFindings['breaches'][number];

function circumstances({ table }: Dossier, { moves, hasChance }: Line): Passage[] {
  const lines = writeMoves(table, moves);
  if (lines.length > 0)
    return [{ lead: `It happens against this defence${hasChance ? ', for some dice or draws' : ''}:`, lines }];
  return hasChance ? [{ lead: 'It happens for some dice or draws.', lines }] : [];
}

function breachDiagnostic(dossier: Dossier, heading: Location, { fault, line }: Breach): Diagnostic {
  const plain: Diagnostic =
    fault.kind === 'failed-expect'
      ? {
          ...fault.line.location,
          code: fault.kind,
          severity: 'error',
          title: `${quoted(fault.line.text)} does not hold`,
        }
      : faultDiagnostic(fault, heading, dossier.locate);
  const when = asText(circumstances(dossier, line));
  const isSometimes = when.length > 0 && fault.kind === 'illegal-move';
  return {
    ...plain,
    explanation: [plain.explanation, ...when].filter(Boolean).join('\n') || undefined,
    ...(isSometimes && { hint: 'write `try` before the move if it is needed only in some lines of play.' }),
  };
}

function replacingFixes({ puzzle, findings, table, source }: Dossier, { location }: Written): Fix[] {
  if (findings.strategy?.isProved !== true) return [];
  const text = writeStrategy(table, puzzle, findings.strategy).join(source.lineBreakAt(location.start));
  return [{ kind: 'replace', title: 'Replace the solution with a best strategy', text, location }];
}

function shortfall(
  dossier: Dossier,
  written: Written,
  heading: Location,
  { chance, defence, refutation }: SolutionFindings,
): Diagnostic {
  const { best, strategy } = dossier.findings;
  const { table, puzzle } = dossier;
  const lines = defence ? writeMoves(table, defence.moves) : writeDefence(table, puzzle, refutation ?? []);
  const passages = [
    ...(lines.length > 0
      ? [{ lead: `The defence that holds it down${defence?.hasChance ? ', for one fall of the dice' : ''}:`, lines }]
      : []),
    ...(strategy ? strategyPassages(dossier, 'This does better:', strategy) : []),
  ];
  const isNear = percent(chance.high) === percent(best.low);
  const reached = isExact(chance) ? chanceText(chance.low) : `at most ${boundText(chance.high)}`;
  return {
    ...heading,
    code: 'weak-solution',
    severity: 'error',
    title:
      best.low.n === 0n
        ? `The solution never reaches the goal${lines.length > 0 ? ' against this defence' : ''}`
        : `The solution reaches ${reached}, but the best is ${isNear ? 'slightly more, ' : ''}${isExact(best) ? chanceText(best.low) : `at least ${boundText(best.low)}`}`,
    explanation: asText(passages).join('\n') || undefined,
    hint: 'write the better play as the solution, or change the position so that it no longer works.',
    fixes: [
      ...replacingFixes(dossier, written),
      ...(refutation ? matchFixes(dossier, { plan: null, defence: refutation }) : []),
    ],
  };
}

function failuresOf(dossier: Dossier, written: Written, heading: Location, solution: SolutionFindings): Diagnostic[] {
  const late = solution.late.map((statement): Diagnostic => ({
    ...headingOf(dossier.source, statement),
    code: 'late-phase',
    severity: 'error',
    title: `Play stops before this ${phaseName(statement.phase)}`,
    explanation: 'A solution’s phases follow one another from `start`, into the next turn if need be.',
    hint: 'put the phases in the order of the turn, or make `stop` later.',
  }));
  const broken = [...late, ...solution.breaches.map((breach) => breachDiagnostic(dossier, heading, breach))];
  return broken.length > 0 ? broken : [shortfall(dossier, written, heading, solution)];
}

function verdictEntry(dossier: Dossier, written: Written, solution: SolutionFindings): Entry {
  const { source, findings, puzzle } = dossier;
  const text = written.text.replace(/\s*(\{|\/[/*])[^]*/, '');
  const location = headingOf(source, { ...written, text });
  const line = { kind: 'solution', location, text } as const;
  if (solution.reachesBest === false) {
    const failures = failuresOf(dossier, written, location, solution);
    return { ...line, status: 'failed', label: `✗ ${failures[0]?.title ?? ''}`, failures };
  }
  if (solution.reachesBest === null) {
    const title = 'It is unknown whether the solution reaches the best chance';
    const failures = isExact(findings.best) ? [unfinished(dossier, location, title)] : [];
    const lines = writeDefence(dossier.table, puzzle, solution.refutation ?? []);
    const held = lines.length === 0 ? [] : [{ lead: 'The strongest defence found against it:', lines }];
    const label = `? its chance is ${boundsText(solution.chance)}`;
    return {
      ...line,
      status: 'unknown',
      label,
      ...(lines.length > 0 && { hover: asMarkdown(held), details: asText(held) }),
      failures,
    };
  }
  if (findings.best.high.n === 0n) return { ...line, status: 'told', label: 'it never reaches the goal' };
  const passages = cookPassages(dossier);
  const doubt = findings.isUniquenessOpen ? ', but it is unknown whether it is unique' : '';
  const uniqueness = findings.isUnique === null ? doubt : findings.isUnique ? ', and is unique' : ', but is not unique';
  // A failing `expect unique` shows the cooks itself.
  const isShown = puzzle.claims.some((claim) => claim.kind === 'unique' && claim.wanted);
  return {
    ...line,
    status: 'passed',
    label: `✓ reaches best${uniqueness}`,
    ...(passages.length > 0 && { hover: asMarkdown(passages), details: isShown ? [] : asText(passages) }),
  };
}

export function solutionEntries(dossier: Dossier): Entry[] {
  const { puzzle, findings } = dossier;
  if (puzzle.solution === null || findings.solution === null) return [];
  const label = 'ignored: the other players choose their own moves';
  return [
    verdictEntry(dossier, puzzle.solution, findings.solution),
    ...findings.solution.ignored.map(({ location, text }): Entry => ({
      kind: 'move',
      location,
      text,
      status: 'told',
      label,
    })),
  ];
}
