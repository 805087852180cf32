/** Parts the pieces into crowds that cannot meet each other in what is left of the turn, and says how far each can get. */
import { NEUTRAL, PLACES, PRINTED_LAYOUT, type Owner, type Piece, type Place } from '../../../engine/index.ts';
import { stepsInThisMarch } from './hope.ts';
import { mayFlee, type Agent, type Leeway } from './leeway.ts';
import { sumOf, times } from './powers.ts';
import { around, EVERYWHERE, joined, overlap, regionOf, type Region } from './regions.ts';

export interface Crowd {
  readonly pieces: readonly Piece[];
  readonly range: Region;
  readonly mayFight: boolean;
  /** Everyone whom one of the pieces may come to serve. Null where a plan's lines may win one over. */
  readonly owners: readonly Owner[] | null;
}

/** Where a piece is, and how many steps it may go before any flight. */
type Start = readonly [place: Place, steps: number];

/** So many pieces can chase each other round a ring of places, and drive off the one that stayed (F4). */
const RING: number = 6;
const MOST_REMEMBERED: number = 50_000;
const SPREADS: Map<string, Region> = new Map();

/**
 * A piece flees only from one that stays. So flights bring a piece to a place only if, for some n, more than n pieces
 * were within n steps of it. No flight lowers the least such n, and each step of a march lowers it by one at most.
 */
function spreadFrom(starts: readonly Start[]): Region {
  const key = starts.map(([{ index }, steps]) => Math.min(steps, PLACES.length) * PLACES.length + index).join();
  const isReached = (to: Place): boolean =>
    starts
      .map(([from, steps]) => PRINTED_LAYOUT.distance(from, to) - steps)
      .sort((one, other) => one - other)
      .some((gap, nearer) => gap <= nearer);
  if (SPREADS.size > MOST_REMEMBERED) SPREADS.clear();
  const spread = SPREADS.get(key) ?? regionOf(PLACES.filter(isReached));
  SPREADS.set(key, spread);
  return spread;
}

class Surveyor {
  readonly #swayers: readonly Owner[];
  readonly #routes: Region;

  constructor(readonly leeway: Leeway) {
    this.#swayers = leeway.agents.filter(({ actions }) => actions.length > 0).map(({ seat }) => seat);
    this.#routes = regionOf(leeway.orders.routes);
  }

  mayFight(pieces: readonly Piece[]): boolean {
    const owner = pieces[0]?.owner;
    const maySplit = this.leeway.orders.influences > 0 || this.#swayers.some((seat) => seat !== owner);
    return pieces.length > 1 && (maySplit || pieces.some((piece) => piece.owner !== owner || owner === NEUTRAL));
  }

  /** By the agents' marches alone. Another player spends an action on winning it over. */
  #stepsOf(piece: Piece): number {
    const { agents, marching } = this.leeway;
    return sumOf(agents, ({ seat, actions, stride }) => {
      if (seat !== piece.owner) return times(actions.length - 1, stride);
      return times(actions.length, stride) + (marching?.seat === seat ? stepsInThisMarch(piece, marching, stride) : 0);
    });
  }

  /** In all the moves that the agent can make with these pieces. */
  #stepsBy({ seat, actions, stride }: Agent, pieces: readonly Piece[]): number {
    const { marching } = this.leeway;
    const own = pieces.filter(({ owner }) => owner === seat);
    const converts = Math.max(0, Math.min(pieces.length - own.length, actions.length - 1));
    const later = sumOf(actions, (moves) => times(Math.min(moves, own.length + converts), stride));
    if (marching?.seat !== seat) return later;
    const moves = marching.kind === 'route' ? marching.journey.march.movesLeft + 1 : marching.movesLeft;
    const steps = own.map((piece) => stepsInThisMarch(piece, marching, stride)).sort((one, other) => other - one);
    return later + sumOf(steps.slice(0, moves), (each) => each);
  }

  /** A stack of such pieces is no more to flee from than one of them. */
  #isFixed(piece: Piece): boolean {
    const { orders } = this.leeway;
    return this.#swayers.length + orders.influences + orders.steps === 0 && !mayFlee(this.leeway, piece);
  }

  /** `runners` are the players whose pieces may flee, or null for any. */
  #rangeOf(all: readonly Piece[], runners: readonly Owner[] | null): Region {
    const { agents, orders } = this.leeway;
    const pieces = all.filter(
      (piece, at) =>
        !this.#isFixed(piece) || !all.slice(0, at).some((other) => other.place === piece.place && this.#isFixed(other)),
    );
    const starts = pieces.map((piece): Start => [piece.place, this.#stepsOf(piece)]);
    const marched = joined(starts.map((start) => around(...start)));
    const isOnRoute = overlap(marched, this.#routes);
    if (runners?.length === 0) {
      const steps = Math.max(...starts.map(([, each]) => each));
      return isOnRoute ? joined([marched, ...orders.routes.map((place) => around(place, steps))]) : marched;
    }
    if (pieces.length >= RING && runners?.length !== 1) return EVERYWHERE;
    const jostles = (agent: Agent): boolean =>
      (runners?.some((seat) => seat !== agent.seat) ?? true) && this.#stepsBy(agent, pieces) > 0;
    if (!isOnRoute && !agents.some(jostles)) return spreadFrom(starts);
    // A piece that is driven before a march may then march itself, so the steps of all count for each.
    const after = (steps: number): Region => spreadFrom(pieces.map(({ place }) => [place, steps]));
    const steps = sumOf(agents, (agent) => this.#stepsBy(agent, pieces));
    const range = after(steps);
    return overlap(range, this.#routes) ? after(steps + orders.steps) : range;
  }

  crowdOf(pieces: readonly Piece[]): Crowd {
    const { leeway } = this;
    const mayFight = this.mayFight(pieces);
    const ownersOf = (some: readonly Piece[]): Owner[] | null =>
      leeway.orders.influences > 0 ? null : [...new Set([...some.map(({ owner }) => owner), ...this.#swayers])];
    const runners = mayFight ? ownersOf(pieces.filter((piece) => mayFlee(leeway, piece))) : [];
    return { pieces, range: this.#rangeOf(pieces, runners), mayFight, owners: ownersOf(pieces) };
  }
}

export function crowdsOf(pieces: readonly Piece[], leeway: Leeway): Crowd[] {
  const surveyor = new Surveyor(leeway);
  const mingle = (one: Crowd, other: Crowd): boolean =>
    overlap(one.range, other.range) && surveyor.mayFight([...one.pieces, ...other.pieces]);
  let crowds: Crowd[] = [];
  for (const piece of pieces) {
    let crowd = surveyor.crowdOf([piece]);
    for (let met = crowds.filter((other) => mingle(crowd, other)); met.length > 0;) {
      crowds = crowds.filter((other) => !met.includes(other));
      crowd = surveyor.crowdOf([...met, crowd].flatMap((each) => each.pieces));
      if (crowd.range === EVERYWHERE) return [{ pieces, range: EVERYWHERE, mayFight: true, owners: null }];
      met = crowds.filter((other) => mingle(crowd, other));
    }
    crowds.push(crowd);
  }
  return crowds;
}
