import type { PlainEffect, Statement } from '../../../../grammar/syntax/index.ts';
import { CARD_EFFECTS } from './cards.ts';
import { DAEMON_EFFECTS } from './daemons.ts';
import type { EffectWord } from './effect-word.ts';
import { INTERRUPT_EFFECTS } from './interrupts.ts';
import { PIECE_EFFECTS } from './pieces.ts';
import { WEALTH_EFFECTS } from './wealth.ts';

const WORDS = {
  ...WEALTH_EFFECTS,
  ...PIECE_EFFECTS,
  ...DAEMON_EFFECTS,
  ...CARD_EFFECTS,
  ...INTERRUPT_EFFECTS,
};

type Words = typeof WORDS;
type NodeOf<Kind extends keyof Words> = Words[Kind] extends EffectWord<infer Node> ? Node & { kind: Kind } : never;

declare module '../../../../grammar/syntax/effects.ts' {
  interface EffectNodes {
    regular: { [Kind in keyof Words]: NodeOf<Kind> }[Exclude<keyof Words, 'create' | 'recruit'>];
  }
}

/** Every effect, by the kind of its syntax node. */
export const EFFECTS = WORDS as Readonly<Record<PlainEffect['kind'], EffectWord<PlainEffect>>>;

export function isPlainEffect(statement: Statement): statement is PlainEffect {
  return statement.kind in EFFECTS;
}
