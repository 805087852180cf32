import type { Name, Span } from './basics.ts';

/** `5`, `0.125` or `12.5%`. Where a line takes a plain number instead of an expression, it may have a minus sign. */
export interface NumberLiteral extends Span {
  kind: 'number';
  /** Every digit, with the point and the sign but without `%`: exact beyond 2^53. */
  digits: string;
  /** `Number(digits)`, so 12.5 for `12.5%`. */
  value: number;
  percent: boolean;
  /** The name of a `vary` line that stands in its place. Each case has its own number there. */
  varied?: Name;
}

export type UnaryOperator = '-' | 'not';
export type BinaryOperator =
  '*' | '/' | '+' | '-' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in' | 'and' | 'or';
export type Side = 'your' | 'enemy' | 'neutral';

/** `[your|enemy|neutral] … [of PLAYER] [at PLACE] [[as NAME] where TRUTH]` */
export interface Filters {
  side?: Span & { word: Side };
  of?: Expression;
  at?: Expression;
  /** A name for the item, which a `where` inside this one does not hide. */
  as?: Name;
  where?: Expression;
}

/** `arcana deck`, `hell discards`. `deck.word` is `arcana`, `hell` or `daemon`. */
export interface Pile extends Span {
  kind: 'pile';
  deck: Name;
  part: 'deck' | 'discards';
}

/** Parentheses leave no node. `you`, `true`, `none`, `permanents`, `Limbo` and `"Sugar Hill"` are all `name`s. */
export type Expression =
  | NumberLiteral
  | Pile
  | (Span &
      (
        | { kind: 'missing' }
        | { kind: 'name'; name: Name }
        | { kind: 'dice'; count: number; sides: number }
        | { kind: 'member'; object: Expression; member: Name }
        | { kind: 'call'; callee: Name; args: Expression[] }
        | { kind: 'unary'; operator: UnaryOperator; operand: Expression }
        | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
        // `what` is one of the reserved kinds, such as `legions`.
        | ({ kind: 'selection'; what: Name } & Filters)
        // Filters on anything else: `you.hand where …`, `enemy Corsair at here`, `bid of p`.
        | ({ kind: 'filter'; source: Expression } & Filters)
        | { kind: 'roll'; count: Expression }
        | { kind: 'test'; against: Expression }
        | { kind: 'list'; items: Expression[] }
        | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
        | { kind: 'thisCard' }
        | { kind: 'top'; count: Expression; pile: Pile }
      ));

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;
