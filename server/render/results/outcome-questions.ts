/** `show` and `expect` lines that speak of one outcome at a time. */
import { sum } from '../../analysis/explore/whole-numbers.ts';
import type { Case } from '../../analysis/scenario/findings.ts';
import type { Reading } from '../../analysis/scenario/readings.ts';
import type { Question } from '../../compiler/expressions/questions.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { isA, isList, type Table, type Value } from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { counted, figure } from '../../text/english.ts';
import { writeChoice } from '../../source/spelling.ts';
import { quoted, type Account, type Remark } from './account.ts';
import { howOften, percentOf } from './chances.ts';
import { acceptingFixes, sidesOf, wantedInWords } from './comparisons.ts';
import { Distribution } from './distribution.ts';
import { evidenceOf, NO_EVIDENCE } from './evidence.ts';
import { escapeMarkdown, paragraphs } from './markdown.ts';
import { methodInWords } from './method.ts';

type OfOutcome = Extract<Question, { kind: 'outcome' }>;

function spelling(table: Table, value: Value): string | null {
  if (isList(value) || isA('piece', value) || isA('die', value)) return null;
  if (typeof value === 'string') return value;
  return writeChoice(table, isA('card', value) ? value.def : value);
}

function weightOf(cases: readonly Case<Reading>[]): bigint {
  return sum(cases.map(({ weight }) => weight));
}

export function showOutcomes(account: Account, cases: readonly Case<Reading>[]): Remark {
  const { table, isSampled, findings } = account;
  const spread = new Distribution(
    table,
    cases.map(({ what, weight }) => [what.values[0] ?? null, weight]),
    isSampled,
  );
  const isVaried = spread.rows.length > 1;
  return {
    status: 'told',
    label: isSampled ? `${spread.label} · in ${counted(Number(spread.total), 'sample')}` : spread.label,
    hover: paragraphs(isVaried ? spread.markdown : escapeMarkdown(spread.label), methodInWords(findings)),
    details: isVaried ? spread.lines : [],
    ...(account.scenario.case && { gist: spread.gist }),
  };
}

function held({ isSampled, findings }: Account, cases: readonly Case<Reading>[]): Remark {
  const hover = methodInWords(findings);
  if (isSampled) return { status: 'passed', label: `✓ held in ${counted(Number(weightOf(cases)), 'sample')}`, hover };
  return {
    status: 'passed',
    label: '✓',
    hover: paragraphs(findings.method === 'exact' && 'It holds in every outcome.', hover),
  };
}

export function expectOutcomes(
  account: Account,
  line: QuestionLine,
  question: OfOutcome,
  cases: readonly Case<Reading>[],
): Remark {
  const { table, source, isSampled, findings } = account;
  const failing = cases.filter(({ what }) => what.failed >= 0);
  const [first] = failing;
  if (first === undefined) return held(account, cases);
  const shown = failing.reduce((likeliest, each) => (each.weight > likeliest.weight ? each : likeliest), first);
  const { values, failed } = shown.what;
  const conjunct = question.conjuncts[failed];
  const sides = sidesOf(conjunct);
  const valueOf = (index: number): Value => values[index] ?? null;
  const weight = weightOf(failing);
  const isAlways = weight === findings.total && !isSampled;
  const isOneWay = failing.length === 1 && cases.length === 1;

  const actual = sides ? valueInWords(table, valueOf(sides.subjectIndex)) : 'false';
  const expected = sides ? wantedInWords(sides.operator, valueInWords(table, valueOf(1 - sides.subjectIndex))) : 'true';
  const subject = source.textOf(sides?.subject.span ?? conjunct?.span ?? question.span).replace(/\s+/g, ' ');
  const wrong = `${isOneWay ? 'is' : 'can be'} ${actual}${sides ? `, but should be ${expected}` : ''}`;
  // Where every run fails alike, no die has a part in it.
  const evidence = weight === findings.total && isOneWay ? NO_EVIDENCE : evidenceOf(account, shown, line);
  const often = isAlways
    ? evidence.text && 'It fails in every outcome.'
    : `It fails ${howOften(weight, findings.total, isSampled)}.`;
  const alike = failing.filter(({ what }) => what.failed === failed);
  const spread = new Distribution(
    table,
    alike.map((each) => [each.what.values[sides?.subjectIndex ?? 0] ?? null, each.weight]),
    isSampled,
  );
  const share = isSampled
    ? `${figure(Number(weight))} of ${counted(Number(findings.total), 'sample')}`
    : percentOf(weight, findings.total);
  const told = sides ? `${question.conjuncts.length > 1 ? `${subject} is ` : ''}${actual}` : 'false';
  return {
    status: 'failed',
    label: isAlways && isOneWay ? `✗ ${told}` : `✗ fails in ${share}${sides ? `, as with ${told}` : ''}`,
    hover: paragraphs(
      escapeMarkdown(`${subject} ${wrong}. ${often}`),
      spread.rows.length > 1 && `Where it fails:\n\n${spread.markdown}`,
    ),
    expected,
    actual,
    failure: {
      ...(question.conjuncts.length > 1 && conjunct ? source.locate(conjunct.span) : line.location),
      code: 'failed-expect',
      severity: 'error',
      title: `${quoted(subject)} ${wrong}`,
      explanation: [often, evidence.text].filter(Boolean).join('\n') || undefined,
      hint:
        weight === findings.total
          ? undefined
          : '`expect` means in every outcome. To claim a chance, write `expect odds(…) > 90%`.',
      fixes: [
        ...(sides && isOneWay ? acceptingFixes(source, sides, spelling(table, valueOf(sides.subjectIndex))) : []),
        ...evidence.fixes,
      ],
    },
  };
}
