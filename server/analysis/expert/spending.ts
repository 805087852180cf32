/** What souls and Favours could buy, and what each purchase would gain. */
import {
  candidateMoves,
  isLegal,
  playerAt,
  SPOKE_COUNT,
  type DecisionOf,
  type Move,
  type Place,
} from '../../engine/index.ts';
import { PURSE, type Hand } from './hand.ts';
import type { Line, Lookahead } from './lookahead.ts';
import type { Stakes } from './stakes.ts';

/** A phase's purchases stop here, even where cards make them free. */
const MOST_RAISED: number = 20;
const LARGEST_HAND: number = 12;
/** Extra pay that takes a lieutenant out of most rivals' reach. */
const EXTRA_PAY: number = 3;

/** How much a piece in this section could reach. */
function vantage(stakes: Stakes, from: Place): number {
  let sum = 2 * stakes.ambition(from) + (stakes.own(from) > 0 ? 0 : 1);
  for (const { seat, depth, chance } of stakes.bids) {
    const apart = Math.abs(depth - (from.circle?.depth ?? 0));
    sum += (chance * (seat === stakes.seat ? 4 * stakes.state.players.length : 6) * SPOKE_COUNT) / (1 + apart * apart);
  }
  return sum;
}

function kindOf(move: Move): unknown {
  return move.verb === 'raise' ? move.unit : move.verb === 'pay' ? move.lieutenant : move.verb;
}

function purchases(
  ahead: Lookahead,
  { raised }: DecisionOf<'summon'>,
  hand: Hand,
  dropped: ReadonlySet<unknown>,
): Move[] {
  const { view, decision, seat, effort } = ahead;
  const cards = playerAt(view, seat).hand;
  const legal = candidateMoves(view, decision)
    .map((move) => (move.verb === 'pay' ? { ...move, souls: EXTRA_PAY } : move))
    .filter((move) => !dropped.has(kindOf(move)) && isLegal(view, decision, move));
  const promise = (move: Move): number => {
    if (move.verb === 'raise') return vantage(ahead.stakes, move.at);
    if (move.verb !== 'recruit') return 0;
    const card = cards.find(({ def }) => def === move.card);
    const loss = (move.card.minor?.cost ?? 0) + (card ? 25 * hand.worth(ahead, card, cards) : 0);
    return vantage(ahead.stakes, move.at) + 10 * ahead.stakes.own(move.at) - 100 * loss;
  };
  return [...new Set(legal.map(kindOf))].flatMap((kind) => {
    const ways = legal.filter((move) => kindOf(move) === kind).map((move) => ({ move, promise: promise(move) }));
    const verb = ways[0]?.move.verb;
    if (verb === 'raise' ? raised.length >= MOST_RAISED : verb === 'buy' && cards.length >= LARGEST_HAND) return [];
    ways.sort((one, other) => other.promise - one.promise);
    return ways
      .slice(0, verb === 'raise' ? effort.options - 1 : Math.floor(effort.options / 3))
      .map(({ move }) => move);
  });
}

function priceOf({ view, seat, reached }: Lookahead, move: Move): number {
  if (move.verb === 'recruit') return move.card.minor?.cost ?? 0;
  return reached === null ? 0 : playerAt(view, seat).souls - playerAt(reached, seat).souls;
}

/** A purchase is charged with the spells that it would leave no souls for. A kind that gains nothing joins the `dropped`. */
export function summoningLines(
  ahead: Lookahead,
  decision: DecisionOf<'summon'>,
  hand: Hand,
  dropped: Set<unknown>,
): Line[] {
  const { souls } = playerAt(ahead.view, ahead.seat);
  const lines = purchases(ahead, decision, hand, dropped).map((move) => {
    const gain = ahead.worth([move], move.verb === 'recruit' ? 1 : undefined) - ahead.standing;
    const left = souls - priceOf(ahead, move);
    return {
      move,
      gain: gain > 0 && left < PURSE ? gain + hand.promise(ahead, left) - hand.promise(ahead, souls) : gain,
    };
  });
  for (const { move } of lines) dropped.add(kindOf(move));
  for (const { move, gain } of lines) if (gain > 0) dropped.delete(kindOf(move));
  return lines.map(({ move, gain }) => ({ moves: [move], gain }));
}

/** Each section alone, and all those of one circle together, since only the last of them may win. */
export function petitionLines(ahead: Lookahead): Line[] {
  const { view, decision } = ahead;
  const moves = candidateMoves(view, decision).filter((move) => isLegal(view, decision, move));
  const circleOf = (move: Move): unknown => (move.verb === 'petition' ? move.section.circle : null);
  const circles = [...new Set(moves.map(circleOf))].map((circle) => moves.filter((move) => circleOf(move) === circle));
  return [...moves.map((move) => [move]), ...circles.filter(({ length }) => length > 1)].map((line) => ({
    moves: line,
    gain: ahead.worth(line) - ahead.standing,
  }));
}
