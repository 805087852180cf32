/** Compiled card code: closures for expressions, and a numbered table for statements. */
import type { Place } from './board.ts';
import type { Game, Rolling } from './game.ts';
import type { Verb } from './moves.ts';
import type { Phase, State } from './state.ts';
import type { Seat, Thing, Value } from './values.ts';

/** Where the given names live among a frame's locals. A card's own names start at `firstFree`. */
export const SLOT = {
  you: 0,
  caster: 1,
  self: 2,
  /** A phenomenon's `place`, and a combat spell's `here`. */
  place: 3,
  spell: 4,
  /** `this card`: the card, or the daemon, piece or section whose ability runs. */
  card: 5,
  /** Why the event that fired this trigger happened. */
  cause: 6,
  /** The Cause of all that this code does. */
  source: 7,
  firstFree: 8,
} as const;

export const CAUSES = [
  'spell',
  'event',
  'phenomenon',
  'ability',
  'battle',
  'influence',
  'march',
  'flight',
  'roaming',
  'uriel',
  'lilith',
  'taming',
  'summoning',
  'desertion',
  'atonement',
  'petition',
  'walk',
  'conspiracy',
  'evil deeds',
  'rules',
] as const;
export type Cause = (typeof CAUSES)[number];

export interface Scope {
  readonly state: State;
  /** Null in a question, which may change nothing and roll no dice. */
  readonly game: Rolling | null;
  /** The caller's own copy, which an expression may write to. */
  readonly locals: Value[];
  /** True inside `modify`, which sees printed stats. */
  readonly printed: boolean;
}

export type Expression<Result = Value> = (scope: Scope) => Result;

export type Operation =
  | { readonly op: 'do'; readonly run: (game: Game, scope: Scope) => void }
  | { readonly op: 'branch'; readonly test: Expression<boolean>; readonly otherwise: number }
  | { readonly op: 'jump'; readonly to: number }
  /** Moves the first item of the list in slot `list` into slot `item`. With none left it goes to `done`. */
  | { readonly op: 'next'; readonly list: number; readonly item: number; readonly done: number }
  /** With no options the slot gets none, and with no chooser the first option. */
  | {
      readonly op: 'choose';
      readonly chooser: Expression<Seat | null>;
      readonly options: Expression<readonly Value[]>;
      readonly slot: number;
      readonly secret: boolean;
    }
  /** Goes on if accepted. It can be accepted only while `possible`. */
  | {
      readonly op: 'may';
      readonly chooser: Expression<Seat | null>;
      readonly possible: Expression<boolean>;
      readonly otherwise: number;
    }
  | { readonly op: 'call'; readonly program: Program; readonly locals: Expression<Value[]> };

/** Its statement stands on `line`, which counts from 1, and starts at this `offset` of the file. */
export type Instruction = Operation & { readonly line: number; readonly offset: number; readonly mayRoll: boolean };

/** Where code was written: the card's name, its file, and the line that the code starts on. */
export interface Origin {
  readonly card: string;
  readonly file: string;
  readonly line: number;
}

/** What some code can ask of a battle. */
export interface Curiosity {
  /** It cannot tell later rounds from this one. */
  readonly rounds: number;
  /** It asks who attacks or defends. */
  readonly sides: boolean;
}

/** The places whose pieces or controller some code reads. Null if it may read more that play on the board changes. */
export type Sight = readonly Place[] | null;

/** What a card's code can do, as far as a search has to know in order to leave lines of play out. */
export interface Footprint {
  /** It may bring a piece somewhere, a section or the game to someone, or another card or action into play. */
  readonly isWild: boolean;
  readonly givesFavours: boolean;
  /** How much farther it can let a piece march: one of its player's, and one of another's. */
  readonly stride: { readonly own: number; readonly others: number };
  readonly changesSkulls: boolean;
  /** It may leave a battle with no way to end. */
  readonly mayStall: boolean;
  readonly sight: Sight;
  /** It reads or moves souls, or may come between a roll and its result. */
  readonly mindsBribes: boolean;
}

export interface Program {
  readonly type: 'program';
  readonly origin: Origin;
  readonly instructions: readonly Instruction[];
  /** That of its whole card. */
  readonly curiosity?: () => Curiosity;
  readonly footprint?: () => Footprint;
  /** It may matter which of two twins this code is given: it reads an order, marks a thing, or does several things. */
  readonly discerns: boolean;
}

export interface TargetDef {
  readonly name: string;
  readonly slot: number;
  /** Both see the earlier targets in their slots, and `accepts` sees this one. */
  readonly domain: Expression<readonly Value[]>;
  readonly accepts: Expression<boolean> | null;
}

/** An Arcana card's spell, or an action that a lasting effect grants. */
export interface SpellDef {
  readonly type: 'spell';
  /** Seen before any target is chosen. */
  readonly requires: Expression<boolean> | null;
  readonly targets: readonly TargetDef[];
  /** In whole souls. */
  readonly cost: Expression<number>;
  readonly costSeesTargets: boolean;
  /** Its requirement, targets or cost read the order of pieces or cards. */
  readonly discerns: boolean;
  readonly effect: Program;
  /** Nothing cancels or redirects it. */
  readonly sure?: boolean;
}

export type Span = `${Phase} phase` | 'phase' | 'turn' | 'battle' | 'round';
export type Preventable =
  | 'destroyed'
  | 'converted'
  | 'captured'
  | 'incapacitated'
  | 'eliminated'
  | 'action'
  | 'cast'
  | 'event'
  | 'phenomenon'
  | 'drew'
  | 'crowned'
  | 'entered'
  | 'fled'
  | 'favoured'
  | 'disfavoured'
  | `start of ${Phase} phase`;

export type Happening =
  | `start of ${Span}`
  | `end of ${Span}`
  | Preventable
  | `before ${Preventable}`
  | 'created'
  | 'passed'
  | 'finished'
  | 'played'
  | 'recovered'
  | 'walked'
  | 'discarded'
  | 'collected'
  | 'won'
  | 'lost'
  | 'summoned'
  | 'rolled';

export interface Watch {
  readonly happening: Happening;
  /** Where the happening's subject goes, before `filter` is asked. */
  readonly slot: number | null;
  readonly filter: Expression<boolean> | null;
  /** The slots of the happening's other particulars, where its code reads them. */
  readonly particulars?: { readonly [Name in 'culprit' | 'origin' | 'destination']?: number };
  /** Its filter asks only whether a duration has run out. */
  readonly isDeadline?: boolean;
}

export interface Trigger extends Watch {
  /** It reads the order of pieces or cards, or marks one that was about to leave. */
  readonly discerns: boolean;
  readonly program: Program;
}

export type Stat =
  | 'income'
  | 'upkeep'
  | 'attack'
  | 'save'
  | 'move'
  | 'skulls'
  | 'stars'
  | 'hearts'
  | 'spell_cost'
  | 'legion_cost'
  | 'arcana_cost'
  | 'hand_limit'
  | 'capacity'
  | 'bonus'
  | 'dice'
  /** Above 0 for a hellhound that needs no handler (U7). */
  | 'unleashed';

/** Whether a lasting effect is about this thing. */
export type Covers = (scope: Scope, subject: Thing) => boolean;

export interface Coverage {
  readonly covers: Covers;
  /** It reads the order of pieces, and so may treat twins differently. */
  readonly discerns: boolean;
}

export interface Modifier extends Coverage {
  readonly stat: Stat;
  readonly amount: Expression<number>;
  /** The amount is never more, where that is known. */
  readonly most?: number;
}

/** A link makes each place of one end touch each of the other, and a wall parts them. */
export interface Border {
  readonly kind: 'link' | 'wall';
  readonly ends: Expression<readonly [readonly Place[], readonly Place[]]>;
}

export interface ActionDef {
  readonly type: 'action';
  readonly name: string;
  readonly key: string;
  readonly oncePerTurn: boolean;
  /** A free action leaves the daemon its own. */
  readonly free: boolean;
  readonly spell: SpellDef;
}

export interface CounterDef {
  readonly name: string;
  readonly count: number;
}

/** A change to a rule that is about no one thing. Its value is none while it does not hold. */
export interface Edict {
  readonly topic: 'victory' | 'no circle victory' | 'reversal' | 'aspect';
  /** The players that it is about, true for a reversal, or the aspect. */
  readonly value: Expression;
}

/** One block of lasting effects. */
export interface LastingDef {
  readonly type: 'lasting';
  readonly origin: Origin;
  readonly modifiers: readonly Modifier[];
  readonly bans: readonly (Coverage & { readonly verb: Verb })[];
  readonly protections: readonly (Coverage & { readonly cause: Cause })[];
  readonly edicts: readonly Edict[];
  readonly triggers: readonly Trigger[];
  readonly borders: readonly Border[];
  readonly actions: readonly ActionDef[];
  /** Put on `this card` as the block comes into force. */
  readonly counters: readonly CounterDef[];
  /** Any of these ends it, once its own triggers have fired. */
  readonly until: readonly Watch[];
  /** For a duration: a time at which it is in force, and how many turns it is in force in. */
  readonly term?: Expression<{ readonly turn: number; readonly phase: Phase | null; readonly turns: number }>;
  /** That of its whole card. */
  readonly curiosity?: () => Curiosity;
  readonly footprint?: () => Footprint;
  /** The slot of the number of rounds that have yet to end before it does. */
  readonly roundsLeft?: number;
  /** An `at next`, which answers one happening only. */
  readonly once?: boolean;
  /** It speaks of `you`, and so sleeps while its section or piece belongs to nobody. */
  readonly needsYou: boolean;
  /** Who made each secret pick that it goes by. */
  readonly secretsOf?: readonly ('you' | 'another')[];
  /** It is printed on a permanent, and ends when another takes its area. */
  readonly endsWithCard?: boolean;
}
