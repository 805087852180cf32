/** What a name in an expression stands for. A user's name wins over a word of the language. */
import { nameKey, wordKey } from '../../../grammar/keys.ts';
import type { Name } from '../../../grammar/syntax/index.ts';
import { currentDie } from '../../engine/effects.ts';
import { findLieutenant, playerRef, type Value } from '../../engine/index.ts';
import type { Candidate, GlobalSymbol, Referent } from '../names/symbols.ts';
import { WORD_VALUES } from '../words/choices.ts';
import { FUNCTION_WORDS, MEASURE_WORDS } from '../words/functions.ts';
import { GLOBALS, GLOBAL_WORDS, SCOPED, type GlobalName, type ScopedKey } from '../words/givens.ts';
import { KINDS, KIND_WORDS } from '../words/kinds.ts';
import { fits, itemType, listOf, typeName, type ValueType } from '../words/types.ts';
import { symbolOf } from '../words/word.ts';
import { addMeasure } from './calls.ts';
import { noteCuriosity } from './curiosity.ts';
import { findGiven, findLocal, noteRead, requireGiven, visibleLocals } from './environment.ts';
import type { Environment, Local } from './environment.ts';
import { findUnitKind, unitKind } from './kind-names.ts';
import { selectAll } from './selections.ts';
import { UNKNOWN, type Draft } from './term.ts';

const THINGS = ['daemon', 'lieutenant', 'unit', 'circle', 'section'] as const;
const CARDS = ['arcana', 'hell', 'variant'] as const;
type Named = GlobalSymbol<(typeof THINGS)[number] | (typeof CARDS)[number]>;

const SCOPED_KEYS = new Map(Object.entries(SCOPED).map(([key, word]) => [wordKey(word.name), key as ScopedKey]));

export function readLocal(local: Local): Draft {
  const { type, slot, range, size, rolled, fresh } = local;
  const stored: Draft['run'] = local.read ?? ((scope): Value => scope.locals[slot] ?? null);
  const run: Draft['run'] = type === 'die' ? (scope): Value => currentDie(scope.state) ?? stored(scope) : stored;
  return { type, run, range, size, rolled, fresh, meaning: { is: 'local', local: local.original ?? local } };
}

function useLocal(env: Environment, name: Name, local: Local): Draft {
  noteRead(env, local);
  env.compilation.context.refer(name, local.symbol);
  return readLocal(local);
}

function named(type: ValueType, text: string, value: Value): Draft {
  return value === null ? UNKNOWN : { type, run: () => value, meaning: { is: 'named', text } };
}

function useDeclared(env: Environment, symbol: Named): Draft {
  const { context } = env.compilation;
  if (symbol.kind === 'circle') return named('circle', symbol.name, context.circleOf(symbol));
  if (symbol.kind === 'section') {
    return named('section', symbol.declaration.label?.text ?? symbol.name, context.placeOf(symbol));
  }
  if (symbol.kind === 'unit') return selectAll(env, unitKind(symbol));
  // Another declaration is compiled only once play reads it, so this is no constant.
  env.compilation.reads++;
  const meaning = { is: 'named', text: symbol.name } as const;
  if (symbol.kind === 'daemon') return { type: 'daemon', meaning, run: () => symbol.record.def };
  if (symbol.kind !== 'lieutenant') return { type: 'card', meaning, run: () => symbol.record.def };
  const run: Draft['run'] = ({ state }) => findLieutenant(state, symbol.record.def) ?? symbol.record.def;
  return { type: 'lieutenant', meaning, fresh: true, run };
}

function useGlobal(env: Environment, name: Name, word: GlobalName): Draft {
  const { type, value } = word;
  env.compilation.context.refer(name, symbolOf('given', word, typeName(type)));
  if (word.curiosity) noteCuriosity(env, name, word.curiosity);
  const meaning = { is: 'named', text: word.english } as const;
  if (typeof value !== 'function') return { type, meaning, run: () => value };
  env.compilation.reads++;
  return { type, meaning, run: ({ state }) => value(state) };
}

export function tagSymbol(name: string): Referent {
  return { kind: 'tag', name, help: 'A tag of a daemon or a lieutenant.' };
}

/** A word that is a value of the wanted type, such as `Virgin` or `female`. */
function useWord(env: Environment, name: Name, wanted: ValueType | undefined): Draft | null {
  const { context } = env.compilation;
  const type = wanted === undefined ? 'unknown' : itemType(wanted);
  const global = GLOBALS.get(name.word);
  if (type === 'visitor' && global?.type === 'visitor') return useGlobal(env, name, global);
  const tag = type === 'tag' ? context.vocabulary('tag').get(name.word) : undefined;
  if (tag !== undefined) {
    context.refer(name, tagSymbol(tag));
    return named('tag', tag, nameKey(tag));
  }
  const word = WORD_VALUES[type]?.get(name.word.replace(' ', '_'));
  if (word === undefined) return null;
  context.refer(name, symbolOf('word', word, type));
  return { type, run: () => word.value, meaning: { is: 'word', word } };
}

function usePlayer(env: Environment, name: Name): Draft | null {
  const { context, players } = env.compilation;
  const seat = players.findIndex((player) => nameKey(player.name) === name.key);
  const player = players[seat];
  if (player === undefined) return null;
  context.refer(name, player);
  return named('player', player.name, playerRef(seat));
}

function useGiven(env: Environment, name: Name, given: ScopedKey): Draft {
  const local = findGiven(env, given) ?? requireGiven(env, given, name);
  return local === null ? UNKNOWN : useLocal(env, name, local);
}

function useLanguageWord(env: Environment, name: Name): Draft | null {
  const { context, allowed } = env.compilation;
  const global = GLOBALS.get(name.word);
  if (global !== undefined) return global.curiosity ? null : useGlobal(env, name, global);
  if (name.word === 'best' && allowed.has('best')) return addMeasure(env, MEASURE_WORDS[2], name, () => null);
  const given = SCOPED_KEYS.get(name.word);
  const kind = KINDS.get(name.word);
  // `places` is a kind, and `place` is a given name.
  if (kind?.among !== undefined && kind.type !== 'truth' && name.key !== given) {
    context.refer(name, symbolOf('type', kind));
    return selectAll(env, kind);
  }
  return given === undefined || 'yields' in SCOPED[given] ? null : useGiven(env, name, given);
}

function typeOfDeclared({ kind }: Named): ValueType {
  if (kind === 'unit') return listOf('creature');
  return kind === 'arcana' || kind === 'hell' || kind === 'variant' ? 'card' : kind;
}

function candidatesFor(env: Environment, wanted: ValueType = 'unknown'): Candidate[] {
  const { context, players, allowed } = env.compilation;
  const item = itemType(wanted);
  const offer = (target: Referent, type: ValueType): Candidate => ({ target, fits: fits(itemType(type), item) });
  const tags = item === 'tag' ? [...context.vocabulary('tag').values()] : [];
  return [
    ...[...(WORD_VALUES[item]?.values() ?? [])].map((word) => offer(symbolOf('word', word, item), item)),
    ...tags.map((tag) => offer(tagSymbol(tag), 'tag')),
    ...visibleLocals(env).map((local) => offer(local.symbol, local.type)),
    ...players.map((player) => offer(player, 'player')),
    ...GLOBAL_WORDS.map((word) => offer(symbolOf('given', word, typeName(word.type)), word.type)),
    ...KIND_WORDS.filter((kind) => kind.among !== undefined && kind.type !== 'truth').map((kind) =>
      offer(symbolOf('type', { ...kind, name: `${kind.name}s` }), kind.type),
    ),
    ...FUNCTION_WORDS.map((word) => offer(symbolOf('function', word), 'unknown')),
    ...MEASURE_WORDS.filter((word) => allowed.has(word.name)).map((word) =>
      offer(symbolOf('function', word), 'number'),
    ),
    ...context.visible([...THINGS, ...CARDS]).map((symbol) => offer(symbol, typeOfDeclared(symbol))),
  ];
}

/** With no type to go by, as in `show Virgin`, a word has the first type that knows it. */
function useAnyWord(env: Environment, name: Name, wanted: ValueType | undefined): Draft | null {
  const types =
    wanted === 'unknown'
      ? (['aspect', 'tag', 'cause', 'purpose', 'phase', 'timing'] as const)
      : (['aspect', 'tag'] as const);
  return types.reduce<Draft | null>((found, type) => found ?? useWord(env, name, type), null);
}

export function compileName(env: Environment, name: Name, wanted: ValueType | undefined): Draft {
  const { context } = env.compilation;
  const local = findLocal(env, name);
  if (local !== null) return useLocal(env, name, local);
  const declared = (kinds: readonly Named['kind'][]): Draft | null => {
    const symbol = context.find(name, kinds);
    return symbol === null ? null : useDeclared(env, symbol);
  };
  // Titles are quoted, so a card called "Lilith" or "Turn" leaves the bare word alone.
  const titleFirst = name.quoted && (wanted === undefined || fits('card', itemType(wanted)));
  const found =
    useWord(env, name, wanted) ??
    usePlayer(env, name) ??
    declared(titleFirst ? [...CARDS, ...THINGS] : THINGS) ??
    useLanguageWord(env, name) ??
    declared(CARDS) ??
    useAnyWord(env, name, wanted);
  if (found !== null) return found;
  const units = findUnitKind(env, name);
  if (units !== null) return selectAll(env, units);
  const global = name.quoted ? undefined : GLOBALS.get(name.word);
  if (global !== undefined) return useGlobal(env, name, global);
  const given = name.quoted ? undefined : SCOPED_KEYS.get(name.word);
  if (given !== undefined) return useGiven(env, name, given);
  const candidates = (): Candidate[] => candidatesFor(env, wanted);
  if (wanted === 'tag' && name.quoted) {
    context.unknown(name, {
      what: 'tag',
      candidates,
      code: 'unused-tag',
      hint: 'add it to the `tags` line of a daemon or a lieutenant.',
    });
    return named('tag', name.text, name.key);
  }
  const what = wanted !== undefined && (wanted === 'tag' || WORD_VALUES[itemType(wanted)]) ? itemType(wanted) : 'name';
  context.unknown(name, { what, candidates, kinds: name.quoted ? CARDS : ['daemon', 'lieutenant', 'unit'] });
  return UNKNOWN;
}
