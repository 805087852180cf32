/** Checks an expression and turns it into a closure. */
import Fraction from 'fraction.js';
import type { Expression as Syntax, NumberLiteral } from '../../../grammar/syntax/index.ts';
import { PlayError, type Value } from '../../engine/index.ts';
import { simplest, type Exact } from '../words/numbers.ts';
import { placesIn } from '../words/readers.ts';
import { fits, isKindOf, isListType, itemType, listOf, type BaseType, type ValueType } from '../words/types.ts';
import type { Environment } from './environment.ts';
import { reportMismatch } from './mismatch.ts';
import { keepsDeckOrder } from './order.ts';
import { StatelessScope, type Draft, type Term, type Wish } from './term.ts';

export function exactValue({ digits, percent }: NumberLiteral): Exact {
  if (!percent && /^\d{1,15}$/.test(digits)) return Number(digits);
  const [whole = '0', decimals = ''] = digits.split('.');
  const scale = 10n ** BigInt(decimals.length + (percent ? 2 : 0));
  return simplest(new Fraction(BigInt(whole + decimals), scale));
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
  const { chances, reads, layoutReads } = compilation;
  const measures = compilation.measures.length;
  const mentions = compilation.deckReadings.length;
  const draft = compilation.draftOf(env, node, wish);
  if (!keepsDeckOrder(draft)) compilation.deckReadings.length = mentions;
  const decks = compilation.deckReadings.length > mentions ? compilation.deckReadings.slice(mentions) : undefined;
  if (draft.type === 'unknown') compilation.reads++;
  const chance = compilation.chances > chances;
  const varies = chance || compilation.reads > reads || compilation.measures.length > measures;
  const known = varies ? finished(draft, chance, decks) : folded(draft);
  // What it comes to on the printed board serves the checks, but play works it out again.
  const term = compilation.layoutReads > layoutReads ? { ...known, run: draft.run } : known;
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
