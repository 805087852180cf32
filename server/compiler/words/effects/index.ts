import type { PlainEffect, Statement } from '../../../../grammar/syntax/index.ts';
import { CARD_EFFECTS } from './cards.ts';
import { DAEMON_EFFECTS } from './daemons.ts';
import type { EffectKind, EffectWord } from './effect-word.ts';
import { INTERRUPT_EFFECTS } from './interrupts.ts';
import { PIECE_EFFECTS } from './pieces.ts';
import { WEALTH_EFFECTS } from './wealth.ts';

/** Every effect, by the kind of its syntax node. */
export const EFFECTS: Readonly<Record<EffectKind, EffectWord>> = {
  ...WEALTH_EFFECTS,
  ...PIECE_EFFECTS,
  ...DAEMON_EFFECTS,
  ...CARD_EFFECTS,
  ...INTERRUPT_EFFECTS,
};

export function isPlainEffect(statement: Statement): statement is PlainEffect {
  return statement.kind in EFFECTS;
}
