/** What a published page holds, as plain data. The page and its worker read this too. */
import type { Book } from '../../analysis/timeline/book.ts';
import type { Step } from '../../render/print/puzzle-sheet.ts';

export interface PublishedCard {
  readonly name: string;
  readonly kind: string;
  readonly cost: string | null;
  readonly copies: number;
  /** All that is printed on it, after its name. */
  readonly lines: readonly string[];
  readonly svg: string;
}

/** A file of the page's own, and the lines that a game saved from it has to start with. */
export interface Venue {
  readonly path: string;
  readonly preamble: string;
}

export interface PublishedPuzzle extends Venue {
  readonly name: string;
  readonly goal: string;
  /** What is proved of it, or that it is not. */
  readonly standing: string;
  readonly flaw: 'not proved' | 'impossible' | null;
  readonly solution: readonly Step[];
  readonly remarks: readonly string[];
  /** Dice with which the solution's timeline reaches the goal. */
  readonly seed: number;
  /** It changes only with the puzzle itself. */
  readonly version: string;
}

export interface Edition {
  readonly title: string;
  readonly credits: string;
  /** It changes with anything that could change how a game goes. */
  readonly version: string;
  /** What a saved game is to be put beside. */
  readonly source: string;
  readonly removed: readonly string[];
  readonly cards: readonly PublishedCard[];
  /** The outlines of the cards' letters. */
  readonly letters: string;
  readonly puzzles: readonly PublishedPuzzle[];
  /** One for each number of players. Each has one setup, `PLAYTEST`. */
  readonly tables: readonly (Venue & { readonly players: readonly string[] })[];
}

/** What only the worker needs. */
export interface Library {
  readonly texts: Readonly<Record<string, string>>;
  /** In the order of the puzzles. `solved` is a puzzle's file with a solution put in, where it needed one. */
  readonly studies: readonly {
    readonly path: string;
    readonly name: string;
    readonly book: Book;
    readonly solved?: string;
  }[];
}

export const PLAYTEST: string = 'Playtest';
/** The board is drawn in the page. The cards were drawn when it was published. */
export const BOARD_FONTS = ['title', 'body', 'bold'] as const;
