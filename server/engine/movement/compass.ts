/** Rolling for a direction (B3). */
import { grainOf, rollDie, SIDES } from '../chance/dice.ts';
import { compass, type Place } from '../model/board.ts';
import { REROLL, type Purpose, type Rolling } from '../model/game.ts';
import type { Owner } from '../model/values.ts';

/** `ways` says where each face leads. A face that leads nowhere is rolled again. */
export function rollWay(game: Rolling, ways: readonly (Place | null)[], roller: Owner, purpose: Purpose): Place {
  const grain = grainOf(SIDES, (face) => ways[face - 1]?.index ?? REROLL);
  const way = ways[rollDie(game, roller, purpose, grain) - 1];
  if (!way) throw new RangeError('A die that leads nowhere was not rolled again');
  return way;
}

export function openWays(from: Place, isBarred: (place: Place) => boolean): (Place | null)[] {
  return compass(from).map((place) => (isBarred(place) ? null : place));
}
