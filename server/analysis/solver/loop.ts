/**
 * A loop with decisions in it, such as a battle that either side may flee: a stochastic game, in which endless play
 * misses the goal. It is solved by strategy iteration, with the solver improving against the opponents' best reply.
 */
import type Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import { solveEquations, type Equation } from './equations.ts';
import { compare, isExact, NEVER, type Bounds, type Position } from './position.ts';

interface Member {
  readonly position: Position;
  /** A member's index, or a position outside the loop. */
  readonly branches: readonly (number | Position)[];
}

class LoopGame {
  readonly choices: number[];
  values: readonly Fraction[];

  /** Each way out is worth this one of its bounds. */
  constructor(
    readonly members: readonly Member[],
    readonly bound: keyof Bounds,
    budget: Budget,
  ) {
    this.choices = members.map(() => 0);
    this.values = members.map(() => NEVER);
    this.#improve('solver');
    do {
      const hopeful = this.#hopeful();
      do this.values = solveEquations(this.#equations(hopeful), budget);
      while (this.#improve('opponent'));
    } while (this.#improve('solver'));
  }

  #worth(branch: number | Position): Fraction {
    return typeof branch === 'number' ? (this.values[branch] ?? NEVER) : branch[this.bound];
  }

  /** A choice changes only for a strictly better one, so the solver never trades progress for a loop of equal worth. */
  #improve(mover: 'solver' | 'opponent'): boolean {
    const better = mover === 'solver' ? 1 : -1;
    let hasChanged = false;
    for (const [at, { position, branches }] of this.members.entries()) {
      if (position.mover !== mover) continue;
      const worths = branches.map((branch) => this.#worth(branch));
      for (const [choice, worth] of worths.entries()) {
        if (compare(worth, worths[this.choices[at] ?? 0] ?? NEVER) * better <= 0) continue;
        this.choices[at] = choice;
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  /** The members where the opponents cannot hold the solver's present choices to no chance at all. */
  #hopeful(): boolean[] {
    const hopeful = this.members.map(() => false);
    const givesHope = (branch: number | Position): boolean =>
      typeof branch === 'number' ? hopeful[branch] === true : compare(branch[this.bound], NEVER) > 0;
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (const [at, { position, branches }] of [...this.members.entries()].reverse()) {
        if (hopeful[at]) continue;
        hopeful[at] = position.mover === 'opponent' ? branches.every(givesHope) : this.played(at).some(givesHope);
        hasGrown ||= hopeful[at];
      }
    }
    return hopeful;
  }

  played(at: number): readonly (number | Position)[] {
    const member = this.members[at];
    const choice = this.choices[at] ?? 0;
    return (member?.position.mover === 'chance' ? member.branches : member?.branches.slice(choice, choice + 1)) ?? [];
  }

  #equations(hopeful: readonly boolean[]): Equation[] {
    return this.members.map(({ position }, at) => {
      const equation: Equation = { constant: NEVER, terms: new Map() };
      for (const [outcome, branch] of (hopeful[at] ? this.played(at) : []).entries()) {
        const chance = position.chanceOf(outcome);
        if (typeof branch === 'number') equation.terms.set(branch, chance.add(equation.terms.get(branch) ?? NEVER));
        else equation.constant = equation.constant.add(chance.mul(branch[this.bound]));
      }
      return equation;
    });
  }
}

function isUnsettled(branch: number | Position): branch is Position {
  return typeof branch !== 'number' && !isExact(branch);
}

/**
 * Narrows the bounds of open positions that stand together on the search's stack. Gives the ways out that keep the
 * first from being exact: those reached when the solver hopes for the best, and the opponents for the worst.
 */
export function solveLoop(positions: readonly Position[], budget: Budget): Position[] {
  const firstAt = positions[0]?.openAt ?? 0;
  const members = positions.map((position) => ({
    position,
    branches: Array.from({ length: position.width }, (_, branch) => {
      const next = position.after(branch);
      return next.openAt >= firstAt ? next.openAt - firstAt : next;
    }),
  }));
  const worst = new LoopGame(members, 'low', budget);
  const best = members.some(({ branches }) => branches.some(isUnsettled))
    ? new LoopGame(members, 'high', budget)
    : worst;
  for (const [at, position] of positions.entries())
    position.narrow(worst.values[at] ?? position.low, best.values[at] ?? position.high);
  const reached = new Set<number | Position>([0]);
  for (const at of reached) {
    if (typeof at !== 'number') continue;
    for (const branch of (positions[at]?.mover === 'solver' ? best : worst).played(at)) reached.add(branch);
  }
  return [...reached].filter(isUnsettled);
}
