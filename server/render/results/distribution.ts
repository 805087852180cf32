/** The values that a question takes over all outcomes: as a short label, a table for a hover, and bars for a terminal. */
import Fraction from 'fraction.js';
import stringWidth from 'string-width';
import { approximate, ratio } from '../../analysis/explore/approximate.ts';
import { heavierFirst, sum } from '../../analysis/explore/whole-numbers.ts';
import { shareInterval } from '../../analysis/scenario/intervals.ts';
import { compare, toExact } from '../../compiler/words/numbers.ts';
import type { Table, Value } from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { counted } from '../../text/english.ts';
import { decimal, exactly, intervalText, percent, percentOf, shortFraction } from './chances.ts';
import { markdownTable, paragraphs } from './markdown.ts';
import type { Gist } from './report.ts';

interface Row {
  readonly value: Value;
  readonly words: string;
  weight: bigint;
}

const SPARKS: string = '▁▂▃▄▅▆▇█';
const WIDEST_SPARKLINE: number = 24;
const BAR_WIDTH: number = 20;
const NAMED_IN_A_LABEL: number = 3;
const MOST_ROWS: number = 100;
const LONGEST_IN_A_TABLE: number = 60;
/** Reducing a row's fraction takes long past this, and the result would be too long to show. */
const LONGEST_REDUCED: bigint = 2n ** 4096n;

function isNumber(value: Value): boolean {
  return typeof value === 'number' || value instanceof Fraction;
}

/** A bar of one letter, for a height from 0 to 1. */
export function spark(height: number): string {
  return SPARKS.charAt(Math.round(height * (SPARKS.length - 1)));
}

export class Distribution {
  /** Numbers in rising order, and other values likeliest first. */
  readonly rows: readonly Row[];
  readonly total: bigint;
  readonly #isOfNumbers: boolean;

  constructor(
    table: Table,
    cases: readonly (readonly [value: Value, weight: bigint])[],
    readonly isSampled: boolean,
  ) {
    const byWords = new Map<string, Row>();
    for (const [value, weight] of cases) {
      const words = valueInWords(table, value);
      const row = byWords.get(words) ?? { value, words, weight: 0n };
      row.weight += weight;
      byWords.set(words, row);
    }
    const rows = [...byWords.values()];
    this.#isOfNumbers = rows.every(({ value }) => isNumber(value));
    this.rows = rows.sort(
      this.#isOfNumbers ? (one, other) => compare(toExact(one.value), toExact(other.value)) : heavierFirst,
    );
    this.total = sum(rows.map(({ weight }) => weight));
  }

  /** "3", "0 ▂██ 2 · mean 1.33" or "Red 46.3% · Blue 46.3% · none 7.5%" */
  get label(): string {
    const { rows, total } = this;
    const [first, last] = [rows[0], rows.at(-1)];
    if (first === undefined || last === undefined || first === last) return first?.words ?? '';
    if (this.#isOfNumbers) {
      const mean = rows.reduce((all, row) => all + Number(toExact(row.value).valueOf()) * ratio(row.weight, total), 0);
      return `${first.words} ${this.#sparkline()} ${last.words} · mean ${decimal(Number(mean.toFixed(2)) || mean)}`;
    }
    const named = rows.slice(0, NAMED_IN_A_LABEL).map(({ words, weight }) => `${words} ${percentOf(weight, total)}`);
    return [...named, ...(rows.length > NAMED_IN_A_LABEL ? [`${rows.length - NAMED_IN_A_LABEL} more`] : [])].join(
      ' · ',
    );
  }

  /** Numbers are told by their mean, and other values by the likeliest. */
  get gist(): Gist {
    const { rows, total } = this;
    const isExact = !this.isSampled && total < LONGEST_REDUCED;
    const outcomes = rows.map(({ words, weight }) => {
      const exact = isExact ? exactly(new Fraction(weight, total)) : undefined;
      return { value: words, chance: ratio(weight, total), exact };
    });
    const [first] = rows;
    if (first === undefined || !this.#isOfNumbers) {
      const isTruth = rows.every(({ value }) => typeof value === 'boolean');
      const { words = '', weight = total } = (isTruth && rows.find(({ value }) => value)) || (first ?? {});
      return { brief: rows.length > 1 ? `${words} ${percentOf(weight, total)}` : words, outcomes };
    }
    const mean = rows
      .reduce((all, { value, weight }) => all.add(new Fraction(toExact(value)).mul(weight)), new Fraction(0))
      .div(total);
    const brief = rows.length > 1 ? `mean ${decimal(mean)}` : first.words;
    return { brief, value: approximate(mean), exact: isExact ? exactly(mean) : undefined, outcomes };
  }

  get markdown(): string {
    const headings = ['Value', 'Chance', '', this.isSampled ? '95% interval' : 'Exactly'];
    return paragraphs(markdownTable(headings, this.#cells()), this.#rest());
  }

  get lines(): string[] {
    const cells = this.#cells();
    const width = (column: number): number => Math.max(...cells.map((row) => stringWidth(row[column] ?? '')));
    const padding = (text: string, column: number): string => ' '.repeat(width(column) - stringWidth(text));
    const lines = cells.map(([words = '', chance = '', bar = '', note = '']) =>
      `${padding(words, 0)}${words}  ${padding(chance, 1)}${chance}  ${bar}${padding(bar, 2)}  ${note}`.trimEnd(),
    );
    return [...lines, this.#rest()].filter(Boolean);
  }

  #rest(): string {
    const hidden = this.rows.length - MOST_ROWS;
    return hidden > 0 ? `And ${counted(hidden, 'rarer value')}.` : '';
  }

  #cells(): string[][] {
    const { total } = this;
    const likeliest = this.rows.toSorted(heavierFirst).slice(0, MOST_ROWS);
    const peak = likeliest[0]?.weight ?? 1n;
    const noteOf = (weight: bigint): string => {
      if (this.isSampled) return intervalText(shareInterval(Number(weight), Number(total)), percent);
      const fraction = total < LONGEST_REDUCED ? shortFraction(new Fraction(weight, total), LONGEST_IN_A_TABLE) : null;
      return fraction ?? (weight === total ? '1' : `${ratio(weight, total).toPrecision(12)}…`);
    };
    return this.rows
      .filter((row) => likeliest.includes(row))
      .map(({ words, weight }) => [
        words,
        percentOf(weight, total),
        '█'.repeat(Math.round(BAR_WIDTH * ratio(weight, peak))),
        noteOf(weight),
      ]);
  }

  /** A bar for each whole number while they fit, and else for equal stretches of the range. */
  #sparkline(): string {
    const values = this.rows.map(({ value }) => Number(toExact(value).valueOf()));
    const [low = 0, high = 0] = [values[0], values.at(-1)];
    const step = values.every(Number.isInteger)
      ? Math.ceil((high - low + 1) / WIDEST_SPARKLINE)
      : (high - low) / (WIDEST_SPARKLINE / 2) || 1;
    const heights = Array.from({ length: Math.floor((high - low) / step) + 1 }, () => -1);
    for (const [at, { weight }] of this.rows.entries()) {
      const bar = Math.floor(((values[at] ?? 0) - low) / step);
      heights[bar] = Math.max(0, heights[bar] ?? 0) + ratio(weight, this.total);
    }
    const peak = Math.max(...heights);
    return heights.map((height) => (height < 0 ? ' ' : spark(height / peak))).join('');
  }
}
