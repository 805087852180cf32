/** The JSON that `export` writes, or a bare list of its cards. */
import { columnHeaded, type Column } from './columns.ts';
import { unknownHeading } from './header.ts';
import { cleanCell, excerpt, MAX_ROWS, refusedSheet, tooManyRows } from './sheet.ts';
import type { Cells, Row, Sheet, SheetProblem } from './sheet.ts';
import { JSON_VERSION } from './write-sheet.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isPlain(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function cellOf(value: unknown): string | null {
  if (Array.isArray(value)) return value.every(isPlain) ? value.join(', ') : null;
  if (value === null) return '';
  return isPlain(value) ? cleanCell(String(value)) : null;
}

function placeOf(row: number, column?: Column): string {
  return column ? `card ${row}, "${column}"` : `card ${row}`;
}

function sheetOf(cards: readonly unknown[]): Sheet {
  const problems: SheetProblem[] = [];
  const unread = new Set<string>();
  const rows = cards.flatMap((card, at): Row[] => {
    const refuse = (title: string): number => problems.push({ severity: 'error', place: placeOf(at + 1), title });
    if (!isObject(card)) {
      refuse('A card must be an object, such as { "name": "Rain of Fire" }');
      return [];
    }
    const cells: Cells = {};
    const blanks: Column[] = [];
    const extras: Row['extras'][number][] = [];
    for (const [heading, value] of Object.entries(card)) {
      const [column, text] = [columnHeaded(heading)?.column, cellOf(value)];
      if (text === null) refuse(`${excerpt(heading)} must be text or a number`);
      else if (text === '') blanks.push(...(column ? [column] : []));
      else if (column && cells[column] !== undefined) refuse(`${excerpt(heading)} gives the ${column} a second time`);
      else if (column) cells[column] = text;
      else {
        extras.push({ heading, text });
        if (!unread.has(heading)) problems.push(unknownHeading(heading, placeOf(at + 1)));
        unread.add(heading);
      }
    }
    return [{ number: at + 1, cells, extras, blanks }];
  });
  return { rows, problems, placeOf };
}

export function readJson(text: string): Sheet {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    return refusedSheet(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  if (isObject(file) && typeof file.version === 'number' && file.version > JSON_VERSION) {
    return refusedSheet('A later release of Antehell wrote this file', 'update Antehell.');
  }
  const cards = isObject(file) ? file.cards : file;
  if (!Array.isArray(cards)) return refusedSheet('There is no list of "cards" in it');
  return cards.length > MAX_ROWS ? tooManyRows() : sheetOf(cards);
}
