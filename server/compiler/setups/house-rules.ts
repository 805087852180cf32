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

/** Naming a variant that is in force already does no harm. */
export function readVariants(names: readonly Name[], builder: SetupBuilder): void {
  const { draft } = builder;
  for (const [variant] of builder.each(names, 'variant'))
    draft.variants = [...draft.variants.filter(({ key }) => key !== variant.key), variant];
}

/** Each clash is shown at the name that brings it about, or else at the deal or the `from`. */
export function checkVariantsInForce(lines: readonly SetupLine[], from: Name | undefined, builder: SetupBuilder): void {
  const { context, draft } = builder;
  const { module } = context.symbol;
  const dealt = draft.dealt ? dealtVariants(module) : [];
  const all = [...dealt.filter(({ key }) => draft.variants.every((listed) => listed.key !== key)), ...draft.variants];
  const names = lines.flatMap((line) => (line.kind === 'variant' ? line.names : []));
  const deal = lines.find(({ kind }) => kind === 'deal')?.keyword;
  const isExpansion = module.names.ofKind('expansion').length > 0;
  // What a setup of this file has, or this expansion deals, has been reported there.
  const borrowed = from && module.lookup(from.key, ['setup'])?.module !== module ? from : undefined;
  all.forEach((variant, at) => {
    const isTold = isExpansion && dealt.includes(variant);
    const span = names.find(({ key }) => key === variant.key) ?? (isTold ? undefined : (deal ?? borrowed));
    if (span) for (const clash of clashesWith(variant, all.slice(0, at))) context.report('variant-clash', span, clash);
  });
}
