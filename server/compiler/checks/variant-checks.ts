/** Variants that cannot be in force together. */
import type { Span } from '../../../grammar/syntax/index.ts';
import type { HouseRules } from '../../engine/index.ts';
import { diagnose } from '../diagnostics/catalogue.ts';
import type { Diagnostic, Message } from '../diagnostics/diagnostic.ts';
import { dealtVariants } from '../expansions/content.ts';
import type { Module } from '../module.ts';
import { spelled } from '../names/spelling.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { declaredAt } from '../names/unknown-names.ts';

type Variant = GlobalSymbol<'variant'>;

/** One message for each house rule that this variant and one of the others set differently. */
export function clashesWith(variant: Variant, others: readonly Variant[]): Message[] {
  const { house } = variant.record.def;
  return others.flatMap((other) =>
    (Object.keys(house) as (keyof HouseRules)[]).flatMap((rule): Message[] => {
      const theirs = other.record.def.house[rule];
      if (theirs === undefined || theirs === house[rule]) return [];
      const title = `${spelled(variant)} sets ${rule} to ${house[rule]}, but ${spelled(other)} sets it to ${theirs}`;
      const explanation = 'Both variants are in force in one game, which can have only one such rule.';
      const hint = 'give both the same value, or leave one out. An expansion leaves a variant out with `removes`.';
      return [{ title, explanation, hint, related: [declaredAt(other, 'The other variant is here')] }];
    }),
  );
}

/** Among those that a deal brings. Where both come from other files, the clash is shown at the last import. */
export function checkVariants(module: Module): Diagnostic[] {
  const variants = dealtVariants(module).toSorted(
    (one, other) => Number(one.module === module) - Number(other.module === module),
  );
  const lastImport = module.syntax.file.declarations.findLast(({ kind }) => kind === 'import');
  return variants.flatMap((variant, at) => {
    const span: Span | undefined = variant.module === module ? variant.declaration.name : lastImport;
    if (span === undefined) return [];
    const clashes = clashesWith(variant, variants.slice(0, at));
    return clashes.map((clash) => diagnose('variant-clash', module.source.locate(span), clash));
  });
}
