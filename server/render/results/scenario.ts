/** What a scenario came to, in words. */
import { sum } from '../../analysis/explore/whole-numbers.ts';
import type { Fault } from '../../analysis/scenario/faults.ts';
import type { Case, Findings } from '../../analysis/scenario/findings.ts';
import { questionsOf } from '../../analysis/scenario/itinerary.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { PlayError } from '../../engine/index.ts';
import { counted } from '../../text/english.ts';
import { playErrorDiagnostic } from '../play/play-errors.ts';
import { headingOf, type Account, type Remark } from './account.ts';
import { howOften, percentOf } from './chances.ts';
import { evidenceOf } from './evidence.ts';
import { faultDiagnostic } from './faults.ts';
import { happeningsOf } from './happenings.ts';
import { MeasuredLine } from './measured-questions.ts';
import { methodInBrief } from './method.ts';
import { expectOutcomes, showOutcomes } from './outcome-questions.ts';
import { oversightWarnings } from './oversights.ts';
import { notRun, type CoveredLine, type LineResult, type ScriptReport } from './report.ts';

type Entry = LineResult & { readonly failure?: Diagnostic };

const FAULT_LINES = {
  move: 'move',
  dice: 'dice',
  draws: 'dice',
  phase: 'phase',
  play: 'play',
  expect: 'expect',
  show: 'show',
} as const;

function remarkOn(account: Account, line: QuestionLine): Remark {
  const { findings, isSampled } = account;
  const cases = findings.readings.get(line) ?? [];
  const reached = sum(cases.map(({ weight }) => weight));
  // What only the runs without a fault came to would mislead.
  if (reached < findings.total && findings.faults.length > 0) return { status: 'unknown', label: 'not reached' };
  if (reached === 0n) return { status: 'told', label: `its \`if\` ${isSampled ? 'held in no sample' : 'never holds'}` };
  const { kind, question } = line;
  const remark =
    question.kind === 'measured'
      ? new MeasuredLine(account, line, question, cases)[kind]()
      : kind === 'show'
        ? showOutcomes(account, cases)
        : expectOutcomes(account, line, question, cases);
  if (reached === findings.total) return remark;
  return { ...remark, label: `${remark.label} · where its \`if\` holds (${percentOf(reached, findings.total)})` };
}

function questionEntry(account: Account, line: QuestionLine): Entry {
  const { kind, location, text } = line;
  try {
    return { kind, location, text, ...remarkOn(account, line) };
  } catch (error) {
    // A line may divide by odds that turn out to be 0.
    if (!(error instanceof PlayError)) throw error;
    const failure = playErrorDiagnostic(error, location, () => null);
    return { kind, location, text, status: 'failed', label: `✗ ${failure.title}`, failure };
  }
}

function faultEntry(account: Account, found: Case<Fault>): Entry {
  const { scenario, legs, findings, source, locate, isSampled } = account;
  const leg = legs[found.leg];
  const line = found.what.line ?? (leg?.kind === 'question' ? leg.line : leg?.statement);
  const location = line ? headingOf(source, line) : scenario.nameLocation;
  const plain = faultDiagnostic(found.what, location, locate);
  const isAlways = found.weight === findings.total;
  const evidence = found.what.kind === 'endless-play' || (isAlways && !isSampled) ? null : evidenceOf(account, found);
  const often = isAlways && !isSampled ? '' : `This happens ${howOften(found.weight, findings.total, isSampled)}.`;
  const explanation = [plain.explanation, often, evidence?.text].filter(Boolean).join('\n');
  return {
    kind: FAULT_LINES[line?.kind ?? 'phase'],
    location,
    text: line?.text ?? scenario.name,
    status: 'failed',
    label: `✗ ${isAlways ? '' : `in ${percentOf(found.weight, findings.total)}${isSampled ? ' of samples' : ''}: `}${plain.title}`,
    failure: { ...plain, explanation: explanation || undefined, fixes: evidence?.fixes ?? [] },
  };
}

function coveredLines({ covered }: Findings): CoveredLine[] {
  const lines = [...covered].flatMap(([{ origin, instructions }, positions]) =>
    [...positions]
      .flatMap((position) => instructions[position] ?? [])
      .map(({ line, offset }) => ({ file: origin.file, line, offset })),
  );
  return [...new Map(lines.map((each) => [`${each.offset} ${each.file}`, each])).values()];
}

/** One for each line of the file: a failure first, and else the first, as where `choose 1, 2` is two moves. */
function oneALine(entries: readonly Entry[]): LineResult[] {
  const byPlace = new Map<number, LineResult>();
  for (const { failure, ...line } of entries) {
    const known = byPlace.get(line.location.start);
    if (known === undefined || (failure && known.status !== 'failed')) byPlace.set(line.location.start, line);
  }
  return [...byPlace.values()];
}

function summaryOf(account: Account, entries: readonly Entry[], failures: number): string {
  const expects = entries.filter(({ kind, status }) => kind === 'expect' && status === 'passed').length;
  const verdict = failures === 0 ? 'passed' : failures === 1 ? 'failed' : `failed in ${failures} places`;
  const held = failures === 0 && expects > 0 && `${counted(expects, 'expectation')}`;
  return [verdict, held, methodInBrief(account.findings, account.scenario.seed)].filter(Boolean).join(' · ');
}

export function reportScenario(account: Account, coverage: boolean = false): ScriptReport {
  const { scenario, legs, findings, isSampled } = account;
  const entries: Entry[] = [
    ...findings.faults.map((fault) => faultEntry(account, fault)),
    ...questionsOf(legs).map((line) => questionEntry(account, line)),
    ...happeningsOf(account),
  ].sort((one, other) => one.location.start - other.location.start);
  const failures = entries.flatMap(({ failure }) => failure ?? []);
  return {
    ...notRun(scenario),
    verdict: failures.length === 0 ? 'passed' : 'failed',
    method: findings.method,
    summary: summaryOf(account, entries, failures.length),
    lines: oneALine(entries),
    failures,
    warnings: oversightWarnings(account),
    states: findings.states,
    ...(isSampled && { samples: Number(findings.total) }),
    ...(coverage && { covered: coveredLines(findings) }),
  };
}
