/** What the definitions of several functions share. */
import { pickOne } from '../../engine/effects.ts';
import { isA, PLACES, withinLimit, type Expression, type Layout, type Value } from '../../engine/index.ts';
import { amountText, led, unled } from '../../text/phrases.ts';
import type { Arguments } from '../expressions/calls.ts';
import type { Draft } from '../expressions/term.ts';
import type { FunctionWord } from './functions.ts';
import { compare, divide, multiply, roundDown, subtract, toExact, toWhole, type Exact } from './numbers.ts';
import { asDivisor, atCorners, atEndsAndZero, isPoint, spanning, type Between } from './ranges.ts';
import { itemsOf, liesIn, placesIn } from './readers.ts';
import { itemType } from './types.ts';

type Said = FunctionWord['english'];
type Definition = Pick<FunctionWord, 'arity' | 'compile' | 'across'>;

export function remainder(total: Exact, each: Exact): Exact {
  return subtract(total, multiply(roundDown(divide(total, each)), each));
}

/** A remainder is a straight line until the quotient passes a whole number, and lies between 0 and the divisor. */
export function remainderAcross([total, divisor]: readonly (Between | null)[]): Between {
  const each = asDivisor(divisor);
  const isStraight = total && isPoint(atEndsAndZero(roundDown, atCorners(divide, total, each)));
  return isStraight ? atCorners(remainder, total, each) : spanning(0, each.low, each.high);
}

/** `change` may turn at 0, and nowhere else. */
export function ofNumber(change: (value: Exact) => Exact): Definition {
  return {
    arity: [1, 1],
    across: ([range]) => (range ? atEndsAndZero(change, range) : null),
    compile(args: Arguments): Draft {
      const { run } = args.typed(0, 'number');
      return { type: 'number', run: (scope) => change(toExact(run(scope))) };
    },
  };
}

export function itemAt(end: 0 | -1): Definition {
  return {
    arity: [1, 1],
    compile(args: Arguments): Draft {
      const list = args.list(0);
      return { type: itemType(list.type), run: args.endOf(0, list, end) };
    },
  };
}

/** `join` must never fall as one of its numbers rises. */
export function folding(join: (left: Exact, right: Exact) => Exact): Definition {
  return {
    arity: [1, Infinity],
    across: ([first = null, ...rest]) => rest.reduce((all, each) => all && each && atCorners(join, all, each), first),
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

export function extremes(sign: number): Definition {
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

export function counting(args: Arguments): Expression<number> {
  const list = args.list(0, 'in any order');
  return list.count ?? ((scope): number => itemsOf(list.run(scope)).length);
}

export function stepsBetween(layout: Layout, from: Value, to: Value): number {
  const ends = (value: Value): ReturnType<typeof placesIn> => (isA('place', value) ? [value] : placesIn(value));
  const steps = ends(from).flatMap((one) => ends(to).map((other) => layout.distance(one, other)));
  return steps.length === 0 ? 0 : Math.min(...steps);
}

export function around(layout: Layout, area: Value): Value {
  if (isA('place', area)) return layout.neighbours(area);
  return PLACES.filter((place) => !liesIn(place, area) && layout.neighbours(place).some((next) => liesIn(next, area)));
}

export function saidFold(ofList: string, ofNumbers: string): Said {
  return ([first, ...rest], say) => {
    if (!say.isList(first))
      return led('the', `${ofNumbers} of ${[first, ...rest].map((each) => say.noun(each)).join(' and ')}`);
    const by = rest[0] === undefined ? '' : ` ${say.measure(rest[0]).text}`;
    return led('the', `${ofList}${by} of ${say.whole(first)}`);
  };
}

export function saidExtremes(counted: string, measured: string): Said {
  return ([list, by = list], say) => {
    const measure = say.measure(by);
    return led('with', `the ${measure.counted ? counted : measured} ${measure.text}`);
  };
}

export const saidRandom: Said = ([list, count], say) => {
  if (!count) return unled(`a random ${say.isNamed(list) ? `one of ${say.noun(list)}` : say.taken(list, false)}`);
  const items = (isMany: boolean): string => `random ${isMany ? say.taken(list, true) : say.singular(list)}`;
  return unled(amountText(say.amount(count, 'thing'), items));
};

/** So many different items of a list, or all that it has. */
export function sampling(args: Arguments): Draft {
  const [list, count] = [args.list(0), args.typed(1, 'number')];
  const run = args.chance((game, scope) => {
    const left = [...itemsOf(list.run(scope))];
    const wanted = withinLimit('dice', Math.min(left.length, toWhole(count.run(scope))));
    return Array.from(
      { length: Math.max(0, wanted) },
      () => left.splice(left.indexOf(pickOne(game, left)), 1)[0] ?? null,
    );
  });
  return { type: list.type, run };
}
