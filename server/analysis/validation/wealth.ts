/** What a player has, by which a loop's profit and a card's gains are told. */
import { playerAt, sectionsControlledBy, type Seat, type State } from '../../engine/index.ts';

export const HOLDINGS = ['souls', 'favours', 'sections', 'pieces'] as const;
export type Holdings = Readonly<Record<(typeof HOLDINGS)[number], number>>;

export function holdingsOf(state: State, seat: Seat): Holdings {
  const { souls, favours } = playerAt(state, seat);
  const pieces = state.pieces.filter(({ owner }) => owner === seat).length;
  return { souls, favours, sections: sectionsControlledBy(state, seat).length, pieces };
}
