/** What is being typed, and what the compiler would take in its place. */
import { WORD_PART } from '../../../grammar/lexer/scanner.ts';
import type { Span } from '../../../grammar/syntax/index.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Candidate } from '../../compiler/names/symbols.ts';
import type { Workspace } from '../../compiler/workspace.ts';

/** A word that no file declares, and that is near to no keyword. */
export const PLACEHOLDER: string = 'qzqzqz';

const WORD_BEFORE = new RegExp(`${WORD_PART}*$`, 'u');
const WORD_AFTER = new RegExp(`^${WORD_PART}*`, 'u');
const LONGEST_WORD: number = 100;

/** What a completion replaces: the word at the cursor, or the quoted name with its quotes. */
export interface Typed extends Span {
  readonly quoted: boolean;
}

/** Null in a comment. */
export function typedAt({ source, syntax }: CompiledFile, offset: number): Typed | null {
  const { text } = source;
  const isInComment = ({ start, end }: Span): boolean =>
    start < offset && (offset < end || (offset === end && !text.endsWith('*/', end)));
  if (syntax.comments.some(isInComment)) return null;
  const token = syntax.tokens.find(
    ({ terminal, start, end }) => terminal === 'Quoted' && start < offset && offset <= end,
  );
  if (token) {
    const isClosed = !syntax.problems.some(
      ({ code, start }) => code === 'unclosed-quote' && start >= token.start && start <= token.end,
    );
    if (!isClosed || offset < token.end)
      return { start: token.start, end: isClosed ? token.end : offset, quoted: true };
  }
  const before = WORD_BEFORE.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0] ?? '';
  const after = WORD_AFTER.exec(text.slice(offset, offset + LONGEST_WORD))?.[0] ?? '';
  return /^\d/.test(before) ? null : { start: offset - before.length, end: offset + after.length, quoted: false };
}

/** The file with `stand` in place of what is being typed. */
export function withStandIn(file: CompiledFile, typed: Span, stand: string, workspace: Workspace): CompiledFile {
  const { text } = file.source;
  return workspace.tryOut(file.path, text.slice(0, typed.start) + stand + text.slice(typed.end));
}

/** What the compiler looked for where the placeholder stands. Only the declaration around it is compiled. */
export function candidatesAt(probe: CompiledFile, start: number): Candidate[] {
  const symbol = probe.symbols.findLast(({ declaration }) => declaration.start <= start);
  const unknown = symbol?.compilation.unknowns.find(({ name }) => name.start === start);
  if (symbol === undefined || unknown === undefined) return [];
  return [...symbol.compilation.alsoInScope.map((target) => ({ target, fits: true })), ...unknown.wanted.candidates()];
}
