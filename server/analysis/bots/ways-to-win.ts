/** What cards have made of the race for a circle. */
import { sectionsOf, seatsUnder, SPOKE_COUNT, type Circle, type Seat, type State } from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';

/** How many sections of the circle would give the player another way to win, found by trying. Null if none would. */
function sectionsForVictory(state: State, seat: Seat, circle: Circle): number | null {
  const missing = sectionsOf(circle).filter(({ index }) => state.controllers[index] !== seat);
  const winsWith = (count: number): boolean => {
    const controllers = state.controllers.slice();
    for (const { index } of missing.slice(0, count)) controllers[index] = seat;
    return unlessFaulty(() => seatsUnder({ ...state, controllers }, 'victory').includes(seat)) === true;
  };
  if (!winsWith(missing.length)) return null;
  let needed = missing.length;
  while (needed > 0 && winsWith(needed - 1)) needed--;
  return SPOKE_COUNT - missing.length + needed;
}

/** How many sections short of the whole circle the player can win. Below 0 where the circle wins nothing. */
export function headStart(state: State, seat: Seat, circle: Circle): number {
  const isOpen = state.effects.topics.has('victory') && !seatsUnder(state, 'victory').includes(seat);
  const needed = isOpen ? sectionsForVictory(state, seat, circle) : null;
  if (needed !== null) return SPOKE_COUNT - needed;
  return seatsUnder(state, 'no circle victory').includes(seat) ? -SPOKE_COUNT : 0;
}
