/** Where greedy marches next. */
import {
  ANY_LEGION,
  capacityOf,
  describePiece,
  includesPiece,
  isTameHellhound,
  NO_WAY,
  reachOf,
  SECTIONS,
} from '../../engine/index.ts';
import type { Move, Piece, Place } from '../../engine/index.ts';
import { WORTH } from './appraisal.ts';
import type { Front } from './war-map.ts';
import { strengthOf, type Force } from './forces.ts';
import { bestBy, type Plan } from './plans.ts';

/** What one move can bring: a unit, or a lieutenant with an escort. */
export interface Party {
  readonly leader: Piece;
  readonly escort: number;
  readonly reach: number;
  readonly strength: number;
  /** What is given up by leaving. */
  readonly cost: number;
}

function partiesIn(front: Front, { place, first, end }: Force, moved: readonly Piece[], parties: Party[]): void {
  const { state } = front;
  const pieces = state.pieces.slice(first, end);
  const units = pieces.filter((piece) => piece.kind !== 'lieutenant' && !isTameHellhound(piece));
  const free = units.filter((piece) => piece.kind === 'legion' && piece.partner === 0 && !includesPiece(moved, piece));
  const costOf = (leaving: number): number => (leaving < units.length ? 0 : front.stake(place));
  for (const leader of pieces) {
    if (leader.kind !== 'lieutenant' || includesPiece(moved, leader)) continue;
    const kept = Number(front.stake(place) > 0 && free.length === units.length && free.length > 1);
    const escort = free.slice(kept, kept + capacityOf(state, leader));
    if (escort.length === 0) continue;
    const strength = strengthOf(state, [...escort, leader]);
    parties.push({
      leader,
      escort: escort.length,
      reach: reachOf(state, leader),
      strength,
      cost: costOf(escort.length),
    });
  }
  let leaving = 0;
  // The last to leave gives the section up, which is for a legion to hold.
  for (const leader of units.toSorted(
    (one, other) => Number(one.kind === 'legion') - Number(other.kind === 'legion'),
  )) {
    if (includesPiece(moved, leader)) continue;
    const strength = leader.kind !== 'legion' ? strengthOf(state, [leader]) : leader.partner === 0 ? 1 : leader.dice;
    parties.push({ leader, escort: 0, reach: reachOf(state, leader), strength, cost: costOf(++leaving) });
  }
}

/** The cheapest first, and of those the strongest. */
export function partiesOf(front: Front, moved: readonly Piece[]): Party[] {
  const parties: Party[] = [];
  for (const force of front.forces) {
    if (force.owner === front.seat && front.foes(force.place) === 0) partiesIn(front, force, moved, parties);
  }
  return parties.sort((one, other) => one.cost - other.cost || other.strength - one.strength);
}

function isOpen(front: Front, place: Place): boolean {
  return front.foes(place) === 0 && front.state.uriel?.place !== place;
}

/** A way that meets no enemy before its end. */
export function routeBetween(front: Front, from: Place, to: Place, steps: number): Place[] | null {
  const { layout } = front;
  const apart = layout.distance(from, to);
  if (apart > steps) return null;
  if (apart === 1) return [to];
  for (const next of layout.neighbours(from)) {
    if (layout.distance(next, to) >= apart || !isOpen(front, next)) continue;
    const rest = routeBetween(front, next, to, steps - 1);
    if (rest !== null) return [next, ...rest];
  }
  return null;
}

export function marchOf({ leader, escort }: Party, route: readonly Place[]): Move {
  return {
    verb: 'march',
    squad: { count: 1, who: describePiece([leader], leader, true) },
    escort: escort === 0 ? [] : [{ count: escort, who: ANY_LEGION }],
    from: leader.place,
    route: route.map((to) => ({ to, drop: [], take: [] })),
  };
}

export function chanceToPrevail(own: number, foes: number): number {
  if (own === 0) return 0;
  const odds = (foes * foes) / (own * own);
  return 1 / (1 + odds * odds);
}

function strengthNeeded(front: Front, goal: Place): number {
  return Math.max(1, 1.5 * front.foes(goal));
}

/** Gathers enough for one section within `moves` moves, and gives the first of them. */
function assault(front: Front, goal: Place, parties: readonly Party[], moves: number): Plan | null {
  const [stake, foes, needed] = [front.stake(goal), front.foes(goal), strengthNeeded(front, goal)];
  let strength = front.own(goal);
  let [used, cost] = [0, 0];
  let opening: Move | null = null;
  let emptied: Place | null = null;
  for (const party of parties) {
    const from = party.leader.place;
    if (strength >= needed || used === moves || party.cost >= stake) break;
    if (from === goal || from === emptied) continue;
    const route = routeBetween(front, from, goal, party.reach);
    if (route === null) continue;
    opening ??= marchOf(party, route);
    if (party.escort > 0) emptied = from;
    strength += party.strength;
    cost += party.cost;
    used++;
  }
  if (opening === null) return null;
  const chance = chanceToPrevail(strength, foes);
  const gain = chance - chanceToPrevail(front.own(goal), foes);
  const losses = WORTH.legion * ((1 - chance) * (strength - front.own(goal)) - 0.3 * gain * foes);
  return { move: opening, worth: stake * gain - cost - losses - 0.2 * used };
}

/** Brings an idle party nearer to a section that it cannot take yet. */
export function approach(front: Front, goal: Place, parties: readonly Party[]): Plan | null {
  const { layout } = front;
  for (const party of parties) {
    if (party.cost > 0) break;
    const route: Place[] = [];
    let at = party.leader.place;
    while (route.length < party.reach && layout.distance(at, goal) > 2) {
      const left = layout.distance(at, goal);
      const next = layout.neighbours(at).find((place) => layout.distance(place, goal) < left && isOpen(front, place));
      if (next === undefined) break;
      route.push((at = next));
    }
    if (route.length > 0) return { move: marchOf(party, route), worth: Math.min(4, 0.2 * front.stake(goal)) };
  }
  return null;
}

/** `moves` counts those that the player's other daemons can still add in this phase. */
export function marchPlans(front: Front, moved: readonly Piece[], moves: number): Plan[] {
  const parties = partiesOf(front, moved);
  if (parties.length === 0) return [];
  const goals = SECTIONS.filter(
    (section) => front.stake(section) > 0 && front.own(section) < strengthNeeded(front, section),
  );
  const plans: Plan[] = [];
  for (const goal of goals) {
    const plan = assault(front, goal, parties, moves);
    if (plan !== null && plan.worth > 0) plans.push(plan);
  }
  const hasWay = (goal: Place): boolean =>
    parties.some(({ leader }) => front.layout.distance(leader.place, goal) < NO_WAY);
  const chief = bestBy(goals.filter(hasWay), (goal) => front.stake(goal));
  const nearer = chief === undefined ? null : approach(front, chief, parties);
  return nearer === null ? plans : [...plans, nearer];
}
