/** A way to win that a card gives for a heap of souls or Favours. The judge reads it as a bid for a circle. */
import { seatsUnder, type Seat, type State } from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import { boldly } from './bids.ts';
import { BID_FEATURES, type BidFeature } from './features.ts';
import type { Standing } from './standing.ts';

export interface Race {
  readonly good: 'souls' | 'favours';
  readonly needed: number;
}

const LARGEST_HEAP: number = 1024;
/** The chance that rivals leave a heap alone. */
const UNSPOILT: number = 0.8;

/** Found by trying, with all else as it stands. */
export function raceOf(state: State, seat: Seat): Race | null {
  if (!state.effects.topics.has('victory')) return null;
  for (const good of ['souls', 'favours'] as const) {
    const winsWith = (amount: number): boolean => {
      const players = state.players.map((player, at) => (at === seat ? { ...player, [good]: amount } : player));
      return unlessFaulty(() => seatsUnder({ ...state, players }, 'victory').includes(seat)) === true;
    };
    if (winsWith(0) || !winsWith(LARGEST_HEAP)) continue;
    let needed = LARGEST_HEAP;
    for (let step = LARGEST_HEAP / 2; step >= 1; step /= 2) if (winsWith(needed - step)) needed -= step;
    return { good, needed };
  }
  return null;
}

/** Writes `BID_FEATURES` from `first` on. */
export function writeRace({ good, needed }: Race, own: Standing, out: Float64Array, first: number): void {
  const [now = 0, next = 0] = [own.thisTurn, own.nextTurn].map((means) => Math.min(1, means[good] / needed));
  const stands = Number(now === 1);
  const strikes = own.thisTurn.actions > 0 ? Math.max(stands, 0.3 * now ** 12) : stands;
  const follows = next ** 8;
  const share = (now + next) / 2;
  const features: Record<BidFeature, number> = {
    held: share,
    'nearly all held': share ** 3,
    controlled: share,
    'wins as it stands': stands,
    'wins as it stands, unspoilt': boldly(stands * (own.thisTurn.actions > 0 ? UNSPOILT : 1)),
    'can win this turn': strikes,
    'hope for this turn': strikes ** 0.25,
    'can win this turn, unspoilt': boldly(UNSPOILT * strikes),
    'can win next turn': follows,
    'hope for next turn': follows ** 0.25,
    'can win next turn, unspoilt': UNSPOILT * follows,
    'favours enough': 0,
    'few foes': 0,
    'troops in reach': share / 2,
    garrisons: share / 2,
  };
  (Object.keys(BID_FEATURES) as BidFeature[]).forEach((name, at) => (out[first + at] = features[name]));
}
