/** The turns after which a game between bots counts as unfinished. */
export const DEFAULT_TURN_CAP: number = 30;
