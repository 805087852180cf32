import type { Expression, PlainEffect } from '../../../../grammar/syntax/index.ts';
import { CAUSES, SLOT, type Cause, type Game, type Scope } from '../../../engine/index.ts';
import type { Clause } from '../../../text/clauses.ts';
import type { Operands } from '../../cards/operands.ts';
import type { Speaker } from '../speaker.ts';
import type { Word } from '../word.ts';

export type Run = (game: Game, scope: Scope) => void;
export type EffectKind = PlainEffect['kind'];

export interface EffectWord<Node = PlainEffect> extends Omit<Word, 'name'> {
  /** Its first word is the effect's name. */
  readonly form: string;
  compile(node: Node, operands: Operands): Run;
  english(node: Node, say: Speaker): Clause;
  /** For the rules text: who gets something by it, and which cards it discards. */
  recipient?(node: Node): Expression;
  discarded?(node: Node): Expression;
}

export type EffectWords<Kinds extends EffectKind> = {
  readonly [Kind in Kinds]: EffectWord<PlainEffect & { kind: Kind }>;
};

export function causeOf(scope: Scope): Cause {
  return CAUSES.find((cause) => cause === scope.locals[SLOT.source]) ?? 'ability';
}
