/** Errors that lie within scenarios, puzzles or setups, and so leave the cards as they are. */
import type { Declaration } from '../../grammar/syntax/index.ts';
import type { Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../compiler/workspace.ts';

export const SCRIPT_KINDS: readonly Declaration['kind'][] = ['scenario', 'puzzle', 'setup'];

/** An open brace, quote or comment may have taken these in, and they would then be left out in silence. */
const DECLARATION: RegExp =
  /(?:^|\})[ \t]*(?:(arcana|hell|variant|daemon|lieutenant|unit|section|circle|expansion|define|puzzle) (?!phase\b).*\{|import\b)/gim;

export function isWithin(kinds: readonly Declaration['kind'][], error: Diagnostic, workspace: Workspace): boolean {
  const { source, syntax } = workspace.compile(error.file);
  const { declarations } = syntax.file;
  const at = declarations.findLastIndex(({ start }) => start <= error.start);
  const [script, next] = [declarations[at], declarations[at + 1]];
  if (!script || !kinds.includes(script.kind) || error.code === 'too-many-problems') return false;
  if (source.lineAt(error.start) > source.lineAt(script.end)) return false;
  const inside = [...source.text.slice(script.start, next?.start).matchAll(DECLARATION)];
  return inside.every(([, kind]) => kinds.some((each) => each === kind?.toLowerCase()));
}
