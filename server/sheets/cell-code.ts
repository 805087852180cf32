/** Tells code from prose in a cell, and makes sure that code stays within its place in a card. */
import type { CardLine, Declaration } from '../../grammar/syntax/index.ts';
import { parse } from '../compiler/syntax.ts';
import { CellError } from './cell-values.ts';
import type { Column, RowKind } from './columns.ts';
import type { BodyLine, RowDeclaration } from './declaration-cells.ts';

/** The cell was read as code, and does not parse. */
export class CodeError extends CellError {}

const SENTENCE_END: RegExp = /[.!?…。]["'”’»)]{0,3}$/;

/** Lines that describe a card, as against those that say what it does. */
const DESCRIPTIVE: readonly CardLine['kind'][] = [
  'stat',
  'cost',
  'minor',
  'timing',
  'tags',
  'cardPlace',
  'flavour',
  'text',
  'art',
  'waive',
];

export function statesRules(line: { readonly kind: string }): boolean {
  return !DESCRIPTIVE.some((kind) => kind === line.kind);
}

/** Its first word starts no line of code, and is no slip of the finger for one that does. */
function opensAsNoCodeDoes(text: string): boolean {
  const opening = 'define x {\n';
  const [first] = parse(`${opening}${/.*/.exec(text)?.[0]}\n}`).problems;
  return first?.code === 'unknown-keyword' && first.start === opening.length && first.replacement === undefined;
}

/** It ends as a sentence does, or it starts as one and has no sign of code. `{2}` and `{fire}` stand for icons. */
export function readsAsProse(cell: string): boolean {
  const text = cell.replace(/\{{1,2}[\p{L}\p{N}/+-]{1,20}\}{1,2}/gu, 'X');
  if (SENTENCE_END.test(text) || !/^\p{Ll}|[{}]|==|\p{L}\.\p{L}{2}/u.test(text)) return true;
  return !/[{}]/.test(text) && opensAsNoCodeDoes(text);
}

/** The one declaration that `source` must be, from its first character to its last. */
export function soleDeclaration(source: string, column: Column): Declaration {
  const { file, problems } = parse(source);
  const [problem] = problems;
  if (problem) throw new CodeError(column, problem.title, problem.hint);
  const [declaration, second] = file.declarations;
  if (!declaration || second || declaration.end !== source.length) {
    throw new CellError(column, 'This cell closes a brace that it did not open');
  }
  return declaration;
}

/** The lines that `code` makes in a declaration of this kind. It throws unless they are sound and self-contained. */
export function linesOf(kind: RowKind, code: string, column: Column): readonly BodyLine[] {
  const declaration = soleDeclaration(`${kind} ${kind === 'section' ? 'X.A' : 'X'} {\n${code}\n}`, column);
  return (declaration as RowDeclaration).body.lines;
}

export function requireOneLine(kind: RowKind, code: string, column: Column): BodyLine {
  const [line, second] = linesOf(kind, code, column);
  if (line && !second) return line;
  throw new CellError(column, `This cell holds more than the ${column}`, 'put other lines in a column named "code".');
}
