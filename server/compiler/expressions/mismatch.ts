/** The message for a value of the wrong type. */
import type { Span } from '../../../grammar/syntax/index.ts';
import { propertiesOf } from '../words/properties.ts';
import { aType, fits, isKindOf, isListType, itemType, type BaseType, type ValueType } from '../words/types.ts';
import type { Environment } from './environment.ts';
import { UNKNOWN, type Term } from './term.ts';

const EXAMPLES: Partial<Record<BaseType, string>> = {
  number: '`2`, `d6` or `count(legions)`',
  truth: '`turn > 2`',
  player: '`you` or `first(players)`',
  daemon: '`caster` or `first(daemons)`',
  piece: '`legions at Limbo.A`',
  section: '`Limbo.A`',
  place: '`Limbo.A` or `Antehell`',
  area: '`Limbo.A`, `Limbo` or `Antehell`',
  card: '`this card` or `random(you.hand)`',
  visitor: '`Uriel`',
  die: 'the `r` of `on rolled r: die`',
};

function hintFor(text: string, actual: ValueType, wanted: ValueType): string {
  const item = itemType(wanted);
  if (isListType(actual)) {
    if (wanted === 'truth') return `to ask whether it has any item, write \`any(${text})\`.`;
    if (wanted === 'number') return `write \`${actual.list === 'number' ? 'sum' : 'count'}(${text})\`.`;
    if (!isListType(wanted) && fits(actual.list, item))
      return 'take one item with `first(…)`, `random(…)` or `choose`, or go through all with `for`.';
  } else {
    if (wanted === 'truth' && actual === 'number') return `compare it with something, as in \`${text} > 0\`.`;
    const ways = [...propertiesOf(actual).values()].filter(({ type }) => fits(type, wanted)).reverse();
    if (ways.length > 0)
      return `did you mean ${ways
        .slice(0, 3)
        .map(({ name }) => `\`${text}.${name}\``)
        .join(' or ')}?`;
    if (isListType(wanted)) return `a list of one is written \`[${text}]\`.`;
    if (isKindOf(item, 'piece') || item === 'daemon' || item === 'section') {
      const link = actual === 'player' ? 'of' : isKindOf(actual, 'area') && item !== 'daemon' ? 'at' : null;
      if (link !== null) return `did you mean \`${item}s ${link} ${text}\`?`;
    }
  }
  const example = EXAMPLES[item];
  return example === undefined ? `give it ${aType(wanted)}.` : `give it something like ${example}.`;
}

/** Reports it, and gives the term that stands for a mistake. */
export function reportMismatch(
  env: Environment,
  span: Span,
  actual: ValueType,
  wanted: ValueType | readonly [BaseType, ...BaseType[]],
  role: string,
): Term {
  const { context } = env.compilation;
  const choices: readonly [ValueType, ...ValueType[]] =
    typeof wanted === 'string' || 'list' in wanted ? [wanted] : wanted;
  const written = context.source.textOf(span);
  const text = written.length > 40 || /[\r\n]/.test(written) ? '…' : written;
  context.report('wrong-type', span, {
    title: `${role} needs ${choices.map(aType).join(' or ')}, but ${text === '…' ? 'this' : `\`${text}\``} is ${aType(actual)}`,
    hint: hintFor(text, actual, choices[0]),
  });
  return UNKNOWN;
}
