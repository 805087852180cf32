/** How hard the expert thinks. All is counted and nothing is timed, so that a seed gives one game on any machine. */
export interface Effort {
  /** How many outcomes of a move's dice are judged. */
  readonly outcomes: number;
  /** How many targets of a card, or options of a choice, are tried. */
  readonly options: number;
  /** How many sections it thinks of marching to. */
  readonly goals: number;
  /** How many of the best marches it tries to add to. */
  readonly openings: number;
  /** For how many turns it goes by what a card in its hand was found to be worth. */
  readonly memory: number;
  /** Whether it also tries what is seldom best: a smaller bribe, a bare or a crushing attack, the flight of a part. */
  readonly isThorough: boolean;
}

export const QUICK: Effort = { outcomes: 3, options: 3, goals: 5, openings: 1, memory: 3, isThorough: false };
export const STRONG: Effort = { outcomes: 8, options: 10, goals: 18, openings: 4, memory: 1, isThorough: true };
