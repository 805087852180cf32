/** Greedy in and around a battle. */
import {
  candidateMoves,
  daemonsOf,
  daemonStat,
  defaultMove,
  findDaemon,
  isLegal,
  piecesAt,
  playerAt,
} from '../../engine/index.ts';
import type { DecisionOf, Move, State } from '../../engine/index.ts';
import { WORTH } from './appraisal.ts';
import { WarMap } from './war-map.ts';
import { strengthOf } from './forces.ts';
import { chanceToPrevail } from './marching.ts';
import { bestBy } from './plans.ts';

/** Sends one daemon, the one with most Skulls, with all the combat spells that it can carry. */
export function join(state: State, decision: DecisionOf<'join'>): Move {
  const { battle } = state;
  const isSent = battle?.champions.some(({ daemon }) => findDaemon(state, daemon)?.owner === decision.seat);
  if (battle === null || isSent) return defaultMove(state, decision);
  const spells = playerAt(state, decision.seat).hand.flatMap(({ def }) => (def.timing === 'combat' ? def : []));
  const moves = daemonsOf(state, decision.seat)
    .map(({ def: daemon }) => {
      const cards = spells.slice(0, daemonStat(state, daemon, 'hearts'));
      return { verb: 'join', daemon, at: battle.place, cards } as const;
    })
    .filter((move) => isLegal(state, decision, move));
  return bestBy(moves, ({ daemon }) => daemonStat(state, daemon, 'skulls')) ?? defaultMove(state, decision);
}

/** Runs from a fight that is all but lost, unless the place is worth the army. */
export function flee(state: State, decision: DecisionOf<'flee'>): Move {
  const { place, seat } = decision;
  const stay = defaultMove(state, decision);
  const there = piecesAt(state, place);
  const strengths = (isOwn: boolean): number =>
    strengthOf(
      state,
      there.filter(({ owner }) => (owner === seat) === isOwn),
    );
  const own = strengths(true);
  const chance = chanceToPrevail(own, strengths(false));
  const isHopelessFor = (stake: number): boolean =>
    chance * (stake + 3 * WORTH.legion * own) < 0.5 * WORTH.legion * own;
  if (!isHopelessFor(0) || !isHopelessFor(new WarMap(state, seat).stake(place))) return stay;
  const move: Move = { verb: 'flee', squads: [], from: place };
  return isLegal(state, decision, move) ? move : stay;
}

export function court(state: State, decision: DecisionOf<'court'>): Move {
  const heartsOf = (move: Move): number =>
    move.verb === 'court' && move.daemon !== null ? daemonStat(state, move.daemon, 'hearts') : 0;
  const suits = candidateMoves(state, decision).filter((move) => isLegal(state, decision, move));
  return bestBy(suits, heartsOf) ?? defaultMove(state, decision);
}
