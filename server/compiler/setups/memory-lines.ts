/** The lines of a setup that say what cards remember: counters, and lasting effects that are in force. */
import { nameKey } from '../../../grammar/keys.ts';
import type { CounterLine, Name, SetupLine, SetupValue as WrittenValue } from '../../../grammar/syntax/index.ts';
import { ANY_LEGION, playerRef, sameChoice, SLOT, type Choice, type SetupValue } from '../../engine/index.ts';
import type { LastingPart } from '../cards/card-record.ts';
import { CARD_KINDS, KINDS } from '../names/kinds.ts';
import { spelled } from '../names/spelling.ts';
import { listed } from '../../text/english.ts';
import type { GlobalSymbol, WordSymbol } from '../names/symbols.ts';
import { fitting } from '../names/unknown-names.ts';
import { fits, isListType, itemType, typeName, type ValueType } from '../words/types.ts';
import type { SetupBuilder } from './builder.ts';
import { wholeNumber } from './literals.ts';
import { isInPosition, typeOfChoice } from './presence.ts';

type LastingLine = SetupLine & { kind: 'lasting' };
type Source = GlobalSymbol<(typeof CARD_KINDS)[number] | 'define'>;

/** What `with` takes besides the names that the block reads. */
const EXTRAS = {
  holder: 'What `this card` is, where that is not the card named.',
  copy: 'Which copy of the card the effect belongs to, where several are in play.',
  copied: '`true` where the effect belongs to the copy of a spell, and not to a real card.',
} as const;

function counterSymbol(name: string): WordSymbol {
  return { kind: 'counter', name, help: 'A counter.' };
}

function itemsOf(value: WrittenValue): readonly Exclude<WrittenValue, { kind: 'valueList' }>[] {
  return value.kind === 'valueList' || value.kind === 'list' ? value.items : [value];
}

/** Something that must be in the position, which is known only once all lines are read. */
function readThing(written: Exclude<WrittenValue, { kind: 'valueList' }>, builder: SetupBuilder): Choice | undefined {
  const { context, draft, read } = builder;
  const thing = read.choice(written, 'thing');
  if (thing === undefined) return undefined;
  builder.finalChecks.push(() => {
    if (isInPosition(thing, draft)) return;
    context.report('not-in-play', written, {
      title: `${context.source.textOf(written)} is not in play`,
      hint: 'name a player or a place, or a card, daemon or piece that this setup holds.',
    });
  });
  return thing;
}

/** `holder` is the player whose block the line is in. */
export function readCounter(line: CounterLine, holder: Choice, builder: SetupBuilder): void {
  const { context, draft } = builder;
  const known = context.vocabulary('counter');
  const declared = known.get(line.name.word);
  if (declared !== undefined) context.refer(line.name, counterSymbol(declared));
  else {
    const hint = `a card declares one with \`counter ${line.name.text}\`.`;
    context.unknown(line.name, {
      what: 'counter',
      candidates: () => fitting([...known.values()].map(counterSymbol)),
      hint,
    });
  }
  const count = wholeNumber(line.amount, { what: 'The number of counters', least: 0 }, context);
  if (!line.on && holder === null) {
    const hint = 'add `on` and a card, player, daemon, piece or section.';
    context.report('missing-line', line.keyword, { title: 'These counters are on nothing', hint });
  }
  for (const on of line.on ? itemsOf(line.on).map((item) => readThing(item, builder)) : [holder]) {
    if (on !== undefined) draft.counters.push({ on, name: line.name.word, count });
  }
}

function readValue(written: WrittenValue, type: ValueType, builder: SetupBuilder): SetupValue {
  const { context, read } = builder;
  const isListed = written.kind === 'valueList' || written.kind === 'list';
  const values = itemsOf(written).map((item) => read.choice(item, typeName(itemType(type))));
  const known = values.filter((value) => value !== undefined);
  if ((isListed && !isListType(type)) || !known.every((value) => fits(typeOfChoice(value), itemType(type)))) {
    context.report('bad-lasting', written, {
      title: `This must be of the type ${typeName(type)}`,
      hint: 'give a value of that type.',
    });
  }
  return isListType(type) ? known : (known[0] ?? null);
}

function findPart(line: LastingLine, source: Source, builder: SetupBuilder): LastingPart | undefined {
  const { context } = builder;
  const { parts } = source.record;
  if (parts.length > 0) {
    const bounds = { what: `A part of ${spelled(source)}`, least: 1, most: parts.length };
    return parts[(line.part ? wholeNumber(line.part, bounds, context) : 1) - 1];
  }
  if (source.compilation.errorCount > 0) return undefined;
  context.report('bad-lasting', line.card, {
    title: `${spelled(source)} has no \`until\`, \`attach\` or \`at next\` block`,
    hint:
      source.kind === 'hell'
        ? `a permanent is put into play with \`permanent ${spelled(source)}\`.`
        : source.kind === 'variant'
          ? `a variant is put in force with \`variant ${spelled(source)}\`.`
          : 'name a card that has one.',
  });
  return undefined;
}

function usualHolder(source: Source, builder: SetupBuilder): Choice {
  if (source.kind === 'define') return null;
  if (source.kind === 'section') return builder.context.placeOf(source);
  if (source.kind === 'lieutenant' || source.kind === 'unit') return { ...ANY_LEGION, kind: source.record.def };
  return source.record.def;
}

function reportUnknownName(name: Name, part: LastingPart, builder: SetupBuilder): void {
  const names = part.names.map((each): WordSymbol => ({
    kind: 'word',
    name: each.name,
    help: '',
    detail: typeName(each.type),
  }));
  const hint =
    names.length > 0
      ? `it reads ${listed(
          names.map((each) => each.name),
          'and',
        )}.`
      : 'it reads no names.';
  const extras = Object.entries(EXTRAS).map(([extra, help]): WordSymbol => ({ kind: 'word', name: extra, help }));
  builder.context.unknown(name, { what: 'name in that block', candidates: () => fitting([...names, ...extras]), hint });
}

export function readLasting(line: LastingLine, builder: SetupBuilder): void {
  const { context, draft, read } = builder;
  const source = context.require(line.card, [...CARD_KINDS, 'define']);
  const part = source && findPart(line, source, builder);
  const you = line.for ? playerRef(read.seat(line.for)) : undefined;
  if (!source || !part) return;

  const locals = new Map<number, SetupValue>([[SLOT.source, part.source]]);
  if (you !== undefined) locals.set(SLOT.you, you);
  let holder = usualHolder(source, builder);
  let instance: number | null = null;
  let copied = false;
  for (const { name, value } of line.values) {
    const local = part.names.find((each) => nameKey(each.name) === name.key);
    if (local) locals.set(local.slot, readValue(value, local.type, builder));
    else if (name.key === 'copy' && value.kind === 'number')
      instance = wholeNumber(value, { what: 'A copy', least: 1 }, context) - 1;
    else if (name.key === 'copied') copied = readValue(value, 'truth', builder) === true;
    else if (name.key === 'holder' && value.kind !== 'valueList') holder = read.choice(value, 'thing') ?? null;
    else reportUnknownName(name, part, builder);
  }
  if (KINDS[source.kind].family !== 'card' && !locals.has(SLOT.self)) locals.set(SLOT.self, holder);
  const missing = part.names.filter(({ slot }) => slot !== SLOT.card && !locals.has(slot));
  if (
    missing.length > 0 &&
    !line.values.some(
      ({ name }) => !Object.hasOwn(EXTRAS, name.key) && part.names.every((each) => each.key !== name.key),
    )
  ) {
    const wanted = missing.map(({ name, slot }) => (slot === SLOT.you ? '`for PLAYER`' : `\`with ${name}: VALUE\``));
    context.report('bad-lasting', line.card, {
      title: `This effect needs a value for ${listed(
        missing.map(({ name }) => name),
        'and',
      )}`,
      hint: `add ${listed(wanted, 'and')}.`,
    });
  }
  const bearer = part.bearer === null ? null : ((locals.get(part.bearer.slot) ?? null) as Choice);
  instance ??= draft.lasting.filter((other) => other.def === part.def && sameChoice(other.holder, holder)).length;
  draft.lasting.push({ def: part.def, holder, instance, copied, locals, bearer });
}
