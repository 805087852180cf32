/** How greedy spends its souls and Favours, and which card it gives up. */
import {
  candidateMoves,
  daemonsOf,
  defaultMove,
  isLegal,
  playerAt,
  playerStat,
  sectionsControlledBy,
  yieldOf,
} from '../../engine/index.ts';
import type { ArcanaDef, DecisionOf, Move, Place, Seat, State } from '../../engine/index.ts';
import { WORTH } from './appraisal.ts';
import { payrollOf, unitsWanted } from './hiring.ts';
import type { WarMap } from './war-map.ts';
import { bestBy } from './plans.ts';

/** The souls kept back for spells and bribes, once there is an army. */
const WAR_CHEST: number = 5;
const SMALL_ARMY: number = 4;
const LARGEST_ARMY: number = 24;

function hasWalker(state: State, seat: Seat): boolean {
  return daemonsOf(state, seat).some(({ onEarth }) => onEarth);
}

/** The pieces that next turn's souls can pay, with some to spare. */
function affordableArmy(state: State, seat: Seat): number {
  const land = sectionsControlledBy(state, seat).reduce((sum, section) => sum + yieldOf(state, section), 0);
  return Math.min(LARGEST_ARMY, 0.7 * land + (hasWalker(state, seat) ? 3 : 0) + playerAt(state, seat).souls / 10);
}

export function nearestTheFront(warMap: WarMap, places: readonly Place[]): Place[] {
  const backwardness = (place: Place): number => warMap.remoteness(place) + 0.1 * warMap.own(place);
  return places.toSorted((one, other) => backwardness(one) - backwardness(other));
}

function purchases(warMap: WarMap): Move[] {
  const { state, seat } = warMap;
  const { souls, hand } = playerAt(state, seat);
  const army = state.pieces.filter(({ owner }) => owner === seat);
  const walks = hand.flatMap(({ def: { minor } }) => (minor?.kind === 'walk' ? minor.cost : []));
  const needsWalker = !hasWalker(state, seat);
  const fare = needsWalker && walks.length > 0 ? Math.min(...walks) : 0;
  const budget = souls - Math.max(fare, army.length < SMALL_ARMY ? 0 : WAR_CHEST);
  const { top, bag, bottom, discards } = state.arcanaDeck;
  const canBuy =
    playerStat(state, seat, 'arcana_cost') <= budget && [top, bag, bottom, discards].some((pile) => pile.length > 0);

  const moves: Move[] = [{ verb: 'tame' }];
  const isSeekingFavours = needsWalker && walks.length === 0 && warMap.spareFavours < 0;
  if (canBuy && isSeekingFavours && army.length >= SMALL_ARMY && hand.length < 8) moves.push({ verb: 'buy' });
  const [payroll, affordable] = [payrollOf(army), affordableArmy(state, seat)];
  if (payroll + 1 <= affordable) {
    const sections = nearestTheFront(warMap, sectionsControlledBy(state, seat));
    const needsLeader = army.filter(({ kind }) => kind === 'lieutenant').length < Math.floor(army.length / 3);
    const post = bestBy(sections, (at) => (warMap.foes(at) > 0 ? -Infinity : warMap.own(at) - warMap.remoteness(at)));
    for (const { def: card } of hand) {
      if (needsLeader && post !== undefined && card.minor?.kind === 'recruit' && card.minor.cost <= souls - fare) {
        moves.push({ verb: 'recruit', card, at: post });
      }
    }
    for (const unit of unitsWanted(state, seat, army)) {
      if ((unit.cost ?? Infinity) > souls - fare || payroll + unit.upkeep > affordable) continue;
      for (const at of sections) moves.push({ verb: 'raise', at, unit });
    }
    if (playerStat(state, seat, 'legion_cost') <= budget) for (const at of sections) moves.push({ verb: 'raise', at });
  }
  if (canBuy && hand.length < state.table.house.hand_limit) moves.push({ verb: 'buy' });
  return moves;
}

export function summon(warMap: WarMap, decision: DecisionOf<'summon'>): Move {
  const { state } = warMap;
  return purchases(warMap).find((move) => isLegal(state, decision, move)) ?? defaultMove(state, decision);
}

export function petition(warMap: WarMap, decision: DecisionOf<'petition'>): Move {
  const { state } = warMap;
  const price = warMap.spareFavours > 0 ? 0 : WORTH.favour;
  const worthOf = (move: Move): number => (move.verb === 'petition' ? warMap.stake(move.section) : 0);
  const moves = candidateMoves(state, decision).filter(
    (move) => worthOf(move) > price && isLegal(state, decision, move),
  );
  return bestBy(moves, worthOf) ?? defaultMove(state, decision);
}

export function redeem({ state, seat, spareFavours }: WarMap, decision: DecisionOf<'redeem'>): Move {
  const move: Move = { verb: 'redeem', count: 1 };
  const isWorthIt = spareFavours >= 2 || playerAt(state, seat).disfavours >= 3;
  return isWorthIt && isLegal(state, decision, move) ? move : defaultMove(state, decision);
}

/** The oldest goes first, since it has been tried longest and never cast, unless it has a use that is still to come. */
export function discard(state: State, decision: DecisionOf<'discard'>): Move {
  const titles = playerAt(state, decision.seat).hand.map(({ def }) => def);
  const use = (card: ArcanaDef): string | null =>
    card.minor?.kind === 'walk'
      ? 'walk'
      : card.timing !== 'action'
        ? card.timing
        : card.minor?.kind === 'recruit'
          ? 'recruit'
          : null;
  const isSpare = (card: ArcanaDef, at: number): boolean =>
    use(card) === null || titles.findLastIndex((other) => use(other) === use(card)) !== at;
  const card = titles.find(isSpare) ?? titles[0];
  return card === undefined ? defaultMove(state, decision) : { verb: 'discard', card };
}
