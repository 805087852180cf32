/** Exact arithmetic. A whole number that a double holds exactly is always a `number`, which keeps the usual case fast. */
import Fraction from 'fraction.js';
import { isA, PlayError, type Value } from '../../engine/index.ts';

export type Exact = number | Fraction;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
/** A name that kept a longer number could be squared again and again, until no memory is left. */
const LONGEST_KEPT = 10n ** 30n;

export function simplest(fraction: Fraction): Exact {
  return fraction.d === 1n && fraction.n <= SAFE ? Number(fraction.s * fraction.n) : fraction;
}

export function isNumber(value: Value): value is Exact {
  return typeof value === 'number' || value instanceof Fraction;
}

/** None counts as 0, and a die as its face. */
export function toExact(value: Value): Exact {
  if (isNumber(value)) return value;
  return isA('die', value) ? value.face : 0;
}

function wide(value: Exact): Fraction {
  return typeof value === 'number' ? new Fraction(BigInt(value)) : value;
}

export function add(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left + right)) return left + right;
  return simplest(wide(left).add(wide(right)));
}

export function negate(value: Exact): Exact {
  return typeof value === 'number' ? 0 - value : value.neg();
}

export function subtract(left: Exact, right: Exact): Exact {
  return add(left, negate(right));
}

export function multiply(left: Exact, right: Exact): Exact {
  // Adding 0 turns -0 into 0.
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left * right))
    return left * right + 0;
  return simplest(wide(left).mul(wide(right)));
}

export function divide(left: Exact, right: Exact): Exact {
  if (right === 0) throw new PlayError('division');
  if (typeof left === 'number' && typeof right === 'number' && left % right === 0) return left / right + 0;
  return simplest(wide(left).div(wide(right)));
}

export function compare(left: Exact, right: Exact): number {
  return typeof left === 'number' && typeof right === 'number' ? left - right : wide(left).compare(wide(right));
}

export function roundDown(value: Exact): Exact {
  return typeof value === 'number' ? value : simplest(value.floor());
}

export function roundUp(value: Exact): Exact {
  return typeof value === 'number' ? value : simplest(value.ceil());
}

/** Rounded down, for the engine. One that is too large to be exact is past every limit anyway. */
export function toWhole(value: Value): number {
  const whole = roundDown(toExact(value));
  return typeof whole === 'number' ? whole : Number(whole.s) * Number.MAX_SAFE_INTEGER;
}

/** The value itself, unless it is a number too long for a name to keep. */
export function keepable(value: Value): Value {
  if (value instanceof Fraction && (value.n > LONGEST_KEPT || value.d > LONGEST_KEPT)) {
    throw new PlayError('amount', Number(LONGEST_KEPT));
  }
  return value;
}
