/** How a game by hand is played. The board's page reads this too, so it loads nothing. */
import type { Phase, Seat } from '../../engine/index.ts';
import type { BotName } from '../bots/names.ts';

/** A bare seat is played by the greedy bot. */
export type BotSeat = Seat | { readonly seat: Seat; readonly bot: BotName };

export interface PlayOptions {
  /** A puzzle and a deal have their own. */
  readonly start?: Phase;
  /** In a puzzle, the other players are always played. */
  readonly bots: readonly BotSeat[];
  readonly rollsDice: boolean;
  /** Asks about the dice and picks of the deal too. */
  readonly picksDeal?: boolean;
  /** Whose cards are shown: all, those of the person who is asked, or by default those of every person. */
  readonly hands?: 'open' | 'asked' | 'people';
  /** For the dice and bots of new answers. */
  readonly seed: number;
}

/** Null where a person plays. */
export function botAt({ bots }: PlayOptions, seat: Seat): BotName | null {
  for (const each of bots) {
    if (each === seat) return 'greedy';
    if (typeof each !== 'number' && each.seat === seat) return each.bot;
  }
  return null;
}
