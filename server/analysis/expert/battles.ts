/** The expert in and around a battle. */
import {
  candidateMoves,
  daemonsOf,
  daemonStat,
  defaultMove,
  findDaemon,
  isLegal,
  piecesAt,
  playerAt,
  SIDES,
  subjectOf,
} from '../../engine/index.ts';
import type { DecisionOf, Fighter, Move, Seat, State } from '../../engine/index.ts';
import { strengthOf } from '../bots/forces.ts';
import type { Effort } from './effort.ts';
import { bestBy } from '../bots/plans.ts';
import type { Hand } from './hand.ts';
import { LEAST_GAIN, type Line, type Lookahead } from './lookahead.ts';

/** What having a spell at hand is taken to gain, so that a daemon goes even where its Skulls add nothing. */
const A_SPELL: number = 0.01;

/** A second daemon adds nothing to the saves (C8). */
export function hasChampion(state: State, seat: Seat): boolean {
  return state.battle?.champions.some(({ daemon }) => findDaemon(state, daemon)?.owner === seat) === true;
}

/** Flight is not worth a trial for an army that is the stronger, or as strong and in the thick of it. */
export function standsFirm(state: State, { seat, place }: DecisionOf<'flee'>, { isThorough }: Effort): boolean {
  const there = piecesAt(state, place);
  const strength = (isOwn: boolean): number =>
    strengthOf(
      state,
      there.filter(({ owner }) => (owner === seat) === isOwn),
    );
  return strength(true) >= strength(false) * (state.battle !== null ? 1 : isThorough ? 3 : 1.2);
}

/** Each daemon brings all the combat spells that it can, since those not cast come home again. */
export function joiningLines(ahead: Lookahead, hand: Hand): Line[] {
  const { view, seat, decision } = ahead;
  const { battle } = view;
  if (battle === null) return [];
  const spells = playerAt(view, seat).hand.flatMap(({ def }) => (def.timing === 'combat' ? def : []));
  return daemonsOf(view, seat).flatMap(({ def: daemon }) => {
    const cards = spells.slice(0, daemonStat(view, daemon, 'hearts'));
    const move: Move = { verb: 'join', daemon, at: battle.place, cards };
    if (!isLegal(view, decision, move)) return [];
    const gain = ahead.worth([move]) - ahead.standing + A_SPELL * cards.length;
    return { moves: [move], gain: gain < LEAST_GAIN && cards.length > 0 ? gain + hand.forgone(ahead, -1) : gain };
  });
}

/** The harm that a hit on it is likely to stop. A handler's fall loses the hellhound, and a legion's may take its commander. */
function promiseOf({ piece, commander, dice, hitsOn, savesOn }: Fighter): number {
  const harm = (dice === 0 ? 2 * piece.dice : dice) * Math.max(1, SIDES + 1 - hitsOn) + Number(commander !== null);
  return harm * Math.max(1, SIDES - savesOn);
}

/** No single attack shows in a trial, so the target is the one with the most harm in it for the least toughness. */
export function target(state: State, decision: DecisionOf<'target'>): Move {
  const { fighters, aims } = decision.declaration;
  const usual = defaultMove(state, decision);
  const enemies = fighters.filter(({ piece }) => piece.owner !== decision.seat).map(promiseOf);
  if (enemies.every((promise) => promise === enemies[0])) return usual;
  const promise = (move: Move): number => {
    const piece = subjectOf(state, decision, move);
    const at = fighters.findIndex((fighter) => fighter.piece === piece);
    const fighter = fighters[at];
    return fighter === undefined ? 0 : promiseOf(fighter) / (1 + 0.2 * aims.filter((aim) => aim === at).length);
  };
  const moves = candidateMoves(state, decision).filter((move) => isLegal(state, decision, move));
  return bestBy(moves, promise) ?? usual;
}

/** With a spell to cast it strikes first. With none it lets the other faction show its hand. */
export function initiative(state: State, { seat }: DecisionOf<'initiative'>): Move {
  const own = daemonsOf(state, seat).map(({ def }) => def);
  const first = state.battle?.champions.some(({ daemon, cards }) => own.includes(daemon) && cards.length > 0);
  return { verb: 'lead', first: first === true };
}
