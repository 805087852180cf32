/** Single lines of play, to show an author why something fails. */
import type Fraction from 'fraction.js';
import { pendingDecision } from '../../engine/index.ts';
import type { MoveMade } from '../games/replay.ts';
import { movesAt, type Graph, type Visit } from './graph.ts';
import { CERTAIN, compare } from './position.ts';
import type { PuzzlePosition } from './puzzle-position.ts';
import type { Search } from './search.ts';

export interface Line {
  /** Without default answers. */
  readonly moves: readonly MoveMade[];
  /** Whether the dice or a draw have a part in it. */
  readonly hasChance: boolean;
}

const LONGEST_LINE: number = 200;

export function branchesOf({ width }: PuzzlePosition): number[] {
  return Array.from({ length: width }, (_, branch) => branch);
}

/** Nothing for a default answer or an outcome. */
export function playedOn({ position, moment }: Visit, branch: number): MoveMade[] {
  const decision = branch === 0 || position.mover === 'chance' ? null : pendingDecision(moment.state);
  const move = decision && movesAt(moment.state)[branch];
  return decision && move ? [{ decision, move }] : [];
}

export function lineAlong(graph: Graph, path: readonly number[]): Line {
  const moves: MoveMade[] = [];
  let hasChance = false;
  let visit = graph.visit();
  for (const branch of path) {
    hasChance ||= visit.position.mover === 'chance' && visit.position.width > 1;
    moves.push(...playedOn(visit, branch));
    visit = graph.follow(visit, branch);
  }
  return { moves, hasChance };
}

export function highest(position: PuzzlePosition, score: (next: PuzzlePosition, branch: number) => Fraction): number {
  const scores = branchesOf(position).map((branch) => score(position.after(branch), branch));
  return scores.reduce((best, each, branch) => (compare(each, scores[best] ?? each) > 0 ? branch : best), 0);
}

/** The opponents' best defence against a plan, through the outcomes that cost the plan most. */
export function bestDefence(graph: Graph, search: Search): Line {
  const path: number[] = [];
  const seen = new Set<PuzzlePosition>();
  for (let position = graph.root; position.width > 0 && !seen.has(position) && path.length < LONGEST_LINE;) {
    const from = position;
    const branch = highest(from, (next, at) => CERTAIN.sub(search.chanceAt(next).high).mul(from.chanceOf(at)));
    seen.add(from);
    path.push(branch);
    position = from.after(branch);
  }
  return lineAlong(graph, path);
}
