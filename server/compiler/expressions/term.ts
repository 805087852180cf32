/** A checked expression: its type, the closure that works it out, and what is known about it while editing. */
import type { Expression, Rolling, Scope, Value } from '../../engine/index.ts';
import type { ChoiceWord } from '../words/choices.ts';
import type { FunctionWord } from '../words/functions.ts';
import type { Kind } from '../words/kinds.ts';
import type { Property } from '../words/properties.ts';
import type { ValueType } from '../words/types.ts';
import type { Local } from './environment.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const NOT_NEGATIVE: Range = { min: 0, max: Infinity };

/** What a name in an expression turned out to be, for the rules text. */
export type Meaning =
  | { readonly is: 'local' | 'pick'; readonly local: Local }
  /** A dot that reads the counter or resource which a parameter names. */
  | { readonly is: 'heap'; readonly local: Local }
  | { readonly is: 'named' | 'counter'; readonly text: string }
  | { readonly is: 'word'; readonly word: ChoiceWord }
  | { readonly is: 'kind'; readonly kind: Kind }
  | { readonly is: 'property'; readonly property: Property }
  | { readonly is: 'function'; readonly word: FunctionWord };

/** One mention of a deck. Its order is settled only if something turns out to read it. */
export interface DeckReading {
  isOrdered: boolean;
}

export interface Draft {
  readonly type: ValueType;
  readonly run: Expression;
  readonly meaning?: Meaning;
  /** The bounds of a number, or of each number in a list. */
  readonly range?: Range;
  /** The bounds of a list's length. */
  readonly size?: Range;
  /** Its bounds come from dice, even where it only reads a name that was rolled before. */
  readonly rolled?: boolean;
  /** It is one bare die, with this many sides. */
  readonly sides?: number;
  /** Its pieces are known to be up to date. */
  readonly fresh?: boolean;
  /** The decks whose order a list of cards may have. */
  readonly decks?: DeckReading[];
  /** Quicker ways to ask about a list than to build it. */
  readonly count?: Expression<number>;
  readonly contains?: (scope: Scope, value: Value) => boolean;
}

export interface Term extends Draft {
  readonly chance: boolean;
  /** Set if it is the same in every position. */
  readonly constant?: { readonly value: Value };
}

export const UNKNOWN: Term = { type: 'unknown', run: () => null, chance: false };

export type Random<Result = Value> = (game: Rolling, scope: Scope) => Result;

/** A scope for what reads nothing of a position. */
export class StatelessScope implements Scope {
  readonly game: null = null;
  readonly printed: boolean = false;

  constructor(readonly locals: Value[] = []) {}

  get state(): never {
    throw new Error('This expression was taken to read no position.');
  }
}

export function truthOf({ run }: Draft): Expression<boolean> {
  return (scope) => run(scope) === true;
}

/** What the surroundings would like. It settles what a bare word means, and never causes a report. */
export interface Wish {
  readonly type?: ValueType;
  /** Nothing will see the order of this list. */
  readonly anyOrder?: boolean;
}
