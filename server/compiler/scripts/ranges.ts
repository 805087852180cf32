/** The `vary` lines of a scenario, each as the values that its name takes. */
import type { Expression, NumberLiteral, Span, VaryLine } from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS } from '../../engine/index.ts';
import { figure } from '../../text/english.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import type { Context } from '../names/context.ts';
import { wholeNumber } from '../setups/literals.ts';

export interface VariedValue {
  readonly syntax: Expression;
  /** As a file writes it. */
  readonly written: string;
  /** As a table shows it: a name has no quotes. */
  readonly label: string;
}

export interface ValueRange {
  readonly line: VaryLine;
  readonly values: readonly VariedValue[];
}

const EXAMPLES: string = 'write `vary n from 1 to 8`, or `vary d in [Baal, Moloch]`.';

function refuse(span: Span, title: string, hint: string, context: Context): [] {
  context.report('bad-vary', span, { title, hint });
  return [];
}

function numberIn(item: Expression): NumberLiteral | null {
  if (item.kind === 'number') return item;
  if (item.kind !== 'unary' || item.operator !== '-' || item.operand.kind !== 'number') return null;
  const { operand, start } = item;
  return { ...operand, start, digits: `-${operand.digits}`, value: -operand.value };
}

function listedValues(line: VaryLine, items: readonly Expression[], context: Context): VariedValue[] {
  const [first] = items;
  if (first === undefined) return refuse(line, 'This list is empty', EXAMPLES, context);
  const seen = new Set<string>();
  return items.flatMap((item): VariedValue[] => {
    const [syntax, written] = [numberIn(item) ?? item, context.source.textOf(item)];
    const isSection = syntax.kind === 'member' && syntax.object.kind === 'name';
    if (syntax.kind !== 'number' && syntax.kind !== 'name' && !isSection)
      return refuse(item, 'This must be a number, a name or a place', EXAMPLES, context);
    if ((syntax.kind === 'number') !== (numberIn(first) !== null))
      return refuse(item, 'This list mixes numbers and names', 'give each kind a `vary` line of its own.', context);
    const label = syntax.kind === 'name' ? syntax.name.text : written.replace(/\s+/g, '');
    if (seen.size === seen.add(syntax.kind === 'name' ? syntax.name.key : label.toLowerCase()).size)
      return refuse(item, `${label} is in the list twice`, 'remove one of the two.', context);
    return [{ syntax, written, label }];
  });
}

/** How many values there are is known before any is made, so that a huge range is refused at once. */
function planOf(line: VaryLine, context: Context): { count: number; make: () => VariedValue[] } {
  if ('items' in line) return { count: line.items.length, make: () => listedValues(line, line.items, context) };
  const bound = (literal: NumberLiteral, what: string, least: number): number => {
    if (literal.varied) refuse(literal, 'One range cannot depend on another', 'write a plain number.', context);
    return wholeNumber(literal, { what, least }, context);
  };
  const errors = context.errorCount;
  const [from = 0, to = 0] = [line.from, line.to].map((end) => bound(end, 'An end of a range', -PLAY_LIMITS.amount));
  const step = line.step ? bound(line.step, 'A step', 1) : 1;
  if (context.errorCount === errors && from > to)
    refuse(line.to, 'This range runs backwards', `write \`from ${to} to ${from}\`.`, context);
  const count = context.errorCount > errors ? 0 : Math.floor((to - from) / step) + 1;
  const valueAt = (_: unknown, at: number): VariedValue => {
    const [value, digits] = [from + at * step, String(from + at * step)];
    return { syntax: { ...line.from, value, digits }, written: digits, label: digits };
  };
  return { count, make: () => Array.from({ length: count }, valueAt) };
}

/** Null after a report. Each case is compiled by itself, so a very long scenario may have fewer. */
export function readRanges(lines: readonly VaryLine[], scenario: Span, context: Context): ValueRange[] | null {
  const errors = context.errorCount;
  const [first, second, third] = lines;
  if (third) {
    const hint = 'a table has rows and columns. Write a scenario for each value of this one.';
    refuse(third.keyword, 'A scenario can vary two values at most', hint, context);
  }
  if (second && second.name.key === first?.name.key)
    refuse(second.name, `\`${second.name.text}\` is varied twice`, 'give each `vary` line its own name.', context);
  if (context.errorCount > errors || lines.some(({ broken }) => broken)) return null;
  const plans = lines.map((line) => ({ line, ...planOf(line, context) }));
  const cases = plans.reduce((product, { count }) => product * Math.max(1, count), 1);
  const fitting = Math.floor(COMPILE_LIMITS.caseCharacters / (scenario.end - scenario.start));
  const most = Math.min(COMPILE_LIMITS.cases, fitting);
  if (cases > most) {
    const which = most < COMPILE_LIMITS.cases ? 'a scenario of this length' : 'a scenario';
    context.report('too-many-cases', lines.at(-1) ?? scenario, {
      title: `This makes ${figure(cases)} cases, and ${which} can have ${figure(most)}`,
      hint: 'vary over fewer values, or take steps, as in `from 0 to 100 by 10`.',
    });
    return null;
  }
  const ranges = plans.map(({ line, make }) => ({ line, values: make() }));
  return context.errorCount > errors ? null : ranges;
}
