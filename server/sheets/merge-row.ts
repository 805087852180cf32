/** Lays a sheet's row over the cells of the card that it is about. A column that the sheet lacks erases nothing. */
import { artFrom } from './art-paths.ts';
import { CellError, readMinor } from './cell-values.ts';
import type { Column } from './columns.ts';
import { declarationCells, slotOf, type BodyLine } from './declaration-cells.ts';
import type { RowSymbol } from './export-rows.ts';
import { rowSource } from './row-source.ts';
import type { Cells, Row } from './sheet.ts';

const SOLE_MANUAL: RegExp = /^manual "(?:[^"\\]|\\.)*"$/;

export function hasColumn({ cells, blanks }: Row, column: Column): boolean {
  return column in cells || blanks.includes(column);
}

/** `Pass 3 (2)` has its own cost, and where there is no minor spell there is none. */
function settlesMinorCost(minor: string | undefined): boolean {
  try {
    return minor === undefined || (readMinor({ minor })?.includes(' cost ') ?? true);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return false;
  }
}

function keptCells(row: Row, own: Cells): Cells {
  const kept: Cells = Object.fromEntries(Object.entries(own).filter(([column]) => !hasColumn(row, column as Column)));
  const { effect, text, minor } = row.cells;
  if (hasColumn(row, 'minor') && settlesMinorCost(minor)) delete kept['minor cost'];
  // Prose under `effect` or `text` made this card, so that cell still speaks for it.
  const hasEffect = effect !== undefined;
  if (hasEffect || (text !== undefined && own.text === undefined)) {
    if (!own.effect && !own.event && !own.code?.replace(/\/\/.*/g, '').trim()) delete kept.manual;
    if (own.permanent && SOLE_MANUAL.test(own.event ?? '')) delete kept.event;
  }
  if (hasEffect && own.kind === 'hell') delete kept.event;
  return kept;
}

/** `exported` is the row that an export of `home`, the file that is being updated, gives for the card. */
export function mergeRow(row: Row, symbol: RowSymbol, exported: Cells, home: string, prose: ReadonlySet<Column>): Row {
  const own = declarationCells(symbol.declaration, symbol.source);
  const given: Cells = { ...row.cells, kind: row.cells.kind ?? own.kind, name: own.name };
  if (given.art) given.art = given.art === exported.art ? own.art : artFrom(home, symbol.source.path, given.art);
  if (given.replaces === exported.replaces && own.replaces) given.replaces = own.replaces;
  delete given.notes;
  const over = (cells: Cells): Row => ({ ...row, cells: { ...keptCells(row, cells), ...given }, extras: [] });
  if (symbol.kind === 'define') return over(own);

  // One column may give another's line, as "Play right away" under `minor` gives a timing. The sheet's line wins.
  const slots = new Set(
    rowSource(over(own), prose).parts.flatMap(({ column, slots = [] }) =>
      column && column !== 'code' && hasColumn(row, column)
        ? slots.filter((slot) => slot !== column || !own[column])
        : [],
    ),
  );
  const isGiven = (line: BodyLine): boolean => slots.has(slotOf(line));
  return over(declarationCells(symbol.declaration, symbol.source, isGiven));
}
