/** `table d6 { … }`: the first row that holds the number runs. */
import type { TableRow } from '../../../grammar/syntax/index.ts';
import type { Expression } from '../../engine/index.ts';
import { exactValue, typed } from '../expressions/compile.ts';
import { noteBound } from '../expressions/curiosity.ts';
import { reportForegone, rollForClass } from '../expressions/dice.ts';
import { toWhole } from '../words/numbers.ts';
import type { Assembler } from './assembler.ts';
import { emitBlock, type Of } from './blocks.ts';
import type { Site } from './site.ts';

type Stretch = readonly [from: number, to: number];

function stretchesOf({ ranges }: TableRow): Stretch[] {
  return ranges.map(({ from, to = from }) => {
    const [one, other] = [toWhole(exactValue(from)), toWhole(exactValue(to))];
    return [Math.min(one, other), Math.max(one, other)];
  });
}

function overlap(these: readonly Stretch[], those: readonly Stretch[]): boolean {
  return these.some(([from, to]) => those.some(([start, end]) => from <= end && start <= to));
}

export function emitTable(site: Site, out: Assembler, node: Of<'table'>): void {
  const { env } = site;
  const { run, sides, range, rolled } = typed(env, node.value, 'number', '`table`');
  const rows = node.rows.lines.map((row) => ({ row, stretches: stretchesOf(row) }));
  noteBound(
    env,
    node.value,
    rows.flatMap(({ stretches }) => stretches.flat()),
  );
  rows.forEach(({ row, stretches }, at) => {
    const earlier = rows.slice(0, at).map((each) => each.stretches);
    if (earlier.some((each) => (stretches.length === 0 ? each.length === 0 : overlap(each, stretches)))) {
      env.compilation.context.report('repeated-line', row.keyword, {
        title: 'An earlier row already holds this number',
        hint: 'give each number one row.',
      });
    } else if (rolled && range && stretches.length > 0 && !overlap(stretches, [[range.min, range.max]])) {
      reportForegone(env, row.keyword, false, `The roll is always from ${range.min} to ${range.max}.`);
    }
  });
  const otherwise = rows.findIndex(({ stretches }) => stretches.length === 0);
  const rowOf = (value: number): number => {
    const found = rows.findIndex(({ stretches }) => overlap(stretches, [[value, value]]));
    return found >= 0 ? found : otherwise >= 0 ? otherwise : rows.length;
  };
  const chosen: Expression =
    sides === undefined
      ? (scope): number => rowOf(toWhole(run(scope)))
      : (scope): number => rollForClass(scope, sides, rowOf);
  emitCases(
    site,
    out,
    node,
    () => out.store(node, env.nextSlot, chosen),
    rows.map(({ row }, at) => ({ ...row, value: at })),
  );
}

/** Runs the block whose value `select` puts into the next free slot. */
export function emitCases(
  site: Site,
  out: Assembler,
  node: Of<'table' | 'chooseOne'>,
  select: () => void,
  cases: readonly (Pick<TableRow, 'body' | 'start' | 'end'> & { readonly value: number | string })[],
): void {
  const slot = site.env.nextSlot;
  select();
  const ends = cases.map((each) => {
    const next = out.unless(node, (scope) => scope.locals[slot] === each.value);
    out.clear(each, slot, slot + 1);
    emitBlock(site, out, each.body, each);
    const end = out.skip(node);
    next();
    return end;
  });
  for (const land of ends) land();
  out.clear(node, slot, slot + 1);
}
