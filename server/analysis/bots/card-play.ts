/** Greedy's use of cards and granted actions, all by trial. */
import {
  candidateMoves,
  cardsToPlay,
  castMoves,
  defaultMove,
  findDaemon,
  isA,
  isLegal,
  isQuery,
  piecesAt,
} from '../../engine/index.ts';
import type { ArcanaDef, Decision, DecisionOf, Move, MoveOf, State } from '../../engine/index.ts';
import { WarMap } from './war-map.ts';
import type { PhaseNotes } from './notes.ts';
import type { Plan } from './plans.ts';
import type { RandomBelow } from './random.ts';
import { shortlist } from './shortlist.ts';
import { Trials } from './trials.ts';

/** The targets or options that are tried for one card. */
const MOST_OPTIONS: number = 4;
/** A smaller gain may be no more than noise. */
export const LEAST_GAIN: number = 0.25;

function subjectOf(move: Move): unknown {
  if (move.verb === 'use') return move.action;
  return 'card' in move ? move.card : null;
}

/** A few legal moves for each card or action. */
function worthTrying(warMap: WarMap, decision: Decision, candidates: readonly Move[]): Move[] {
  return [...new Set(candidates.map(subjectOf))].flatMap((subject) => {
    const ways = candidates.filter((move) => subjectOf(move) === subject);
    return shortlist(warMap, warMap.state, decision, ways, MOST_OPTIONS);
  });
}

function ranked(warMap: WarMap, decision: Decision, moves: readonly Move[], luck: RandomBelow): Plan[] {
  return moves.length === 0 ? [] : new Trials(warMap, decision, luck).ranked(moves);
}

export function moveByTrial(state: State, decision: Decision, luck: RandomBelow): Move {
  const candidates = candidateMoves(state, decision);
  if (candidates.length === 0) return defaultMove(state, decision);
  const warMap = new WarMap(state, decision.seat);
  const [best] = ranked(warMap, decision, worthTrying(warMap, decision, candidates), luck);
  return best !== undefined && best.worth > LEAST_GAIN ? best.move : defaultMove(state, decision);
}

/** Spells that were not worth casting are tried again only once a piece has fallen or fled. */
export function combatSpell(
  state: State,
  decision: DecisionOf<'spell'>,
  luck: RandomBelow,
  { held }: PhaseNotes,
): Move {
  const { battle } = state;
  const lineUp = battle === null ? '' : `${battle.place.index} ${piecesAt(state, battle.place).length}`;
  const move = held.has(lineUp) ? defaultMove(state, decision) : moveByTrial(state, decision, luck);
  if (move.verb === 'hold') held.add(lineUp);
  return move;
}

function staysOnEarth({ targets: [target = null] }: MoveOf<'cast'>): boolean {
  return !isQuery(target) && !isA('place', target) && !isA('circle', target);
}

/** The first daemon that can cast a card looks for its best target. The others try only that, if it may beat `rival`. */
function castsToTry(
  warMap: WarMap,
  decision: DecisionOf<'action'>,
  card: ArcanaDef,
  { aims }: PhaseNotes,
  rival: number,
): Move[] {
  const { state, seat } = warMap;
  const { daemon } = decision;
  const known = aims.get(card);
  if (known !== undefined && known.worth <= rival) return [];
  const again: Move | undefined = known && { verb: 'cast', daemon, card, targets: known.targets };
  if (again !== undefined && isLegal(state, decision, again)) return [again];
  const all = castMoves(state, seat, daemon, { card });
  const moves = findDaemon(state, daemon)?.onEarth === true ? all.filter(staysOnEarth) : all;
  return shortlist(warMap, state, decision, moves, MOST_OPTIONS);
}

/** The best spell or granted action for a daemon, whose best other move is worth `rival`. */
export function bestSpell(
  warMap: WarMap,
  decision: DecisionOf<'action'>,
  luck: RandomBelow,
  notes: PhaseNotes,
  rival: number,
): Plan | undefined {
  const { state, seat } = warMap;
  const moves = worthTrying(warMap, decision, candidateMoves(state, decision, 'use'));
  for (const { card, skip } of cardsToPlay(state, seat)) {
    if (card.timing === 'action' && skip === undefined) moves.push(...castsToTry(warMap, decision, card, notes, rival));
  }
  const plans = ranked(warMap, decision, moves, luck);
  for (const { move, worth } of plans.toReversed()) {
    if (move.verb === 'cast') notes.aims.set(move.card, { targets: move.targets, worth });
  }
  return plans[0];
}
