/** `show` and `expect` lines with `odds` or `mean`, which speak of all outcomes at once. */
import Fraction from 'fraction.js';
import { approximate } from '../../analysis/explore/approximate.ts';
import type { Expression as Syntax, Span } from '../../../grammar/syntax/index.ts';
import { enclose, rangeOf, truthOf, type Enclosure } from '../../analysis/scenario/enclosure.ts';
import type { Case } from '../../analysis/scenario/findings.ts';
import { asFraction, estimatesOf, type Estimate, type Measured } from '../../analysis/scenario/measures.ts';
import type { Reading } from '../../analysis/scenario/readings.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { PlayError } from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { quoted, type Account, type Remark } from './account.ts';
import { decimal, exactly, intervalText, longDecimal, percent, shortFraction, withFraction } from './chances.ts';
import { acceptingFixes, nearMiss, sidesOf, wantedInWords } from './comparisons.ts';
import { Distribution } from './distribution.ts';
import { escapeMarkdown, paragraphs } from './markdown.ts';
import { methodInWords } from './method.ts';
import type { Gist } from './report.ts';

const LONGEST_IN_A_HOVER: number = 2000;
const LONGEST_IN_A_FILE: number = 120;

function isWithin(inner: Span, outer: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

export class MeasuredLine {
  readonly #estimates: readonly Estimate[];
  readonly #values: readonly Fraction[];

  constructor(
    readonly account: Account,
    readonly line: QuestionLine,
    readonly question: Measured,
    readonly cases: readonly Case<Reading>[],
  ) {
    this.#estimates = estimatesOf(question, cases, account.isSampled, account.source);
    this.#values = this.#estimates.map(({ value }) => value);
  }

  show(): Remark {
    const remark = this.#told();
    return this.account.scenario.case ? { ...remark, gist: this.#gist(remark.label) } : remark;
  }

  #gist(label: string): Gist {
    const { syntax, type } = this.question;
    const value = type === 'number' ? this.#estimate(syntax) : null;
    if (value === null) return { brief: label };
    const isChance = this.#isChance(syntax, value);
    const gist = { brief: (isChance ? percent : decimal)(value), value: approximate(value), isChance };
    if (!this.account.isSampled) return { ...gist, exact: exactly(value) };
    const interval = this.#interval(syntax);
    return interval.every(Number.isFinite) ? { ...gist, interval } : gist;
  }

  #told(): Remark {
    const { question, account } = this;
    if (account.isSampled) return { status: 'told', label: this.#sampled(question.syntax), hover: this.#hover() };
    if (question.type === 'number') {
      const value = asFraction(question.ask(this.#values));
      const details = value.d === 1n ? [] : [shortFraction(value, LONGEST_IN_A_FILE) ?? `${longDecimal(value)}…`];
      return { status: 'told', label: this.#brief(question.syntax), hover: this.#hover(), details };
    }
    return { status: 'told', label: valueInWords(account.table, question.ask(this.#values)), hover: this.#hover() };
  }

  expect(): Remark {
    const { question, line } = this;
    const { source, isSampled } = this.account;
    const verdicts = question.conjuncts.map((conjunct) =>
      isSampled ? truthOf(this.#enclose(conjunct.syntax)) : conjunct.ask(this.#values) === true,
    );
    const at = verdicts.includes(false) ? verdicts.indexOf(false) : verdicts.indexOf(null);
    const conjunct = question.conjuncts[Math.max(0, at)] ?? question;
    const sides = sidesOf(question.conjuncts[Math.max(0, at)]);
    const brief = sides?.subject.type === 'number' ? this.#brief(sides.subject.syntax) : isSampled ? 'sampled' : '';
    const hover = this.#hover();
    if (at < 0) return { status: 'passed', label: `✓ ${brief}`.trim(), hover };

    const subject = quoted(source.textOf((sides?.subject ?? conjunct).span));
    const expected = sides ? wantedInWords(sides.operator, source.textOf(sides.standard.span)) : 'true';
    const place = {
      ...(verdicts.length > 1 ? source.locate(conjunct.span) : line.location),
      severity: 'error',
    } as const;
    if (verdicts[at] === null) {
      const failure = {
        ...place,
        code: 'undecided',
        title: 'The samples do not settle this',
        explanation: `${sides ? `${subject} is ${brief}. ` : ''}${methodInWords(this.account.findings)}`,
        hint: this.#estimates.some(({ range }) => range === null)
          ? 'a mean has no interval while its samples are few, or all agree. Claim the value itself, or its `odds`.'
          : 'claim a wider range, or ask for more with `--samples`. Samples can never show that two numbers are equal.',
      };
      return { status: 'failed', label: `✗ undecided: ${brief}`, hover, expected, actual: brief, failure };
    }
    const value = sides?.subject.type === 'number' && !isSampled ? asFraction(sides.subject.ask(this.#values)) : null;
    const near =
      value &&
      sides &&
      nearMiss(value, asFraction(sides.standard.ask(this.#values)), source.textOf(sides.standard.span));
    const actual = near?.actual ?? (value ? withFraction(brief, value) : sides ? brief : 'false');
    const spelling = value && (value.d === 1n ? value.toFraction() : shortFraction(value, LONGEST_IN_A_FILE));
    const title = `${subject} is ${actual}${sides ? `, but should be ${expected}` : ''}`;
    const fixes = sides ? acceptingFixes(source, sides, spelling) : [];
    return {
      status: 'failed',
      label: `✗ ${actual}`,
      hover,
      expected,
      actual,
      failure: { ...place, code: 'failed-expect', title, hint: near?.hint, fixes },
    };
  }

  #enclose(node: Syntax): Enclosure {
    return enclose(this.question, node, this.#estimates);
  }

  #sampled(node: Syntax): string {
    if (this.question.partAt(node).type === 'number') return this.#brief(node);
    const all = this.#enclose(node);
    if (all.is === 'fixed') return `${valueInWords(this.account.table, all.value)} · sampled`;
    return node.kind === 'list' ? node.items.map((item) => this.#sampled(item)).join(', ') : 'undecided · sampled';
  }

  /** "78.8%", or "≈ 78.6% (95% interval 77.8% to 79.4%)". What is worked out from odds alone reads as a percentage. */
  #brief(node: Syntax): string {
    const value = this.#estimate(node);
    if (value === null) return 'unknown (sampled, and the samples make it divide by zero)';
    const write = this.#isChance(node, value) ? percent : decimal;
    if (!this.account.isSampled) return write(value);
    return `≈ ${write(value)} (sampled, 95% interval ${intervalText(this.#interval(node), write)})`;
  }

  #isChance(node: Syntax, value: Fraction): boolean {
    const kinds = this.question.measures.filter(({ span }) => isWithin(span, node)).map(({ kind }) => kind);
    return kinds.length > 0 && !kinds.includes('mean') && value.abs().lte(1);
  }

  #interval(node: Syntax): [low: number, high: number] {
    const range = rangeOf(this.#enclose(node));
    const [low, high] = range ? [range.low, range.high].map((end) => approximate(asFraction(end))) : [];
    return [low ?? -Infinity, high ?? Infinity];
  }

  /** What no sample met may still happen, so a sampled divisor of 0 is no error in the line. */
  #estimate(node: Syntax): Fraction | null {
    try {
      return asFraction(this.question.partAt(node).ask(this.#values));
    } catch (error) {
      if (error instanceof PlayError && this.account.isSampled) return null;
      throw error;
    }
  }

  #hover(): string {
    const { source, table, isSampled, findings } = this.account;
    const parts = this.question.measures.map(({ kind, span }, at) => {
      const value = this.#values[at] ?? new Fraction(0);
      const rough = kind === 'odds' ? percent(value) : decimal(value);
      const fraction =
        shortFraction(value, LONGEST_IN_A_HOVER) ??
        `a fraction with ${value.d.toString().length} digits below the line`;
      const exactly = isSampled || value.d === 1n ? '' : `, or ${longDecimal(value)}. It is exactly ${fraction}`;
      const spread = new Distribution(
        table,
        this.cases.map(({ what, weight }) => [what.values[at] ?? null, weight]),
        isSampled,
      );
      const sentence = `${source.textOf(span)} is ${isSampled ? 'about ' : ''}${rough}${exactly}.`;
      return paragraphs(escapeMarkdown(sentence), (kind === 'mean' || isSampled) && spread.markdown);
    });
    return paragraphs(...parts, methodInWords(findings));
  }
}
