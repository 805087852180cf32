/** The nodes that rules build, and the shapes that many rules share. */
import type { Terminal } from '../lexer/vocabulary.ts';
import type { Span } from '../syntax/index.ts';
import { branch, choice, GATE, keyword, MANY, OPTION, Part, type Gate, type ResultOf, type Site } from './parts.ts';

type Merged<Groups> = Groups extends readonly [infer First, ...infer Rest]
  ? (First extends Part<infer Result> ? Result : { -readonly [Key in keyof First]: ResultOf<First[Key]> }) &
      Merged<Rest>
  : unknown;

/** An object whose fields are read in order, where they are parts. A group that is a part gives several fields. */
export function fields<const Groups extends readonly object[]>(...groups: Groups): Part<Merged<Groups>> {
  const entries = groups.flatMap((group): [string, unknown][] =>
    group instanceof Part ? [['', group]] : Object.entries(group),
  );
  const first = entries.map(([, value]) => value).find((value) => value instanceof Part);
  const build = (site: Site): (() => never) => {
    const steps = entries.map(([key, value]) => ({ key, value, read: value instanceof Part && value.build(site) }));
    return () => {
      const result: Record<string, unknown> = {};
      for (let index = 0; index < steps.length; index++) {
        const { key, value, read } = steps[index] as (typeof steps)[number];
        if (key === '' && read) Object.assign(result, read());
        else result[key] = read ? read() : value;
      }
      return result as never;
    };
  };
  return new Part(build, first?.lead, first?.gate);
}

/** `fields`, with the span of text that they were read from. */
export function node<const Groups extends readonly object[]>(...groups: Groups): Part<Merged<Groups> & Span> {
  return fields(...groups).map((read, cursor, start) => {
    const result = read as Merged<Groups> & Span;
    result.start = start;
    result.end = cursor.endFrom(start);
    return result;
  });
}

export function oneOf<Word extends Terminal>(...words: Word[]): Part<Word> {
  return branch(...words.map((word) => keyword(word).as(word)));
}

/** `[words]` */
export function flag(...words: Terminal[]): Part<boolean> {
  return OPTION(...words).map(Boolean);
}

/** `item, item, …` */
export function list<Result>(item: Part<Result>, separator: Terminal = ','): Part<Result[]> {
  return fields({ first: item, rest: MANY(separator, item) }).map(({ first, rest }) => [first, ...rest] as Result[]);
}

export function orEmpty<Result>(items: Part<Result[] | undefined>): Part<Result[]> {
  return items.map((read) => read ?? []);
}

/** Parts that each open with a keyword, in any order and once at most. One that `needs` another comes after it. */
export function anyOrder<Parts extends Record<string, Part<unknown>>>(
  parts: Parts,
  needs: { [Key in keyof Parts]?: keyof Parts & string } = {},
): Part<{ [Key in keyof Parts]?: ResultOf<Parts[Key]> }> {
  return new Part((site) => {
    let found: Record<string, unknown> = {};
    const choices = Object.entries(parts).map(([key, part]) => {
      const isOpen: Gate = (cursor) =>
        !found[key] && (!needs[key] || Boolean(found[needs[key]])) && cursor.sees(...part.lead);
      const noted = part.map((result) => (found[key] = result));
      return GATE(isOpen, noted);
    });
    const isAnyOpen: Gate = (cursor) => choices.some(({ gate }) => gate?.(cursor));
    const read = MANY(GATE(isAnyOpen, choice(choices))).build(site);
    const blank = Object.fromEntries(Object.keys(parts).map((key) => [key, undefined]));
    return () => {
      const outer = found;
      const own = (found = { ...blank });
      read();
      found = outer;
      return own as never;
    };
  });
}
