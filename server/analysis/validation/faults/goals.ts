/** What the search steers for: each condition of a card true and false, and each divisor zero. */
import type { Expression as Syntax } from '../../../../grammar/syntax/index.ts';
import { walk } from '../../../../grammar/walk.ts';
import Fraction from 'fraction.js';
import type { Scope, Value } from '../../../engine/index.ts';
import { unlessFaulty } from './probing.ts';
import type { Subject } from './subject.ts';

export interface Goal {
  /** The line whose code it is about, from 1. Null for what is asked before the card is cast. */
  readonly line: number | null;
  /** 0 where the goal is met, and more the further the position is from it. */
  distance(scope: Scope): number;
}

const ONE_ROLL: number = 0.1;

/** Undefined where it cannot be known without rolling. */
type Reader = (node: Syntax) => Value | undefined;

function numberIn(value: Value | undefined): number | null {
  return typeof value === 'number' || value instanceof Fraction ? value.valueOf() : null;
}

function squashed(gap: number): number {
  return Math.abs(gap) / (Math.abs(gap) + 1);
}

function distanceTo(wanted: boolean, node: Syntax, read: Reader): number {
  if (node.kind === 'unary' && node.operator === 'not') return distanceTo(!wanted, node.operand, read);
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const [left, right] = [distanceTo(wanted, node.left, read), distanceTo(wanted, node.right, read)];
    return (node.operator === 'and') === wanted ? left + right : Math.min(left, right);
  }
  if (read(node) !== !wanted) return 0;
  const [left, right] = node.kind === 'binary' ? [numberIn(read(node.left)), numberIn(read(node.right))] : [null, null];
  return left === null || right === null ? 1 : squashed(Math.abs(left - right) + 1);
}

export function goalsOf({ card }: Subject): Goal[] {
  const { terms } = card.record.meanings;
  const readerIn =
    (scope: Scope): Reader =>
    (node) => {
      const term = terms.get(node);
      return term === undefined || term.chance ? undefined : unlessFaulty(() => term.run(scope));
    };
  const goals: Goal[] = [];
  walk(card.declaration, (node, ancestors) => {
    const statement = 'keyword' in node ? node : ancestors.findLast((outer) => 'keyword' in outer);
    const isAskedFirst = statement?.kind === 'requires' || statement?.kind === 'cost';
    const line = isAskedFirst ? null : card.source.lineAt(statement?.start ?? node.start) + 1;
    if (node.kind === 'requires' || node.kind === 'if') {
      for (const wanted of node.kind === 'if' ? [true, false] : [true]) {
        goals.push({ line, distance: (scope) => distanceTo(wanted, node.condition, readerIn(scope)) });
      }
    } else if (node.kind === 'binary' && node.operator === '/' && terms.get(node.right)?.constant === undefined) {
      const distance = (scope: Scope): number => squashed(numberIn(readerIn(scope)(node.right)) ?? 0);
      goals.push({ line, distance });
      const gate = ancestors.findLast((outer) => outer.kind === 'if' && terms.get(outer.condition)?.chance === true);
      // A position that lacks only the right die is worth trying again.
      if (gate)
        goals.push({ line: card.source.lineAt(gate.start) + 1, distance: (scope) => distance(scope) + ONE_ROLL });
    }
  });
  return goals;
}
