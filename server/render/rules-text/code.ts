/** What the compiler found out about the code that is being told. */
import type { Expression, Name, Span } from '../../../grammar/syntax/index.ts';
import type { Local, Meanings } from '../../compiler/expressions/environment.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import type { Meaning, Term } from '../../compiler/expressions/term.ts';
import { RESOURCE_WORDS } from '../../compiler/words/choices.ts';
import type { Property } from '../../compiler/words/properties.ts';
import { isListType, itemType, type BaseType } from '../../compiler/words/types.ts';
import { printedCounter, plural } from '../../text/english.ts';

export interface Reading extends Pick<Property, 'name' | 'english'> {
  readonly object: Expression;
}

/** The list of a `count(LIST)`. */
export function countedIn(node: Expression): Expression | undefined {
  return node.kind === 'call' && node.callee.word === 'count' ? node.args[0] : undefined;
}

export function isWrittenAlike(one: object | undefined, other: object | undefined): boolean {
  const unplaced = (field: string, value: unknown): unknown =>
    field === 'start' || field === 'end' ? undefined : value;
  return JSON.stringify(one, unplaced) === JSON.stringify(other, unplaced);
}

/** "souls", "income" */
export function propertyName({ english: [shape, name] }: Reading): string {
  return shape === 'counted' ? plural(name) : name;
}

export class Code {
  /** The arguments that the parameters of a `define` stand for, and the values of names that are not worth naming. */
  readonly aliases: Map<Local, Expression> = new Map();
  /** The side of an `if … then … else` that is being told. */
  readonly cases: Map<Expression, Expression> = new Map();
  readonly #meanings: Set<Meanings>;

  constructor(meanings: Meanings) {
    this.#meanings = new Set([meanings]);
  }

  learn(meanings: Meanings): void {
    this.#meanings.add(meanings);
  }

  termOf(node: Expression): Term | undefined {
    for (const { terms } of this.#meanings) if (terms.has(node)) return terms.get(node);
    return undefined;
  }

  declaredAt(node: Span): Local | null {
    for (const { locals } of this.#meanings) if (locals.has(node)) return locals.get(node) ?? null;
    return null;
  }

  /** What a node stands for, once aliases are seen through. */
  resolve(node: Expression): Expression {
    const meaning = this.termOf(node)?.meaning;
    const alias = meaning?.is === 'local' ? this.aliases.get(meaning.local) : this.cases.get(node);
    return alias === undefined ? node : this.resolve(alias);
  }

  meaningOf(node: Expression): Meaning | undefined {
    return this.termOf(this.resolve(node))?.meaning;
  }

  localOf(node: Expression | undefined): Local | null {
    const meaning = node && this.meaningOf(node);
    return meaning?.is === 'local' ? meaning.local : null;
  }

  /** What a dot reads, and of what. A counter is read like a property. */
  propertyOf(written: Expression | null | undefined): Reading | null {
    const node = written && this.resolve(written);
    if (node?.kind !== 'member') return null;
    const meaning = this.meaningOf(node);
    if (meaning?.is === 'counter')
      return { object: node.object, name: meaning.text, english: ['counted', printedCounter(meaning.text)] };
    if (meaning?.is === 'heap')
      return { object: node.object, name: node.member.word, english: ['counted', this.unitOf(node.member).english] };
    return meaning?.is === 'property' ? { ...meaning.property, object: node.object } : null;
  }

  /** One of what a quantity counts, which a parameter may name: "soul", "plague counter". */
  unitOf(unit: Name): { readonly english: string; readonly isResource: boolean } {
    const local = this.declaredAt(unit);
    const argument = local && this.aliases.get(local);
    const given = argument && this.resolve(argument);
    const name = given?.kind === 'name' ? given.name : unit;
    const resource = findWord(name, RESOURCE_WORDS);
    return { english: resource?.english ?? printedCounter(name.text), isResource: resource !== null };
  }

  /** Whose property this is, if it is one of these. */
  ownerOf(node: Expression | null | undefined, ...properties: string[]): Expression | undefined {
    const read = this.propertyOf(node);
    return read && properties.includes(read.name) ? read.object : undefined;
  }

  /** The value of a number that is the same in every position. */
  numberOf(node: Expression): number | null {
    const value = this.termOf(this.resolve(node))?.constant?.value;
    return typeof value === 'number' ? value : null;
  }

  typeOf(node: Expression): BaseType {
    return itemType(this.termOf(this.resolve(node))?.type ?? 'unknown');
  }

  isList(node: Expression): boolean {
    return isListType(this.termOf(this.resolve(node))?.type ?? 'unknown');
  }

  isYou(node: Expression | undefined): boolean {
    return node === undefined || this.localOf(node)?.given === 'you';
  }

  /** A test for the mentions of one name. */
  isThe(local: Local | null): (node: Expression | undefined) => boolean {
    return (node) => local !== null && this.localOf(node) === local;
  }

  isNone(node: Expression): boolean {
    return this.typeOf(node) === 'none' && !this.isList(node);
  }
}
