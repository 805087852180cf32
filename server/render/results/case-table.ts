/** What one line came to in each case of a scenario that varies, as a table. */
import { caseCount, positionsOf } from '../../compiler/scripts/cases.ts';
import type { Axis } from '../../compiler/scripts/model.ts';
import { columns } from '../columns.ts';
import { escapeMarkdown, markdownTable, paragraphs } from './markdown.ts';
import type { CaseTable, Cell, Gist } from './report.ts';

/** Past this many columns, the longer axis goes down the page. */
const MOST_COLUMNS: number = 8;
const LONGEST_FRACTION: number = 40;

function mark({ status }: Cell): string {
  return { passed: '✓', failed: '✗', unknown: '?', told: '–' }[status];
}

function briefOf(cell: Cell): string {
  const brief = cell.gist?.brief ?? (cell.status === 'told' || cell.status === 'unknown' ? cell.label : mark(cell));
  return cell.method === 'sampled' ? `≈ ${brief}` : brief;
}

function fractionOf(gist: Gist | undefined): string {
  const { exact = '', value = 0 } = gist ?? {};
  return exact.length > LONGEST_FRACTION ? `${value.toPrecision(12)}…` : exact;
}

/** With one axis there is room for the whole label, and for the fraction. */
function listRows(axis: Axis, cells: readonly Cell[]): string[][] {
  const hasFractions = cells.some(({ gist }) => gist?.exact?.includes('/'));
  return [
    [axis.name, 'result', ...(hasFractions ? ['exactly'] : [])],
    ...cells.map(({ label, gist }, at) => [axis.labels[at] ?? '', label, ...(hasFractions ? [fractionOf(gist)] : [])]),
  ];
}

function gridRows(down: Axis, across: Axis, cellAt: (row: number, column: number) => string): string[][] {
  return [
    [`${down.name} \\ ${across.name}`, ...across.labels],
    ...down.labels.map((label, row) => [label, ...across.labels.map((_, column) => cellAt(row, column))]),
  ];
}

function rowsOf({ axes: [first, second], cells }: CaseTable): string[][] {
  if (first === undefined || second === undefined) return first ? listRows(first, cells) : [];
  const width = second.labels.length;
  const cellAt = (row: number, column: number): string => {
    const cell = cells[row * width + column];
    return cell ? briefOf(cell) : '';
  };
  return width > Math.max(MOST_COLUMNS, first.labels.length)
    ? gridRows(second, first, (row, column) => cellAt(column, row))
    : gridRows(first, second, cellAt);
}

function noteOn({ axes, cells }: CaseTable): string {
  const sampled = cells.filter(({ method }) => method === 'sampled').length;
  if (sampled === 0 || axes.length < 2) return '';
  return `≈ is sampled${sampled < caseCount(axes) ? ', and the rest is exact' : ''}.`;
}

export function tableLines(table: CaseTable): string[] {
  const rows = rowsOf(table);
  const lines = columns(rows, table.axes.length > 1 ? 1 : Infinity).map((line) => line.slice(2).trimEnd());
  return [...lines, noteOn(table)].filter(Boolean);
}

export function tableMarkdown(table: CaseTable): string {
  const [headings = [], ...rows] = rowsOf(table);
  return paragraphs(markdownTable(headings, rows), escapeMarkdown(noteOn(table)));
}

/** For JSON. A cell's `values` are in the order of `names`. */
export function tableData({ axes, cells }: CaseTable): object {
  const valuesOf = (index: number): unknown[] =>
    positionsOf(axes, index).map((position, at) => (axes[at]?.numbers ?? axes[at]?.labels)?.[position]);
  return {
    names: axes.map(({ name }) => name),
    cells: cells.map(({ status, label, method, gist }, index) => {
      const { value, exact, interval, outcomes } = gist ?? {};
      return { values: valuesOf(index), status, label, method, value, exact, interval, outcomes };
    }),
  };
}
