/** The functions of expressions. */
import type { Expression as Syntax } from '../../../grammar/syntax/index.ts';
import { disfavourRoll, pickOne } from '../../engine/chance/dice.ts';
import { PLACES, distance, neighbours } from '../../engine/model/board.ts';
import type { Expression } from '../../engine/model/program.ts';
import { isA, type Value } from '../../engine/model/values.ts';
import type { Arguments } from '../expressions/calls.ts';
import { NOT_NEGATIVE, type Draft } from '../expressions/term.ts';
import { add, compare, negate, roundDown, roundUp, toExact, type Exact } from './numbers.ts';
import { itemsOf, liesIn, placesIn, seatOf } from './readers.ts';
import type { Speaker } from './speaker.ts';
import { itemType, listOf } from './types.ts';
import { byKey, type Word } from './word.ts';

type Said = (args: readonly [Syntax, ...Syntax[]], say: Speaker) => string;

export interface FunctionWord extends Word {
  readonly form: string;
  readonly arity: readonly [least: number, most: number];
  readonly compile: (args: Arguments) => Draft;
  readonly english: Said;
}

type Definition = Pick<FunctionWord, 'arity' | 'compile'>;

function ofNumber(change: (value: Exact) => Exact): Definition {
  return {
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const { run } = args.typed(0, 'number');
      return { type: 'number', run: (scope) => change(toExact(run(scope))) };
    },
  };
}

function itemAt(position: number): Definition {
  return {
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const list = args.list(0);
      return { type: itemType(list.type), run: (scope) => itemsOf(list.run(scope)).at(position) ?? null };
    },
  };
}

function folding(join: (left: Exact, right: Exact) => Exact): Definition {
  return {
    arity: [1, Infinity],
    compile(args: Arguments): Draft {
      const numbers = args.numbers();
      const run: Expression = (scope) => {
        const values = numbers(scope);
        return values.length === 0 ? 0 : values.reduce(join);
      };
      return { type: 'number', run };
    },
  };
}

function extremes(sign: number): Definition {
  return {
    arity: [2, 2],
    compile(args: Arguments): Draft {
      const list = args.list(0);
      const measured = args.measure(1, list);
      const run: Expression = (scope) => {
        const items = itemsOf(list.run(scope));
        const sizes = measured(scope, items);
        const best = sizes.reduce((most, size) => (compare(size, most) * sign > 0 ? size : most), sizes[0] ?? 0);
        return items.filter((_, at) => compare(sizes[at] ?? 0, best) === 0);
      };
      return { type: list.type, run };
    },
  };
}

function counting(args: Arguments): Expression<number> {
  const list = args.list(0, 'in any order');
  return list.count ?? ((scope): number => itemsOf(list.run(scope)).length);
}

function stepsBetween(from: Value, to: Value): number {
  const ends = (value: Value): ReturnType<typeof placesIn> => (isA('place', value) ? [value] : placesIn(value));
  const steps = ends(from).flatMap((one) => ends(to).map((other) => distance(one, other)));
  return steps.length === 0 ? 0 : Math.min(...steps);
}

function around(area: Value): Value {
  if (isA('place', area)) return neighbours(area);
  return PLACES.filter((place) => !liesIn(place, area) && neighbours(place).some((next) => liesIn(next, area)));
}

function saidFold(ofList: string, ofNumbers: string): Said {
  return ([first, ...rest], say) => {
    if (!say.isList(first))
      return `the ${ofNumbers} of ${[first, ...rest].map((each) => say.noun(each)).join(' and ')}`;
    const by = rest[0] === undefined ? '' : ` ${say.measure(rest[0]).text}`;
    return `the ${ofList}${by} of ${say.noun(first).replace(/^each ((?:other )?player)/, 'all $1s')}`;
  };
}

function saidExtremes(counted: string, measured: string): Said {
  return ([list, by = list], say) => {
    const measure = say.measure(by);
    return `with the ${measure.counted ? counted : measured} ${measure.text}`;
  };
}

export const FUNCTION_WORDS: readonly FunctionWord[] = [
  {
    name: 'count',
    form: 'count(LIST)',
    help: 'How many items a list has.',
    arity: [1, 1],
    compile: (args) => ({ type: 'number', run: counting(args), range: args.sizeOf(0) ?? NOT_NEGATIVE }),
    english: ([list], say) => `the number of ${say.plural(list)}`,
  },
  {
    name: 'any',
    form: 'any(LIST)',
    help: 'Whether a list has an item.',
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const count = counting(args);
      return { type: 'truth', run: (scope) => count(scope) > 0 };
    },
    english: ([list], say) => `there are ${say.plural(list)}`,
  },
  {
    name: 'first',
    form: 'first(LIST)',
    help: 'The first item of a list, or none.',
    ...itemAt(0),
    english: ([list], say) => `the first ${say.singular(list)}`,
  },
  {
    name: 'last',
    form: 'last(LIST)',
    help: 'The last item of a list, or none.',
    ...itemAt(-1),
    english: ([list], say) => `the last ${say.singular(list)}`,
  },
  {
    name: 'random',
    form: 'random(LIST)',
    help: 'One item of a list, each as likely as any other, or none. It is chance.',
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const list = args.list(0);
      return { type: itemType(list.type), run: args.chance((game, scope) => pickOne(game, itemsOf(list.run(scope)))) };
    },
    english: ([list], say) => `a random ${say.singular(list)}`,
  },
  {
    name: 'sum',
    form: 'sum(LIST), sum(A, B, …), sum(LIST, NUMBER of it)',
    help: 'The total of some numbers, as in `sum(your sections, it.income)`.',
    ...folding(add),
    english: saidFold('total', 'sum'),
  },
  {
    name: 'min',
    form: 'min(LIST), min(A, B, …), min(LIST, NUMBER of it)',
    help: 'The least of some numbers, or 0 if there are none.',
    ...folding((left, right) => (compare(left, right) <= 0 ? left : right)),
    english: saidFold('lowest', 'lesser'),
  },
  {
    name: 'max',
    form: 'max(LIST), max(A, B, …), max(LIST, NUMBER of it)',
    help: 'The greatest of some numbers, or 0 if there are none.',
    ...folding((left, right) => (compare(left, right) >= 0 ? left : right)),
    english: saidFold('highest', 'greater'),
  },
  {
    name: 'highest',
    form: 'highest(LIST, NUMBER of it)',
    help: 'The items that tie for the most of something: `highest(players, it.souls)` is the richest players.',
    ...extremes(1),
    english: saidExtremes('most', 'highest'),
  },
  {
    name: 'lowest',
    form: 'lowest(LIST, NUMBER of it)',
    help: 'The items that tie for the least of something.',
    ...extremes(-1),
    english: saidExtremes('fewest', 'lowest'),
  },
  {
    name: 'round_up',
    form: 'round_up(N)',
    help: 'The least whole number that is not below N.',
    ...ofNumber(roundUp),
    english: ([value], say) => `${say.noun(value)}, rounded up`,
  },
  {
    name: 'round_down',
    form: 'round_down(N)',
    help: 'The greatest whole number that is not above N.',
    ...ofNumber(roundDown),
    english: ([value], say) => `${say.noun(value)}, rounded down`,
  },
  {
    name: 'abs',
    form: 'abs(N)',
    help: 'N without its sign.',
    ...ofNumber((value) => (compare(value, 0) < 0 ? negate(value) : value)),
    english: ([value], say) =>
      value.kind === 'binary' && value.operator === '-'
        ? `the difference between ${say.noun(value.left)} and ${say.noun(value.right)}`
        : `the size of ${say.noun(value)}`,
  },
  {
    name: 'distance',
    form: 'distance(PLACE, PLACE)',
    help: 'The fewest steps between two places. For a circle, its nearest section counts.',
    rule: 'B1',
    arity: [2, 2],
    compile(args: Arguments): Draft {
      const [from, to] = [args.typed(0, 'area').run, args.typed(1, 'area').run];
      return { type: 'number', run: (scope) => stepsBetween(from(scope), to(scope)), range: NOT_NEGATIVE };
    },
    english: ([from, to = from], say) => `the distance from ${say.noun(from)} to ${say.noun(to)}`,
  },
  {
    name: 'neighbours',
    form: 'neighbours(PLACE)',
    help: 'The places that touch a place or a circle. Antehell may be among them.',
    rule: 'B1',
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const { run } = args.typed(0, 'area');
      return { type: listOf('place'), run: (scope) => around(run(scope)) };
    },
    english: ([place], say) => `next to ${say.noun(place)}`,
  },
  {
    name: 'disfavour_roll',
    form: 'disfavour_roll(PLAYER)',
    help: "Whether a die comes up above the player's Disfavours. With no Disfavour it succeeds without a roll.",
    rule: 'G3',
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const player = args.typed(0, 'player').run;
      const run = args.chance((game, scope) => {
        const seat = seatOf(player(scope));
        return seat !== null && disfavourRoll(game, seat);
      });
      return { type: 'truth', run };
    },
    english: () => 'a Disfavour Roll',
  },
];

export const FUNCTIONS = byKey(FUNCTION_WORDS);

/** What a scenario or a puzzle can ask about all outcomes at once. */
export const MEASURE_WORDS = [
  { name: 'odds', form: 'odds(TRUTH)', help: 'The exact chance that something is true. Only in `expect` and `show`.' },
  { name: 'mean', form: 'mean(NUMBER)', help: 'The exact average over all outcomes. Only in `expect` and `show`.' },
  { name: 'best', form: 'best', help: "In a puzzle: the solver's chance to reach the goal against the best defence." },
] as const satisfies readonly Word[];
