/** What a compiled test was written as, so that a false one can be explained. Play never looks here. */
import type { Expression as Syntax, Span } from '../../../grammar/syntax/index.ts';
import { PlayError, type Expression, type Origin, type Scope, type Value } from '../../engine/index.ts';
import { curiosityAt } from '../expressions/curiosity.ts';
import type { Environment } from '../expressions/environment.ts';
import { conjunctsOf, originOf } from '../expressions/questions.ts';

type Test = Expression<boolean>;

/** A condition, the type that an event's subject must have, a `once per turn`, or the time that a block is for. */
type Written = { readonly env: Environment } & (
  | { readonly word: 'where' | 'while' | 'if'; readonly node: Syntax }
  | { readonly word: 'type' | 'once' | 'for'; readonly node: Span }
);

export interface PartValue {
  readonly text: string;
  readonly value: Value;
  /** The game has stopped counting here. */
  readonly orMore: boolean;
}

export interface Falsehood {
  readonly word: Written['word'];
  readonly origin: Origin;
  /** The side of an `and` that was false, or else the whole. */
  readonly text: string;
  readonly parts: () => PartValue[];
}

const WRITTEN: WeakMap<Test, Written> = new WeakMap();
const NEEDS: WeakMap<object, readonly Test[]> = new WeakMap();

export function writtenAs(test: Test, written: Written): Test {
  WRITTEN.set(test, written);
  return test;
}

/** Notes that a test or a lasting effect holds only if each of these does, and asks them in this order. */
export function needing<Whole extends object>(whole: Whole, tests: readonly Test[]): Whole {
  NEEDS.set(whole, tests);
  return whole;
}

export function needsOf(whole: object): readonly Test[] {
  return NEEDS.get(whole) ?? [];
}

export function writingOf(test: Test): Pick<Falsehood, 'word' | 'origin'> | undefined {
  const written = WRITTEN.get(test);
  return written && { word: written.word, origin: originOf(written.env.compilation.context, written.node) };
}

/** Undefined where it fails. Play may never have asked it, so that is no fault of the card. */
export function askAside<Result>(ask: Expression<Result>, scope: Scope): Result | undefined {
  try {
    return ask({ ...scope, game: null, locals: scope.locals.slice() });
  } catch (error) {
    if (error instanceof PlayError) return undefined;
    throw error;
  }
}

/** What is rolled cannot be asked again. */
function valueOf({ compilation }: Environment, node: Syntax, scope: Scope): Value | undefined {
  const term = compilation.terms.get(node);
  return term === undefined || term.chance ? undefined : askAside(term.run, scope);
}

function operandsOf(env: Environment, node: Syntax): Syntax[] {
  if (node.kind === 'binary') return [node.left, node.right].flatMap((side) => operandsOf(env, side));
  if (node.kind === 'unary') return operandsOf(env, node.operand);
  const term = env.compilation.terms.get(node);
  if (term === undefined || term.constant || term.meaning?.is === 'kind') return [];
  return node.kind === 'member' && term.type === 'truth' ? [node, ...operandsOf(env, node.object)] : [node];
}

function falsehoodOf(written: Written, scope: Scope): Falsehood {
  const { env, word } = written;
  const { context } = env.compilation;
  const origin = originOf(context, written.node);
  if (written.word !== 'where' && written.word !== 'while' && written.word !== 'if')
    return { word, origin, text: word === 'once' ? '' : context.source.textOf(written.node), parts: () => [] };
  const side = conjunctsOf(written.node).find((node) => valueOf(env, node, scope) === false) ?? written.node;
  const parts = (): PartValue[] =>
    operandsOf(env, side).flatMap((node) => {
      const value = node === side ? undefined : valueOf(env, node, scope);
      const isRound = Boolean(curiosityAt(env.compilation.terms, node)?.rounds);
      const orMore = isRound && value === scope.state.table.curiosity.rounds;
      return value === undefined ? [] : { text: context.source.textOf(node), value, orMore };
    });
  return { word, origin, text: context.source.textOf(side), parts };
}

/** For a test that has just been false in this scope. Null if it is none that a designer wrote. */
export function whyFalse(test: Test, scope: Scope): Falsehood | null {
  const written = WRITTEN.get(test);
  if (written !== undefined) return falsehoodOf(written, scope);
  const failed = needsOf(test).find((each) => askAside(each, scope) === false);
  return failed === undefined ? null : whyFalse(failed, scope);
}
