/** How hard the expert thinks. All is counted and nothing is timed, so that a seed gives one game on any machine. */
export interface Effort {
  /** How many outcomes of a move's dice are judged. */
  readonly outcomes: number;
  /** How many targets of a card, or options of a choice, are tried. */
  readonly options: number;
  /** How many sections it thinks of marching to. */
  readonly goals: number;
  /** How often each of its best moves is played on to the end of the turn. */
  readonly playouts: number;
}

export const QUICK: Effort = { outcomes: 3, options: 3, goals: 7, playouts: 0 };
export const STRONG: Effort = { outcomes: 8, options: 10, goals: 18, playouts: 0 };
