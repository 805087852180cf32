/** What the board panel shows, as plain data and plain words. Its page only lays them out. */
import type { Grade } from '../../analysis/timeline/coach.ts';
import type { Phase } from '../../engine/index.ts';
import type { Livery } from './liveries.ts';

export interface CardView {
  readonly name: string;
  /** Such as its cost, or a permanent's area. */
  readonly note: string;
  readonly text: string;
}

export interface PlayerView {
  readonly livery: Livery;
  readonly souls: number;
  readonly favours: number;
  readonly disfavours: number;
  /** Null where it is hidden. */
  readonly hand: readonly CardView[] | null;
  readonly cardsHeld: number;
  readonly hasWon: boolean;
  /** The judge's estimate of the chance to win, such as "about 34%". Null where it would mean nothing. */
  readonly chance: { readonly share: number; readonly words: string } | null;
}

export interface DaemonView {
  readonly name: string;
  readonly owner: number;
  readonly skulls: number;
  readonly stars: number;
  readonly hearts: number;
  /** Such as "on Earth". */
  readonly note: string;
}

export interface PositionView {
  /** SVG, in which each place is a `.place` with its `data-index`. */
  readonly board: string;
  /** "Turn 2 · Action Phase" */
  readonly when: string;
  readonly players: readonly PlayerView[];
  readonly track: readonly DaemonView[];
  readonly inPlay: readonly CardView[];
  /** The daemons, pieces and sections that have rules of their own. */
  readonly figures: readonly CardView[];
  readonly counters: readonly string[];
  readonly decks: readonly string[];
  /** The indexes of the places where something is happening. */
  readonly marked: readonly number[];
}

export interface LogRow {
  readonly kind: 'phase' | 'move' | 'die' | 'event' | 'passed' | 'failed' | 'missed';
  readonly text: string;
  readonly detail?: string;
  readonly face?: number;
  /** Chance could have fallen another way here. */
  readonly forks?: boolean;
  /** It has happened since the last answer by hand. */
  readonly isNews?: boolean;
}

/** Outcomes that lead to the same future. */
export interface OutcomeGroup {
  readonly chance: string;
  /** A die's face, or the index of what is picked, with its words. */
  readonly outcomes: readonly { readonly value: number; readonly label: string }[];
}

export interface ChanceView {
  readonly isDie: boolean;
  readonly groups: readonly OutcomeGroup[];
}

export interface TimelineView {
  readonly position: PositionView;
  /** The moment that is shown, of `count`. */
  readonly at: number;
  readonly count: number;
  /** The moments round it, from number `first` on. */
  readonly rows: readonly LogRow[];
  readonly first: number;
  /** The line of the script that this moment belongs to, from 0. */
  readonly line: number | null;
  readonly fork: (ChanceView & { readonly index: number; readonly taken: number }) | null;
  /** Whether this run is one of several. */
  readonly hasForks: boolean;
}

/** Moves of one `family` differ only in a number, such as a bribe. */
export interface Amount {
  readonly family: string;
  readonly noun: string;
  readonly value: number;
  /** What comes of this amount. */
  readonly note?: string;
  /** The largest is the one that is usually wanted. */
  readonly startsHigh?: boolean;
}

export interface MoveView {
  /** The answer that makes it. */
  readonly key: string;
  readonly label: string;
  readonly group: string;
  /** The places to click on the board, in order. */
  readonly clicks: readonly number[];
  /** The text of the card that it plays. */
  readonly help: string;
  /** The `data-piece` of the token that it moves or aims at. */
  readonly piece?: string;
  readonly amount?: Amount;
}

/** Why moves that a player may look for are not offered. Each reason ends with its rule. */
export interface Refusals {
  readonly moves: readonly { readonly label: string; readonly why: string }[];
  /** By the places that were clicked, joined with commas. */
  readonly clicks: Readonly<Record<string, string>>;
}

export interface DecisionView {
  readonly kind: 'decision';
  readonly title: string;
  readonly seat: number;
  readonly moves: readonly MoveView[];
  readonly refusals: Refusals;
  /** Their names, by index. */
  readonly places: readonly string[];
}

export type PromptView =
  | DecisionView
  | ({ readonly kind: 'chance'; readonly title: string } & ChanceView)
  /** A bot is next, and waits to be told to think. */
  | { readonly kind: 'thinking'; readonly title: string; readonly seat: number }
  | { readonly kind: 'turn'; readonly title: string }
  | {
      readonly kind: 'over';
      readonly title: string;
      readonly detail: string;
      readonly passed: boolean | null;
      /** Where a coach has judged the plan apart from the dice. */
      readonly grade?: Grade['kind'];
    };

export interface PlayView {
  readonly position: PositionView;
  readonly prompt: PromptView;
  /** How many answers have led to it. */
  readonly answered: number;
  /** The latest events. */
  readonly rows: readonly LogRow[];
  readonly start: Phase;
  /** Where play may start. Empty where that is settled. */
  readonly starts: readonly { readonly phase: Phase; readonly name: string }[];
  readonly puzzle: {
    readonly task: readonly { readonly lead: string; readonly text: string }[];
    readonly hints: readonly string[];
  } | null;
  /** Says so where some answers no longer fit. */
  readonly remark: string;
}
