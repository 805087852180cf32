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

/** Each clash is shown at the later of the two variants, or at `elsewhere` if that one is declared in another file. */
export function clashesAmong(variants: readonly Variant[], module: Module, elsewhere?: Span): Diagnostic[] {
  const isOwn = (variant: Variant): boolean => variant.module === module;
  const ownLast = variants.toSorted((one, other) => Number(isOwn(one)) - Number(isOwn(other)));
  return ownLast.flatMap((variant, at) => {
    const location =
      elsewhere && !isOwn(variant) ? module.source.locate(elsewhere) : variant.source.locate(variant.declaration.name);
    return clashesWith(variant, ownLast.slice(0, at)).map((clash) => diagnose('variant-clash', location, clash));
  });
}

/** Among those that an expansion deals. */
export function checkVariants(module: Module): Diagnostic[] {
  const [expansion] = module.names.ofKind('expansion');
  return expansion ? clashesAmong(dealtVariants(module), module, expansion.declaration.name) : [];
}
