/**
 * What is worked out about a puzzle beforehand, so that a reader's move is answered at once. It holds the positions on
 * and next to the best play. Those further off have few moves left, and are searched when they come up.
 */
import fnv1a from '@sindresorhus/fnv1a';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState, Keyer, legalMoves, pendingDecision, type State } from '../../engine/index.ts';
import { Budget } from '../solver/budget.ts';
import { Deeds } from '../solver/deeds.ts';
import { bestDefenceAt } from '../solver/defence.ts';
import { Graph, type Visit } from '../solver/graph.ts';
import { branchesOf } from '../solver/lines-of-play.ts';
import { compare, isExact, NEVER, type Bounds } from '../solver/position.ts';
import { Prover } from '../solver/prover.ts';
import { Referee } from '../solver/referee.ts';
import { Search } from '../solver/search.ts';
import { keyOf } from './move-keys.ts';

/** As a fraction, or two with a space between where only bounds are known. */
export type WrittenChance = string;

/** At the solver's decision, the chance there and after each legal move. At an opponent's, the number of the best. */
export type Page = { readonly chance: WrittenChance; readonly after: readonly WrittenChance[] } | number;

export type Book = Readonly<Record<string, Page>>;

const MOST_PAGES: number = 500;
const MOST_OUTCOMES: number = 40;
/** In positions: for the whole book, for telling whether one move is best, and for its exact chance. */
const BUDGET = { book: 400_000, verdict: 60_000, chance: 3_000 } as const;

export function pageKey(state: State): string {
  return fnv1a(Keyer.lastingKey(state), { size: 64 }).toString(36);
}

function written({ low, high }: Bounds): WrittenChance {
  return [...new Set([low, high].map((end) => end.toFraction()))].join(' ');
}

class Writer {
  readonly pages: Record<string, Page> = {};
  readonly #search: Search;
  /** Best play first, and then that after one slip, and so on. */
  readonly #waiting: (() => Visit)[][] = [];

  constructor(readonly graph: Graph) {
    this.#search = new Search(graph.budget);
  }

  write(): void {
    const seen = new Set<Visit['position']>();
    this.#waiting[0] = [(): Visit => this.graph.visit()];
    for (const [slips, visits = []] of this.#waiting.entries()) {
      for (const visit of visits) {
        if (this.graph.budget.isSpent || seen.size >= MOST_PAGES) return;
        const next = visit();
        if (seen.size < seen.add(next.position).size) this.#study(next, slips);
      }
    }
  }

  #follow(visit: Visit, branch: number, slips: number): void {
    if (visit.position.after(branch).mover === 'nobody') return;
    (this.#waiting[slips] ??= []).push(() => this.graph.follow(visit, branch));
  }

  #study(visit: Visit, slips: number): void {
    const { position, moment } = visit;
    const { budget, referee } = this.graph;
    const decision = pendingDecision(moment.state);
    if (position.mover === 'chance' && position.width <= MOST_OUTCOMES)
      for (const branch of branchesOf(position)) this.#follow(visit, branch, slips);
    if (position.mover === 'chance' || decision === null) return;
    if (!isExact(new Prover(this.#search, position).best(position.low))) return;
    const searched = referee.movesAt(moment.state).map(keyOf);
    const legal = legalMoves(moment.state, decision).map(keyOf);
    if (position.mover === 'opponent') {
      const branch = bestDefenceAt(position, this.#search);
      if (branch === undefined) return;
      this.pages[pageKey(moment.state)] = legal.indexOf(searched[branch] ?? '');
      return this.#follow(visit, branch, slips);
    }
    const isLost = compare(position.high, NEVER) === 0;
    const chances = (isLost ? [] : branchesOf(position)).map((branch) => {
      const next = position.after(branch);
      const isBest = budget.within(BUDGET.verdict, () => this.#search.reaches(next, position.low));
      if (isBest === false) budget.within(BUDGET.chance, () => this.#search.chanceAt(next));
      next.narrow(NEVER, position.high);
      this.#follow(visit, branch, isBest ? slips : slips + 1);
      return written(next);
    });
    const after = isLost ? [] : legal.map((key) => chances[searched.indexOf(key)] ?? '');
    this.pages[pageKey(moment.state)] = { chance: written(position), after };
  }
}

/** `onProgress` may throw, which cancels the work. */
export function writeBook(puzzle: Puzzle, onProgress?: () => void): Book {
  const referee = new Referee(puzzle, new Deeds(), new Budget(BUDGET.book, onProgress));
  const writer = new Writer(new Graph(referee, createState(puzzle.setup)));
  writer.write();
  return writer.pages;
}
