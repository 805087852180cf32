/** Each kind of expression, and the environment that knows them all. */
import type { Expression as Syntax, ExpressionOf } from '../../../grammar/syntax/index.ts';
import { SLOT } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import { itemsOf } from '../words/readers.ts';
import { commonType, itemType, listOf, type ValueType } from '../words/types.ts';
import { compileCall } from './calls.ts';
import { exactValue, termOf, typed } from './compile.ts';
import { compileDice, compileRoll, compileTest } from './dice.ts';
import { requireGiven, type Compilation, type Environment } from './environment.ts';
import { compileMember } from './members.ts';
import { reportMismatch } from './mismatch.ts';
import { compileName, readLocal } from './names.ts';
import { compileBinary, compileUnary } from './operators.ts';
import { compilePile, compileTop } from './piles.ts';
import { compileFilter, compileSelection } from './selections.ts';
import { truthOf, UNKNOWN, type Draft, type Wish } from './term.ts';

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

export function newEnvironment(
  context: Context,
  settings: Partial<Pick<Compilation, 'players' | 'allowed' | 'changed'>> = {},
): Environment {
  const compilation: Compilation = {
    context,
    draftOf,
    terms: new Map(),
    locals: new Map(),
    players: [],
    measures: [],
    allowed: new Set(),
    changed: new Set(),
    used: new Set(),
    chances: 0,
    reads: 0,
    layoutReads: 0,
    rolls: 0,
    orders: 0,
    marks: 0,
    deckReadings: [],
    ...settings,
  };
  const nextSlot = SLOT.firstFree;
  return { compilation, names: null, nextSlot, question: null, binder: null, captures: [], loops: 0, inMeasure: false };
}
