/** The chance of the goal from every position of a loop at once, where each side's choices are fixed. */
import type Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import { CERTAIN, NEVER, asChance } from './position.ts';

/** An unknown is its constant, plus each term's share of another unknown. */
export interface Equation {
  constant: Fraction;
  readonly terms: Map<number, Fraction>;
}

const POSITIONS_A_TERM: number = 0.25;

function isolate(equation: Equation, own: number): void {
  const returning = equation.terms.get(own);
  if (returning === undefined) return;
  equation.terms.delete(own);
  const leaving = CERTAIN.sub(returning);
  equation.constant = equation.constant.div(leaving);
  for (const [unknown, share] of equation.terms) equation.terms.set(unknown, share.div(leaving));
}

/**
 * Sparse elimination, last unknown first: in the order of a depth-first search that leaves few terms to carry.
 * Play must leave the loop sooner or later. The equations are used up.
 */
export function solveEquations(equations: readonly Equation[], budget: Budget): Fraction[] {
  const users = equations.map(() => new Set<number>());
  for (const [at, { terms }] of equations.entries()) for (const unknown of terms.keys()) users[unknown]?.add(at);
  for (const [own, equation] of [...equations.entries()].reverse()) {
    isolate(equation, own);
    for (const at of users[own] ?? []) {
      const user = equations[at];
      const weight = user?.terms.get(own);
      if (at >= own || user === undefined || weight === undefined) continue;
      user.terms.delete(own);
      user.constant = budget.reckoned(user.constant.add(weight.mul(equation.constant)));
      for (const [unknown, share] of equation.terms) {
        user.terms.set(unknown, weight.mul(share).add(user.terms.get(unknown) ?? NEVER));
        users[unknown]?.add(at);
      }
      budget.spend(POSITIONS_A_TERM * (1 + equation.terms.size));
    }
  }
  const values: Fraction[] = [];
  for (const { constant, terms } of equations) {
    let value = constant;
    for (const [unknown, share] of terms) value = value.add(share.mul(values[unknown] ?? NEVER));
    values.push(budget.reckoned(asChance(value)));
  }
  return values;
}
