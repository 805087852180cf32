/** The edits that bring a file's cards, and those that it imports, into line with a sheet. It writes nothing. */
import { nameKey } from '../../grammar/keys.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isError, type Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import { CARD_KINDS, isOfKind, KINDS } from '../compiler/names/kinds.ts';
import { format } from '../compiler/syntax.ts';
import { Workspace } from '../compiler/workspace.ts';
import { cardRows, type RowProblem } from './card-rows.ts';
import { statesRules } from './cell-code.ts';
import { kindOf } from './cell-values.ts';
import { slotOf, type BodyLine } from './declaration-cells.ts';
import { isRow, printedText, rowOf, symbolsOf, type RowSymbol } from './export-rows.ts';
import { allProblems, unusedWording, type Entry, type Finding } from './import-sheet.ts';
import { withOwnColumnsAside } from './own-columns.ts';
import { applyEdits, laidOut, layoutOf, type Edit } from './rewrite-code.ts';
import { rowSource, sourceText } from './row-source.ts';
import { excerpt, type Row, type Sheet, type SheetProblem } from './sheet.ts';
import { updateCard, type CardEdits } from './update-card.ts';

export interface FileEdits {
  readonly source: SourceText;
  readonly edits: readonly Edit[];
}

export interface CardNote {
  readonly name: string;
  readonly file: string;
  readonly changes: readonly string[];
}

export interface Update {
  /** None if there is an error. */
  readonly files: readonly FileEdits[];
  readonly problems: readonly SheetProblem[];
  /** How many rows are cards. */
  readonly count: number;
  readonly changed: readonly CardNote[];
  readonly added: readonly CardNote[];
  readonly lacking: readonly CardNote[];
}

interface Card extends Entry, CardEdits {
  /** Undefined for a card that is new. */
  readonly symbol: RowSymbol | undefined;
}

/** `Limbo D` is `Limbo.D`. */
function keyOfName(name: string): string {
  return nameKey(name.replace(/\s+/g, ' ').replace(/ (?=[A-E]$)/i, '.'));
}

/** Finds what a row is about: first among what an export gives, and then among all else that the files declare. */
function finderIn(file: CompiledFile): (row: Row) => RowSymbol | undefined {
  const imported = [...file.module.imported.arrivals.values()].flatMap(({ module }) => module.names.symbols);
  const byName = new Map<string, RowSymbol[]>();
  for (const symbol of new Set([...symbolsOf(file), ...imported.filter(isRow)])) {
    byName.set(keyOfName(symbol.name), [...(byName.get(keyOfName(symbol.name)) ?? []), symbol]);
  }
  return (row) => {
    const [named, kind] = [byName.get(keyOfName(row.cells.name ?? '')) ?? [], kindOf(row.cells)];
    const isKindGiven = row.cells.kind !== undefined;
    const mayBe = (symbol: RowSymbol): boolean =>
      isKindGiven ? KINDS[symbol.kind].family === KINDS[kind ?? 'arcana'].family : symbol.kind !== 'expansion';
    return named.find((symbol) => symbol.kind === kind) ?? named.find(mayBe);
  };
}

function cardOf(row: Row, symbol: RowSymbol | undefined, file: CompiledFile, prose: Entry['prose']): Card {
  const update = symbol
    ? updateCard(row, symbol, file, prose)
    : { source: rowSource(row, prose), edits: [], changes: [] };
  return { row, symbol, prose, ...update };
}

function isNew({ symbol, source }: Card): boolean {
  return symbol === undefined && source.errors.length === 0;
}

function editsOf(cards: readonly Card[], { source: home }: CompiledFile): FileEdits[] {
  const edits = new Map<SourceText, Edit[]>();
  const editsIn = (source: SourceText): Edit[] => edits.get(source) ?? edits.set(source, []).get(source) ?? [];
  for (const card of cards) if (card.symbol && card.edits.length > 0) editsIn(card.symbol.source).push(...card.edits);
  const added = cards.filter(isNew).map(({ source }) => format(sourceText(source)));
  if (added.length > 0) {
    const gap = home.text === '' || /\n\r?\n$/.test(home.text) ? '' : /[\r\n]$/.test(home.text) ? '\n' : '\n\n';
    const end = home.text.length;
    editsIn(home).push({ start: end, end, text: laidOut(gap + added.join('\n'), layoutOf(home.text)) });
  }
  return [...edits].map(([source, list]) => ({ source, edits: list }));
}

function errorsOf(file: CompiledFile): Diagnostic[] {
  return [...file.importedDiagnostics, ...file.diagnostics.filter(isError)];
}

function inHellFile({ file, range, title, explanation, hint }: Diagnostic): SheetProblem {
  return { severity: 'error', file, place: `line ${range.start.line + 1}`, title, explanation, hint };
}

interface Trial {
  readonly files: FileEdits[];
  readonly result: CompiledFile;
  readonly symbols: Map<Card, RowSymbol | undefined>;
  readonly findings: Finding[];
}

/** Compiles the files as they would be, and traces each error to its cell. */
function tryOut(cards: readonly Card[], file: CompiledFile, workspace: Workspace): Trial {
  const files = editsOf(cards, file);
  const trial = files.length > 0 ? new Workspace(workspace.files, workspace.baseFolder) : workspace;
  for (const { source, edits } of files) trial.setText(source.path, applyEdits(source.text, edits));
  const result = trial.compile(file.path);
  // Declarations keep their order, and new ones follow.
  let next = file.symbols.length;
  const symbols = new Map(
    cards.map((card) => {
      const { symbol } = card;
      const at = symbol ? symbol.module.names.symbols.indexOf(symbol) : isNew(card) ? next++ : -1;
      return [card, trial.compile((symbol ?? file).source.path).symbols[at] as RowSymbol | undefined] as const;
    }),
  );
  const cardAt = ({ file: path, start }: Pick<Diagnostic, 'file' | 'start'>): Card | undefined =>
    cards.find((card) => {
      const symbol = symbols.get(card);
      return symbol?.source.path === path && symbol.declaration.start <= start && start < symbol.declaration.end;
    });
  const findings = errorsOf(result).map((diagnostic): Finding => {
    const entry = cardAt(diagnostic);
    const lines: readonly BodyLine[] = (entry && symbols.get(entry)?.declaration.body.lines) ?? [];
    const line = lines.find(({ start, end }) => start <= diagnostic.start && diagnostic.start < end);
    const part = line && entry?.source.parts.findLast(({ slots }) => slots?.includes(slotOf(line)));
    const other = diagnostic.related?.[0] && cardAt(diagnostic.related[0].location);
    return { entry, part, diagnostic, otherRow: other === entry ? undefined : other?.row.number };
  });
  return { files, result, symbols, findings };
}

/** As in a first import, a cell that parses but means nothing is prose. Code that the card has already is not. */
function withProse(card: Card, findings: readonly Finding[], file: CompiledFile): Card {
  const columns = findings.flatMap(({ entry, part }) => (entry === card && part?.doubtful && part.column) || []);
  if (columns.length === 0) return card;
  const exported = card.symbol && rowOf(card.symbol, file);
  const typed = columns.filter((column) => card.row.cells[column] && card.row.cells[column] !== exported?.[column]);
  return typed.length > 0 ? cardOf(card.row, card.symbol, file, new Set(typed)) : card;
}

function refusals(cards: readonly Card[], file: CompiledFile, sheet: Sheet): RowProblem[] {
  const firstRows = new Map<RowSymbol, number>();
  return cards.flatMap(({ row: { number, cells }, symbol, edits }): RowProblem[] => {
    const refuse = (title: string, hint: string): RowProblem[] => [
      [
        number,
        {
          severity: 'error',
          place: sheet.placeOf(number, 'name'),
          title: `${excerpt(cells.name ?? '')} ${title}`,
          hint,
        },
      ],
    ];
    const first = symbol && firstRows.get(symbol);
    if (first) return refuse(`is in ${sheet.placeOf(first)} as well`, 'rename one of them, or remove it.');
    if (symbol) firstRows.set(symbol, number);
    if (!(symbol ? symbol.module.isBase && edits.length > 0 : file.module.isBase)) return [];
    return refuse(
      'would change the base set',
      'copy the card to a file of your own, with `replaces`, and update that.',
    );
  });
}

/** The lines of a card that do something in play. */
function codeOf(symbol: RowSymbol | undefined): string[] {
  const lines: readonly BodyLine[] = symbol?.declaration.body.lines ?? [];
  const isCode = (line: BodyLine): boolean =>
    line.kind === 'event' || line.kind === 'phenomenon' || line.kind === 'effect'
      ? line.body.lines.some(isCode)
      : statesRules(line) && !['manual', 'target', 'requires'].includes(line.kind);
  return lines.flatMap((line) => (symbol && isCode(line) ? symbol.source.textOf(line) : []));
}

/** An old sheet may still have the prose that has since been turned into code. */
function lostCode({ row, symbol: old }: Card, symbol: RowSymbol | undefined, sheet: Sheet): RowProblem[] {
  if (symbol === undefined || codeOf(old).length === 0 || codeOf(symbol).length > 0) return [];
  const title = `${excerpt(symbol.name)} loses its code, and is no longer simulated`;
  const explanation = `It was:\n${codeOf(old).join('\n')}`;
  return [[row.number, { severity: 'warning', place: sheet.placeOf(row.number), title, explanation }]];
}

function noteOf({ name, source }: RowSymbol, changes: readonly string[] = []): CardNote {
  return { name, file: source.path, changes };
}

function updateAsRead(sheet: Sheet, path: string, workspace: Workspace): Update {
  const file = workspace.compile(path);
  const { rows, skipped } = cardRows(sheet);
  const nothing = { files: [], count: rows.length, changed: [], added: [], lacking: [] };
  // Where a line cannot be read, nobody knows where its card ends.
  const isUnread = [file.path, ...file.importedFiles].some(
    (each) => workspace.compile(each).syntax.problems.length > 0,
  );
  if (isUnread) return { ...nothing, problems: errorsOf(file).map(inHellFile) };

  const find = finderIn(file);
  const read = rows.map((row) => cardOf(row, find(row), file, new Set()));
  const refused = refusals(read, file, sheet);
  if (refused.length > 0) return { ...nothing, problems: allProblems(sheet, read, [], [...skipped, ...refused]) };

  const first = tryOut(read, file, workspace);
  const cards = read.map((card) => withProse(card, first.findings, file));
  const isSettled = cards.every((card, at) => card === read[at]);
  const { files, result, symbols, findings } = isSettled ? first : tryOut(cards, file, workspace);
  const reworded = [...symbols].flatMap(([{ row, symbol: old }, symbol]) => {
    if (!row.cells.printed || !symbol || !result.isSound(symbol)) return [];
    return unusedWording(row, [printedText(symbol, result), old ? printedText(old, file) : ''], sheet);
  });
  const lost = findings.length > 0 ? [] : [...symbols].flatMap(([card, symbol]) => lostCode(card, symbol, sheet));
  const inRows = findings.filter(({ entry }) => entry);
  const elsewhere = findings.flatMap(({ entry, diagnostic }) => (entry ? [] : [inHellFile(diagnostic)]));
  const problems = [...allProblems(sheet, cards, inRows, [...skipped, ...reworded, ...lost]), ...elsewhere];
  if (problems.some(({ severity }) => severity === 'error')) return { ...nothing, problems };

  // A row that holds only a name changes nothing, but its card is in the sheet.
  const named = new Set([...sheet.rows, ...rows].map(find));
  const isLacking = (symbol: RowSymbol): boolean =>
    !named.has(symbol) && !symbol.module.isBase && isOfKind(symbol, CARD_KINDS);
  return {
    files,
    problems,
    count: rows.length,
    changed: cards.flatMap(({ symbol, changes }) => (symbol && changes.length > 0 ? [noteOf(symbol, changes)] : [])),
    added: [...symbols].flatMap(([card, symbol]) => (isNew(card) && symbol ? [noteOf(symbol)] : [])),
    lacking: symbolsOf(file)
      .filter(isLacking)
      .map((symbol) => noteOf(symbol)),
  };
}

/** Throws UnreadableFile. */
export function updateFromSheet(sheet: Sheet, path: string, workspace: Workspace): Update {
  const find = finderIn(workspace.compile(path));
  const isCoded = (row: Row): boolean => codeOf(find(row)).length > 0;
  return withOwnColumnsAside(sheet, (sifted) => updateAsRead(sifted, path, workspace), isCoded);
}
