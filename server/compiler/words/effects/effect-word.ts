import type { Expression, FieldsOf, Line } from '../../../../grammar/syntax/index.ts';
import { CAUSES, SLOT, type Cause, type Game, type Scope } from '../../../engine/index.ts';
import type { Clause } from '../../../text/clauses.ts';
import type { Operands } from '../../cards/operands.ts';
import type { Speaker } from '../speaker.ts';
import type { Word } from '../word.ts';
import type { Topic } from '../topics.ts';

export type Run = (game: Game, scope: Scope) => void;

export interface EffectWord<Node> extends Omit<Word, 'name'> {
  /** Its first word is the effect's name. */
  readonly form: string;
  /** With it, the form makes the effect's rule in the grammar, in the notation of `EffectForm`. */
  readonly example?: string;
  /** What it can make happen, or change, that another card may wait for or read. */
  readonly stirs?: readonly Topic[];
  /** It brings no piece anywhere, no section or win to anyone, and no card or action into play. */
  readonly isTame?: true;
  compile(node: Node, operands: Operands): Run;
  english(node: Node, say: Speaker): Clause;
  /** For the rules text: who gets something by it, and which cards it discards. */
  recipient?(node: Node): Expression;
  discarded?(node: Node): Expression;
}

/** A whole effect. Its form tells the parser what to read, and gives its node a type. */
export function effect<Form extends string>(
  word: EffectWord<Line & FieldsOf<Form>> & { readonly form: Form; readonly example: string },
): EffectWord<Line & FieldsOf<Form>> {
  return word;
}

export function causeOf(scope: Scope): Cause {
  return CAUSES.find((cause) => cause === scope.locals[SLOT.source]) ?? 'ability';
}
