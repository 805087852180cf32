/** The tabs of an .xlsx file that hold cards, as one sheet. */
import { nameKey } from '../../grammar/keys.ts';
import { kindOfTab } from './cell-values.ts';
import { isDescription, type Column } from './columns.ts';
import { findHeader, type Header } from './header.ts';
import { excerpt, MAX_ROWS, refusedSheet, tooManyRows, type Choices, type Sheet, type SheetProblem } from './sheet.ts';
import { readTables, unmetChoice, withoutNames } from './table.ts';
import { PastLimit, readTabs, type Tab, type Workbook } from './workbook-tabs.ts';

/** More than a tab has rows, so that a row's number tells its tab. */
const TAB_SPAN: number = 2 ** 25;

interface Headed extends Tab {
  readonly header: Header;
}

/** A list of playtesters or of changes may have names, kinds and notes as well. */
function isSurelyCards({ name, header: { positions, headings } }: Headed): boolean {
  const isTelling = ([column, at]: [Column, number]): boolean =>
    !['name', 'kind', 'notes'].includes(column) && !isDescription(headings[at] ?? '');
  return [...positions].some(isTelling) || kindOfTab(name) !== undefined;
}

function inTab(name: string, place: string): string {
  return `sheet ${excerpt(name)}${place && `, ${place}`}`;
}

function joined(tabs: readonly Headed[], choices: Choices): Sheet {
  const tables = tabs.map(({ name, records, header }, at) => ({
    ...readTables(records, header, choices),
    name,
    start: at * TAB_SPAN,
  }));
  const rows = tables.flatMap(({ rows: own, name, start }) =>
    own.map((row) => ({ ...row, number: start + row.number, usualKind: kindOfTab(name) })),
  );
  if (rows.length > MAX_ROWS) return tooManyRows();
  return {
    rows,
    problems: tables.flatMap(({ problems, name }) =>
      problems.map((each) => ({ ...each, place: inTab(name, each.place) })),
    ),
    columns: tables.flatMap(({ columns = [], name, start }) =>
      columns.map(({ place, span: [first, last], ...column }) => {
        return { ...column, place: inTab(name, place), span: [start + first, start + last] as const };
      }),
    ),
    placeOf: (row, column) => {
      const table = tables[Math.floor(row / TAB_SPAN)];
      return table ? inTab(table.name, table.placeOf(row % TAB_SPAN, column)) : '';
    },
  };
}

function passedOver({ name, isHidden }: Tab, isHeaded: boolean): SheetProblem {
  const lack = isHeaded ? 'it has no cost, copies, rules or other part of a card' : 'no row has the heading "name"';
  const title = `This sheet is passed over: ${isHidden ? 'it is hidden' : lack}`;
  const hint = `if it holds cards, ${isHeaded ? 'pick it with --sheet' : 'say where their names are with --column'}.`;
  return { severity: 'warning', place: inTab(name, ''), title, hint };
}

function sheetOf(filled: readonly Tab[], choices: Choices, picked: readonly string[]): Sheet {
  const isCalled = ({ name }: Tab, wanted: string): boolean => nameKey(name.trim()) === nameKey(wanted.trim());
  const missing = picked.find((wanted) => !filled.some((tab) => isCalled(tab, wanted)));
  if (missing !== undefined) {
    const hint = `its sheets are ${filled.map(({ name }) => excerpt(name)).join(', ') || 'empty'}.`;
    return refusedSheet(`There is no sheet ${excerpt(missing)} with anything in it`, hint);
  }
  const wanted = filled.filter((tab) => picked.length === 0 || picked.some((name) => isCalled(tab, name)));
  const headed = wanted.flatMap((tab) => {
    const header = findHeader(tab.records, choices);
    return header ? [{ ...tab, header }] : [];
  });
  const shown = headed.filter(({ isHidden }) => !isHidden);
  const likely = [shown.filter(isSurelyCards), shown].find((some) => some.length > 0);
  const read = picked.length === 0 && likely ? likely : headed;
  const isIn = (tabs: readonly Tab[], { name }: Tab): boolean => tabs.some((tab) => tab.name === name);
  const tabs = filled.map((tab) => ({ name: tab.name, isRead: isIn(read, tab) }));
  const others = wanted.filter((tab) => !isIn(read, tab));
  const [longest] = others.toSorted((one, other) => other.records.length - one.records.length);
  if (longest && (read.length === 0 || picked.length > 0)) {
    const refusal = withoutNames(longest.records, choices);
    return {
      ...refusal,
      problems: refusal.problems.map((each) => ({ ...each, place: inTab(longest.name, '') })),
      tabs,
    };
  }
  const sheet =
    unmetChoice(
      choices,
      read.map(({ header }) => header),
    ) ?? joined(read, choices);
  return { ...sheet, problems: [...others.map((tab) => passedOver(tab, isIn(headed, tab))), ...sheet.problems], tabs };
}

/** With no tab `picked`, each that holds cards is read. */
export async function readWorkbook(
  bytes: Uint8Array,
  choices: Choices = {},
  picked: readonly string[] = [],
): Promise<Sheet> {
  let workbook: Workbook;
  try {
    workbook = await readTabs(bytes);
  } catch (error) {
    return error instanceof PastLimit
      ? refusedSheet(`${error.message}, which is the limit`, 'copy the cards into a workbook of their own.')
      : refusedSheet(
          'This is not an .xlsx workbook, or it is damaged',
          'open it in your spreadsheet, and save it as .xlsx.',
        );
  }
  const { tabs, struck } = workbook;
  const filled = tabs.filter(({ records }) => records.length > 0);
  const sheet = sheetOf(filled, choices, picked);
  if (struck === undefined) return sheet;
  const title = `Words that are struck out within a cell, such as ${excerpt(struck)}, are left out`;
  return { ...sheet, problems: [{ severity: 'warning', place: '', title }, ...sheet.problems] };
}
