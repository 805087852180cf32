/** Everything that is wrong in one file. */
import type { SyntaxProblem } from '../../../grammar/problems.ts';
import type { Diagnostic, Fix } from '../diagnostics/diagnostic.ts';
import type { Module } from '../module.ts';
import { checkImports } from './import-checks.ts';
import { checkName } from './name-checks.ts';
import { findRecursion } from './recursion.ts';
import { checkVariants } from './variant-checks.ts';

function fixFor({ replacement: text, start, end }: SyntaxProblem): Fix[] {
  if (text === undefined) return [];
  const title = text === '' ? 'Remove it' : `${start === end ? 'Insert' : 'Change to'} ${text.trim()}`;
  return [{ kind: 'replace', title, text }];
}

export function diagnosticsOf(module: Module): Diagnostic[] {
  const { source, syntax, names } = module;
  const problems = syntax.problems.map((problem): Diagnostic => {
    const { code, title, explanation, hint } = problem;
    return { code, severity: 'error', ...source.locate(problem), title, explanation, hint, fixes: fixFor(problem) };
  });
  const all = [
    ...problems,
    ...checkImports(module),
    ...names.symbols.flatMap((symbol) => checkName(symbol) ?? []),
    ...names.symbols.flatMap((symbol) => symbol.compilation.diagnostics),
    ...module.once(checkVariants),
    ...module.once(findRecursion).map(({ diagnostic }) => diagnostic),
  ];
  const distinct = new Map(all.map((each) => [`${each.start} ${each.code} ${each.title}`, each]));
  return [...distinct.values()].sort((one, other) => one.start - other.start);
}
