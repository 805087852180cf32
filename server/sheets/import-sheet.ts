/** Turns a sheet into a `.hell` file that checks without error, or says which cells stand in the way. */
import { isError, type Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import type { CardSymbol } from '../compiler/names/kinds.ts';
import { format } from '../compiler/syntax.ts';
import type { Workspace } from '../compiler/workspace.ts';
import { words } from '../text/english.ts';
import { cardRows, type RowProblem } from './card-rows.ts';
import { CodeError } from './cell-code.ts';
import type { Column } from './columns.ts';
import { printedText } from './export-rows.ts';
import { withOwnColumnsAside } from './own-columns.ts';
import { rowSource, type Part, type RowSource } from './row-source.ts';
import { excerpt, type Row, type Sheet, type SheetProblem } from './sheet.ts';

export interface Imported {
  /** Null if there is an error. */
  readonly source: string | null;
  readonly problems: readonly SheetProblem[];
  readonly count: number;
  /** How many of them are left to the players, in whole or in part. */
  readonly manual: number;
  /** Of each card. */
  readonly kinds: readonly CardSymbol['kind'][];
}

export interface Entry {
  readonly row: Row;
  readonly prose: Set<Column>;
  source: RowSource;
}

export interface Finding {
  readonly entry: Entry | undefined;
  readonly part: Part | undefined;
  readonly diagnostic: Diagnostic;
  /** The other row that the message is about, such as the first with a name. */
  readonly otherRow: number | undefined;
}

interface Checked extends Pick<Imported, 'manual' | 'kinds'> {
  readonly text: string;
  readonly findings: Finding[];
  /** The row of each declaration, with the text that its card prints. */
  readonly printed: () => (readonly [Row, string])[];
}

function check(entries: readonly Entry[], workspace: Workspace): Checked {
  const sound = entries.filter(({ source }) => source.errors.length === 0);
  const lines = sound.flatMap((entry) =>
    entry.source.parts.flatMap((part) => part.code.split('\n').map((code) => ({ entry, part, code }))),
  );
  const text = lines.map(({ code }) => code).join('\n');
  const file = workspace.tryOut('untitled.hell', text);
  const findings = file.diagnostics.map((diagnostic): Finding => {
    const { entry, part } = lines[diagnostic.range.start.line] ?? {};
    const related = diagnostic.related?.find(({ location }) => location.file === file.path);
    const other = related && lines[related.location.range.start.line]?.entry;
    return { entry, part, diagnostic, otherRow: other === entry ? undefined : other?.row.number };
  });
  const printed: Checked['printed'] = () =>
    file.symbols.flatMap((symbol) => {
      const row = lines[file.source.lineAt(symbol.declaration.start)]?.entry.row;
      return row?.cells.printed && file.isSound(symbol) ? [[row, printedText(symbol, file)] as const] : [];
    });
  const manual = file.cards.filter(({ record }) => record.manual.length > 0).length;
  return { text, findings, printed, manual, kinds: file.cards.map(({ kind }) => kind) };
}

/** "Destroy everything" parses, but means nothing to the checker. Returns whether any such cell was found. */
function demoteToProse(findings: readonly Finding[]): boolean {
  const failed = findings.filter(({ part, diagnostic }) => part?.doubtful && isError(diagnostic));
  for (const { entry, part } of failed) {
    if (!entry || !part?.column || entry.prose.has(part.column)) continue;
    entry.source = rowSource(entry.row, entry.prose.add(part.column));
  }
  return failed.length > 0;
}

/** Whoever typed a cell that fails as code may have meant no code at all. */
function aboutCode({ cells }: Row, column: Column | undefined, problem: SheetProblem): SheetProblem {
  if (column === 'effect' || column === 'event' || column === 'phenomenon') {
    const reading = 'This cell is read as code. If it is prose, end it with a full stop.';
    return { ...problem, explanation: words(problem.explanation, reading) };
  }
  if (column !== 'cost') return problem;
  const hint =
    'write a number, or a formula such as `6 - caster.stars`. ' +
    'For a cost of X, put `x: number from 1 to you.souls` in a column headed "target". ' +
    'If this column is no cost in souls, keep it as comments with --column.';
  return { ...problem, title: `${excerpt(cells.cost ?? '')} is not a cost`, explanation: `${problem.title}.`, hint };
}

function problemsOf({ row, source }: Entry, sheet: Sheet): SheetProblem[] {
  const errors = source.errors.map((error): SheetProblem => {
    const { column, message, hint } = error;
    const problem: SheetProblem = { severity: 'error', place: sheet.placeOf(row.number, column), title: message, hint };
    return error instanceof CodeError ? aboutCode(row, column, problem) : problem;
  });
  const isManual = ({ column, code }: Part): boolean => column === 'effect' && code.startsWith('manual ');
  if (errors.length === 0 && row.cells.text && !row.cells.printed && source.parts.some(isManual)) {
    const title = `${excerpt(row.cells.text)} is printed in place of the effect, ${excerpt(row.cells.effect ?? '')}`;
    const hint = 'if this column holds flavour or notes, say so with --column.';
    return [{ severity: 'warning', place: sheet.placeOf(row.number, 'text'), title, hint, remedy: 'columns' }];
  }
  const title = `${excerpt(row.cells.name ?? '')} has no effect and no text, so its effect is left empty`;
  return source.blank ? [{ severity: 'warning', place: sheet.placeOf(row.number), title }] : errors;
}

/**
 * A `printed` cell that is none of `texts` is never taken as the card's text: it may be reworded, but it may as well be
 * left over from before the effect was changed.
 */
export function unusedWording({ number, cells }: Row, texts: readonly string[], sheet: Sheet): RowProblem[] {
  const flat = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
  if (cells.printed === undefined || texts.map(flat).includes(flat(cells.printed))) return [];
  const problem: SheetProblem = {
    severity: 'warning',
    place: sheet.placeOf(number, 'printed'),
    title: `${excerpt(cells.printed)} is not what ${excerpt(cells.name ?? '')} prints, and is left out`,
    explanation: texts[0] ? `The card prints: ${flat(texts[0])}` : undefined,
    hint: 'to print your own words, put them in the column "text". If the cell is only out of date, empty it.',
  };
  return [[number, problem]];
}

/** All that is wrong with a sheet, in the order of its rows. */
export function allProblems(
  sheet: Sheet,
  entries: readonly Entry[],
  findings: readonly Finding[],
  others: readonly RowProblem[],
): SheetProblem[] {
  const found = findings
    .filter(({ diagnostic }) => isError(diagnostic))
    .map(({ entry, part, diagnostic: { title, explanation, hint }, otherRow }): RowProblem => {
      const place = entry ? sheet.placeOf(entry.row.number, part?.column) : '';
      const also = otherRow === undefined ? explanation : `See ${sheet.placeOf(otherRow)}.`;
      const problem: SheetProblem = { severity: 'error', place, title, explanation: also, hint };
      return [entry?.row.number ?? 0, entry ? aboutCode(entry.row, part?.column, problem) : problem];
    });
  const read = entries.flatMap((entry) =>
    problemsOf(entry, sheet).map((problem) => [entry.row.number, problem] as const),
  );
  const byRow = [...others, ...read, ...found].sort(([one], [other]) => one - other);
  const distinct = new Map(byRow.map(([, problem]) => [`${problem.file} ${problem.place} ${problem.title}`, problem]));
  return [...sheet.problems, ...distinct.values()];
}

function importAsRead(sheet: Sheet, workspace: Workspace): Imported {
  const { rows, skipped } = cardRows(sheet);
  const entries = rows.map((row): Entry => ({ row, prose: new Set(), source: rowSource(row, new Set()) }));
  const first = check(entries, workspace);
  const { text, findings, manual, kinds, printed } = demoteToProse(first.findings) ? check(entries, workspace) : first;
  const reworded = printed().flatMap(([row, wording]) => unusedWording(row, [wording], sheet));
  const problems = allProblems(sheet, entries, findings, [...skipped, ...reworded]);
  const failed = problems.some(({ severity }) => severity === 'error');
  return { source: failed ? null : format(text), problems, count: entries.length, manual, kinds };
}

export function importSheet(sheet: Sheet, workspace: Workspace): Imported {
  return withOwnColumnsAside(sheet, (sifted) => importAsRead(sifted, workspace));
}
