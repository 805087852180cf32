/** Takes a declaration apart into cells. What has no column of its own, or would not survive in one, stays as code. */
import type { Block, CardLine, Declaration, ExpansionLine, Span, Statement } from '../../../grammar/syntax/index.ts';
import type { SourceText } from '../../compiler/files/source-text.ts';
import { statesRules } from './cell-code.ts';
import { isPlaceholder } from './cell-values.ts';
import { COLUMNS, PROSE_COLUMNS, type Column, type RowKind } from './columns.ts';
import { cleanCell, type Cells } from './sheet.ts';

export type RowDeclaration = Declaration & { kind: RowKind };
type BodyLine = CardLine | Statement | ExpansionLine;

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
      return /^(?:free|[\d.]*\.\d+)$/i.test(rest) ? {} : onOneLine('cost');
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
    text !== '' && (PROSE_COLUMNS.includes(column) || !isPlaceholder(text));
  return (
    entries.length > 0 &&
    entries.every(([column, text]) => COLUMNS[column].kinds.includes(kind) && isFree(column) && survives(column, text))
  );
}

/** A block's text, without the given stretches or the lines that they leave empty. */
function remainder(source: SourceText, block: Block<unknown>, taken: readonly Span[]): string {
  const edges = [block.start + 1, ...taken.flatMap(({ start, end }) => [start, end]), block.end - 1];
  const kept = edges.flatMap((edge, at) => (at % 2 ? [] : [source.text.slice(edge, edges[at + 1])]));
  return dedented(
    kept.map((text, at) => (at < kept.length - 1 ? text.replace(/(?:\r\n?|\n)[ \t]*$/, '') : text)).join(''),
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

export function declarationCells(declaration: RowDeclaration, source: SourceText): Cells {
  const { kind, body, replaces } = declaration;
  const cells = openingCells(declaration, source);
  const lines: readonly BodyLine[] = kind === 'define' ? [] : body.lines;
  const taken: Span[] = replaces && replaces.start > body.start ? [replaces] : [];
  // Targets are asked for in order, so after one that stays as code, the others stay too.
  const stayed = new Set<BodyLine['kind']>();
  const hasRules = lines.some(statesRules);
  for (const line of lines) {
    const more = cellsOfLine(line, source, hasRules);
    if (stayed.has(line.kind) || !fits(cells, more, kind)) {
      if (line.kind === 'target') stayed.add(line.kind);
      continue;
    }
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
