/** Turns a row into the text of one declaration, in parts that each know their cell. */
import { quote, writeName } from '../../grammar/quoting.ts';
import { KINDS } from '../compiler/names/kinds.ts';
import { asComments } from '../source/comments.ts';
import { withArticle } from '../text/english.ts';
import { linesOf, readsAsProse, requireOneLine, soleDeclaration, statesRules } from './cell-code.ts';
import {
  CellError,
  isFailedFormula,
  readCost,
  readKind,
  readMinor,
  readPermanent,
  readPlace,
  readReplaces,
  readTags,
  readTiming,
  readWhole,
  UNCALCULATED,
} from './cell-values.ts';
import { COLUMN_NAMES, COLUMNS, STAT_COLUMNS, type Column, type RowKind } from './columns.ts';
import { slotOf } from './declaration-cells.ts';
import { excerpt, type Cells, type Row } from './sheet.ts';

export interface Part {
  readonly code: string;
  readonly column?: Column;
  /** It parses, but it may be a sentence that only looks like code. */
  readonly doubtful?: boolean;
  /** Those of the card's lines that it makes. */
  readonly slots?: readonly string[];
}

export interface RowSource {
  readonly parts: readonly Part[];
  readonly errors: readonly CellError[];
  /** The row says nothing of what its Arcana card does. */
  readonly blank: boolean;
}

interface Draft {
  readonly kind: RowKind;
  readonly cells: Cells;
  /** Cells that were found not to be code after all. */
  readonly prose: ReadonlySet<Column>;
  readonly parts: Part[];
  readonly errors: CellError[];
  hasRules: boolean;
}

function attempt(draft: Draft, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    draft.errors.push(error);
  }
}

const UNIT_COLUMNS: readonly Column[] = ['upkeep', 'move'];

/** The cells that count: a dash or a 0 may stand in a column that is meant for other kinds. */
function cellsFor(kind: RowKind, cells: Cells, errors: CellError[]): Cells {
  const kept = COLUMN_NAMES.flatMap((column) => {
    const text = cells[column];
    if (text === undefined) return [];
    if (COLUMNS[column].kinds.includes(kind)) return [[column, text] as const];
    const title = `This row is ${withArticle(KINDS[kind].noun)}, which has no ${column}`;
    if (text !== '0' && !UNIT_COLUMNS.includes(column))
      errors.push(new CellError(column, title, 'empty the cell, or correct the kind.'));
    return [];
  });
  return Object.fromEntries(kept);
}

export function commentsOf({ cells, extras }: Pick<Row, 'cells' | 'extras'>): Part[] {
  const texts = [cells.notes, ...extras.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text))];
  return texts
    .flatMap((text) => (text === undefined ? [] : asComments(text)))
    .map((code) => ({ code, column: 'notes' }));
}

function nameOf(kind: RowKind, name: string): string {
  if (kind !== 'section') return KINDS[kind].quoted ? quote(name) : writeName(name);
  const [, circle, letter] = /^(.*\S)[ .]([A-E])$/i.exec(name) ?? [];
  if (circle && letter) return `${writeName(circle)}.${letter.toUpperCase()}`;
  throw new CellError('name', 'A section is named by its circle and letter', 'write it as Limbo.D.');
}

function addOpening({ kind, cells, parts }: Draft): void {
  const { name, label, parameters, replaces } = cells;
  if (name === undefined) throw new CellError('name', 'This row has no name');
  const labelled = `${nameOf(kind, name.replace(/\s+/g, ' '))}${label ? ` ${quote(label)}` : ''}`;
  const code = `${kind} ${labelled}${parameters ? `(${parameters})` : ''}${readReplaces(replaces)} {`;
  const declaration = soleDeclaration(`${code}\n}`, parameters ? 'parameters' : 'name');
  if ('body' in declaration && declaration.body.start !== code.length - 1) {
    throw new CellError('parameters', 'This cell holds more than the parameters');
  }
  parts.push({ code, column: 'name' });
}

function addLine(draft: Draft, column: Column, read: (text: string) => string | undefined): void {
  attempt(draft, () => {
    const code = read(draft.cells[column] ?? '');
    if (code === undefined) return;
    draft.parts.push({ code, column, slots: [slotOf(requireOneLine(draft.kind, code, column))] });
  });
}

function addIfFilled(draft: Draft, column: Column, read: (text: string) => string): void {
  addLine(draft, column, (text) => (text === '' ? undefined : read(text)));
}

function addLines(draft: Draft, code: string, column: Column, doubtful: boolean = false): void {
  const lines = linesOf(draft.kind, code, column);
  draft.hasRules ||= lines.some(statesRules);
  draft.parts.push({ code, column, doubtful, slots: lines.map(slotOf) });
}

/** Each line of the cell is a line of the card, with or without its first word. */
function addEach(draft: Draft, column: 'requires' | 'target'): void {
  for (const line of draft.cells[column]?.split('\n').filter((each) => each.trim()) ?? []) {
    addLine(draft, column, () => `${column} ${line.trim().replace(new RegExp(`^${column}s? (?!from )`, 'i'), '')}`);
  }
}

/** `opening` is the block that the cell's statements go in, or empty where they stand in the declaration itself. */
function addCode(draft: Draft, column: Column, opening: string, text: string): void {
  const doubtful = readsAsProse(text);
  if (opening === '' || /^(?:(?:effect|phenomenon)\s*\{|event\b[^\n{]*\{)/im.test(text)) {
    addLines(draft, text, column, doubtful);
    return;
  }
  const [gates = ''] = /^(?:(?:target|requires) [^\n]*\n)*/i.exec(text) ?? [];
  const block = `${opening}{\n${text.slice(gates.length)}\n}`;
  requireOneLine(draft.kind, block, column);
  addLines(draft, gates + block, column, doubtful);
}

/** What a card does, as code if it is that, and else as words for the players to carry out. */
function addRules(draft: Draft, column: Column, opening: string): void {
  const text = draft.cells[column];
  if (text === undefined) return;
  attempt(draft, () => {
    try {
      if (!draft.prose.has(column)) return addCode(draft, column, opening, text);
    } catch (error) {
      if (!(error instanceof CellError) || !readsAsProse(text)) throw error;
    }
    const manual = `manual ${quote(text)}`;
    addLines(draft, draft.kind === 'hell' ? `${opening}{\n${manual}\n}` : manual, column);
  });
}

function addHellRules(draft: Draft): void {
  const { event, effect, permanent } = draft.cells;
  if (event && effect) throw new CellError('effect', 'The effect of a Hell card is its event, which this row has too');
  const opening = `event ${readPermanent(permanent)}`;
  if (!event && !effect && permanent && opening !== 'event ') {
    const text = draft.cells.text ?? draft.cells.manual;
    addLines(draft, `${opening}{${text ? ` manual ${quote(text)} ` : ''}}`, 'permanent');
    if (draft.cells.text) delete draft.cells.text;
    else delete draft.cells.manual;
  }
  addRules(draft, event ? 'event' : 'effect', opening);
  addRules(draft, 'phenomenon', 'phenomenon ');
}

function addBody(draft: Draft): void {
  const { kind, cells } = draft;
  const after = (keyword: string, words: string | undefined): string | undefined => words && `${keyword} ${words}`;
  addIfFilled(draft, 'cost', (text) => `cost ${readCost(text, cells.printed !== undefined)}`);
  for (const stat of STAT_COLUMNS) {
    addIfFilled(draft, stat, (text) => `${stat} ${readWhole(stat, text)}${stat === 'attack' ? ' dice' : ''}`);
  }
  addLine(draft, 'minor', () => after('minor', readMinor(cells)));
  addLine(draft, 'timing', () => after('timing', kind === 'arcana' ? readTiming(cells) : undefined));
  addIfFilled(draft, 'tags', (text) => `tags ${readTags(text)}`);
  addEach(draft, 'requires');
  addEach(draft, 'target');
  attempt(draft, () => cells.code && addLines(draft, cells.code, 'code'));
  if (kind === 'hell') attempt(draft, () => addHellRules(draft));
  else addRules(draft, 'effect', kind === 'arcana' ? 'effect ' : '');
  addIfFilled(draft, 'place', (text) => `place ${readPlace(text)}`);
  addIfFilled(draft, 'manual', (text) => `manual ${quote(text)}`);
  addIfFilled(draft, 'text', (text) => `${draft.hasRules || cells.manual ? 'text' : 'manual'} ${quote(text)}`);
  addIfFilled(draft, 'flavour', (text) => `flavour ${quote(text)}`);
  addIfFilled(draft, 'art', (text) => `art ${quote(text.replaceAll('\\', '/'))}`);
}

function refuseFailedFormulas(cells: Cells): void {
  const column = COLUMN_NAMES.find((each) => each !== 'printed' && isFailedFormula(cells[each] ?? ''));
  if (column === undefined) return;
  if (cells[column] === UNCALCULATED) {
    throw new CellError(column, 'This formula was saved without its result', 'open the workbook, and save it again.');
  }
  const hint = 'mend the formula. To keep text that starts with + or = as text, type an apostrophe before it.';
  throw new CellError(column, `${excerpt(cells[column] ?? '')} is what a spreadsheet shows for a broken formula`, hint);
}

/** People use these headings for their own notes too, so on a row that is no unit they are comments. */
function strayNotes(kind: RowKind, filled: Cells): Row['extras'] {
  return (kind === 'unit' ? [] : UNIT_COLUMNS).flatMap((heading) => {
    const text = filled[heading];
    return text === undefined || text === '0' ? [] : [{ heading, text }];
  });
}

export function rowSource(row: Row, prose: ReadonlySet<Column>): RowSource {
  const filled = row.cells;
  const errors: CellError[] = [];
  try {
    refuseFailedFormulas(filled);
    const kind = readKind(filled);
    const cells = cellsFor(kind, filled, errors);
    const parts = commentsOf({ ...row, extras: [...row.extras, ...strayNotes(kind, filled)] });
    const draft: Draft = { kind, cells, prose, parts, errors, hasRules: false };
    attempt(draft, () => addOpening(draft));
    addBody(draft);
    const blank = kind === 'arcana' && !draft.hasRules && !cells.manual && !cells.text && errors.length === 0;
    return { parts: [...draft.parts, { code: blank ? 'effect {}\n}\n' : '}\n' }], errors, blank };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return { parts: [], errors: [error], blank: false };
  }
}

export function sourceText({ parts }: RowSource): string {
  return parts.map(({ code }) => code).join('\n');
}
