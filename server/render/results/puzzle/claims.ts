/** A puzzle's `expect` and `show` lines, which speak of `best` and `unique`. */
import type Fraction from 'fraction.js';
import { enclose, truthOf } from '../../../analysis/scenario/enclosure.ts';
import { asFraction, type Measured } from '../../../analysis/scenario/measures.ts';
import { isExact } from '../../../analysis/solver/position.ts';
import type { Diagnostic } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Claim, QuestionLine } from '../../../compiler/scripts/model.ts';
import { simplest } from '../../../compiler/words/numbers.ts';
import { valueInWords } from '../../../source/names.ts';
import { counted } from '../../../text/english.ts';
import { quoted } from '../account.ts';
import { chanceText, decimal, shortFraction, withFraction } from '../chances.ts';
import { acceptingFixes, nearMiss, sidesOf, wantedInWords } from '../comparisons.ts';
import { cookPassages } from './cooks.ts';
import { asMarkdown, asText, boundsText, boundText, unfinished, type Dossier, type Entry } from './dossier.ts';

type Remark = Omit<Entry, 'kind' | 'location' | 'text'>;

const LONGEST_IN_A_FILE: number = 120;

function uniqueRemark(dossier: Dossier, { wanted, location }: Claim & { readonly kind: 'unique' }): Remark {
  const { isUnique, cooks, solution, best } = dossier.findings;
  if (isUnique === null) {
    if (!isExact(best) || solution?.reachesBest === null) return { status: 'unknown', label: '? unknown' };
    if (best.high.n === 0n) return { status: 'unknown', label: 'not checked: the goal cannot be reached' };
    if (solution?.reachesBest !== true) return { status: 'unknown', label: 'not checked: the solution fails' };
    const failure = unfinished(dossier, location, 'It is unknown whether the solution is unique');
    return { status: 'unknown', label: '? unknown', failures: [failure] };
  }
  const passages = cookPassages(dossier);
  const actual = isUnique ? 'unique' : counted(cooks.length, 'cook');
  const hover = isUnique ? 'No strategy reaches `best` without each of the solution’s moves.' : asMarkdown(passages);
  if (isUnique === wanted) return { status: 'passed', label: `✓ ${actual}`, hover };
  const message = isUnique
    ? { code: 'failed-expect', title: 'The solution is unique', hint: 'write `expect unique`.' }
    : {
        code: 'cooked-puzzle',
        title: `The solution is not unique: the puzzle has ${cooks.length === 1 ? 'a cook' : actual}`,
        explanation: asText(passages).join('\n'),
        hint: 'change the position so that the other way fails, or remove `expect unique`.',
      };
  const failure: Diagnostic = { ...location, severity: 'error', ...message };
  return {
    status: 'failed',
    label: `✗ ${actual}`,
    hover,
    expected: wanted ? 'unique' : 'a cook',
    actual,
    failures: [failure],
  };
}

function numberInWords(value: Fraction): string {
  return value.abs().lte(1) ? chanceText(value) : withFraction(decimal(value), value);
}

/** An unfinished search still settles what is the same all the way between its bounds. */
function boundedRemark({ findings: { best }, source, table }: Dossier, line: QuestionLine, question: Measured): Remark {
  const range = { low: simplest(best.low), high: simplest(best.high) };
  const known = question.measures.map(() => ({ name: 'best', range }));
  const all = enclose(question, question.syntax, known);
  const bounds = `best is ${boundsText(best)}`;
  const open: Remark = { status: 'unknown', label: `? ${bounds}` };
  if (line.kind === 'show') {
    if (all.is === 'fixed') {
      const label = question.type === 'number' ? numberInWords(asFraction(all.value)) : valueInWords(table, all.value);
      return { status: 'told', label };
    }
    const ends = all.is === 'between' ? [all.low, all.high].map((end) => numberInWords(asFraction(end))) : null;
    return {
      status: 'unknown',
      label: ends ? `? unknown, between ${ends.join(' and ')}` : `? unknown, since ${bounds}`,
    };
  }
  const truth = truthOf(all);
  if (truth === null) return open;
  const actual = `between ${boundText(best.low)} and ${boundText(best.high)}`;
  if (truth) return { status: 'passed', label: `✓ holds for any best ${actual}` };
  const title = `${quoted(source.textOf(question.span))} is false for any best ${actual}`;
  const failure: Diagnostic = { ...line.location, code: 'failed-expect', severity: 'error', title };
  return { status: 'failed', label: `✗ best is ${actual}`, expected: 'true', actual: 'false', failures: [failure] };
}

function bestRemark(dossier: Dossier, line: QuestionLine, question: Measured): Remark {
  const { findings, source, table } = dossier;
  const { best } = findings;
  if (!isExact(best)) return boundedRemark(dossier, line, question);
  const values = question.measures.map(() => best.low);
  const inWords = (part: Pick<Measured, 'type' | 'ask'>): string => {
    if (part.type !== 'number') return valueInWords(table, part.ask(values));
    return numberInWords(asFraction(part.ask(values)));
  };
  if (line.kind === 'show') return { status: 'told', label: inWords(question) };
  const broken = question.conjuncts.find((conjunct) => conjunct.ask(values) !== true);
  if (broken === undefined) return { status: 'passed', label: `✓ ${chanceText(best.low)}` };
  const sides = sidesOf(broken);
  const subject = sides?.subject ?? broken;
  const written = sides ? source.textOf(sides.standard.span) : '';
  const value = subject.type === 'number' ? asFraction(subject.ask(values)) : null;
  const near = value && sides && nearMiss(value, asFraction(sides.standard.ask(values)), written);
  const [actual, expected] = [
    near?.actual ?? inWords(subject),
    sides ? wantedInWords(sides.operator, written) : 'true',
  ];
  const spelling =
    value && (value.d === 1n ? `${value.mul(100).toFraction()}%` : shortFraction(value, LONGEST_IN_A_FILE));
  const failure: Diagnostic = {
    ...line.location,
    code: 'failed-expect',
    severity: 'error',
    title: `${quoted(source.textOf(subject.span))} is ${actual}, but should be ${expected}`,
    hint: near?.hint,
    fixes: sides ? acceptingFixes(source, sides, spelling) : [],
  };
  return { status: 'failed', label: `✗ ${actual}`, expected, actual, failures: [failure] };
}

export function claimEntries(dossier: Dossier): Entry[] {
  return dossier.puzzle.claims.flatMap((claim): Entry[] => {
    const { location, text } = claim;
    if (claim.kind === 'unique') return [{ kind: 'expect', location, text, ...uniqueRemark(dossier, claim) }];
    const { kind, question } = claim;
    return question.kind === 'measured' ? [{ kind, location, text, ...bestRemark(dossier, claim, question) }] : [];
  });
}
