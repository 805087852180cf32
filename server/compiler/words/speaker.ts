/** How a word's definition puts its English together. The rules text supplies the speaker. */
import type { Expression, Quantity } from '../../../grammar/syntax/index.ts';
import type { BaseType } from './types.ts';

export interface Subject {
  readonly text: string;
  /** Whether its verb takes the bare form, as after "you" or "they". */
  readonly plural: boolean;
  /** It is the one being addressed, whom an order leaves out. */
  readonly implied?: boolean;
}

/** Each call counts as a mention, so call in the order of the sentence. */
export interface Speaker {
  /** With no node, "you". */
  subject(node: Expression | undefined): Subject;
  /** "it", "that section", "all enemy legions there". */
  noun(node: Expression): string;
  /** A list without its article: "enemy legions there". */
  plural(node: Expression): string;
  /** A list as it follows a number: "legions of yours". */
  several(node: Expression): string;
  /** One item of a list, without its article: "enemy legion there". */
  singular(node: Expression): string;
  /** What a list's items are measured by: "souls", "income". */
  measure(node: Expression): { readonly text: string; readonly counted: boolean };
  /** "3 souls", "1 soul for each legion there", "souls equal to its Stars". */
  counted(amount: Expression | undefined, singular: string): string;
  quantity(quantity: Quantity): string;
  /** "there", "in Limbo". */
  at(place: Expression): string;
  /** The player from whose hand these cards come, if they come from one. */
  holderOf(cards: Expression): Expression | undefined;
  isYou(node: Expression | undefined): boolean;
  isResource(quantity: Quantity): boolean;
  isA(node: Expression, type: BaseType): boolean;
  isList(node: Expression): boolean;
  /** "it is destroyed" where the sentence is already about it, and otherwise "destroy that legion". */
  suffers(node: Expression, verb: string, passive: string): string;
  /** What `prevent` stops here. */
  prevention(): string;
}

const THIRD_PERSON: Readonly<Record<string, string>> = { be: 'is', have: 'has', do: 'does', go: 'goes' };
const MODALS = new Set(['may', 'must', 'cannot', 'can', 'would']);

/** A predicate such as "be destroyed", with its verb made to agree. */
export function agree(plural: boolean, predicate: string): string {
  return predicate.replace(/^\w+/, (verb) => {
    if (MODALS.has(verb)) return verb;
    if (plural) return verb === 'be' ? 'are' : verb;
    return THIRD_PERSON[verb] ?? (/(s|sh|ch)$/.test(verb) ? `${verb}es` : `${verb}s`);
  });
}

export function states(subject: Subject, predicate: string): string {
  return `${subject.text} ${agree(subject.plural, predicate)}`;
}

/** As `states`, but the one being addressed is told what to do. */
export function does(subject: Subject, predicate: string): string {
  return subject.implied ? predicate : states(subject, predicate);
}
