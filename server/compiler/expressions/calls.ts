/** Calls of functions, and of the measures `odds` and `mean`. */
import type { Expression as Syntax, ExpressionOf, Span } from '../../../grammar/syntax/index.ts';
import type { Expression, Layout, Scope, Value } from '../../engine/index.ts';
import { counted } from '../../text/english.ts';
import type { Candidate } from '../names/symbols.ts';
import { FUNCTIONS, FUNCTION_WORDS, MEASURE_WORDS } from '../words/functions.ts';
import { toExact, type Exact } from '../words/numbers.ts';
import { itemsOf } from '../words/readers.ts';
import { fits, isListType, itemType, listOf, type ValueType } from '../words/types.ts';
import { symbolOf, type Word } from '../words/word.ts';
import { asList, listTerm, termOf, typed } from './compile.ts';
import { noteComparison } from './curiosity.ts';
import { byChance } from './dice.ts';
import type { Environment, Measure } from './environment.ts';
import { readLayout } from './layout.ts';
import { countTests, metered } from './metering.ts';
import { reportMismatch } from './mismatch.ts';
import { endOfList } from './order.ts';
import { itemScope } from './selections.ts';
import { UNKNOWN, type Draft, type Random, type Range, type Term } from './term.ts';

/** What a function's definition checks its arguments with. */
export class Arguments {
  readonly #role: string;

  constructor(
    private readonly env: Environment,
    private readonly call: ExpressionOf<'call'>,
  ) {
    this.#role = `\`${call.callee.text}\``;
  }

  get length(): number {
    return this.call.args.length;
  }

  #at(index: number): Syntax {
    return this.call.args[index] ?? { kind: 'missing', start: this.call.end, end: this.call.end };
  }

  typed(index: number, type: ValueType): Term {
    return typed(this.env, this.#at(index), type, this.#role);
  }

  list(index: number, order?: 'in any order'): Term {
    return listTerm(this.env, this.#at(index), this.#role, { anyOrder: order !== undefined });
  }

  /** The first item of a list that has been checked, or with -1 the last. */
  endOf(index: number, list: Term, end: 0 | -1): Expression {
    return endOfList(this.env, this.#at(index), list, end);
  }

  /** The bounds of the length of a list that has been checked. */
  sizeOf(index: number): Range | undefined {
    return this.env.compilation.terms.get(this.#at(index))?.size;
  }

  /** A number for each item of a list, which is `it`. */
  measure(index: number, list: Term): (scope: Scope, items: readonly Value[]) => Exact[] {
    const node = this.#at(index);
    const [inner, { slot }] = itemScope(this.env, this.call, { type: itemType(list.type) }, this.call.callee.text);
    const { run } = typed(inner, node, 'number', this.#role);
    const isNested = this.env.loops > 0;
    return metered(this.env, (scope, items: readonly Value[]) => {
      if (isNested) countTests(items.length);
      const sizes = items.map((item) => {
        scope.locals[slot] = item;
        return toExact(run(scope));
      });
      scope.locals[slot] = null;
      return sizes;
    });
  }

  /** Several numbers, a list of numbers, or a list of things and what to measure them by. */
  numbers(): Expression<Exact[]> {
    const written = termOf(this.env, this.#at(0), { anyOrder: true });
    const first = written.type === 'circle' ? asList(this.env, this.#at(0), written, this.#role) : written;
    const { length } = this.call.args;
    if (length === 2 && (first.type === 'unknown' || (isListType(first.type) && !fits(first.type.list, 'number')))) {
      const measured = this.measure(1, first);
      return (scope) => measured(scope, itemsOf(first.run(scope)));
    }
    const terms = this.call.args.map((node, at) => {
      const term = at === 0 ? first : termOf(this.env, node, { anyOrder: true });
      const wanted = isListType(term.type) ? listOf('number') : 'number';
      return fits(term.type, wanted) ? term : reportMismatch(this.env, node, term.type, wanted, this.#role);
    });
    if (this.call.callee.word === 'min')
      for (const node of this.call.args)
        noteComparison(this.env, node, length > 1 ? this.call.args.filter((other) => other !== node) : [node]);
    return (scope) => terms.flatMap(({ run }) => itemsOf(run(scope))).map(toExact);
  }

  layout(): Expression<Layout> {
    return readLayout(this.env);
  }

  chance(run: Random): Expression {
    return byChance(this.env, this.call, run);
  }
}

/** The measure's value is handed in later, in the slot of its number. */
export function addMeasure(
  env: Environment,
  word: (typeof MEASURE_WORDS)[number],
  span: Span,
  of: Measure['of'],
  name: Span = span,
): Draft {
  const { context, measures } = env.compilation;
  context.refer(name, symbolOf('function', word));
  const slot = measures.push({ kind: word.name, span, of }) - 1;
  return { type: 'number', run: (scope) => scope.locals[slot] ?? 0 };
}

function compileMeasure(env: Environment, call: ExpressionOf<'call'>, word: (typeof MEASURE_WORDS)[number]): Draft {
  const { compilation } = env;
  const { reads } = compilation;
  const { run } = new Arguments({ ...env, inMeasure: true }, call).typed(0, word.name === 'odds' ? 'truth' : 'number');
  if (env.inMeasure || !compilation.allowed.has(word.name)) {
    compilation.context.report('misplaced-odds', call, {
      title: `\`${word.name}\` cannot stand ${env.inMeasure ? 'inside `odds` or `mean`' : 'here'}`,
      explanation: `\`${word.name}\` speaks of all outcomes at once, and here there is only one.`,
      hint: env.inMeasure
        ? 'ask for each on its own, as in `odds(A) > odds(B)`.'
        : 'ask for it in an `expect` or a `show` of a scenario that has no `seed`.',
    });
    return UNKNOWN;
  }
  compilation.reads = reads;
  return addMeasure(env, word, call, (state) => run({ state, game: null, locals: [], printed: false }), call.callee);
}

function hasArity(
  env: Environment,
  call: ExpressionOf<'call'>,
  word: Word,
  [least, most]: readonly [number, number],
): boolean {
  const { length } = call.args;
  if (length >= least && length <= most) return true;
  const [limit, bound] = length < least ? [least, 'at least '] : [most, 'at most '];
  const wanted = `${most > least ? bound : ''}${counted(limit, 'value')}`;
  env.compilation.context.report('wrong-arguments', call, {
    title: `\`${word.name}\` takes ${wanted}, but has ${length}`,
    hint: `write \`${word.form}\`.`,
  });
  return false;
}

export function compileCall(env: Environment, call: ExpressionOf<'call'>): Draft {
  const { context, allowed } = env.compilation;
  const measure = MEASURE_WORDS.find(({ name }) => name !== 'best' && name.replace(/s$/, '') === call.callee.word);
  if (measure !== undefined) return hasArity(env, call, measure, [1, 1]) ? compileMeasure(env, call, measure) : UNKNOWN;
  const word = FUNCTIONS.get(call.callee.word);
  if (word === undefined) {
    const known = [...FUNCTION_WORDS, ...MEASURE_WORDS.filter(({ name }) => allowed.has(name))];
    const candidates = (): Candidate[] => known.map((each) => ({ target: symbolOf('function', each), fits: true }));
    const hint = `the functions are ${known.map(({ name }) => name).join(', ')}.`;
    context.unknown(call.callee, { what: 'function', code: 'unknown-word', candidates, hint });
    for (const argument of call.args.slice(0, 1)) termOf(env, argument);
    return UNKNOWN;
  }
  context.refer(call.callee, symbolOf('function', word));
  const complete = hasArity(env, call, word, word.arity);
  const draft = word.compile(new Arguments(env, call));
  return complete ? { ...draft, meaning: { is: 'function', word } } : UNKNOWN;
}
