/** Amounts, and the limits of play where a number shows while editing that it is past them. */
import type { Expression as Syntax, Span } from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS, withinLimit, type Expression, type Limit } from '../../engine/index.ts';
import { figure } from '../../text/english.ts';
import { toWhole } from '../words/numbers.ts';
import { typed } from './compile.ts';
import type { Environment } from './environment.ts';

export interface Bound {
  readonly limit: Limit;
  /** What is counted: "dice in one roll". */
  readonly what: string;
}

export function checkLimit(env: Environment, span: Span, asked: number, { limit, what }: Bound): void {
  if (asked <= PLAY_LIMITS[limit]) return;
  env.compilation.context.report('over-limit', span, {
    title: `This is past the limit of ${figure(PLAY_LIMITS[limit])} ${what}`,
    hint: 'use a smaller number.',
  });
}

/** A whole number that is never below 0. */
export function amountOf(env: Environment, node: Syntax, role: string, bound?: Bound): Expression<number> {
  const { run, constant } = typed(env, node, 'number', role);
  if (bound === undefined) return (scope) => Math.max(0, toWhole(run(scope)));
  if (constant !== undefined) checkLimit(env, node, toWhole(constant.value), bound);
  return (scope) => withinLimit(bound.limit, Math.max(0, toWhole(run(scope))));
}
