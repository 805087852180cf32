import type { Block, Line, Name, Span, Text } from './basics.ts';
import type { Expression, NumberLiteral } from './expressions.ts';
import type { MoveValue, SetupLine } from './setups.ts';

/** `2 legions`, `1 handler with 4 dice`, `2nd legion`, `Sulla`, or the bare `1` of `drop 1`. */
export interface Troop extends Span {
  kind: 'troop';
  count?: NumberLiteral;
  ordinal?: number;
  what?: Name;
  dice?: NumberLiteral;
}

export interface RouteStop extends Span {
  kind: 'routeStop';
  place: Expression;
  drop: Troop[];
  take: Troop[];
}

export type BareMoveVerb =
  | 'passForGood'
  | 'atone'
  | 'doEvilDeeds'
  | 'buyCard'
  | 'hireDeserter'
  | 'refuseDeserter'
  | 'accept'
  | 'decline'
  | 'keepDaemons'
  | 'finish'
  | 'sendNobody'
  | 'castFirst'
  | 'castSecond'
  | 'holdSpells'
  | 'targetInTurn'
  | 'playNothing'
  | 'courtNobody'
  | 'allow';

export type Move = Span & { kind: 'scriptMove' } & (
    | { verb: BareMoveVerb }
    // The verb was left out or is unknown, and the line is broken.
    | { verb: 'missing' }
    | { verb: 'play'; card: Name }
    // `ordinal` says which copy is meant, as in `2nd "Smite"`.
    | { verb: 'pass' | 'walk' | 'discard'; ordinal?: number; card: Name }
    | { verb: 'tame'; tamer?: MoveValue }
    // `react with` is `counter`.
    | { verb: 'cast' | 'counter'; ordinal?: number; card: Name; targets: MoveValue[] }
    | { verb: 'use'; ordinal?: number; action: Name; targets: MoveValue[] }
    | { verb: 'conspire'; card?: Name }
    // `who` is absent in `march A -> B`. `route[0]` is the origin.
    | { verb: 'march'; who?: Troop; with: Troop[]; route: RouteStop[] }
    | { verb: 'continue'; drop: Troop[]; take: Troop[]; route: RouteStop[] }
    | { verb: 'halt'; drop: Troop[] }
    | { verb: 'disband' | 'convert' | 'neutralize'; target: MoveValue; bribe?: NumberLiteral }
    | { verb: 'join'; place: Expression; cards: Name[] }
    | { verb: 'court'; via: Expression[] }
    // `unit` is absent in `raise legion`.
    | { verb: 'raise'; unit?: Name; place: Expression }
    | { verb: 'place' | 'stay' | 'escape' | 'steer' | 'petition'; place: Expression }
    | { verb: 'recruit'; ordinal?: number; card: Name; place: Expression }
    | { verb: 'pay'; lieutenant: Name; amount: NumberLiteral }
    | { verb: 'flee'; who: Troop[]; place: Expression }
    | { verb: 'choose'; values: MoveValue[] }
    | { verb: 'redeem'; amount: NumberLiteral }
    | { verb: 'swap'; daemon: Name }
    // `leave PIECE unpaid`; `target PIECE` or `target N`
    | { verb: 'leave' | 'target'; target: MoveValue }
    // A player's name or a number; absent in `side with neutral`.
    | { verb: 'side'; faction?: Expression }
  );

export interface MoveLine extends Line {
  kind: 'moveLine';
  actor: Name;
  mode: 'do' | 'try' | 'always' | 'cannot';
  move: Move;
  because?: Name;
}

export interface QuestionLine extends Line {
  kind: 'expect' | 'show';
  value: Expression;
}

export type PhaseLine =
  | MoveLine
  | QuestionLine
  | (Line &
      (
        | { kind: 'fixDice'; dice: NumberLiteral[] }
        | { kind: 'draws'; picks: MoveValue[] }
        | { kind: 'scriptIf'; condition: Expression; body: Block<PhaseLine>; otherwise?: Block<PhaseLine> }
      ));

/** `action phase [{ }]`. `phase` is any word: `setup`, `hell`, `end` and so on. */
export interface PhaseStatement extends Line {
  kind: 'phase';
  phase: Name;
  body?: Block<PhaseLine>;
}

/** `play 3 turns [with greedy bots]` */
export interface PlayLine extends Line {
  kind: 'play';
  turns: NumberLiteral;
  bots?: Name;
}

/** `vary n from 1 to 8 [by 2]`, or `vary d in [Baal, Moloch]` */
export type VaryLine = Line & { kind: 'vary'; name: Name } & (
    { from: NumberLiteral; to: NumberLiteral; step?: NumberLiteral } | { items: Expression[] }
  );

export type ScenarioLine = SetupLine | VaryLine | PhaseStatement | PlayLine | QuestionLine;

/** `best` and `unique` in an `expect` are plain names. */
export type PuzzleLine =
  | SetupLine
  | QuestionLine
  | (Line &
      (
        | { kind: 'solver'; player: Name }
        | { kind: 'start' | 'stopAfterPhase'; phase: Name }
        | { kind: 'stopAfterTurns'; turns: NumberLiteral }
        | { kind: 'goal'; condition: Expression }
        | { kind: 'hint'; text: Text }
        | { kind: 'opponents'; policy: Name }
        | { kind: 'solution'; body: Block<PhaseStatement> }
      ));
