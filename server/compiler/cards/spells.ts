/** The requirement, targets, cost and effect of an Arcana card or an action. */
import type { Span, SpellLine, Statement, TargetLine } from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS, SLOT, type Expression, type SpellDef, type TargetDef } from '../../engine/index.ts';
import { typed } from '../expressions/compile.ts';
import { asking, declare, reportIfRepeated, withIt, type Environment, type Local } from '../expressions/environment.ts';
import { requireKind } from '../expressions/kind-names.ts';
import { amountOf } from '../expressions/limits.ts';
import { reportMismatch } from '../expressions/mismatch.ts';
import { blamed, originOf } from '../expressions/questions.ts';
import { StatelessScope, truthOf } from '../expressions/term.ts';
import { FIXED_COSTS } from '../words/property-readers.ts';
import { NOTHING } from '../words/readers.ts';
import { commonType } from '../words/types.ts';
import { programOf } from './blocks.ts';
import { onlyLine } from './card-lines.ts';
import type { NamedValue } from './card-record.ts';
import { allLines } from './counter-names.ts';
import { domainFrom, type Domain } from './domains.ts';
import type { Site } from './site.ts';
import { allOf } from './watches.ts';

function domainOf(env: Environment, line: TargetLine): Domain {
  const kind = line.type && requireKind(env, line.type);
  const listed = line.from && domainFrom(env, line.name, line.from, line.to);
  if (!kind) return listed ?? { type: 'unknown', items: () => NOTHING };
  const { type, among, matches } = kind;
  if (line.type?.list || (!listed && !among)) {
    env.compilation.context.report('impossible-effect', line.type ?? line, {
      title: line.type?.list ? 'A target is one thing, not a list' : `Nothing says what \`${line.name.text}\` can be`,
      hint: line.type?.list
        ? 'write one `target` line for each.'
        : `write \`target ${line.name.text}: number from 1 to 6\`.`,
    });
  }
  if (listed && line.from && commonType(listed.type, type) === null)
    reportMismatch(env, line.from, { list: listed.type }, { list: type }, 'This target');
  const items: Domain['items'] =
    listed?.items ?? ((scope): ReturnType<Domain['items']> => among?.(scope.state) ?? NOTHING);
  return { type, items: (scope) => items(scope).filter(matches) };
}

function compileTarget(outer: Environment, line: TargetLine): [Environment, Local, TargetDef] {
  const origin = originOf(outer.compilation.context, line);
  reportIfRepeated(outer, line.name, 'target');
  const { type, items } = domainOf(asking(outer, 'target'), line);
  const [env, local] = declare(outer, line.name, { type });
  const accepts = line.where && truthOf(typed(withIt(asking(env, 'target'), local), line.where, 'truth', '`where`'));
  // Its own test does not count as a use.
  env.compilation.used.delete(local);
  // A card is still in the hand while its targets are chosen, but is never its own target.
  const others: Domain['items'] = (scope) => items(scope).filter((card) => card !== scope.locals[SLOT.card]);
  const domain = blamed(origin, type === 'card' ? others : items);
  return [
    env,
    local,
    { name: line.name.text, slot: local.slot, domain, accepts: accepts ? blamed(origin, accepts) : null },
  ];
}

/** Compiles something, and tells whether it read any of the targets. */
function seeing<Result>(env: Environment, targets: readonly Local[], compile: () => Result): [Result, boolean] {
  const { used } = env.compilation;
  const earlier = targets.filter((target) => used.delete(target));
  const result = compile();
  const sees = targets.some((target) => used.has(target));
  for (const target of earlier) used.add(target);
  return [result, sees];
}

function warnOfUnused({ compilation }: Environment, targets: readonly [TargetLine, Local][]): void {
  for (const [{ name }, local] of targets) {
    if (compilation.used.has(local)) continue;
    compilation.context.report('unused-target', name, {
      title: `The target \`${name.text}\` is never used`,
      explanation: 'A player has to choose it, and the choice changes nothing.',
      hint: 'use it in the effect, or take this line out.',
    });
  }
}

function compileCost(
  env: Environment,
  line: (SpellLine & { kind: 'cost' }) | undefined,
): [Expression<number>, number | null] {
  if (line === undefined) return [() => 0, 0];
  const cost = amountOf(asking(env, 'cost'), line.amount, '`cost`', { limit: 'amount', what: 'souls' });
  const { constant, range } = env.compilation.terms.get(line.amount) ?? {};
  const fixed = constant && range && range.max <= PLAY_LIMITS.amount ? cost(new StatelessScope()) : null;
  return [blamed(originOf(env.compilation.context, line), cost), fixed];
}

export function compileSpell(
  site: Site,
  span: Span,
  lines: readonly (SpellLine | Statement)[],
  incomplete: boolean,
): { spell: SpellDef; targets: NamedValue[] } {
  const { context } = site.env.compilation;
  let { env } = site;
  const { orders } = env.compilation;
  const declared: [TargetLine, Local][] = [];
  const targets: TargetDef[] = [];
  for (const line of lines) {
    if (line.kind !== 'target') continue;
    const [inner, local, target] = compileTarget(env, line);
    env = inner;
    declared.push([line, local]);
    targets.push(target);
  }
  const locals = declared.map(([, local]) => local);
  const requirements = lines.flatMap((line) => {
    if (line.kind !== 'requires') return [];
    const compile = (): Expression<boolean> =>
      truthOf(typed(asking(env, 'requires'), line.condition, 'truth', '`requires`'));
    const [test, late] = seeing(env, locals, compile);
    return [{ test: blamed(originOf(context, line), test), late }];
  });
  // A requirement that speaks of a target can only be asked once that has been chosen.
  const last = targets.pop();
  if (last)
    targets.push({
      ...last,
      accepts: allOf([last.accepts, ...requirements.filter(({ late }) => late).map(({ test }) => test)]),
    });
  const requires = allOf(requirements.filter(({ late }) => !late).map(({ test }) => test));
  const [[cost, fixed], costSeesTargets] = seeing(env, locals, () =>
    compileCost(env, onlyLine(context, lines, 'cost')),
  );

  const discerns = env.compilation.orders > orders;
  const block = onlyLine(context, lines, 'effect');
  const statements = lines.flatMap((line) => {
    if (line.kind === 'effect') return line.body.lines;
    return line.kind === 'target' || line.kind === 'cost' || line.kind === 'requires' ? [] : [line];
  });
  const effect = programOf({ ...site, env }, block ?? span, statements);
  const isManual = statements.some((line) => line.kind === 'manual');
  const isWhole =
    !incomplete &&
    !block?.body.incomplete &&
    !allLines(lines).some((line) => line.broken || ('body' in line && line.body.incomplete));
  if (isWhole && !isManual && (block || statements.length > 0)) warnOfUnused(env, declared);

  const spell: SpellDef = { type: 'spell', requires, targets, cost, costSeesTargets, discerns, effect };
  if (fixed !== null) FIXED_COSTS.set(spell, fixed);
  return { spell, targets: locals.map(({ symbol, type }) => ({ name: symbol.name, type })) };
}
