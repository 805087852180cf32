/** The cases of a scenario that varies, in order and in words. A case is known by its index. */
import { counted, listed } from '../../text/english.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Axis } from './model.ts';

const MOST_NAMED: number = 4;

export function caseCount(axes: readonly Axis[]): number {
  return axes.reduce((product, { labels }) => product * labels.length, 1);
}

/** Which value of each axis a case has. The last axis changes fastest. */
export function positionsOf(axes: readonly Axis[], index: number): number[] {
  return axes.map(({ labels }, at) => Math.floor(index / caseCount(axes.slice(at + 1))) % labels.length);
}

/** "n = 3, d = Baal" */
export function caseName(axes: readonly Axis[], index: number): string {
  const positions = positionsOf(axes, index);
  return axes.map(({ name, labels }, at) => `${name} = ${labels[positions[at] ?? 0]}`).join(', ');
}

/** "n = 1 to 3 or 7". Empty for all of several values. */
function valuesInWords({ name, labels, numbers }: Axis, positions: readonly number[]): string {
  if (positions.length === labels.length && labels.length > 1) return '';
  const runs: number[][] = [];
  for (const position of positions) {
    const run = runs.at(-1);
    if (numbers && run?.at(-1) === position - 1) run.push(position);
    else runs.push([position]);
  }
  const words = runs.flatMap((run) => {
    const named = run.map((position) => labels[position] ?? '');
    return run.length > 2 ? `${named[0]} to ${named.at(-1)}` : named;
  });
  return `${name} = ${listed(words, 'or')}`;
}

/** "n = 1 to 3, m = 2; n = 4, m = 1 or 2", for some of the cases, in rising order. */
function casesInWords(axes: readonly Axis[], indexes: readonly number[]): string {
  const width = caseCount(axes.slice(1));
  const columnsByRow = new Map<number, number[]>();
  for (const index of indexes) {
    const row = Math.floor(index / width);
    columnsByRow.set(row, [...(columnsByRow.get(row) ?? []), index % width]);
  }
  const blocks = new Map<string, [rows: number[], columns: number[]]>();
  for (const [row, columns] of columnsByRow)
    blocks.set(columns.join(), [[...(blocks.get(columns.join())?.[0] ?? []), row], columns]);
  const all = [...blocks.values()];
  const named = all.slice(0, MOST_NAMED).map((block) =>
    axes
      .map((axis, at) => valuesInWords(axis, block[at] ?? []))
      .filter(Boolean)
      .join(', '),
  );
  const rest = all.slice(MOST_NAMED).reduce((count, [rows, columns]) => count + rows.length * columns.length, 0);
  return [...named, ...(rest > 0 ? [`and ${counted(rest, 'other')}`] : [])].join('; ');
}

/** "all 32 cases", or "3 of 32 cases: n = 1 to 3, m = 4" */
export function shareOfCases(axes: readonly Axis[], indexes: readonly number[]): string {
  const count = caseCount(axes);
  if (indexes.length === count) return count === 1 ? 'its one case' : `all ${count} cases`;
  return `${indexes.length} of ${count} cases: ${casesInWords(axes, indexes)}`;
}

/** One problem for each code at each place, as its first case has it. One that all cases share names no values. */
export function onceEach(axes: readonly Axis[], byCase: readonly (readonly Diagnostic[])[]): Diagnostic[] {
  const groups = new Map<string, { first: Diagnostic; indexes: Set<number>; isAlike: boolean }>();
  for (const [index, problems] of byCase.entries()) {
    for (const problem of problems) {
      const key = `${problem.start} ${problem.code} ${problem.file}`;
      const group = groups.get(key) ?? { first: problem, indexes: new Set(), isAlike: true };
      group.isAlike &&= problem.title === group.first.title && problem.explanation === group.first.explanation;
      groups.set(key, group);
      group.indexes.add(index);
    }
  }
  return [...groups.values()].map(({ first, indexes: [...indexes], isAlike }) => {
    if (isAlike && indexes.length === byCase.length) return first;
    const others = indexes.length > 1 && `This line has such a problem in ${shareOfCases(axes, indexes)}.`;
    const explanation = [others, first.explanation].filter(Boolean).join('\n') || undefined;
    // What mends one case would change them all.
    return { ...first, title: `With ${caseName(axes, indexes[0] ?? 0)}: ${first.title}`, explanation, fixes: [] };
  });
}
