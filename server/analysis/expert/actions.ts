/** What a daemon could do with its action, and what each would gain over passing. */
import {
  candidateMoves,
  cardsToPlay,
  castMoves,
  daemonStat,
  describePiece,
  findDaemon,
  isLegal,
  isOwnable,
  NEUTRAL,
  playerAt,
  sureBribe,
} from '../../engine/index.ts';
import type { ArcanaDef, DaemonDef, DecisionOf, Move, Piece } from '../../engine/index.ts';
import { bestBy } from '../bots/plans.ts';
import { oddsOf } from '../judge/armies.ts';
import type { Hand } from './hand.ts';
import type { Line, Lookahead } from './lookahead.ts';
import { marchLines } from './marches.ts';

/** What a soul is taken to be worth in choosing between cards for one minor spell. */
const A_SOUL: number = 0.02;
/** A spell that lost less than this for one daemon may gain for the next. */
const NEAR_MISS: number = -0.03;

/** The enemy pieces whose turning would most change a section that matters. */
function marks({ view, seat, stakes, effort }: Lookahead): Piece[] {
  const rated: { readonly piece: Piece; readonly promise: number }[] = [];
  for (const { owner, place, first, end } of stakes.forces) {
    if (owner === seat) continue;
    const [own, foes] = [stakes.own(place), stakes.foes(place)];
    const swing = oddsOf(own + 1, Math.max(0, foes - 1)) - oddsOf(own, foes);
    const promise = (stakes.stake(place) + (owner === NEUTRAL ? 2 : 3)) * (0.1 + swing);
    const [piece, last] = [view.pieces[first], view.pieces[end - 1]];
    if (piece !== undefined && (piece.kind === 'legion' || isOwnable(piece)))
      rated.push({ piece, promise: promise * (piece.partner === 0 ? 1 : 2) });
    if (last?.kind === 'lieutenant') rated.push({ piece: last, promise: promise + 1 });
  }
  return rated
    .sort((one, other) => other.promise - one.promise)
    .slice(0, Math.ceil(effort.options / 2))
    .map(({ piece }) => piece);
}

/** Each is tried with the bribe that makes it sure, as far as the purse goes. */
function influences(ahead: Lookahead, daemon: DaemonDef): Move[] {
  const { view, seat, effort } = ahead;
  const { souls } = playerAt(view, seat);
  const enemies = view.pieces.filter(({ owner }) => owner !== seat);
  return marks(ahead).flatMap((piece, at) => {
    const sure = sureBribe(view, daemon, piece);
    const bribe = Math.min(sure, souls);
    const target = describePiece(enemies, piece);
    const moves: Move[] = [{ verb: piece.kind === 'lieutenant' ? 'disband' : 'convert', target, bribe }];
    if (piece.kind === 'lieutenant' ? effort.isThorough : bribe < sure && at === 0)
      moves.push({ verb: piece.kind === 'lieutenant' ? 'convert' : 'disband', target, bribe });
    if (effort.isThorough && bribe > 0) moves.push({ verb: 'convert', target, bribe: 0 });
    return moves;
  });
}

/** One Walk, and a short and a long Pass, each with the card that is missed least. */
function minorSpells(ahead: Lookahead, hand: Hand): Move[] {
  const cards = playerAt(ahead.view, ahead.seat).hand;
  const playable = (verb: 'walk' | 'pass'): typeof cards =>
    cards.filter(({ def }) => def.minor?.kind === verb && isLegal(ahead.view, ahead.decision, { verb, card: def }));
  const loss = (card: (typeof cards)[number]): number =>
    A_SOUL * (card.def.minor?.cost ?? 0) + 0.5 * hand.worth(ahead, card, cards);
  const walk = bestBy(playable('walk'), (card) => -loss(card));
  const passes = playable('pass');
  const chosen = [0.01, 0.2].map((place) =>
    bestBy(passes, (card) => place * (card.def.minor?.places ?? 0) - loss(card)),
  );
  return [
    ...(walk === undefined ? [] : [{ verb: 'walk', card: walk.def } as const]),
    ...[...new Set(chosen)].flatMap((card): Move[] => (card === undefined ? [] : [{ verb: 'pass', card: card.def }])),
  ];
}

/** `tried` has what each card gained at best for an earlier daemon of this phase. */
function spells(
  ahead: Lookahead,
  { seat, daemon }: DecisionOf<'action'>,
  tried: ReadonlyMap<ArcanaDef, number>,
): Move[] {
  const { view, effort } = ahead;
  const uses = candidateMoves(view, ahead.decision, 'use');
  const actionOf = (move: Move): string | null => (move.verb === 'use' ? move.action : null);
  const moves = [...new Set(uses.map(actionOf))].flatMap((action) =>
    ahead.few(uses.filter((use) => actionOf(use) === action)),
  );
  for (const held of cardsToPlay(view, seat)) {
    if (held.card.timing !== 'action') continue;
    const gained = tried.get(held.card);
    const most =
      gained === undefined || gained > 0 ? effort.options : Math.floor(effort.options / (gained > NEAR_MISS ? 3 : 4));
    if (most > 0) moves.push(...ahead.few(castMoves(view, seat, daemon, held), most));
  }
  return moves;
}

export function actionLines(
  ahead: Lookahead,
  decision: DecisionOf<'action'>,
  hand: Hand,
  tried: Map<ArcanaDef, number>,
): Line[] {
  const { view, seat } = ahead;
  const rest: Move = { verb: 'rest' };
  const base = ahead.worth([rest]);
  const plain: Move[] = influences(ahead, decision.daemon);
  if (playerAt(view, seat).disfavours > 0) plain.push({ verb: 'atone' });
  if (findDaemon(view, decision.daemon)?.onEarth === true) plain.push({ verb: 'do' });
  const legal = plain.filter((move) => isLegal(view, decision, move));
  const lineOf = (move: Move, outcomes?: number): Line => {
    const gain = ahead.worth([move], outcomes) - base;
    const left =
      'bribe' in move ? playerAt(view, seat).souls - move.bribe : playerAt(ahead.reached ?? view, seat).souls;
    return { moves: [move], gain: gain > 0 ? gain - hand.forgone(ahead, left) : gain };
  };
  const few = Math.ceil(ahead.effort.outcomes / 2);
  const lines = [
    ...legal.map((move) => lineOf(move, few)),
    ...[...minorSpells(ahead, hand), ...spells(ahead, decision, tried)].map((move) => lineOf(move)),
  ];
  for (const {
    moves: [move],
  } of lines)
    if (move?.verb === 'cast') tried.delete(move.card);
  for (const {
    moves: [move],
    gain,
  } of lines)
    if (move?.verb === 'cast') tried.set(move.card, Math.max(gain, tried.get(move.card) ?? gain));
  const conspire: Move = { verb: 'conspire', playing: null };
  if (isLegal(view, decision, conspire)) lines.push(lineOf(conspire, Math.floor(ahead.effort.outcomes / 2)));
  const marches = marchLines(ahead, daemonStat(view, decision.daemon, 'skulls'), base);
  return [{ moves: [rest], gain: 0 }, ...lines, ...marches];
}
