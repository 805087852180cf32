/** Which rows of a sheet are cards, and which of their cells say something. */
import { isPlaceholder, mayBeOf } from './cell-values.ts';
import { PROSE_COLUMNS, RULES_COLUMNS, type Column } from './columns.ts';
import { excerpt, type Cells, type Row, type Sheet, type SheetProblem } from './sheet.ts';

export type RowProblem = readonly [row: number, problem: SheetProblem];

const SUM: RegExp = /^(?:(?:sub)?totals?|sums?|average|summe|gesamt|totale|totaal|summa|suma|razem)$/;
const COUNTED: RegExp =
  /^(?:grand|sub|of|no|number|all|cards?|spells|copies|count|deck|cost|quantity|qty|in|the|unique)$/;

/** `Total cards:` is one, and `Total Eclipse` is not. */
function isSum(text: string): boolean {
  const words =
    text
      .toLowerCase()
      .replace(/\([^()]*\)$/, '')
      .match(/\p{L}+/gu) ?? [];
  return words.some((word) => SUM.test(word)) && words.every((word) => SUM.test(word) || COUNTED.test(word));
}

/** A dash or `n/a`. In prose it is meant only if an export wrote it, which the column `printed` shows. */
function saysNothing(column: Column, { [column]: text = '', printed }: Cells): boolean {
  if (column === 'name' || !isPlaceholder(text)) return false;
  if (printed === undefined || !PROSE_COLUMNS.includes(column)) return column !== 'printed';
  return RULES_COLUMNS.includes(column) && !printed.toLowerCase().includes(text.toLowerCase());
}

function withoutPlaceholders(row: Row): Row {
  const empty = (Object.keys(row.cells) as Column[]).filter((column) => saysNothing(column, row.cells));
  return {
    ...row,
    cells: Object.fromEntries(Object.entries(row.cells).filter(([column]) => !empty.includes(column as Column))),
    blanks: [...row.blanks, ...empty],
    extras: row.extras.filter(({ text }) => !isPlaceholder(text)),
  };
}

/** A heading within the table, or a sum below it. */
function isAside(row: Row): boolean {
  const { cells, extras } = withoutPlaceholders(row);
  const texts = [...Object.values(cells), ...extras.map(({ text }) => text)];
  if (texts.length === 0 || Object.keys(row.cells).length + row.extras.length === 1) return true;
  if (!cells.name && texts.every((text) => /^[\d.,]+$/.test(text))) return true;
  const labels = cells.name && !/^[\d.,]+$/.test(cells.name) ? [cells.name, cells.kind ?? ''] : texts;
  return (
    labels.some(isSum) &&
    RULES_COLUMNS.every((column) => !/\p{L}/u.test(cells[column] ?? '') || isSum(cells[column] ?? ''))
  );
}

function withKind(row: Row): Row {
  const { cells, usualKind } = row;
  // Arcana is the default, so the filled columns still decide.
  const isTold = !cells.kind && usualKind && usualKind !== 'arcana' && mayBeOf(usualKind, cells);
  return isTold ? { ...row, cells: { ...cells, kind: usualKind } } : row;
}

/** The rows that are cards, and a warning for each of the others. */
export function cardRows(sheet: Sheet): { rows: Row[]; skipped: RowProblem[] } {
  // In a bare list of names, each row has one cell.
  const asides = new Set(sheet.rows.every(isAside) ? [] : sheet.rows.filter(isAside));
  const skipped = [...asides].map(({ number, cells, extras }): RowProblem => {
    const title = `${excerpt(Object.values(cells)[0] ?? extras[0]?.text ?? '')} does not look like a card, so it is left out`;
    return [number, { severity: 'warning', place: sheet.placeOf(number), title }];
  });
  return {
    rows: sheet.rows
      .filter((row) => !asides.has(row))
      .map(withoutPlaceholders)
      .map(withKind),
    skipped,
  };
}
