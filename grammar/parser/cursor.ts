import { EOF } from 'chevrotain';
import { findVariedNumbers, variedKey, type VariedNumbers } from '../lexer/varied-numbers.ts';
import { closest } from '../closest.ts';
import { continuesLine, makeToken, matches, readAs, type Terminal, type Token } from '../lexer/vocabulary.ts';
import { MAX_CHAIN, MAX_NESTING } from '../limits.ts';
import * as messages from '../messages.ts';
import { ProblemList, Refusal, type SyntaxProblem } from '../problems.ts';
import type { Span } from '../syntax/index.ts';
import type { Parser } from './parser.ts';

/** Hears of each keyword that could stand at one offset. One that starts a line or a move comes with an example. */
export interface KeywordListener {
  offset: number;
  offer: (keyword: string, example?: string) => void;
}

/** What is known of the statement that is being read. */
export interface LineState {
  first: Token;
  /** After a first mistake the line's rules still run, but in silence, and fill in missing parts. */
  failed: boolean;
  openBrackets: number;
  /** A trial reports nothing. It finds out whether the statement swallows the next one. */
  isTrial: boolean;
  example?: string;
  /** The last line break that the statement went on over, if what follows it looks like a statement. */
  doubtfulBreak?: Token;
  /** A line break that must end it. */
  cutAt?: Token;
}

const NO_TOKEN = makeToken('EndOfFile', '', 0, { line: 0, indent: 0 });

/** What the rules know of where they are in a file. */
class Context {
  /** The loosest operator that the expression being read may take. */
  loosest = 0;
  /** The longest chain of operators and dots that lies below it. */
  chain = 0;
  /** In `from 1 to x where …`, the `where` belongs to the line and not to `x`. */
  leavesWhere = false;
  wantsTruth = false;
  depth = 0;
  elseIfs = 0;
  /** Whether a line of the block in hand starts with this keyword, or else in this way. */
  isKeyword: (first: Token) => boolean = () => false;
  startsStatement: (first: Token, second: Token) => boolean = () => false;
}

/** What gates look at, and where mistakes are reported. A missing part is reported once and then filled in. */
export class Cursor {
  problems = new ProblemList();
  listener: KeywordListener | undefined;
  line: LineState = { first: NO_TOKEN, failed: false, openBrackets: 0, isTrial: false };
  context = new Context();
  previous = NO_TOKEN;
  lastGap = 0;
  variedNumbers: VariedNumbers = new Map();

  constructor(readonly parser: Parser) {}

  begin(tokens: Token[], problems: ProblemList, listener?: KeywordListener): void {
    this.parser.input = [...tokens];
    Object.assign(this, new Cursor(this.parser), { problems, listener, variedNumbers: findVariedNumbers(tokens) });
  }

  get next(): Token {
    return this.parser.LA(1) as Token;
  }

  /** The token so far ahead, line breaks included. */
  ahead(count: number): Token {
    const token = this.parser.LA(count);
    return token.tokenType === EOF ? NO_TOKEN : (token as Token);
  }

  /** The token so far ahead, not counting line breaks inside brackets. */
  peek(count: number): Token {
    let index = count;
    if (this.line.openBrackets > 0)
      for (let step = 2; step <= index; step++) if (this.ahead(step).terminal === 'LineBreak') index++;
    return this.ahead(index);
  }

  /** Whether the next tokens are these. */
  at(...terminals: Terminal[]): boolean {
    for (let index = 0; index < terminals.length; index++)
      if (!matches(this.peek(index + 1), terminals[index] as Terminal)) return false;
    return true;
  }

  /** Like `at`, for the words that open a gated part. Completion offers those that are still to be written. */
  sees(...terminals: Terminal[]): boolean {
    const { listener } = this;
    if (!listener) return matches(this.next, terminals[0] as Terminal) && this.at(...terminals);
    const index = terminals.findIndex((_, at) => this.peek(at + 1).start === listener.offset);
    if (index >= 0 && !this.line.failed && this.at(...terminals.slice(0, index))) {
      const rest = terminals.slice(index).join(' ');
      listener.offer(rest.replace(/ ?\b[A-Z].*/, ''));
    }
    return this.at(...terminals);
  }

  /** Whether the token so far ahead is a name that `vary` gives to a number. Completion offers those names. */
  atVariedNumber(count = 1): boolean {
    if (this.variedNumbers.size === 0) return false;
    const token = this.peek(count);
    const names = this.variedNumbers.get(token);
    if (names && count === 1) this.offer([...names.values()]);
    return names?.has(variedKey(token)) === true;
  }

  get isListening(): boolean {
    return this.listener !== undefined && this.listener.offset === this.next.start && !this.line.failed;
  }

  offer(keywords: readonly string[]): void {
    if (this.isListening) for (const keyword of keywords) this.listener?.offer(keyword);
  }

  atLineEnd({ terminal } = this.next): boolean {
    return terminal === 'LineBreak' || terminal === '}' || terminal === 'EndOfFile';
  }

  /** Notes a token that was just read, and passes any line break that the statement goes on over. */
  took(token: Token, role?: Token['role']): Token {
    const { line, next } = this;
    const { terminal } = token;
    this.previous = token;
    token.role = role;
    if (terminal === '(' || terminal === '[') line.openBrackets++;
    if ((terminal === ')' || terminal === ']') && line.openBrackets > 0) line.openBrackets--;
    const mayGoOn = next.terminal === 'LineBreak' && !line.failed && line.cutAt !== next;
    if (mayGoOn && (line.openBrackets > 0 || continuesLine(token)) && !this.atLineEnd(this.peek(2))) {
      this.parser.SKIP_TOKEN();
      line.doubtfulBreak = this.context.startsStatement(this.next, this.ahead(2)) ? next : undefined;
    }
    return token;
  }

  /** Passes a token that no rule takes. */
  skip(): Token {
    const { next } = this;
    this.parser.SKIP_TOKEN();
    return this.took(next);
  }

  fail(problem: SyntaxProblem, textLine = this.atLineEnd() ? this.previous.line : this.next.line): void {
    const { line } = this;
    if (line.failed) return;
    line.failed = true;
    if (line.isTrial) line.cutAt = line.doubtfulBreak;
    else this.problems.add(problem, textLine);
  }

  failExpecting(expected: string): void {
    const { line, previous } = this;
    if (!line.failed)
      this.fail(messages.missingPart(expected, previous, this.atLineEnd() ? undefined : this.next, line.example));
  }

  /** Reports a next word that is a near miss of one of these, and has `read` take it for the one that was meant. */
  asMeant<Result>(words: readonly string[], read: () => Result): Result | undefined {
    const { next } = this;
    if (!matches(next, 'Word') || next.key.length < 2) return undefined;
    const plainWords = words.filter((word) => /^\p{Ll}/u.test(word));
    const meant = closest(next.key, plainWords, String, next.key.length > 5 ? 2 : 1);
    if (meant === null) return undefined;
    this.fail(messages.mistypedWord(next, meant));
    return readAs(next, meant, read);
  }

  /** Reports that none of these keywords is next, and gives what `read` makes of a near miss. */
  failExpectingOneOf<Result>(words: readonly string[], read: () => Result): Result | undefined {
    if (this.line.failed) return undefined;
    this.offer(words);
    const result = this.at('PlainWord') ? this.asMeant(words, read) : undefined;
    this.failExpecting(messages.oneOf(words));
    return result;
  }

  nested<Result>(read: () => Result): Result {
    if (++this.context.depth > MAX_NESTING) throw new Refusal(messages.nestedTooDeep(this.next));
    const result = read();
    this.context.depth--;
    return result;
  }

  lengthenChain(): void {
    if (++this.context.chain > MAX_CHAIN) throw new Refusal(messages.chainTooLong(this.previous));
  }

  /** Where the next node starts. */
  get start(): number {
    const { next } = this;
    return this.atLineEnd(next) ? this.previous.end : next.start;
  }

  /** Where a node that starts at `start` ends, once its last token is read. */
  endFrom(start: number): number {
    return Math.max(start, this.previous.end, this.lastGap);
  }

  /** The place of a part that is missing. */
  gap(): Span {
    this.lastGap = this.start;
    return { start: this.lastGap, end: this.lastGap };
  }
}
