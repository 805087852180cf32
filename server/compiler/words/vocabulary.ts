/** Every word of cards and expressions, gathered for the editor and the reference page. */
import { shownForm } from '../../../grammar/rules/effects.ts';
import { BAN_WORDS, CAUSE_WORDS, MINOR_WORDS, PROTECTION_WORDS, PURPOSE_WORDS, TIMING_WORDS } from './choices.ts';
import { EFFECTS } from './effects/index.ts';
import { EVENT_WORDS } from './events.ts';
import { FUNCTION_WORDS, MEASURE_WORDS } from './functions.ts';
import { GLOBAL_WORDS, SCOPED } from './givens.ts';
import { KIND_WORDS } from './kinds.ts';
import { CARD_LINE_WORDS, LASTING_WORDS, STATEMENT_WORDS, firstWord } from './lines.ts';
import { PROPERTY_WORDS } from './properties.ts';
import { STAT_WORDS } from './stats.ts';
import type { Word } from './word.ts';

export const WORDS_BY_CATEGORY = {
  line: CARD_LINE_WORDS,
  statement: STATEMENT_WORDS,
  effect: Object.values(EFFECTS).map(({ form, help, rule }): Word => ({
    name: firstWord(form),
    form: shownForm(form),
    help,
    rule,
  })),
  lasting: LASTING_WORDS,
  stat: STAT_WORDS,
  event: EVENT_WORDS,
  property: PROPERTY_WORDS,
  function: [...FUNCTION_WORDS, ...MEASURE_WORDS],
  kind: KIND_WORDS,
  given: [...Object.values(SCOPED), ...GLOBAL_WORDS],
  cause: CAUSE_WORDS,
  purpose: PURPOSE_WORDS,
  danger: PROTECTION_WORDS,
  ban: BAN_WORDS,
  timing: TIMING_WORDS,
  minor: MINOR_WORDS,
} as const satisfies Record<string, readonly Word[]>;

export type Category = keyof typeof WORDS_BY_CATEGORY;

export interface VocabularyWord extends Word {
  readonly category: Category;
  readonly form: string;
}

/** Several words may have one name, as `move` has. */
export const VOCABULARY: readonly VocabularyWord[] = Object.entries(WORDS_BY_CATEGORY).flatMap(([category, words]) =>
  words.map(({ name, form = name, help, rule }: Word) => ({ name, form, help, rule, category: category as Category })),
);
