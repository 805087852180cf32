/** Whether a declaration, and all that it uses, is free of errors. */
import { isError } from '../diagnostics/diagnostic.ts';
import type { Module } from '../module.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { checkName } from './name-checks.ts';
import { findRecursion } from './recursion.ts';

const SOUND: WeakSet<GlobalSymbol> = new WeakSet();

function recursiveDefines(module: Module): Set<GlobalSymbol> {
  return new Set(module.once(findRecursion).map(({ symbol }) => symbol));
}

function hasSyntaxProblem({ module, source, declaration }: GlobalSymbol): boolean {
  return module.syntax.problems.some(({ code, start }) => {
    if (code === 'too-many-problems') return declaration.end >= start;
    return start >= declaration.start && source.lineAt(start) <= source.lineAt(declaration.end);
  });
}

function isFaulty(symbol: GlobalSymbol): boolean {
  if (symbol.compilation.errorCount > 0 || hasSyntaxProblem(symbol)) return true;
  if (symbol.kind === 'define' && symbol.module.once(recursiveDefines).has(symbol)) return true;
  const naming = checkName(symbol);
  return naming !== null && isError(naming);
}

export function isSound(root: GlobalSymbol): boolean {
  if (SOUND.has(root)) return true;
  const reached = new Set([root]);
  for (const symbol of reached) {
    if (isFaulty(symbol)) return false;
    for (const used of symbol.compilation.uses) if (!SOUND.has(used)) reached.add(used);
  }
  for (const symbol of reached) SOUND.add(symbol);
  return true;
}
