/** Lists of things, narrowed by side, owner, place and test. */
import type { Expression as Syntax, ExpressionOf, Filters, Name, Span } from '../../../grammar/syntax/index.ts';
import { isA, isList, piecesAt, sameValue, SLOT } from '../../engine/index.ts';
import type { Expression, Scope, Seat, State, Value } from '../../engine/index.ts';
import { KINDS, type Kind } from '../words/kinds.ts';
import { freshest, itemsOf, liesIn, NOTHING, ownerOf, placesIn, seatOf } from '../words/readers.ts';
import { fits, itemType, listOf, typeName, type BaseType } from '../words/types.ts';
import { symbolOf } from '../words/word.ts';
import { asList, oneOrMany, termOf, typed } from './compile.ts';
import { asking, declare, findLocal, noteRead, provide, reportIfRepeated, requireGiven } from './environment.ts';
import type { Environment, Facts, Local } from './environment.ts';
import { countTests, metered } from './metering.ts';
import { truthOf, UNKNOWN, type Draft, type Wish } from './term.ts';

/** Each level multiplies the work by the length of a list, inside one step that nothing can interrupt. */
export const MAX_NESTED_TESTS: number = 4;

/** The scope in which `it`, and the name being bound, stand for each item of a list in turn. */
export function itemScope(
  env: Environment,
  node: Span & Pick<Filters, 'as'>,
  facts: Facts,
  question: string,
): [Environment, Local] {
  if (env.loops === MAX_NESTED_TESTS) {
    env.compilation.context.report('over-limit', node, {
      title: `At most ${MAX_NESTED_TESTS} tests of lists may stand inside one another`,
      hint: 'work out the inner list first, with `let`.',
    });
  }
  const [inner, item] = provide({ ...asking(env, question), binder: null, loops: env.loops + 1 }, 'it', facts);
  env.compilation.locals.set(node, item);
  if (node.as) reportIfRepeated(env, node.as, 'item');
  const named = (scope: Environment, name?: Name | null): Environment =>
    name ? declare(scope, name, { ...facts, slot: item.slot, original: item })[0] : scope;
  return [named(named(inner, env.binder), node.as), item];
}

function isAt(state: State, item: Value, area: Value): boolean {
  if (isA('piece', item)) return liesIn(item.place, area);
  if (isA('place', item)) return liesIn(item, area);
  if (isA('player', item)) return state.pieces.some((piece) => piece.owner === item.seat && liesIn(piece.place, area));
  return placesIn(item).some((place) => liesIn(place, area));
}

function isOwnedBy(owner: Seat | null, players: Value): boolean {
  return isList(players)
    ? players.some((player) => isOwnedBy(owner, player))
    : owner !== null && owner === seatOf(players);
}

function isOnSide(side: string, scope: Scope, item: Value): boolean {
  const owner = ownerOf(scope.state, item);
  if (side === 'neutral') return owner === null;
  const yours = owner !== null && owner === seatOf(scope.locals[SLOT.you]);
  // An independent piece is everyone's enemy (G1), but a section that nobody controls is nobody's.
  return side === 'your' ? yours : !yours && (owner !== null || isA('piece', item));
}

function checkApplies(env: Environment, span: Span, word: string, type: BaseType, types: readonly BaseType[]): void {
  if (types.some((each) => fits(type, each))) return;
  env.compilation.context.report('wrong-type', span, {
    title: `\`${word}\` cannot narrow ${typeName(type)}s, which have no ${word === 'at' ? 'place on the board' : 'owner'}`,
    hint: 'narrow them with `where` instead.',
  });
}

const OWNED: readonly BaseType[] = ['piece', 'daemon', 'place', 'card', 'player'];

interface Source extends Pick<Draft, 'range' | 'size' | 'rolled' | 'meaning'> {
  readonly type: BaseType;
  readonly items: Expression<readonly Value[]>;
  readonly matches: (value: Value) => boolean;
  /** Whether `matches` alone says if a value is among the items. */
  readonly complete: boolean;
}

function narrow(outer: Environment, node: Span & Filters, source: Source): Draft {
  const { type, items, matches, range, rolled } = source;
  const env = { ...outer, binder: null };
  env.compilation.reads++;
  const side = node.side?.word;
  if (node.side) checkApplies(env, node.side, node.side.word, type, OWNED);
  if (node.side && side !== 'neutral') requireGiven(env, 'you', node.side, side);
  if (node.of) checkApplies(env, node.of, 'of', type, OWNED);
  if (node.at) checkApplies(env, node.at, 'at', type, ['piece', 'area', 'player']);
  const of = node.of && oneOrMany(env, node.of, ['player'], '`of`').run;
  const at = node.at && oneOrMany(env, node.at, ['area'], '`at`').run;
  const [inner, { slot }] = node.where
    ? itemScope(outer, node, { type, range, rolled, fresh: true }, 'where')
    : [env, { slot: 0 }];
  const test = node.where && truthOf(typed(inner, node.where, 'truth', '`where`'));

  const passes = (scope: Scope, item: Value, owners: Value, area: Value): boolean => {
    if (!matches(item) || (at && !isAt(scope.state, item, area))) return false;
    if ((side && !isOnSide(side, scope, item)) || (of && !isOwnedBy(ownerOf(scope.state, item), owners))) return false;
    if (!test) return true;
    scope.locals[slot] = item;
    const holds = test(scope);
    scope.locals[slot] = null;
    return holds;
  };
  const isNested = outer.loops > 0;
  const siftAll = (scope: Scope, found: Value[] | null): number => {
    const listed = items(scope);
    const owners = of ? of(scope) : null;
    const area = at ? at(scope) : null;
    const all = listed === scope.state.pieces && isA('place', area) ? piecesAt(scope.state, area) : listed;
    if (isNested) countTests(all.length);
    let count = 0;
    for (const item of all) {
      if (!passes(scope, item, owners, area)) continue;
      count++;
      found?.push(item);
    }
    return count;
  };
  const sift = test ? metered(outer, siftAll) : siftAll;
  const run: Expression = (scope) => {
    const found: Value[] = [];
    sift(scope, found);
    return found;
  };
  const isAmong = (scope: Scope, value: Value): boolean =>
    matches(value) && passes(scope, value, of ? of(scope) : null, at ? at(scope) : null);
  const contains = test ? metered(outer, isAmong) : isAmong;
  return {
    type: listOf(type),
    run,
    count: (scope) => sift(scope, null),
    contains: source.complete ? contains : undefined,
    meaning: source.meaning,
    size: source.size && { min: 0, max: source.size.max },
    range,
    rolled,
  };
}

function sourceOf(kind: Kind): Source {
  const among = kind.among ?? ((): readonly Value[] => NOTHING);
  const { type, matches } = kind;
  return { type, matches, items: (scope) => among(scope.state), complete: true, meaning: { is: 'kind', kind } };
}

export function selectAll(env: Environment, kind: Kind): Draft {
  return narrow(env, { start: 0, end: 0 }, sourceOf(kind));
}

export function compileSelection(env: Environment, node: ExpressionOf<'selection'>): Draft {
  const kind = KINDS.get(node.what.word);
  if (kind === undefined) return UNKNOWN;
  env.compilation.context.refer(node.what, symbolOf('type', kind));
  return narrow(env, node, sourceOf(kind));
}

/** `bid of p`: what one player picked. */
function compilePick(env: Environment, local: Local, pickers: Local, player: Syntax): Draft {
  const who = typed(env, player, 'player', '`of`').run;
  noteRead(env, pickers);
  const run: Expression = (scope) => {
    const wanted = who(scope);
    const at = itemsOf(scope.locals[pickers.slot]).findIndex((picker) => sameValue(picker, wanted));
    return itemsOf(scope.locals[local.slot])[at] ?? null;
  };
  return { type: itemType(local.type), run, meaning: { is: 'pick', local } };
}

export function compileFilter(env: Environment, node: ExpressionOf<'filter'>, wish: Wish): Draft {
  const term = termOf({ ...env, binder: null }, node.source, wish);
  const local = node.source.kind === 'name' ? findLocal(env, node.source.name) : null;
  if (local?.pickers && node.of && !node.at && !node.where) return compilePick(env, local, local.pickers, node.of);
  if (node.source.kind === 'name' && term.meaning?.is === 'kind') return narrow(env, node, sourceOf(term.meaning.kind));
  const { type, run, range, size, rolled } = asList(env, node.source, term, node.where ? '`where`' : 'A selection');
  const items: Source['items'] = fits(itemType(type), 'piece')
    ? (scope): Value[] => itemsOf(run(scope)).map((item) => freshest(scope.state, item))
    : (scope): readonly Value[] => itemsOf(run(scope));
  const narrowed = narrow(env, node, {
    type: itemType(type),
    items,
    matches: () => true,
    complete: false,
    range,
    size,
    rolled,
  });
  return type === 'unknown' ? UNKNOWN : narrowed;
}
