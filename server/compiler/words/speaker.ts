/** How a word's definition puts its English together. The rules text supplies the speaker. */
import type { Expression, Quantity } from '../../../grammar/syntax/index.ts';
import type { Clause, Subject } from '../../text/clauses.ts';
import type { Amount } from '../../text/phrases.ts';
import type { BaseType } from './types.ts';

/** Each call counts as a mention, so call in the order of the sentence. */
export interface Speaker {
  /** With no node, "you". */
  subject(node: Expression | undefined): Subject;
  /** "it", "that section", "all enemy legions there". */
  noun(node: Expression): string;
  /** As `noun`, where each item of a list gets its own share: "each enemy legion there". */
  each(node: Expression): string;
  /** A list without its article: "enemy legions there". */
  plural(node: Expression): string;
  /** Items that are taken out of a list, without an article: "legions of yours", "card from your hand". */
  taken(node: Expression, isMany: boolean): string;
  /** What follows "the first": "legion there", "of those cards". */
  part(node: Expression): string;
  /** A list as a whole: "all players". */
  whole(node: Expression): string;
  /** One item of a list, without its article: "enemy legion there". */
  singular(node: Expression): string;
  /** What a list's items are measured by: "souls", "income". */
  measure(node: Expression): { readonly text: string; readonly counted: boolean };
  /** "3 souls", "1 soul for each legion there", "souls equal to its Stars". */
  counted(amount: Expression | undefined, singular: string): string;
  /** As `counted`, in its parts. */
  amount(amount: Expression | undefined, singular: string): Amount;
  /** `owner` is who has them, for "all their souls". */
  quantity(quantity: Quantity, owner?: Expression): Amount;
  /** "it and that legion", "the two sections". */
  pair(first: Expression, second: Expression): Subject;
  /** "there", "in Limbo". */
  at(place: Expression): string;
  /** The player from whose hand these cards come, if they come from one. */
  holderOf(cards: Expression): Expression | undefined;
  isYou(node: Expression | undefined): boolean;
  isResource(quantity: Quantity): boolean;
  isA(node: Expression, type: BaseType): boolean;
  isList(node: Expression): boolean;
  /** Whether the reader already knows it, as "those cards". */
  isNamed(node: Expression): boolean;
  /** "it is destroyed" where the sentence is already about it, and otherwise "destroy that legion". */
  suffers(node: Expression, verb: string, participle: string): Clause;
  /** What `prevent` stops here. */
  prevention(): Clause;
}
