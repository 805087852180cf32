/** House rules, and the variants that bring them to a setup. */
import type { Name, SetupLine } from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS, STANDARD_RULES } from '../../engine/index.ts';
import { clashesWith } from '../checks/variant-checks.ts';
import { dealtVariants } from '../expansions/content.ts';
import type { SetupBuilder } from './builder.ts';
import { HOUSE_WORDS } from './word-sets.ts';

export function readHouseRule({ name, value, keyword }: SetupLine & { kind: 'house' }, builder: SetupBuilder): void {
  const { context, draft } = builder;
  const rule = HOUSE_WORDS.require(name, context);
  if (rule === null) return;
  builder.once.add(`\`house ${rule}\``, keyword);
  const standard = STANDARD_RULES[rule];
  const given = builder.read.choice(value, typeof standard === 'number' ? 'number' : 'truth');
  if (given === undefined) return;
  const least = rule === 'daemon_save_bonus' ? -PLAY_LIMITS.amount : 0;
  const isInRange = typeof given !== 'number' || (given >= least && given <= PLAY_LIMITS.amount);
  if (typeof given === typeof standard && isInRange) {
    draft.house = { ...draft.house, [rule]: given };
    return;
  }
  const wanted =
    typeof standard === 'boolean' ? '`true` or `false`' : `a whole number${least === 0 ? ', 0 or more' : ''}`;
  context.report('bad-house-rule', value, {
    title: `${rule} takes ${wanted}`,
    hint: `the standard rule has ${standard}.`,
  });
}

export function readVariants(names: readonly Name[], builder: SetupBuilder): void {
  const { context, draft } = builder;
  for (const [variant, name] of builder.each(names, 'variant')) {
    const dealt = draft.dealt ? dealtVariants(context.symbol.module) : [];
    // Naming a variant that is in force already does no harm.
    const others = [...dealt, ...draft.variants].filter(({ key }) => key !== variant.key);
    for (const clash of clashesWith(variant, others)) context.report('variant-clash', name, clash);
    draft.variants = [...draft.variants.filter(({ key }) => key !== variant.key), variant];
  }
}
