/** Blocks are read line by line, so that a mistake spoils only its own statement. */
import { continuesLine, declareKeyword, matches, tokenType, type Terminal, type Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type { Block, Line } from '../syntax/index.ts';
import type { Cursor, LineState } from './cursor.ts';
import { choice, CONSUME, GATE, MANY, OR, Part, RULE, seq, type Site } from './parts.ts';
import { fields } from './shapes.ts';

/** A node without the fields that every line has. */
export type Body<Node, Common = Line> = Node extends unknown ? Omit<Node, keyof Common> : never;
export type Fields<Result> = Result extends unknown
  ? { [Key in keyof Result]: Result[Key] | Part<Result[Key]> }
  : never;

/** One way to write a line or a move. */
export interface Form<Result> {
  keyword: Terminal;
  example: string;
  part: Part<Result>;
}

/** Forms that are one rule. */
export interface Forms<Result> {
  rule: Part<Result>;
  of: (effects: Form<unknown>[]) => Form<Result>[];
}

/** The lines that one kind of block may hold. */
export interface Table<Item> {
  name: string;
  /** Completes "this line does not belong …". */
  place: string;
  groups: Forms<Body<Item>>[];
  /** Lines that start with no keyword, such as `Baal: atone`. */
  other?: {
    startsAt: (first: Token, second: Token) => boolean;
    example: string;
    part: Part<Body<Item>>;
    starts?: { keyword: string; example: string }[];
  };
}

export function withExample<Result>(example: string, part: Part<Result>): Part<Result> {
  return part.around((cursor, read) => {
    cursor.line.example = example;
    return read();
  });
}

/** The example starts with the keyword, and is shown in hints. `rest` is what follows the keyword. */
export function form<Result>(example: string, rest: Part<Result> | Fields<Result>): Form<Result> {
  const word = declareKeyword(example.split(' ')[0] ?? '');
  const body = rest instanceof Part ? rest : (fields(rest as object) as Part<Result>);
  return { keyword: word, example, part: withExample(example, seq(word, body)) };
}

export function group<Result>(name: string, of: (effects: Form<unknown>[]) => Form<Result>[]): Forms<Result> {
  const alternatives = (site: Site): Part<Result>[] => of(site.effects).map(({ part }) => part);
  return { of, rule: RULE(name, (site) => choice(alternatives(site)), true) };
}

/** A rule of forms, each under its example. */
export function forms<Result>(name: string, rests: Record<string, Part<Result> | Fields<Result>>): Forms<Result> {
  const all = Object.entries(rests).map(([example, rest]) => form<Result>(example, rest));
  return group(name, () => all);
}

export function table<Item>(
  name: string,
  place: string,
  groups: Forms<Body<Item>>[],
  other?: Table<Item>['other'],
): Table<Item> {
  return { name, place, groups, other };
}

function formsOf({ groups }: Table<unknown>, site: Site): Form<unknown>[] {
  return groups.flatMap((each) => each.of(site.effects));
}

export function starter(all: { keyword: Terminal }[]): (token: Token) => boolean {
  const types = new Set(all.map((each) => tokenType(each.keyword)));
  return (token) => types.has(token.tokenType);
}

export function offerForms(cursor: Cursor, all: { keyword: string; example: string }[]): void {
  if (cursor.isListening) for (const each of all) cursor.listener?.offer(each.keyword, each.example);
}

/** Says where the next line belongs, or has `read` take it for the line that was meant. */
function unknownLine<Result>(home: Table<unknown>, site: Site, read: () => Result): Result | undefined {
  const { cursor, tables } = site;
  const { next } = cursor;
  if (cursor.problems.full) return void cursor.fail(messages.unknownLine(next, home.place, []));
  const keywords = formsOf(home, site).map((each) => each.keyword);
  const hint = cursor.at('else')
    ? '`else` must follow the `}` of an `if` or a `may`.'
    : cursor.at('Name', '=')
      ? 'write `let x = 1` to name a value, or `set x to 1` to change it.'
      : undefined;
  const byShape = tables.filter(({ other }) => other?.startsAt(next, cursor.ahead(2)));
  const homes = byShape.length > 0 ? byShape : tables.filter((each) => starter(formsOf(each, site))(next));
  const places = homes.map(({ place }) => place);
  if (places.length > 0 && !hint) return void cursor.fail(messages.misplacedLine(next, home.place, places));
  const meant = hint ? undefined : cursor.asMeant(keywords, read);
  cursor.fail(messages.unknownLine(next, home.place, keywords.sort(), home.other?.example, hint));
  return meant;
}

/** Any one line of a table. */
function statement<Item>(home: Table<Item>, site: Site): Part<Body<Item> | undefined> {
  const { other } = home;
  const all = formsOf(home, site);
  const [isKeyword, offered] = [starter(all), [...all, ...(other?.starts ?? [])]];
  const isOther = (cursor: Cursor): boolean => other?.startsAt(cursor.next, cursor.ahead(2)) === true;
  const alternatives = home.groups.map(({ rule }) => rule);
  if (other) alternatives.unshift(GATE(isOther, withExample(other.example, other.part)));
  return (other ? OR(...alternatives) : choice(alternatives)).around((cursor, read) => {
    offerForms(cursor, offered);
    return isKeyword(cursor.next) || isOther(cursor) ? read() : unknownLine(home, site, read);
  });
}

/** Whether the statement that is next may go on over a line break before it comes to a block. */
function mayGoOn(cursor: Cursor): boolean {
  for (let index = 1, open = 0; ; index++) {
    const { terminal } = cursor.ahead(index);
    if (terminal === 'LineBreak') return open > 0 || continuesLine(cursor.ahead(index - 1));
    if (terminal === '{' || terminal === '}' || terminal === 'EndOfFile') return false;
    if (terminal === '(' || terminal === '[') open++;
    if ((terminal === ')' || terminal === ']') && open > 0) open--;
  }
}

function carriesOn(cursor: Cursor): boolean {
  const [{ first, openBrackets }, below] = [cursor.line, cursor.ahead(2)];
  if (cursor.context.startsStatement(below, cursor.ahead(3))) return false;
  if (cursor.previous.terminal === '}') return matches(below, 'else') && first.terminal !== 'Number';
  if (openBrackets > 0 && matches(below, ')')) return true;
  return below.indent > first.indent && (openBrackets > 0 || continuesLine(cursor.previous));
}

/** Skips to the end of the line, over any blocks, and over the indented lines that carry the statement on. */
function skipRestOfStatement(cursor: Cursor): void {
  for (let braces = 0; ; cursor.skip()) {
    const { terminal } = cursor.next;
    if (terminal === 'EndOfFile' || (terminal === '}' && braces === 0)) return;
    if (terminal === 'LineBreak' && braces === 0 && !carriesOn(cursor)) return;
    braces += Number(terminal === '{') - Number(terminal === '}');
    if (terminal === '{') cursor.line.openBrackets = 0;
  }
}

function expectLineEnd(cursor: Cursor): void {
  const { next, previous, context, line } = cursor;
  if (!line.failed && !cursor.atLineEnd() && previous.terminal !== '}')
    cursor.fail(messages.unexpectedText(next, context.isKeyword(next), line.example));
}

/** The line break at which an unfinished statement must end, so that it does not swallow the next one. */
function cutOf(cursor: Cursor, read: () => unknown): Token | undefined {
  const { previous, lastGap } = cursor;
  const trial: LineState = (cursor.line = { first: cursor.next, failed: false, openBrackets: 0, isTrial: true });
  const attempt = (): void => {
    read();
    expectLineEnd(cursor);
  };
  cursor.parser.BACKTRACK(attempt).call(cursor.parser);
  Object.assign(cursor, { previous, lastGap });
  return trial.cutAt;
}

/** Reads `part` as a statement of its own. */
export function asLine<Item extends Line>(part: Part<Body<Item> | undefined>): Part<Item | undefined> {
  return part.around((cursor, read) => {
    const { line: outer, next: first } = cursor;
    const cutAt = mayGoOn(cursor) ? cutOf(cursor, read) : undefined;
    cursor.line = { first, failed: false, openBrackets: 0, isTrial: false, cutAt };
    first.startsStatement = true;
    const body = read();
    const end = cursor.endFrom(first.end);
    expectLineEnd(cursor);
    const broken = cursor.line.failed || cursor.problems.hasProblemOn(first.line);
    if (cursor.line.failed) skipRestOfStatement(cursor);
    cursor.line = outer;
    const common: Line = { start: first.start, end, keyword: { start: first.start, end: first.end }, broken };
    return body && (Object.assign(body, common) as unknown as Item);
  });
}

/** The statements up to a closing brace, or the end of the file. */
export function lines<Item extends Line>(home: Table<Item>): Part<{ lines: Item[]; incomplete: boolean }> {
  return new Part((site) => {
    const { cursor } = site;
    const { parser } = cursor;
    const skipBreaks = (): void => {
      while (cursor.next.terminal === 'LineBreak') parser.SKIP_TOKEN();
    };
    const line = asLine<Item>(RULE(`${home.name}Line`, () => statement(home, site)));
    const thenBreaks = line.map((item) => (skipBreaks(), item));
    const [readKnown, readOther] = [MANY(thenBreaks).build(site), thenBreaks.build(site)];
    const isKeyword = starter(formsOf(home, site));
    const startsStatement = (first: Token, second: Token): boolean =>
      isKeyword(first) || home.other?.startsAt(first, second) === true;
    return () => {
      const { context } = cursor;
      const outer = { isKeyword: context.isKeyword, startsStatement: context.startsStatement };
      Object.assign(context, { isKeyword, startsStatement });
      skipBreaks();
      const read = readKnown();
      // A line that no rule starts ends the repetition. It is reported, and the repetition is taken up again.
      while (!parser.RECORDING_PHASE && !cursor.atLineEnd())
        for (const each of [readOther(), ...readKnown()]) read.push(each);
      Object.assign(context, outer);
      // A broken line may have lost its end, where a name was used or a second statement stood.
      const incomplete = read.some((each) => !each || each.broken);
      return { lines: read.filter((each) => each !== undefined), incomplete };
    };
  });
}

/** `{ lines }`. The table is named apart, as its own lines may hold such a block. */
export function blockOf<Item extends Line>(name: string, home: () => Table<Item>): Part<Block<Item>> {
  const inBraces = RULE(`${name}Block`, () =>
    fields({
      open: CONSUME('{'),
      inner: lines(home()).around((cursor, read) => cursor.nested(read)),
      close: CONSUME('}'),
    }),
  );
  return inBraces.around((cursor, read): Block<Item> => {
    const { line } = cursor;
    if (cursor.next.terminal !== '{') cursor.failExpecting('`{`');
    // A trial ends where the block starts.
    line.failed ||= line.isTrial;
    while (!line.isTrial && !cursor.atLineEnd() && cursor.next.terminal !== '{') cursor.skip();
    if (line.isTrial || cursor.next.terminal !== '{')
      return { kind: 'block', ...cursor.gap(), lines: [], incomplete: true };
    line.openBrackets = 0;
    const { open, inner, close } = read();
    return { kind: 'block', start: open.start, end: close.end, lines: inner.lines, incomplete: inner.incomplete };
  });
}

export function block<Item extends Line>(home: Table<Item>): Part<Block<Item>> {
  return blockOf(home.name, () => home);
}
