/** The functions of expressions. */
import type { Expression as Syntax } from '../../../grammar/syntax/index.ts';
import { disfavourRoll, pickOne } from '../../engine/effects.ts';
import { NO_WAY } from '../../engine/index.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import type { Arguments } from '../expressions/calls.ts';
import { NOT_NEGATIVE, type Draft } from '../expressions/term.ts';
import {
  around,
  counting,
  extremes,
  folding,
  itemAt,
  ofNumber,
  remainder,
  remainderAcross,
  saidExtremes,
  saidFold,
  saidRandom,
  sampling,
  stepsBetween,
} from './function-parts.ts';
import { add, compare, negate, roundDown, roundUp, toExact } from './numbers.ts';
import type { Between } from './ranges.ts';
import { itemsOf, seatOf } from './readers.ts';
import type { Speaker } from './speaker.ts';
import { itemType, listOf } from './types.ts';
import { byKey, type Word } from './word.ts';

type Said = (args: readonly [Syntax, ...Syntax[]], say: Speaker) => Words;

export interface FunctionWord extends Word {
  readonly form: string;
  readonly arity: readonly [least: number, most: number];
  readonly compile: (args: Arguments) => Draft;
  /** All that it can give for numbers in these ranges, where null is any value. Without this, nothing is known. */
  readonly across?: (ranges: readonly (Between | null)[]) => Between | null;
  readonly english: Said;
}

export const FUNCTION_WORDS: readonly FunctionWord[] = [
  {
    name: 'count',
    form: 'count(LIST)',
    help: 'How many items a list has.',
    arity: [1, 1],
    compile: (args) => ({ type: 'number', run: counting(args), range: args.sizeOf(0) ?? NOT_NEGATIVE }),
    english: ([list], say) => led('the', `number of ${say.plural(list)}`),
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
    english: ([list], say) => unled(`there are ${say.plural(list)}`),
  },
  {
    name: 'first',
    form: 'first(LIST)',
    help: 'The first item of a list, or none.',
    ...itemAt(0),
    english: ([list], say) => led('the', `first ${say.part(list)}`),
  },
  {
    name: 'last',
    form: 'last(LIST)',
    help: 'The last item of a list, or none.',
    ...itemAt(-1),
    english: ([list], say) => led('the', `last ${say.part(list)}`),
  },
  {
    name: 'random',
    form: 'random(LIST), random(LIST, N)',
    help: 'One item of a list, each as likely as any other, or none. With N, a list of that many different items. It is chance.',
    arity: [1, 2],
    compile(args: Arguments): Draft {
      if (args.length > 1) return sampling(args);
      const list = args.list(0);
      return { type: itemType(list.type), run: args.chance((game, scope) => pickOne(game, itemsOf(list.run(scope)))) };
    },
    english: saidRandom,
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
    english: ([value], say) => unled(`${say.noun(value)}, rounded up`),
  },
  {
    name: 'round_down',
    form: 'round_down(N)',
    help: 'The greatest whole number that is not above N.',
    ...ofNumber(roundDown),
    english: ([value], say) => unled(`${say.noun(value)}, rounded down`),
  },
  {
    name: 'abs',
    form: 'abs(N)',
    help: 'N without its sign.',
    ...ofNumber((value) => (compare(value, 0) < 0 ? negate(value) : value)),
    english: ([value], say) =>
      value.kind === 'binary' && value.operator === '-'
        ? led('the', `difference between ${say.noun(value.left)} and ${say.noun(value.right)}`)
        : led('the', `size of ${say.noun(value)}`),
  },
  {
    name: 'remainder',
    form: 'remainder(N, N)',
    help: 'What is left over when one number is divided by another: `remainder(turn, 2) == 0` in every other turn.',
    arity: [2, 2],
    compile(args: Arguments): Draft {
      const [whole, part] = [args.typed(0, 'number').run, args.typed(1, 'number').run];
      return { type: 'number', run: (scope) => remainder(toExact(whole(scope)), toExact(part(scope))) };
    },
    across: remainderAcross,
    english: ([whole, part = whole], say) => led('the', `remainder of ${say.noun(whole)} divided by ${say.noun(part)}`),
  },
  {
    name: 'distance',
    form: 'distance(PLACE, PLACE)',
    help: `The fewest steps between two places, or ${NO_WAY} if walls leave no way. For a circle, its nearest section counts.`,
    rule: 'B1',
    arity: [2, 2],
    compile(args: Arguments): Draft {
      const [from, to] = [args.typed(0, 'area').run, args.typed(1, 'area').run];
      const layout = args.layout();
      return {
        type: 'number',
        run: (scope) => stepsBetween(layout(scope), from(scope), to(scope)),
        range: NOT_NEGATIVE,
      };
    },
    english: ([from, to = from], say) => led('the', `distance from ${say.noun(from)} to ${say.noun(to)}`),
  },
  {
    name: 'neighbours',
    form: 'neighbours(PLACE)',
    help: 'The places that touch a place or a circle, with links and walls counted. Antehell may be among them.',
    rule: 'B1',
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const { run } = args.typed(0, 'area');
      const layout = args.layout();
      return { type: listOf('place'), run: (scope) => around(layout(scope), run(scope)) };
    },
    english: ([place], say) => unled(`next to ${say.noun(place)}`),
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
    english: () => unled('a Disfavour Roll'),
  },
];

export const FUNCTIONS = byKey(FUNCTION_WORDS);

/** What a scenario or a puzzle can ask about all outcomes at once. */
export const MEASURE_WORDS = [
  { name: 'odds', form: 'odds(TRUTH)', help: 'The exact chance that something is true. Only in `expect` and `show`.' },
  { name: 'mean', form: 'mean(NUMBER)', help: 'The exact average over all outcomes. Only in `expect` and `show`.' },
  { name: 'best', form: 'best', help: "In a puzzle: the solver's chance to reach the goal against the best defence." },
] as const satisfies readonly Word[];
