/** Whether a file can meet a link or a wall. */
import type { Border } from '../../engine/index.ts';
import { codeLinesIn } from '../cards/counter-names.ts';
import type { Module } from '../module.ts';

function ownBorders({ syntax }: Module): Border['kind'][] {
  const lines = syntax.file.declarations.flatMap(codeLinesIn);
  return lines.flatMap(({ kind }) => (kind === 'link' || kind === 'wall' ? kind : []));
}

/** The kinds that stand in a file, or in one that it imports. */
export function bordersInSight(module: Module): ReadonlySet<Border['kind']> {
  const imported = [...module.imported.arrivals.values()].map((arrival) => arrival.module);
  return new Set([module, ...imported].flatMap((each) => each.once(ownBorders)));
}
