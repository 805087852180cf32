/** How an expression learns which places touch. */
import { layoutOf, PRINTED_LAYOUT, type Expression, type Layout } from '../../engine/index.ts';
import { codeLinesIn } from '../cards/counter-names.ts';
import type { Module } from '../module.ts';
import type { Environment } from './environment.ts';
import { StatelessScope } from './term.ts';

function hasBorders({ syntax }: Module): boolean {
  return syntax.file.declarations.flatMap(codeLinesIn).some(({ kind }) => kind === 'link' || kind === 'wall');
}

function seesBorders(module: Module): boolean {
  const imported = [...module.imported.arrivals.values()].map((arrival) => arrival.module);
  return [module, ...imported].some((each) => each.once(hasBorders));
}

/**
 * A file with no link or wall in sight is checked against the printed board. Its cards still ask the position in play,
 * since another file may bring them together with one.
 */
export function readLayout({ compilation }: Environment): Expression<Layout> {
  if (compilation.context.symbol.module.once(seesBorders)) compilation.reads++;
  else compilation.layoutReads++;
  return (scope) => (scope instanceof StatelessScope ? PRINTED_LAYOUT : layoutOf(scope.state));
}
