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
import type { Hand } from './hand.ts';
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
    if (gain <= 0 || left === souls) return { move, gain };
    return { move, gain: gain + hand.promise(ahead, left) - hand.promise(ahead, souls) - hand.forgone(ahead, left) };
  });
  for (const { move } of lines) dropped.add(kindOf(move));
  for (const { move, gain } of lines) if (gain > 0) dropped.delete(kindOf(move));
  return [...lines.map(({ move, gain }) => ({ moves: [move], gain })), ...levies(ahead)];
}

/** Where a card gives another way to win, it may take more legions than any one of them shows. */
function levies(ahead: Lookahead): Line[] {
  const { view, decision } = ahead;
  if (!view.effects.topics.has('victory')) return [];
  const raises = candidateMoves(view, decision).filter(
    (move) => move.verb === 'raise' && move.unit === undefined && isLegal(view, decision, move),
  );
  const moves = Array.from({ length: MOST_RAISED }, (_, at) => raises[at % raises.length] ?? []).flat();
  return moves.length === 0 ? [] : [{ moves, gain: ahead.worth(moves, 1) - ahead.standing }];
}

/** Each section alone, those of one circle together, and all, since only the last of them may win. */
export function petitionLines(ahead: Lookahead): Line[] {
  const { view, decision } = ahead;
  const moves = candidateMoves(view, decision).filter((move) => isLegal(view, decision, move));
  const circleOf = (move: Move): unknown => (move.verb === 'petition' ? move.section.circle : null);
  const circles = [...new Set(moves.map(circleOf))].map((circle) => moves.filter((move) => circleOf(move) === circle));
  const together = [...circles, ...(circles.length > 1 && view.effects.topics.has('victory') ? [moves] : [])];
  return [...moves.map((move) => [move]), ...together.filter(({ length }) => length > 1)].map((line) => ({
    moves: line,
    gain: ahead.worth(line) - ahead.standing,
  }));
}

/** One Disfavour, and all of them. */
export function redeemingLines(ahead: Lookahead): Line[] {
  const { view, decision, seat } = ahead;
  return [...new Set([1, playerAt(view, seat).disfavours])]
    .map((count): Move => ({ verb: 'redeem', count }))
    .filter((move) => isLegal(view, decision, move))
    .map((move) => ({ moves: [move], gain: ahead.worth([move]) - ahead.standing }));
}
