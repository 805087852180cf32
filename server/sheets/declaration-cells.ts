/** Takes a declaration apart into cells. What has no column of its own, or would not survive in one, stays as code. */
import type { Block, CardLine, Declaration, ExpansionLine, Span, Statement } from '../../grammar/syntax/index.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import { statesRules } from './cell-code.ts';
import { isFailedFormula, isPicturePath, isPlaceholder, isRange } from './cell-values.ts';
import { COLUMNS, type Column, type RowKind } from './columns.ts';
import { cleanCell, type Cells } from './sheet.ts';

export type RowDeclaration = Declaration & { kind: RowKind };
export type BodyLine = CardLine | Statement | ExpansionLine;

/** Which part of a card a line is, such as its cost, or its skill of some name. */
export function slotOf(line: BodyLine): string {
  if (line.kind === 'skill') return `skill ${line.name.key}`;
  return line.kind === 'stat' ? line.stat : line.kind === 'cardPlace' ? 'place' : line.kind;
}

/** A card's text has a place for each of these, wherever it is written. */
const PLACED_APART: readonly string[] = ['event', 'phenomenon', 'skill', 'action'];

/** Lines of one sequence are told and run in their order. A line that only describes its card is in none. */
export function sequenceOf(line: BodyLine): string | null {
  return !statesRules(line) ? null : PLACED_APART.includes(line.kind) ? line.kind : 'rules';
}

/** Without the indentation that its lines share. */
function dedented(code: string): string {
  const [first = '', ...rest] = code.replace(/\r\n?/g, '\n').split('\n');
  const indents = rest.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return [first, ...rest.map((line) => line.slice(shared).trimEnd())].join('\n').trim();
}

function inside(source: SourceText, block: Block<unknown>): string {
  return source.text.slice(block.start + 1, block.end - 1);
}

function proseCell(column: Column, text: string): Cells {
  return text === cleanCell(text) && !text.includes('\ufffd') && !text.includes('\0') ? { [column]: text } : {};
}

function cellsOfLine(line: BodyLine, source: SourceText, hasRules: boolean): Cells {
  const rest = source.text.slice(line.keyword.end, line.end).trim();
  const onOneLine = (column: Column): Cells => (/[\r\n]/.test(rest) ? {} : { [column]: rest });
  switch (line.kind) {
    case 'stat':
      return line.stat === 'depth' ? {} : { [line.stat]: String(line.value.value) };
    case 'cost':
      return /^(?:free|- ?\d+|[\d.]*\.\d+)$/i.test(rest) || isRange(rest) ? {} : onOneLine('cost');
    case 'timing':
    case 'requires':
    case 'target':
    case 'tags':
      return onOneLine(line.kind);
    case 'cardPlace':
      return onOneLine('place');
    case 'minor': {
      const minor = [line.spell.text, line.amount?.value].join(' ').trim();
      return line.cost ? { minor, 'minor cost': String(line.cost.value) } : { minor };
    }
    case 'effect':
    case 'phenomenon':
      return { [line.kind]: dedented(inside(source, line.body)) };
    case 'event':
      return { event: dedented(inside(source, line.body)), ...(line.area && { permanent: line.area.text }) };
    case 'text':
      // Alone in a row, it would come back as `manual`.
      return hasRules ? proseCell('text', line.text.text) : {};
    case 'flavour':
    case 'manual':
    case 'art':
      return proseCell(line.kind, line.text.text);
    default:
      return {};
  }
}

function fits(cells: Cells, more: Cells, kind: RowKind): boolean {
  const entries = Object.entries(more) as [Column, string][];
  const isFree = (column: Column): boolean => !(column in cells) || column === 'requires' || column === 'target';
  const survives = (column: Column, text: string): boolean =>
    text !== '' && !isFailedFormula(text) && !isPlaceholder(text) && (column !== 'art' || isPicturePath(text));
  return (
    entries.length > 0 &&
    entries.every(([column, text]) => COLUMNS[column].kinds.includes(kind) && isFree(column) && survives(column, text))
  );
}

/** A block's text, without the given stretches or the lines that they leave empty. */
function remainder(source: SourceText, block: Block<unknown>, taken: readonly Span[]): string {
  const edges = [block.start + 1, ...taken.flatMap(({ start, end }) => [start, end]), block.end - 1];
  const kept = edges.flatMap((edge, at) => (at % 2 ? [] : [source.text.slice(edge, edges[at + 1])]));
  const leavesEmptyLine = (next: string | undefined): boolean => next !== undefined && !/^[ \t]*\S/.test(next);
  return dedented(
    kept.map((text, at) => (leavesEmptyLine(kept[at + 1]) ? text.replace(/(?:\r\n?|\n)[ \t]*$/, '') : text)).join(''),
  );
}

function openingCells(declaration: RowDeclaration, source: SourceText): Cells {
  const { kind, name, replaces } = declaration;
  const cells: Cells = { kind, name: cleanCell(name.text) };
  if (replaces) cells.replaces = replaces.name ? `"${replaces.name.text}"` : 'yes';
  if (declaration.kind === 'section') {
    cells.name = `${declaration.circle.text}.${declaration.letter.text}`;
    if (declaration.label?.text.trim()) cells.label = cleanCell(declaration.label.text);
  }
  if (declaration.kind === 'define' && declaration.parameters.length > 0) {
    cells.parameters = declaration.parameters.map((parameter) => source.textOf(parameter)).join(', ');
  }
  return cells;
}

/** Those that stay as code, because they would pass another on their way to a column. */
function linesOutOfOrder(lines: readonly BodyLine[], fitsColumn: (line: BodyLine) => boolean): Set<BodyLine> {
  const inOrder = lines.filter((line) => sequenceOf(line) === 'rules');
  const takeEnd = (kind: BodyLine['kind'], at: 0 | -1): boolean => {
    const line = inOrder.at(at);
    return line?.kind === kind && fitsColumn(line) && inOrder.splice(at, 1).length > 0;
  };
  // A row gives these two before its code, and the next two after it.
  while (takeEnd('requires', 0));
  while (takeEnd('target', 0));
  takeEnd('manual', -1);
  takeEnd('effect', -1);
  return new Set(inOrder);
}

export function declarationCells(
  declaration: RowDeclaration,
  source: SourceText,
  isLeftOut: (line: BodyLine) => boolean = () => false,
): Cells {
  const { kind, body, replaces } = declaration;
  const cells = openingCells(declaration, source);
  const lines: readonly BodyLine[] = kind === 'define' ? [] : body.lines;
  const taken: Span[] = replaces && replaces.start > body.start ? [replaces] : [];
  taken.push(...lines.filter(isLeftOut));
  const hasRules = lines.some(statesRules);
  const shown = lines.filter((line) => !isLeftOut(line));
  const staying = linesOutOfOrder(shown, (line) => fits({}, cellsOfLine(line, source, hasRules), kind));
  for (const line of shown) {
    const more = cellsOfLine(line, source, hasRules);
    if (staying.has(line) || !fits(cells, more, kind)) continue;
    for (const [column, text] of Object.entries(more) as [Column, string][]) {
      cells[column] = cells[column] === undefined ? text : `${cells[column]}\n${text}`;
    }
    taken.push(line);
  }
  const code = remainder(
    source,
    body,
    taken.sort((one, other) => one.start - other.start),
  );
  return code ? { ...cells, [kind === 'define' ? 'effect' : 'code']: code } : cells;
}
