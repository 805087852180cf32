/** How an expression learns which places touch. */
import { layoutOf, PRINTED_LAYOUT, type Expression, type Layout } from '../../engine/index.ts';
import { bordersInSight } from '../names/borders-in-sight.ts';
import type { Environment } from './environment.ts';
import { StatelessScope } from './term.ts';

/**
 * A file with no link or wall in sight is checked against the printed board. Its cards still ask the position in play,
 * since another file may bring them together with one.
 */
export function readLayout({ compilation }: Environment): Expression<Layout> {
  if (compilation.context.symbol.module.once(bordersInSight).size > 0) compilation.reads++;
  else compilation.layoutReads++;
  return (scope) => (scope instanceof StatelessScope ? PRINTED_LAYOUT : layoutOf(scope.state));
}
