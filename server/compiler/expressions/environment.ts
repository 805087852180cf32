/** The names in scope at one point of a declaration, and what is being gathered about the whole of it. */
import type { Expression as Syntax, Name, Span } from '../../../grammar/syntax/index.ts';
import type { Expression, State, Value } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import type { LocalSymbol, WordSymbol } from '../names/symbols.ts';
import { SCOPED, type ScopedKey } from '../words/givens.ts';
import { typeName, type ValueType } from '../words/types.ts';
import { symbolOf } from '../words/word.ts';
import type { DeckReading, Draft, Term, Wish } from './term.ts';

export interface Local extends Pick<Draft, 'type' | 'range' | 'size' | 'rolled' | 'fresh' | 'decks'> {
  readonly symbol: LocalSymbol | WordSymbol;
  /** `nameKey` of a user's name. Null for a given name. */
  readonly key: string | null;
  readonly given: ScopedKey | null;
  readonly slot: number;
  /** How many lasting blocks stand around its declaration. */
  readonly depth: number;
  /** Made by `let`. */
  readonly settable?: boolean;
  /** For the picks of `by each`: the players who made them, in the same order. */
  readonly pickers?: Local;
  /** Picked `secretly`, by the card's own player or by another. */
  readonly secretOf?: 'you' | 'another';
  /** The name that this is another name for. */
  readonly original?: Local;
  /** Where its value is not in its slot. */
  readonly read?: Expression;
  /** Where its slot is filled only if some code reads it. */
  readonly onRead?: (slot: number) => void;
}

export interface Measure {
  readonly kind: 'odds' | 'mean' | 'best';
  readonly span: Span;
  /** A truth for `odds`, and a number for `mean`. */
  readonly of: (state: State) => Value;
}

/** What the rules text needs to know about a declaration's syntax. */
export interface Meanings {
  readonly terms: Map<Syntax, Term>;
  /** By the name that declares it, or by the node whose `it` or `bearer` it is. */
  readonly locals: Map<Span, Local>;
}

export interface Compilation extends Meanings {
  readonly context: Context;
  /** Handed in, so that each kind of expression can compile its parts without importing the others. */
  draftOf(env: Environment, node: Syntax, wish: Wish): Draft;
  /** A scenario's players, by seat. */
  readonly players: readonly (LocalSymbol | WordSymbol)[];
  readonly measures: Measure[];
  readonly allowed: ReadonlySet<Measure['kind']>;
  /** The keys of the names that some `set` changes. */
  readonly changed: ReadonlySet<string>;
  readonly used: Set<Local>;
  /** Running counts, by which an expression learns what its parts do. */
  chances: number;
  reads: number;
  /** Readings of which places touch, where the file sees nothing that could change it. */
  layoutReads: number;
  /** Chance, and decks whose order may come to be read. */
  rolls: number;
  /** Readings of the order of pieces or cards, and marks that are put on them. Both can tell twins apart. */
  orders: number;
  marks: number;
  /** Each mention of a deck's cards so far, again for each use of a name that holds them. */
  readonly deckReadings: DeckReading[];
}

interface Link {
  readonly local: Local;
  readonly outer: Link | null;
}

export interface Environment {
  readonly compilation: Compilation;
  readonly names: Link | null;
  readonly nextSlot: number;
  /** The word that makes this a question, where chance is an error. */
  readonly question: string | null;
  /** The name being bound, which the next `where` may use for its item. */
  readonly binder: Name | null;
  /** For each lasting block around this point, the outer names that it reads. */
  readonly captures: readonly Set<Local>[];
  /** How many tests or measures of a list's items stand around this point. */
  readonly loops: number;
  readonly inMeasure: boolean;
}

export type Facts = Omit<Local, 'symbol' | 'key' | 'given' | 'slot' | 'depth'> & { readonly slot?: number };

function extend(env: Environment, local: Local): [Environment, Local] {
  const nextSlot = Math.max(env.nextSlot, local.slot + 1);
  return [{ ...env, names: { local, outer: env.names }, nextSlot }, local];
}

export function declare(
  env: Environment,
  name: Name,
  facts: Facts,
  kind: LocalSymbol['kind'] = 'local',
): [Environment, Local] {
  const { context, locals } = env.compilation;
  const symbol: LocalSymbol = { kind, name: name.text, span: name, source: context.source, type: typeName(facts.type) };
  const local: Local = { symbol, key: name.key, given: null, slot: env.nextSlot, depth: env.captures.length, ...facts };
  context.refer(name, symbol);
  if (facts.original === undefined) locals.set(name, local);
  return extend(env, local);
}

export function provide(env: Environment, given: ScopedKey, facts: Facts): [Environment, Local] {
  const word = SCOPED[given];
  const symbol = symbolOf('given', word, typeName(facts.type));
  const slot = word.slot ?? env.nextSlot;
  return extend(env, { symbol, key: null, given, slot, depth: env.captures.length, ...facts });
}

export const BATTLEFIELD: Expression = ({ state }) => state.battle?.place ?? null;

export function withGivens(env: Environment, types: Partial<Record<ScopedKey, ValueType>>): Environment {
  const entries = Object.entries(types) as [ScopedKey, ValueType][];
  return entries.reduce((outer, [given, type]) => provide(outer, given, { type })[0], env);
}

/** Lets `it` stand for a named thing. */
export function withIt(env: Environment, original: Local): Environment {
  return provide(env, 'it', { type: original.type, slot: original.slot, original })[0];
}

/** Sets slots aside for values that have no name. */
export function reserve(env: Environment, count: number): Environment {
  return { ...env, nextSlot: env.nextSlot + count };
}

export function asking(env: Environment, question: string): Environment {
  return { ...env, question };
}

function findIn(env: Environment, matches: (local: Local) => boolean): Local | null {
  for (let link = env.names; link !== null; link = link.outer) if (matches(link.local)) return link.local;
  return null;
}

export function findLocal(env: Environment, name: Name): Local | null {
  return findIn(env, (local) => local.key === name.key);
}

export function findGiven(env: Environment, given: ScopedKey): Local | null {
  return findIn(env, (local) => local.given === given);
}

/** Innermost first, without those that a nearer one hides. */
export function visibleLocals(env: Environment): Local[] {
  const found = new Map<string, Local>();
  for (let link = env.names; link !== null; link = link.outer) {
    const key = link.local.key ?? `given ${link.local.given}`;
    if (!found.has(key)) found.set(key, link.local);
  }
  return [...found.values()];
}

/** Notes that a name is read, so that each lasting block between here and its declaration keeps its value. */
export function noteRead(env: Environment, local: Local): void {
  const source = local.original ?? local;
  env.compilation.reads++;
  env.compilation.used.add(source);
  source.onRead?.(source.slot);
  env.compilation.deckReadings.push(...(source.decks ?? []));
  for (const captured of env.captures.slice(source.depth)) captured.add(source);
}

/** A given name that the code needs, or null after a report. `written` is the word that needs it. */
export function requireGiven(
  env: Environment,
  given: ScopedKey,
  span: Span,
  written?: string,
  hint?: string,
): Local | null {
  const local = findGiven(env, given);
  const word = SCOPED[given];
  if (local !== null) noteRead(env, local);
  else {
    env.compilation.context.report('name-out-of-scope', span, {
      title: written
        ? `\`${written}\` needs \`${word.name}\`, which does not exist here`
        : `\`${word.name}\` does not exist here`,
      explanation: `\`${word.name}\` exists only ${word.exists}.`,
      hint: hint ?? word.hint,
    });
  }
  return local;
}

export function reportIfRepeated(env: Environment, name: Name, what: string): void {
  if (findLocal(env, name) === null) return;
  env.compilation.context.report('repeated-line', name, {
    title: `\`${name.text}\` already names something here`,
    hint: `give each ${what} its own name.`,
  });
}
