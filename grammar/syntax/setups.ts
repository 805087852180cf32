import type { Block, Line, Name, Span } from './basics.ts';
import type { Expression, NumberLiteral } from './expressions.ts';

/** `Gomory on earth with "Walk card" incapacitated` */
export interface DaemonEntry extends Span {
  kind: 'daemonEntry';
  name: Name;
  onEarth: boolean;
  walkCard?: Name;
  incapacitated: boolean;
  eliminated: boolean;
  resting: boolean;
}

/** Every `place` line of a setup. `what` is `legion`, `hellhound` or a name, Uriel and Lilith included. */
export interface PlaceLine extends Line {
  kind: 'place';
  count?: NumberLiteral;
  what: Name;
  dice?: NumberLiteral;
  /** Absent only with `on earth`. */
  at?: Expression;
  onEarth: boolean;
  extraPay?: NumberLiteral;
  aspect?: Name;
  steeredBy?: Name;
}

/** `counter curses 2` in a player's block; `counter curses 2 on THING` anywhere. */
export interface CounterLine extends Line {
  kind: 'setCounter';
  name: Name;
  amount: NumberLiteral;
  on?: SetupValue;
}

/** `[2nd] [neutral] legion|handler|hellhound|NAME [with N dice] [of PLAYER] [at PLACE]` */
export interface PieceReference extends Span {
  kind: 'piece';
  ordinal?: number;
  neutral: boolean;
  what: Name;
  dice?: NumberLiteral;
  of?: Expression;
  at?: Expression;
}

/** What a script points at. A bare name (`Sulla`, and also `handler`) is a `name` expression, not a `piece`. */
export type MoveValue = Expression | PieceReference;

export type SetupValue = MoveValue | (Span & { kind: 'valueList'; items: MoveValue[] });

export type PlayerLine =
  | PlaceLine
  | CounterLine
  | (Line &
      (
        | { kind: 'souls' | 'favours' | 'disfavours'; amount: NumberLiteral }
        | { kind: 'daemons'; daemons: DaemonEntry[] }
        | { kind: 'controls' | 'won' | 'invaded'; sections: Expression[] }
        | { kind: 'hand'; cards: Name[] }
      ));

export type SetupLine =
  | PlaceLine
  | CounterLine
  | (Line &
      (
        | { kind: 'player'; name: Name; body: Block<PlayerLine> }
        | { kind: 'neutral'; body: Block<PlaceLine> }
        | { kind: 'turn' | 'seed'; value: NumberLiteral }
        | { kind: 'house'; name: Name; value: Expression }
        | { kind: 'deal' | 'track' | 'permanent' | 'variant' | 'reserve'; names: Name[] }
        | { kind: 'deck'; deck: Name; order: 'top' | 'shuffled' | 'bottom'; names: Name[] }
        | { kind: 'discards'; deck: Name; names: Name[] }
        | { kind: 'box'; box: NumberLiteral; names: Name[] }
        // `kennel none` has no dice.
        | { kind: 'kennel'; dice: NumberLiteral[] }
        | { kind: 'lasting'; card: Name; part?: NumberLiteral; for?: Name; values: { name: Name; value: SetupValue }[] }
      ));
