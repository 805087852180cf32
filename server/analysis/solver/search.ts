/**
 * Alpha-beta search with chance, in exact fractions. It only ever narrows bounds that are true, so it can stop anywhere.
 * A position that depends on one still being searched stays open, as in Tarjan's algorithm, and the first position of
 * such a loop solves the whole of it.
 */
import type Fraction from 'fraction.js';
import { approximate } from '../explore/approximate.ts';
import type { Budget } from './budget.ts';
import { solveLoop } from './loop.ts';
import { CERTAIN, compare, greater, isExact, lesser, NEVER, asChance, type Bounds, type Position } from './position.ts';

/** The search may stop once the chance is known to be at most `floor`, or at least `ceiling`. */
interface Window {
  readonly floor: Fraction;
  /** It must be below the floor, and not merely at it. */
  readonly strict: boolean;
  readonly ceiling: Fraction;
}

const EXACTLY: Window = { floor: NEVER, strict: false, ceiling: CERTAIN };

/** Longer lines of play are left unknown, which keeps the recursion inside the smallest stack that Node gives. */
const DEEPEST: number = 1_500;

/** What a visit returns: the earliest open position that it waits for, or one of these. */
const DECIDED: number = Infinity;
const ABANDONED: number = -1;

function isDecided(bounds: Bounds, { floor, strict, ceiling }: Window): boolean {
  return compare(bounds.low, ceiling) >= 0 || compare(bounds.high, floor) < (strict ? 0 : 1) || isExact(bounds);
}

/** `soFar` counts this outcome, and those after it, as unknown. */
function windowOfOutcome({ floor, strict, ceiling }: Window, soFar: Bounds, chance: Fraction): Window {
  return {
    floor:
      floor === NEVER
        ? NEVER
        : compare(floor, soFar.high) >= 0
          ? CERTAIN
          : asChance(floor.sub(soFar.high).add(chance).div(chance)),
    strict,
    ceiling: ceiling === CERTAIN ? CERTAIN : asChance(ceiling.sub(soFar.low).div(chance)),
  };
}

/** The moves after the default, those that have decided most positions first. */
function byReputation(position: Position): number[] {
  const order: number[] = [];
  const successes: number[] = [0];
  for (let branch = 1, { width } = position; branch < width; branch++) {
    const own = position.reputationOf(branch)?.successes ?? 0;
    successes.push(own);
    let at = order.length;
    for (; at > 0 && (successes[order[at - 1] ?? 0] ?? 0) < own; at--) order[at] = order[at - 1] ?? 0;
    order[at] = branch;
  }
  return order;
}

/** What is likely may settle the question, and the rest then needs no search. Against certainty, any outcome will do. */
function byChance(position: Position, { floor }: Window): number[] {
  const branches = Array.from({ length: position.width }, (_, branch) => branch);
  if (floor === CERTAIN) return branches;
  return branches.sort((one, other) => compare(position.chanceOf(other), position.chanceOf(one)));
}

interface Skim {
  readonly least: number;
  /** The chance of the dice that lead to the position under search. It only steers. */
  reach: number;
  readonly seen: Map<Position, number>;
}

/** A position is skimmed again only if it is reached so many times as likely. */
const SECOND_LOOK: number = 3;
const POSITIONS_A_SKIM: number = 0.125;

export class Search {
  #skim: Skim | null = null;
  readonly #open: Position[] = [];
  #depth: number = 0;

  constructor(readonly budget: Budget) {}

  /** Exact, unless the budget runs out. */
  chanceAt(position: Position): Bounds {
    this.#visit(position, EXACTLY);
    return { low: position.low, high: position.high };
  }

  /** Whether the chance became known, or known to be no more than the floor, before the budget ran out. */
  settles(position: Position, floor: Fraction): boolean {
    return this.#visit(position, { ...EXACTLY, floor }) === DECIDED;
  }

  /**
   * As `reaches`, but play that is less likely than `least` is left unknown. A search in full can lose itself in a rare
   * chase, and learn nothing.
   */
  skims(position: Position, chance: Fraction, least: number): boolean | null {
    this.#skim = { least, reach: 1, seen: new Map() };
    try {
      return this.reaches(position, chance);
    } finally {
      this.#skim = null;
    }
  }

  /** Null if the budget runs out first. */
  reaches(position: Position, chance: Fraction): boolean | null {
    this.#visit(position, { floor: chance, strict: true, ceiling: chance });
    if (compare(position.low, chance) >= 0) return true;
    return compare(position.high, chance) < 0 ? false : null;
  }

  /** The first of the solver's moves that is known to reach the chance, searching only if none is. Else -1. */
  branchReaching(position: Position, chance: Fraction): number {
    const branches = Array.from({ length: position.width }, (_, branch) => position.after(branch));
    const proved = branches.findIndex(({ low }) => compare(low, chance) >= 0);
    return proved >= 0 ? proved : branches.findIndex((next) => this.reaches(next, chance));
  }

  #isPassedOver(position: Position): boolean {
    if (this.#skim === null) return false;
    const { least, reach, seen } = this.#skim;
    if (reach < least || reach <= SECOND_LOOK * (seen.get(position) ?? 0) || this.#depth >= DEEPEST) return true;
    this.budget.spend(POSITIONS_A_SKIM);
    seen.set(position, reach);
    return false;
  }

  #visit(position: Position, window: Window): number {
    if (isDecided(position, window)) return DECIDED;
    if (position.openAt >= 0) return position.openAt;
    if (this.#isPassedOver(position)) return DECIDED;
    if (this.budget.isSpent || this.#depth >= DEEPEST) return ABANDONED;
    const at = (position.openAt = this.#open.push(position) - 1);
    this.#depth++;
    let waitsFor = position.mover === 'chance' ? this.#weigh(position, window) : this.#choose(position, window);
    const isFirst = waitsFor >= at;
    if (isFirst && !isDecided(position, window)) {
      if (this.#skim === null) waitsFor = this.#closeLoop(position, window);
      else if (waitsFor === at) solveLoop(this.#open.slice(at), this.budget);
    }
    this.#depth--;
    if ((isFirst && this.#skim !== null) || isDecided(position, window)) waitsFor = DECIDED;
    else if (waitsFor !== ABANDONED) return waitsFor;
    while (this.#open.length > at) this.#open.pop()?.close();
    return waitsFor;
  }

  #choose(position: Position, asked: Window): number {
    const isSolver = position.mover === 'solver';
    let window = asked;
    let waitsFor = DECIDED;
    let limit = isSolver ? NEVER : CERTAIN;
    // The default comes first, and the other moves are listed only if it does not decide the position.
    let others: number[] | undefined;
    for (
      let branch: number | undefined = 0, tried = 0;
      branch !== undefined;
      branch = (others ??= byReputation(position)).at(tried++)
    ) {
      if (compare(position.low, window.floor) >= (window.strict ? 0 : 1))
        window = { floor: position.low, strict: false, ceiling: window.ceiling };
      if (compare(position.high, window.ceiling) < 0)
        window = { floor: window.floor, strict: window.strict, ceiling: position.high };
      const next = position.after(branch);
      waitsFor = Math.min(waitsFor, this.#visit(next, window));
      if (isSolver) position.low = greater(position.low, next.low);
      else position.high = lesser(position.high, next.high);
      if (isDecided(position, asked)) {
        const reputation = branch > 0 ? position.reputationOf(branch) : undefined;
        if (reputation) reputation.successes++;
        return DECIDED;
      }
      if (waitsFor === ABANDONED) return ABANDONED;
      limit = isSolver ? greater(limit, next.high) : lesser(limit, next.low);
    }
    if (position.isCutShort) return ABANDONED;
    position.narrow(isSolver ? NEVER : limit, isSolver ? limit : CERTAIN);
    return waitsFor;
  }

  /** Each outcome is searched only as far as it could change the answer, given the bounds of the others. */
  #weigh(position: Position, window: Window): number {
    let waitsFor = position.width === 0 ? ABANDONED : DECIDED;
    let low = NEVER;
    let high = CERTAIN;
    const [skim, reach] = [this.#skim, this.#skim?.reach ?? 1];
    for (const branch of byChance(position, window)) {
      const next = position.after(branch);
      const chance = position.chanceOf(branch);
      if (!isExact(next)) {
        if (skim) skim.reach = reach * approximate(chance);
        waitsFor = Math.min(waitsFor, this.#visit(next, windowOfOutcome(window, { low, high }, chance)));
        if (skim) skim.reach = reach;
      }
      if (next.low !== NEVER)
        low = this.budget.reckoned(asChance(low.add(next.low === CERTAIN ? chance : chance.mul(next.low))));
      if (next.high !== CERTAIN)
        high = this.budget.reckoned(
          asChance(high.sub(next.high === NEVER ? chance : chance.mul(CERTAIN.sub(next.high)))),
        );
      position.narrow(low, high);
      if (isDecided(position, window)) return DECIDED;
      if (waitsFor === ABANDONED) return ABANDONED;
    }
    return waitsFor;
  }

  /** Solves the open positions from this one up, and searches the ways out that the answer still depends on. */
  #closeLoop(first: Position, window: Window): number {
    for (;;) {
      const members = this.#open.slice(first.openAt);
      const unsettled = solveLoop(members, this.budget);
      if (isDecided(first, window)) return DECIDED;
      if (this.budget.isSpent) return ABANDONED;
      let waitsFor = DECIDED;
      for (const exit of unsettled) waitsFor = Math.min(waitsFor, this.#visit(exit, EXACTLY));
      if (waitsFor < first.openAt) return waitsFor;
    }
  }
}
