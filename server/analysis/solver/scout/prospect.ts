/** The chance of a plan against one defence. That is no bound on `best`, unless the opponents have no choice. */
import type Fraction from 'fraction.js';
import { approximate } from '../../explore/approximate.ts';
import { shareInterval, type Interval } from '../../scenario/intervals.ts';
import type { Budget } from '../budget.ts';
import { Deeds } from '../deeds.ts';
import { Graph } from '../graph.ts';
import { likeliestFirst } from '../likeliest-first.ts';
import { Plan } from '../plan.ts';
import { CERTAIN, greater, isExact, lesser, NEVER, type Bounds } from '../position.ts';
import { Referee } from '../referee.ts';
import { Search } from '../search.ts';
import type { Field, Lines } from './field.ts';

export type Odds =
  | { readonly method: 'exact'; readonly chance: Fraction }
  | { readonly method: 'sampled'; readonly wins: number; readonly games: number; readonly interval: Interval };

export interface Prospect {
  /** Null for the written solution. */
  readonly plan: Lines | null;
  readonly defence: Lines;
  readonly odds: Odds;
}

/** In positions. */
const FIRST_TRY: number = 3_000;
const GAMES: number = 1_000;
/** Luck that no line was chosen by. */
const FRESH_SEEDS: number = 1_000_000;

export function sampledOdds(field: Field, lines: Lines): Odds {
  const wins = field.wins(lines, GAMES, FRESH_SEEDS);
  return { method: 'sampled', wins, games: GAMES, interval: shareInterval(wins, GAMES) };
}

/** With both sides bound by their lines. An exact figure is tried for first and last, and a close one in between. */
export function boundsOf(field: Field, lines: Lines, budget: Budget): Bounds {
  if (budget.isSpent) return { low: NEVER, high: CERTAIN };
  const referee = new Referee(field.puzzle, new Deeds(), budget, new Plan(field.blocksOf(lines), 'both'));
  const { root } = new Graph(referee, field.start);
  const exactly = (positions: number): Bounds => budget.within(positions, () => new Search(budget).chanceAt(root));
  if (isExact(exactly(FIRST_TRY))) return { low: root.low, high: root.high };
  const before = budget.spent;
  const { low, high } = likeliestFirst(root, budget);
  const last = exactly(budget.spent - before);
  return { low: greater(low, last.low), high: lesser(high, last.high) };
}

export function oddsWithin(bounds: Bounds, otherwise: () => Odds): Odds {
  return isExact(bounds) ? { method: 'exact', chance: bounds.low } : otherwise();
}

export function shareOf(odds: Odds): number {
  return odds.method === 'exact' ? approximate(odds.chance) : odds.wins / odds.games;
}
