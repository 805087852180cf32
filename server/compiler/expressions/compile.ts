/** Checks an expression and turns it into a closure. */
import Fraction from 'fraction.js';
import type { Expression as Syntax, ExpressionOf, NumberLiteral } from '../../../grammar/syntax/index.ts';
import { PlayError, type Value } from '../../engine/index.ts';
import { simplest, type Exact } from '../words/numbers.ts';
import { itemsOf, placesIn } from '../words/readers.ts';
import {
  commonType,
  fits,
  isKindOf,
  isListType,
  itemType,
  listOf,
  type BaseType,
  type ValueType,
} from '../words/types.ts';
import { compileCall } from './calls.ts';
import { compileDice, compileRoll, compileTest } from './dice.ts';
import { requireGiven, type Environment } from './environment.ts';
import { compileMember } from './members.ts';
import { reportMismatch } from './mismatch.ts';
import { compileName, readLocal } from './names.ts';
import { compileBinary, compileUnary } from './operators.ts';
import { keepsDeckOrder } from './order.ts';
import { compilePile, compileTop } from './piles.ts';
import { compileFilter, compileSelection } from './selections.ts';
import { UNKNOWN, StatelessScope, truthOf, type Draft, type Term } from './term.ts';

/** What the surroundings would like. It settles what a bare word means, and never causes a report. */
export interface Wish {
  readonly type?: ValueType;
  /** Nothing will see the order of this list. */
  readonly anyOrder?: boolean;
}

export function exactValue({ digits, percent }: NumberLiteral): Exact {
  if (!percent && /^\d{1,15}$/.test(digits)) return Number(digits);
  const [whole = '0', decimals = ''] = digits.split('.');
  const scale = 10n ** BigInt(decimals.length + (percent ? 2 : 0));
  return simplest(new Fraction(BigInt(whole + decimals), scale));
}

function compileList(env: Environment, node: ExpressionOf<'list'>, wish: Wish): Draft {
  let type: ValueType = 'none';
  const items = node.items.map((item) => {
    const term = termOf(env, item, { type: type === 'none' && wish.type ? itemType(wish.type) : type });
    const common = commonType(type, itemType(term.type));
    if (common === null) reportMismatch(env, item, term.type, type, 'This list');
    type = common ?? 'unknown';
    return term.run;
  });
  return { type: listOf(itemType(type)), run: (scope) => items.flatMap((item) => itemsOf(item(scope))) };
}

function compileConditional(env: Environment, node: ExpressionOf<'conditional'>, wish: Wish): Draft {
  const holds = truthOf(typed(env, node.condition, 'truth', '`if`'));
  const whenTrue = termOf(env, node.whenTrue, wish);
  const whenFalse = termOf(env, node.whenFalse, { type: whenTrue.type });
  const type = commonType(whenTrue.type, whenFalse.type);
  if (type === null) return reportMismatch(env, node.whenFalse, whenFalse.type, whenTrue.type, 'Like `then`, `else`');
  return { type, run: (scope) => (holds(scope) ? whenTrue : whenFalse).run(scope) };
}

function draftOf(env: Environment, node: Syntax, wish: Wish): Draft {
  switch (node.kind) {
    case 'missing':
      return UNKNOWN;
    case 'number': {
      const value = exactValue(node);
      return { type: 'number', run: () => value };
    }
    case 'name':
      return compileName(env, node.name, wish.type);
    case 'thisCard': {
      const local = requireGiven(env, 'card', node);
      if (local !== null) env.compilation.context.refer(node, local.symbol);
      return local === null ? UNKNOWN : readLocal(local);
    }
    case 'dice':
      return compileDice(env, node);
    case 'roll':
      return compileRoll(env, node, wish);
    case 'test':
      return compileTest(env, node);
    case 'member':
      return compileMember(env, node);
    case 'call':
      return compileCall(env, node);
    case 'unary':
      return compileUnary(env, node);
    case 'binary':
      return compileBinary(env, node);
    case 'selection':
      return compileSelection(env, node);
    case 'filter':
      return compileFilter(env, node, wish);
    case 'list':
      return compileList(env, node, wish);
    case 'conditional':
      return compileConditional(env, node, wish);
    case 'pile':
      return compilePile(env, node);
    case 'top':
      return compileTop(env, node);
  }
}

/** Field by field, since a spread of so many shapes is several times slower. */
function finished(
  draft: Draft,
  chance: boolean,
  decks?: Draft['decks'],
  constant?: Term['constant'],
  range: Draft['range'] = draft.range,
): Term {
  const { type, meaning, size, rolled, sides, fresh, count, contains } = draft;
  const run = constant ? (): Value => constant.value : draft.run;
  return { type, run, meaning, range, size, rolled, sides, fresh, decks, count, contains, chance, constant };
}

function folded(draft: Draft): Term {
  try {
    const value = draft.run(new StatelessScope());
    const size = typeof value === 'number' || value instanceof Fraction ? value.valueOf() : NaN;
    const range = Number.isFinite(size) ? { min: size, max: size } : draft.range;
    return finished(draft, false, undefined, { value }, range);
  } catch (error) {
    // It fails in play instead, where the error names the card and the line.
    if (error instanceof PlayError) return finished(draft, false);
    throw error;
  }
}

export function termOf(env: Environment, node: Syntax, wish: Wish = {}): Term {
  const { compilation } = env;
  const { chances, reads } = compilation;
  const measures = compilation.measures.length;
  const mentions = compilation.deckReadings.length;
  const draft = draftOf(env, node, wish);
  if (!keepsDeckOrder(draft)) compilation.deckReadings.length = mentions;
  const decks = compilation.deckReadings.length > mentions ? compilation.deckReadings.slice(mentions) : undefined;
  if (draft.type === 'unknown') compilation.reads++;
  const chance = compilation.chances > chances;
  const varies = chance || compilation.reads > reads || compilation.measures.length > measures;
  const term = varies ? finished(draft, chance, decks) : folded(draft);
  compilation.terms.set(node, term);
  return term;
}

/** `role` is what needs it, as the subject of a sentence. */
export function typed(env: Environment, node: Syntax, wanted: ValueType, role: string): Term {
  const term = termOf(env, node, { type: wanted });
  return fits(term.type, wanted) ? term : reportMismatch(env, node, term.type, wanted, role);
}

/** One value of any of these types, or a list of them. */
export function oneOrMany(
  env: Environment,
  node: Syntax,
  wanted: readonly [BaseType, ...BaseType[]],
  role: string,
): Term {
  const term = termOf(env, node, { type: wanted[0] });
  if (wanted.some((type) => fits(itemType(term.type), type))) return term;
  return reportMismatch(env, node, term.type, wanted, role);
}

/** A list. A circle stands for its sections. */
export function asList(env: Environment, node: Syntax, term: Term, role: string): Term {
  const { type, run } = term;
  if (isListType(type) || type === 'unknown') return term;
  if (type === 'circle' || type === 'area') {
    const item = isKindOf(type, 'circle') ? 'section' : 'place';
    return { type: listOf(item), run: (scope) => placesIn(run(scope)), chance: term.chance };
  }
  return reportMismatch(env, node, type, listOf('unknown'), role);
}

export function listTerm(env: Environment, node: Syntax, role: string, wish: Wish = {}): Term {
  return asList(env, node, termOf(env, node, { type: listOf('unknown'), ...wish }), role);
}
