/** The questions that the rules put to players. A decision is a step of its own, and rolls no dice. */
import type { Place } from './board.ts';
import type { DaemonDef, HellDef } from './content.ts';
import { rule, schedule, type Announcement, type Game, type StepMaker } from './game.ts';
import type { Hop, MoveOf, Verb } from './moves.ts';
import type { Happening, Program, SpellDef } from './program.ts';
import type { Refusal } from './refusals.ts';
import type { Side, State } from './state.ts';
import type { Card, Piece, Seat, Value } from './values.ts';

/** A card's code in the middle of its run. */
export interface Frame {
  readonly program: Program;
  readonly position: number;
  readonly locals: readonly Value[];
}

/** A spell or a granted action whose targets are being chosen. */
export interface Casting {
  readonly spell: SpellDef;
  readonly seat: Seat;
  readonly locals: readonly Value[];
  /** How many targets are in `locals`. */
  readonly aimed: number;
  readonly way: 'hand' | 'right away' | 'copy' | 'action';
}

/** A daemon's March action so far. */
export interface March {
  readonly seat: Seat;
  readonly daemon: DaemonDef;
  readonly movesLeft: number;
  readonly moved: readonly Piece[];
}

/** The way that one piece goes in a march, with those that it carries. */
export interface Journey {
  readonly march: March;
  readonly leader: Piece;
  readonly escort: readonly Piece[];
  readonly stepsLeft: number;
  /** The legions that will take `route` after this one. */
  readonly followers: { readonly pieces: readonly Piece[]; readonly route: readonly Hop[] } | null;
}

/** The paying of upkeep so far (O3). */
export interface Payroll {
  readonly waiting: readonly Seat[];
  readonly deserters: readonly Piece[];
}

/** The offering of deserters so far (O4). */
export interface Desertion {
  readonly deserters: readonly Piece[];
  readonly byWealth: readonly Seat[];
  /** How many of `byWealth` have had the offer of the first deserter. */
  readonly asked: number;
  readonly shamed: readonly Seat[];
}

export interface Suit {
  readonly daemon: DaemonDef;
  readonly seat: Seat;
  readonly via: readonly Place[];
}

export interface Fighter {
  readonly piece: Piece;
  readonly commander: Piece | null;
  /** None for a handler. */
  readonly dice: number;
  readonly hitsOn: number;
  readonly savesOn: number;
}

/** The declaring of a round's attacks so far (C6). */
export interface Declaration {
  /** Both factions' lines, one after the other. */
  readonly fighters: readonly Fighter[];
  /** Where the second faction's line starts. */
  readonly split: number;
  /** The target of each fighter that has declared, or -1 for one that does not attack. */
  readonly aims: readonly number[];
  /** The players whose other attackers go round in turn. */
  readonly inTurn: readonly Seat[];
}

export interface SpellTurn {
  readonly faction: number;
  readonly passes: number;
  /** How many of the faction's players have held their spells in this turn. */
  readonly asked: number;
}

/** A chance to play a reaction. `counter` is the window of A6. */
export interface Opening extends Omit<Announcement, 'happening'> {
  readonly seat: Seat;
  readonly happening: Happening | 'counter';
}

interface Particulars {
  swap: object;
  'first legion': object;
  discard: object;
  unpaid: { readonly unpaid: readonly Piece[]; readonly payroll: Payroll };
  deserter: { readonly piece: Piece; readonly desertion: Desertion };
  summon: { readonly raised: readonly Place[]; readonly tamers: readonly Piece[] };
  action: { readonly daemon: DaemonDef };
  march: March;
  route: { readonly daemon: DaemonDef; readonly journey: Journey };
  plot: { readonly daemon: DaemonDef; readonly drawn: readonly Card<HellDef>[] };
  aim: { readonly casting: Casting };
  reaction: Opening;
  /** `pieces` are those that still have their chance here. */
  flee: { readonly place: Place; readonly pieces: readonly Piece[]; readonly invaderFrom: Place | null };
  escape: {
    readonly party: readonly Piece[];
    readonly ways: readonly Place[];
    readonly doomed: boolean;
    readonly culprit: Seat | null;
  };
  court: { readonly waiting: readonly Seat[]; readonly suits: readonly Suit[] };
  steer: { readonly movesLeft: number };
  side: { readonly waiting: readonly Side[] };
  join: object;
  initiative: { readonly faction: number };
  spell: { readonly turn: SpellTurn };
  target: { readonly declaration: Declaration };
  claim: { readonly section: Place };
  petition: object;
  redeem: object;
  choose: {
    readonly options: readonly Value[];
    readonly slot: number;
    readonly secret: boolean;
    readonly frame: Frame;
  };
  may: { readonly possible: boolean; readonly otherwise: number; readonly frame: Frame };
  reorder: { readonly cards: readonly Card[]; readonly chosen: readonly Card[] };
}

export type DecisionKind = keyof Particulars;

export type DecisionOf<Kind extends DecisionKind> = Kind extends DecisionKind
  ? {
      readonly kind: Kind;
      readonly seat: Seat;
      /** Put only because the driver hears idle decisions. A bot gives the default, and draws no random number. */
      readonly idle?: boolean;
      /** The chance for it has gone by. Only a `cannot` line answers it, so that a move waits for the next chance. */
      readonly closed?: boolean;
    } & Particulars[Kind]
  : never;

export type Decision = DecisionOf<DecisionKind>;

/** All that the rules say about one kind of decision. */
export interface DecisionRule<Kind extends DecisionKind, Verbs extends Verb> {
  readonly verbs: readonly Verbs[];
  /** False where a move with the right verb is meant for another decision of this kind. */
  concerns?(state: State, decision: DecisionOf<Kind>, move: MoveOf<Verbs>): boolean;
  /** No answer is to do nothing, so the default is as much a move as any other. */
  readonly compels?: true;
  /** The piece or card that a legal move singles out, where it names one. */
  subject?(state: State, decision: DecisionOf<Kind>, move: MoveOf<Verbs>): Value | undefined;
  /** The default, which is always legal. */
  fallback(state: State, decision: DecisionOf<Kind>): MoveOf<Verbs>;
  /** Each different small move that may be legal, apart from doing nothing. Only those with `verb` are wanted, if given. */
  candidates(state: State, decision: DecisionOf<Kind>, verb?: Verb): MoveOf<Verbs>[];
  /** Adds every reason that the move is illegal. */
  check?(state: State, decision: DecisionOf<Kind>, move: MoveOf<Verbs>, refusals: Refusal[]): void;
  apply(game: Game, decision: DecisionOf<Kind>, move: MoveOf<Verbs>): void;
}

/** Marks a decision on the agenda. The step runner puts it to the driver. */
export const decisionStep: StepMaker<Decision> = rule('decision', () => undefined);

export function ask(game: Game, decision: Decision): void {
  schedule(game, { rule: decisionStep.rule, data: decision, chain: game.chain });
}

/** The cards that a decision lays before its player. */
export function cardsShownBy(decision: Decision): readonly Value[] {
  if (decision.kind === 'choose') return decision.options;
  return decision.kind === 'reorder' ? [...decision.cards, ...decision.chosen] : [];
}

export function pendingDecision({ agenda }: State): Decision | null {
  const step = agenda.at(-1);
  return step?.rule === decisionStep.rule ? (step.data as Decision) : null;
}
