/** Pieces that can neither come to a place that bears on the goal, nor meet a piece that can. */
import { CIRCLES, controllerOf, isUnit, NEUTRAL, playerAt, sectionsOf } from '../../../engine/index.ts';
import type { Piece, Place, Seat, State } from '../../../engine/index.ts';
import { crowdsOf, type Crowd } from './crowds.ts';
import type { Leeway } from './leeway.ts';
import { sumOf } from './powers.ts';
import { joined, NOWHERE, overlap, regionOf, type Region } from './regions.ts';

/** A circle, and the sections of it that one player lacks. */
interface Bid {
  readonly circle: Region;
  readonly lacking: Region;
  readonly count: number;
}

const BIDS: WeakMap<State['controllers'], readonly (readonly Bid[])[]> = new WeakMap();

/** By seat. */
function bidsIn(state: State): readonly (readonly Bid[])[] {
  const bids =
    BIDS.get(state.controllers) ??
    state.players.map((_, seat) =>
      CIRCLES.map(sectionsOf).map((circle) => {
        const lacking = circle.filter((section) => controllerOf(state, section) !== seat);
        return { circle: regionOf(circle), lacking: regionOf(lacking), count: lacking.length };
      }),
    );
  BIDS.set(state.controllers, bids);
  return bids;
}

function mayServe({ owners }: Crowd, seat: Seat): boolean {
  return owners?.includes(seat) ?? true;
}

/** Each section that is taken needs a unit of its own, and a Favour or a battle. */
function circlesOpenTo(
  seat: Seat,
  bids: readonly Bid[],
  state: State,
  crowds: readonly Crowd[],
  leeway: Leeway,
): Region {
  const sways = leeway.agents.find((agent) => agent.seat === seat)?.actions.length ?? leeway.orders.influences;
  const unitsAmong = (pieces: readonly Piece[]): number =>
    sumOf(pieces, (piece) => Number(piece.owner === seat && isUnit(piece)));
  const most = unitsAmong(state.pieces) + sways;
  const { favours, victories } = playerAt(state, seat);
  const claims = leeway.givesFavours ? Infinity : favours + victories.length + Number(state.battle !== null);
  const isOpen = ({ lacking, count }: Bid): boolean => {
    const near = crowds.filter((crowd) => mayServe(crowd, seat) && overlap(crowd.range, lacking));
    return (
      (lacking & ~joined(near.map(({ range }) => range))) === NOWHERE &&
      count <= sumOf(near, ({ pieces }) => unitsAmong(pieces)) + sways &&
      (count <= claims || near.some(({ mayFight }) => mayFight))
    );
  };
  return joined(bids.filter((bid) => bid.count <= most && isOpen(bid)).map(({ circle }) => circle));
}

/** A battle does so if it gives someone the chance to cast a spell, or if it never ends. */
function mayMatterAnywhere(crowd: Crowd, { agents, mayStall }: Leeway): boolean {
  return (
    mayStall ||
    crowd.pieces.some(({ kind, dice }) => kind === 'creature' && dice === 0) ||
    agents.some(({ seat, hasCombatSpell }) => hasCombatSpell && mayServe(crowd, seat))
  );
}

/** A player is asked for a faction where two other sides are larger, and independents are so only by numbers (C2). */
function mayTakeSides({ pieces, owners, mayFight }: Crowd, seat: Seat, { agents }: Leeway): boolean {
  if (!mayFight || pieces.length < 3 || owners === null) return mayFight && pieces.length >= 3;
  const countOf = (side: Piece['owner']): number => pieces.filter(({ owner }) => owner === side).length;
  const rivals = owners.filter((owner) => owner !== seat && owner !== NEUTRAL).length;
  const neutralized = Math.min(
    sumOf(agents, ({ actions }) => actions.length),
    countOf(seat) - 1,
  );
  return owners.includes(seat) && (rivals > 1 || countOf(NEUTRAL) + neutralized > 1);
}

/** `named` has the places that the goal asks about. The `counted` player's choice of a faction is a move, anywhere. */
export function bystandersOf(state: State, leeway: Leeway, named: readonly Place[], counted: Seat | null): Piece[] {
  const crowds = crowdsOf(state.pieces, leeway);
  const watched = regionOf(named) | regionOf(leeway.watched);
  const apart = crowds.filter(
    (crowd) =>
      !overlap(crowd.range, watched) &&
      !(counted !== null && mayTakeSides(crowd, counted, leeway)) &&
      !(crowd.mayFight && mayMatterAnywhere(crowd, leeway)),
  );
  if (apart.length === 0) return [];
  const atStake = joined(bidsIn(state).map((bids, seat) => circlesOpenTo(seat, bids, state, crowds, leeway)));
  return apart.filter(({ range }) => !overlap(range, atStake)).flatMap(({ pieces }) => pieces);
}
