/** Rolling for a direction (B3, B6). */
import { grainOf, lotOf, pickOne, rollDie, SIDES } from '../chance/dice.ts';
import { layoutOf } from '../layout.ts';
import { compass, PENTAGRAM, type Place } from '../model/board.ts';
import { REROLL, type Purpose, type Rolling } from '../model/game.ts';
import type { State } from '../model/state.ts';
import type { Owner } from '../model/values.ts';

/** For each face of a die, the places that it may lead to. */
export type Ways = readonly (readonly Place[])[];

const NOWHERE: readonly Place[] = [];
/** In a grain, the face that leads through one of several links. */
const FORK: number = PENTAGRAM.index + 1;

/** `spare` is where the faces lead that the compass has no use for. */
export function openWays(
  state: State,
  from: Place,
  isBarred: (place: Place) => boolean = () => false,
  spare: readonly Place[] = NOWHERE,
): Ways {
  const layout = layoutOf(state);
  const ways = compass(from).map((to) => (isBarred(to) || layout.wallBetween(from, to) !== null ? NOWHERE : [to]));
  while (ways.length < SIDES) ways.push(spare);
  const linked = layout.linkedTo(from);
  if (linked.length > 0) ways[SIDES - 1] = linked.filter((to) => !isBarred(to));
  return ways;
}

/** A face that leads nowhere is rolled again. If they all do, nothing is rolled, and this gives null. */
export function rollWay(game: Rolling, ways: Ways, roller: Owner, purpose: Purpose): Place | null {
  if (ways.every((way) => way.length === 0)) return null;
  const wayOf = (face: number): readonly Place[] => ways[face - 1] ?? NOWHERE;
  const grain = grainOf(SIDES, (face) => (wayOf(face).length > 1 ? FORK : (wayOf(face)[0]?.index ?? REROLL)));
  const way = wayOf(rollDie(game, roller, purpose, grain));
  return way.length > 1 ? pickOne(game, way, lotOf(game, 'way', roller)) : (way[0] ?? null);
}
