/** The expressions of scenarios and puzzles: `expect`, `show`, `goal` and `if`. */
import type Fraction from 'fraction.js';
import type { Expression as Syntax, Span } from '../../../grammar/syntax/index.ts';
import { PlayError, type Origin, type Scope, type State, type Value } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import type { LocalSymbol } from '../names/symbols.ts';
import { simplest } from '../words/numbers.ts';
import type { ValueType } from '../words/types.ts';
import { isComparison, type Comparison } from './comparisons.ts';
import { termOf, typed } from './compile.ts';
import { newEnvironment } from './drafts.ts';
import { asking, BATTLEFIELD, provide, type Environment, type Meanings, type Measure } from './environment.ts';
import { StatelessScope, UNKNOWN } from './term.ts';

export type { Measure } from './environment.ts';

export interface Part<Input> {
  readonly span: Span;
  readonly syntax: Syntax;
  readonly type: ValueType;
  readonly constant: boolean;
  readonly ask: (input: Input) => Value;
}

export interface Conjunct<Input> extends Part<Input> {
  readonly comparison: {
    readonly operator: Comparison;
    readonly left: Part<Input>;
    readonly right: Part<Input>;
  } | null;
}

interface Asked<Input> extends Part<Input> {
  /** The sides of a top-level `and`, or the whole question. */
  readonly conjuncts: readonly Conjunct<Input>[];
  readonly partAt: (node: Syntax) => Part<Input>;
  /** For putting it into English. */
  readonly meanings: Meanings;
}

export type Question =
  | (Asked<State> & { readonly kind: 'outcome' })
  /** It takes the values of its measures, in their order. */
  | (Asked<readonly Fraction[]> & { readonly kind: 'measured'; readonly measures: readonly Measure[] });

export interface QuestionOptions {
  /** By seat. */
  readonly players: readonly (string | LocalSymbol)[];
  readonly wants: 'truth' | 'any';
  /** Whether `odds` and `mean` may be used. */
  readonly measures: boolean;
  /** Whether `best` may be used. */
  readonly best?: boolean;
  /** The line's first word, for messages. */
  readonly word?: string;
}

/** Gives an error in play the place of the question, unless a card has claimed it. */
export function blamed<Inputs extends unknown[], Result>(
  origin: Origin,
  ask: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  return (...inputs) => {
    try {
      return ask(...inputs);
    } catch (error) {
      if (error instanceof PlayError) error.origin ??= origin;
      throw error;
    }
  };
}

export function originOf({ symbol, source }: Context, span: Span): Origin {
  return { card: symbol.name, file: source.path, line: source.lineAt(span.start) + 1 };
}

export function conjunctsOf(node: Syntax): Syntax[] {
  return node.kind === 'binary' && node.operator === 'and'
    ? [...conjunctsOf(node.left), ...conjunctsOf(node.right)]
    : [node];
}

function asked<Input>(env: Environment, whole: Syntax, scopeOf: (input: Input) => Scope): Asked<Input> {
  const { terms, context } = env.compilation;
  const part = (node: Syntax): Part<Input> => {
    const { type, run, constant } = terms.get(node) ?? UNKNOWN;
    const ask = blamed(originOf(context, node), (input: Input) => run(scopeOf(input)));
    return { span: { start: node.start, end: node.end }, syntax: node, type, constant: constant !== undefined, ask };
  };
  const conjuncts = conjunctsOf(whole).map((node): Conjunct<Input> => {
    if (node.kind !== 'binary' || !isComparison(node.operator)) return { ...part(node), comparison: null };
    return { ...part(node), comparison: { operator: node.operator, left: part(node.left), right: part(node.right) } };
  });
  return { ...part(whole), conjuncts, partAt: part, meanings: env.compilation };
}

export function compileQuestion(node: Syntax, context: Context, options: QuestionOptions): Question {
  const players = options.players.map((player) =>
    typeof player === 'string' ? ({ kind: 'word', name: player, help: 'A player.' } as const) : player,
  );
  const allowed = new Set<Measure['kind']>(options.measures ? ['odds', 'mean'] : []);
  if (options.best) allowed.add('best');
  const word = options.word ?? (options.wants === 'truth' ? 'expect' : 'show');
  const outer = asking(newEnvironment(context, { players, allowed }), word);
  const env = word === 'if' ? provide(outer, 'here', { type: 'place', read: BATTLEFIELD })[0] : outer;
  const term = options.wants === 'truth' ? typed(env, node, 'truth', `\`${word}\``) : termOf(env, node);
  const { measures, reads, terms } = env.compilation;
  const [first] = measures;
  if (first !== undefined && reads === 0) {
    const of = (measure: Measure): Measure => ({ ...measure, of: blamed(originOf(context, measure.span), measure.of) });
    const scopeOf = (values: readonly Fraction[]): Scope => new StatelessScope(values.map(simplest));
    return { kind: 'measured', measures: measures.map(of), ...asked(env, node, scopeOf) };
  }
  if (first !== undefined && term.type !== 'unknown' && ![...terms.values()].some(({ type }) => type === 'unknown')) {
    context.report('misplaced-odds', node, {
      title: `This mixes \`${first.kind}\` with a value of one outcome`,
      explanation: `\`${first.kind}\` speaks of all outcomes at once, and the rest may differ between them.`,
      hint: 'compare it with a plain number, or write two lines.',
    });
  }
  return {
    kind: 'outcome',
    ...asked(env, node, (state: State) => ({ state, game: null, locals: [], printed: false })),
  };
}

/** A value that is the same in every position, such as a place or a number. Undefined after a report. */
export function constantOf(env: Environment, node: Syntax, wants: ValueType): Value | undefined {
  const { type, constant } = typed(env, node, wants, 'This line');
  if (constant === undefined && type !== 'unknown') {
    env.compilation.context.report('not-fixed', node, {
      title: 'This must be the same in every position',
      hint: 'write a plain number, or a name such as `Limbo.A`.',
    });
  }
  return constant?.value;
}
