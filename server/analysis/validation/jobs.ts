/** What a validation asks of its threads, and what it gets back. All of it is plain data. */
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Outcome } from '../games/series.ts';
import type { EntrantKind } from './balance/entrants.ts';
import type { Ending } from './balance/paired-games.ts';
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

export interface PairedGames {
  readonly benched: readonly number[];
  readonly firstDeal: number;
  /** Of each kind, the cards that play in every deal, and the base cards that take turns to. */
  readonly heats: readonly {
    readonly kind: EntrantKind;
    readonly always: readonly number[];
    readonly inTurn: readonly number[];
  }[];
}

export interface Heat {
  readonly blank: Ending;
  readonly endings: readonly (readonly [number, Ending])[];
  readonly faults: readonly (readonly [number, string])[];
}

/** Where a fault was seen, which is enough to make it happen again. */
export type Sighting =
  | { readonly in: 'position'; readonly card: number; readonly genes: Genes }
  | { readonly in: 'game'; readonly games: WholeGames; readonly index: number }
  | { readonly in: 'pair'; readonly benched: readonly number[]; readonly deal: number; readonly card: number };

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
  /** The task is the number of the first card. */
  exercise: { task: number; result: Exercise };
  /** Each list holds sightings of one fault. */
  reproduce: { task: readonly (readonly Sighting[])[]; result: PlayFault | null };
  wholeGames: { task: WholeGames; result: Outcome & { readonly ran: readonly number[] } };
  pairedGames: { task: PairedGames; result: readonly Heat[] };
}

export interface Progress {
  readonly stage: keyof Jobs;
  /** Of the whole inspection, from 0 to 1. */
  readonly share: number;
}

/** Does jobs 0 to `count` - 1, and hands on their results in order. It gives how many: fewer once it is cancelled. */
export type Runner = <Name extends keyof Jobs>(
  name: Name,
  task: Jobs[Name]['task'],
  count: number,
  onResult: (result: Jobs[Name]['result'], index: number) => void,
) => Promise<number>;
