/** How hard the expert thinks. All is counted and nothing is timed, so that a seed gives one game on any machine. */
export interface Effort {
  /** How many outcomes of a move's dice are judged. */
  readonly outcomes: number;
  /** How many targets of a card, or options of a choice, are tried. */
  readonly options: number;
  /** How many sections it thinks of marching to. */
  readonly goals: number;
  /** For how many turns it goes by what a card in its hand was found to be worth. */
  readonly memory: number;
  /** How often each of its best moves is played on to the end of the turn. */
  readonly playouts: number;
}

export const QUICK: Effort = { outcomes: 3, options: 3, goals: 6, memory: 3, playouts: 0 };
export const STRONG: Effort = { outcomes: 8, options: 10, goals: 18, memory: 1, playouts: 0 };
