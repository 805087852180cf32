/** The grammar with the language's effects, and what is done with it. */
import { formatWith } from '../../grammar/format.ts';
import { offeredKeywords, type OfferedKeyword } from '../../grammar/keywords-at.ts';
import { Grammar, type ParseResult } from '../../grammar/parse.ts';
import type { EffectForm } from '../../grammar/rules/effects.ts';
import { EFFECTS } from './words/effects/index.ts';

export const EFFECT_FORMS: readonly EffectForm[] = Object.entries(EFFECTS).flatMap(([kind, { form, example }]) =>
  example === undefined ? [] : [{ kind, form, example }],
);

export const GRAMMAR: Grammar = new Grammar(EFFECT_FORMS);

export function parse(text: string): ParseResult {
  return GRAMMAR.parse(text);
}

export function format(text: string, parsed?: ParseResult): string {
  return formatWith(GRAMMAR, text, parsed);
}

export function keywordsAt(text: string, offset: number): OfferedKeyword[] {
  return offeredKeywords(GRAMMAR, text, offset);
}
