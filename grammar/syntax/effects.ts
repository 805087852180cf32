import type { Binding, Block, Line, Name, Span, Text, TypeName } from './basics.ts';
import type { Expression, NumberLiteral, Pile } from './expressions.ts';

export type Period = 'phase' | 'turn' | 'battle' | 'round' | 'game';

export type GameEvent = Span & { where?: Expression } & (
    | {
        kind: 'boundary'; // start of [combat] phase, end of next turn
        edge: 'start' | 'end';
        period: Period;
        phase?: Name;
        next?: boolean;
        /** It is written `for [next] 3 turns`, and is the end of the last of them. */
        duration?: { count?: Expression };
      }
    | { kind: 'happening'; what: Name; binding?: Binding } // destroyed [x: legion]
  );

/** `3 souls`, `1 charge` */
export interface Quantity extends Span {
  kind: 'quantity';
  amount: Expression;
  unit: Name;
}

/** `target x: TYPE [from A to B] [where T]`, or `target x from LIST`, or `target x from A to B`. */
export interface TargetLine extends Line {
  kind: 'target';
  name: Name;
  type?: TypeName;
  from?: Expression;
  to?: Expression;
  where?: Expression;
}

/** The lines that gate and make up a spell. They stand in an Arcana card and in an `action`. */
export type SpellLine =
  | TargetLine
  | (Line &
      (
        | { kind: 'cost'; amount: Expression }
        | { kind: 'requires'; condition: Expression }
        | { kind: 'effect'; body: Block<Statement> }
      ));

export interface ChoiceOption extends Line {
  kind: 'option';
  label: Text;
  where?: Expression;
  body: Block<Statement>;
}

/** `1 { }`, `2 to 4 { }`, `5, 6 { }`. An `else` row has no ranges. */
export interface TableRow extends Line {
  kind: 'row';
  ranges: { from: NumberLiteral; to?: NumberLiteral }[];
  body: Block<Statement>;
}

/** The grammar takes these wherever it takes a statement, and straight in any card's block. */
export type LastingEffect = Line &
  (
    | { kind: 'modify'; stat: Name; subject: Expression; by: Expression }
    | { kind: 'forbid'; move: Name; subject: Expression }
    | { kind: 'on' | 'before'; event: GameEvent; oncePerTurn: boolean; onceFor?: Expression; body: Block<Statement> }
    | { kind: 'unleash'; subject: Expression }
    | { kind: 'protect'; subject: Expression; from: Name[] }
    | { kind: 'victory'; subject: Expression }
    | { kind: 'noCircleVictory'; subject?: Expression }
    | { kind: 'reverseTrack' }
    | { kind: 'keepAspect'; aspect: Expression }
    | { kind: 'link' | 'wall'; one: Expression; other: Expression }
    | { kind: 'while'; condition: Expression; body: Block<Statement> }
    | { kind: 'counter'; name: Name; amount?: NumberLiteral }
    | { kind: 'action'; name: Name; free: boolean; oncePerTurn: boolean; body: Block<SpellLine | Statement> }
    | { kind: 'manual'; text: Text }
    // It can hold plain effects too, where they could stand without it.
    | { kind: 'worded'; text: Text; body: Block<Statement> }
  );

export type ControlStatement = Line &
  (
    | { kind: 'let'; name: Name; value: Expression }
    | { kind: 'set'; name: Name; value: Expression }
    // `else if` is an `otherwise` block whose one line is an `if`.
    | { kind: 'if'; condition: Expression; body: Block<Statement>; otherwise?: Block<Statement> }
    | { kind: 'for'; name: Name; list: Expression; body: Block<Statement> }
    | { kind: 'repeat'; count: Expression; body: Block<Statement> }
    | { kind: 'do'; name: Name; args: Expression[] }
    | { kind: 'stop' }
    // The `text` line of a `define`.
    | { kind: 'wording'; text: Text }
    | { kind: 'oncePerTurn'; onceFor?: Expression; body: Block<Statement> }
    | {
        kind: 'may';
        by?: Expression;
        pay?: Quantity;
        oncePerTurn: boolean;
        body: Block<Statement>;
        otherwise?: Block<Statement>;
      }
    | { kind: 'chooseOne'; by?: Expression; options: Block<ChoiceOption> }
    | {
        kind: 'choose';
        name: Name;
        from: Expression;
        to?: Expression;
        /** `from 1 to 6 where …`. A `where` after a list is part of `from`. */
        where?: Expression;
        by?: Expression;
        each?: { name: Name; list: Expression };
        secretly: boolean;
      }
    | { kind: 'table'; value: Expression; rows: Block<TableRow> }
    | { kind: 'until'; event: GameEvent; body: Block<Statement> }
    | { kind: 'attach'; bearer: Expression; until?: GameEvent; body: Block<Statement> }
    | { kind: 'atNext'; event: GameEvent; body: Block<Statement> }
  );

/** `what` is `legion`, `hellhound` or a unit's name. */
export interface Creation extends Line {
  kind: 'create';
  count?: Expression;
  neutral: boolean;
  what: Name;
  dice?: Expression;
  for?: Expression;
  at: Expression;
}

export interface Recruitment extends Line {
  kind: 'recruit';
  subject: Expression;
  for: Expression;
  at?: Expression;
}

type Words<Shown> = Shown extends `${infer First}|${infer Rest}` ? First | Words<Rest> : Shown;
type Operand<Slot> = Slot extends `${infer Field}=${infer Shown}`
  ? Record<Field, Words<Shown>>
  : Slot extends `${infer Field}:${string}`
    ? Record<Field, Field extends 'quantity' ? Quantity : Field extends 'pile' ? Pile : Expression>
    : never;

/** The fields that an effect's form gives its node. */
export type FieldsOf<Form> = Form extends `${infer Before}[${infer Optional}]${infer After}`
  ? FieldsOf<Before> & Partial<FieldsOf<Optional>> & FieldsOf<After>
  : Form extends `${string}<${infer Slot}>${infer Rest}`
    ? Operand<Slot> & FieldsOf<Rest>
    : unknown;

/** Whoever hands the forms of effects to the grammar adds their nodes here. */
export interface EffectNodes {
  irregular: Creation | Recruitment;
}

export type PlainEffect = EffectNodes[keyof EffectNodes];

export type Statement = ControlStatement | PlainEffect | LastingEffect;
