/** What a validation asks of its threads, and what it gets back. All of it is plain data. */
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Seat } from '../../engine/index.ts';
import type { Outcome } from '../games/series.ts';
import type { Example } from './balance/account.ts';
import type { Pair } from './balance/paired-games.ts';
import type { Exercise } from './faults/exercise.ts';
import type { Genes } from './faults/genes.ts';

export interface Settings {
  /** The most generated positions for one card. */
  readonly positions: number;
  /** Paired games for each card. */
  readonly games: number;
  readonly players: number;
  readonly seed: number;
}

/** Cards go by their numbers in the roster. */
export interface WholeGames {
  /** `crowded` is for finding faults: random bots, and decks thinned so that the expansion's cards come up often. */
  readonly decks: 'base' | 'full' | 'crowded';
  readonly benched: readonly number[];
}

/** What the holder gets in place of blanks: one card, or two. */
export interface Arm {
  readonly cards: readonly number[];
  /** What its spell costs, if not what is printed. */
  readonly cost?: number;
}

export interface PairedGames {
  readonly benched: readonly number[];
  readonly firstDeal: number;
  /** For each arm. A deal gives one for each player. */
  readonly pairs: number;
  readonly arms: readonly Arm[];
}

/** The games of one arm in one deal, by their holders. */
export interface Heat {
  readonly pairs: readonly (readonly [Seat, Pair])[];
  readonly faults: readonly (readonly [holder: Seat, signature: string])[];
}

/** Two cards that are tried together for a loop. A card may be its own partner. */
export type Meeting = readonly [card: number, partner: number];

/** A card whose worth is to be shown by one of these games. */
export interface Showing {
  readonly benched: readonly number[];
  readonly card: number;
  readonly isStrong: boolean;
  readonly examples: readonly Example[];
}

/** Where a fault was seen, which is enough to make it happen again. */
export type Sighting =
  | { readonly in: 'position'; readonly card: number; readonly partner?: number; readonly genes: Genes }
  | { readonly in: 'game'; readonly games: WholeGames; readonly index: number }
  | {
      readonly in: 'pair';
      readonly benched: readonly number[];
      readonly deal: number;
      readonly arm: Arm;
      readonly holder: Seat;
    };

export interface PlayFault {
  readonly signature: string;
  /** The cards to blame, and all whose code ran on the way. */
  readonly cards: readonly number[];
  readonly involved: readonly number[];
  readonly diagnostic: Diagnostic;
  /** Null if no scenario could be made that fails. */
  readonly scenario: string | null;
}

export interface Jobs {
  exercise: { task: readonly number[]; result: Exercise };
  /** Each list holds sightings of one fault. */
  reproduce: { task: readonly (readonly Sighting[])[]; result: PlayFault | null };
  meetings: { task: readonly Meeting[]; result: Exercise['sightings'] };
  wholeGames: { task: WholeGames; result: Outcome & { readonly ran: readonly number[] } };
  pairedGames: { task: PairedGames; result: readonly Heat[] };
  /** The result is a scenario. */
  showings: { task: readonly Showing[]; result: string | null };
}

export interface Progress {
  readonly stage: keyof Jobs;
  /** Of the whole inspection, from 0 to 1. */
  readonly share: number;
}

/** Does jobs 0 to `count` - 1, and hands on their results in order. It gives how many: fewer once it is cancelled. */
export type Runner<All extends Record<keyof All, { task: unknown; result: unknown }> = Jobs> = <Name extends keyof All>(
  name: Name,
  task: All[Name]['task'],
  count: number,
  onResult: (result: All[Name]['result'], index: number) => void,
) => Promise<number>;
