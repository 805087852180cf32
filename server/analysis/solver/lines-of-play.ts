/** Single lines of play, to show an author why something fails. */
import type Fraction from 'fraction.js';
import { pendingDecision } from '../../engine/index.ts';
import type { MoveMade } from '../games/replay.ts';
import type { Graph, Visit } from './graph.ts';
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
export function playedOn({ referee }: Graph, { position, moment }: Visit, branch: number): MoveMade[] {
  const decision = branch === 0 || position.mover === 'chance' ? null : pendingDecision(moment.state);
  const move = decision && referee.movesAt(moment.state)[branch];
  return decision && move ? [{ decision, move }] : [];
}

export function lineAlong(graph: Graph, path: readonly number[]): Line {
  const moves: MoveMade[] = [];
  let hasChance = false;
  let visit = graph.visit();
  for (const branch of path) {
    hasChance ||= visit.position.mover === 'chance' && visit.position.width > 1;
    moves.push(...playedOn(graph, visit, branch));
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

/** Among the defences that hold a plan lowest, one that makes it do the most, along the likeliest way to the goal. */
export function stiffestDefence(graph: Graph, search: Search): Line {
  const chanceAt = (position: PuzzlePosition): Fraction => search.chanceAt(position).low;
  const known = new Map<PuzzlePosition, { readonly work: number; readonly branch: number }>();
  const workAt = (position: PuzzlePosition, depth: number): number => {
    if (known.has(position) || position.width === 0 || depth > LONGEST_LINE) return known.get(position)?.work ?? 0;
    known.set(position, { work: 0, branch: 0 });
    const branches =
      position.mover === 'chance'
        ? [highest(position, (next, at) => chanceAt(next).mul(position.chanceOf(at)))]
        : branchesOf(position).filter((branch) => compare(chanceAt(position.after(branch)), chanceAt(position)) <= 0);
    const works = branches.map((branch) => position.deedsOn(branch).length + workAt(position.after(branch), depth + 1));
    const work = Math.max(0, ...works);
    known.set(position, { work, branch: branches[works.indexOf(work)] ?? 0 });
    return work;
  };
  workAt(graph.root, 0);
  const path: number[] = [];
  for (let [position, way] = [graph.root, known.get(graph.root)]; way; way = known.get(position)) {
    known.delete(position);
    path.push(way.branch);
    position = position.after(way.branch);
  }
  return lineAlong(graph, path);
}
