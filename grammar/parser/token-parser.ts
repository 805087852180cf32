import { EmbeddedActionsParser, type ParserMethod } from 'chevrotain';
import {
  continuesLine,
  makeToken,
  matches,
  tokenType,
  VOCABULARY,
  type Terminal,
  type Token,
} from '../lexer/vocabulary.ts';
import { MAX_NESTING } from '../limits.ts';
import * as messages from '../messages.ts';
import { ProblemList, Refusal, type SyntaxProblem } from '../problems.ts';
import type { Span } from '../syntax/index.ts';
import { choiceNumber, FirstTokenLookahead } from './lookahead.ts';
import { closestWord } from './suggest.ts';

export type Rule<Result, Args extends unknown[] = []> = ParserMethod<Args, Result>;

/** Hears of each keyword that could stand at one offset. One that starts a line or a move comes with an example. */
export interface KeywordListener {
  offset: number;
  offer: (keyword: string, example?: string) => void;
}

/** What is known of the statement that is being read. */
export interface LineState {
  /** After a first mistake the line's rules still run, but in silence, and fill in missing parts. */
  failed: boolean;
  example?: string;
  openBrackets: number;
  /** The index of the last line break that the statement went on over. */
  continuedAt?: number;
  /** The index of a line break that must end it. */
  cutAt?: number;
  /** Set where the mistake may come from having swallowed the next statement. */
  retryAt?: number;
}

const NO_TOKEN = makeToken('EndOfFile', '', 0, { line: 0, indent: 0 });

/**
 * Chevrotain's parsing methods, made forgiving: a part that is missing is reported once and then filled in, so each
 * rule always gives its node. Chevrotain learns a rule by running it once, so `optional`, `accept` and `repeated` must
 * not stand under a plain `if`: use `when` there.
 */
export abstract class TokenParser extends EmbeddedActionsParser {
  /** Chevrotain's own cursor: the index of the last token read. */
  declare protected currIdx: number;
  protected tokens: Token[] = [];
  protected problems = new ProblemList();
  protected state: LineState = { failed: false, openBrackets: 0 };
  protected previous = NO_TOKEN;
  protected listener: KeywordListener | undefined;
  protected lastGap = 0;
  private depth = 0;

  constructor() {
    super(VOCABULARY, { lookaheadStrategy: new FirstTokenLookahead(), skipValidations: true });
  }

  protected begin(tokens: Token[], problems: ProblemList): void {
    this.input = [...tokens];
    this.tokens = tokens;
    this.problems = problems;
    this.state = { failed: false, openBrackets: 0 };
    this.previous = NO_TOKEN;
    this.lastGap = 0;
    this.depth = 0;
  }

  /** Whether the line at this index looks like a statement of the current block. */
  protected abstract startsStatement(index: number): boolean;

  protected get next(): Token {
    return this.tokens[this.currIdx + 1] ?? NO_TOKEN;
  }

  /** Whether the next tokens are these. */
  protected at(...terminals: Terminal[]): boolean {
    return terminals.every((terminal, index) => matches(this.peek(index + 1), terminal));
  }

  protected peek(ahead: number): Token {
    let index = this.currIdx;
    for (let step = 0; step < ahead; step++) {
      index++;
      if (step > 0 && this.state.openBrackets > 0 && this.tokens[index]?.terminal === 'LineBreak') index++;
    }
    return this.tokens[index] ?? NO_TOKEN;
  }

  protected get isListening(): boolean {
    return this.listener?.offset === this.next.start && !this.state.failed;
  }

  protected offer(...keywords: (Terminal | `${Terminal} ${Terminal}`)[]): void {
    if (this.isListening) for (const keyword of keywords) this.listener?.offer(keyword);
  }

  protected atLineEnd(token = this.next): boolean {
    return token.terminal === 'LineBreak' || token.terminal === '}' || token.terminal === 'EndOfFile';
  }

  /** Reads a token that is known to be next, and then any line break that the statement goes on over. */
  protected take(terminal: Terminal = this.next.terminal, role?: Token['role']): Token {
    const token = this.next;
    this.consume(0, tokenType(terminal));
    if (this.RECORDING_PHASE) return token;
    const { state } = this;
    this.previous = token;
    token.role = role;
    if (token.terminal === '(' || token.terminal === '[') state.openBrackets++;
    if ((token.terminal === ')' || token.terminal === ']') && state.openBrackets > 0) state.openBrackets--;
    const mayGoOn = this.next.terminal === 'LineBreak' && !state.failed && state.cutAt !== this.currIdx + 1;
    if (mayGoOn && (state.openBrackets > 0 || continuesLine(token)) && !this.atLineEnd(this.peek(2))) {
      state.continuedAt = ++this.currIdx;
    }
    return token;
  }

  protected keyword(terminal?: Terminal): Token {
    return this.take(terminal, 'keyword');
  }

  protected fail(problem: SyntaxProblem, line = this.atLineEnd() ? this.previous.line : this.next.line): void {
    const { state } = this;
    if (this.RECORDING_PHASE || state.failed) return;
    state.failed = true;
    const { continuedAt, cutAt } = state;
    if (cutAt === undefined && continuedAt !== undefined && this.startsStatement(continuedAt + 1))
      state.retryAt = continuedAt;
    else this.problems.add(problem, line);
  }

  protected failExpecting(expected: string): void {
    if (this.RECORDING_PHASE || this.state.failed) return;
    this.fail(
      messages.missingPart(expected, this.previous, this.atLineEnd() ? undefined : this.next, this.state.example),
    );
  }

  /** Reports that none of these is next. A near miss is read as the word that was meant, which is returned. */
  protected failExpectingOneOf<Word extends Terminal>(words: Word[]): Word | undefined {
    if (this.state.failed) return undefined;
    this.offer(...words);
    const meant = this.at('PlainWord') ? closestWord(this.next, words) : undefined;
    if (meant) this.fail(messages.mistypedWord(this.next, meant));
    else this.failExpecting(messages.oneOf(words));
    return meant;
  }

  protected expect(...terminals: Terminal[]): void {
    for (const terminal of terminals) {
      if (this.RECORDING_PHASE || matches(this.next, terminal)) this.keyword(terminal);
      else if (this.failExpectingOneOf([terminal])) this.keyword();
    }
  }

  /** Reads one of these keywords. The first stands in for a missing one. */
  protected expectOneOf<Word extends Terminal>(...words: [Word, ...Word[]]): Word {
    const found = this.RECORDING_PHASE
      ? words[0]
      : (words.find((word) => this.at(word)) ?? this.failExpectingOneOf(words));
    if (found) this.keyword();
    return found ?? words[0];
  }

  /** `[KEYWORD rest]` */
  protected optional<Result>(keyword: Terminal, rest: () => Result): Result | undefined {
    this.offer(keyword);
    return this.option(choiceNumber(keyword), () => {
      this.keyword(keyword);
      return rest();
    });
  }

  /** `[KEYWORD more words]` */
  protected accept(keyword: Terminal, ...more: Terminal[]): boolean {
    return (
      this.optional(keyword, () => {
        this.expect(...more);
        return true;
      }) === true
    );
  }

  /** `(KEYWORD rest)*` */
  protected repeated(keyword: Terminal, rest: () => void): void {
    this.many(choiceNumber(keyword), () => {
      this.keyword(keyword);
      rest();
    });
  }

  protected commaList<Item>(item: () => Item): Item[] {
    const items = [item()];
    this.repeated(',', () => items.push(item()));
    return items;
  }

  /** A part that takes more than one token of lookahead to see, because its first word could be a user's name. */
  protected when<Result>(isThere: boolean, part: () => Result): Result | undefined {
    if (!this.RECORDING_PHASE) return isThere ? part() : undefined;
    part();
    return undefined;
  }

  protected call<Result, Args extends unknown[]>(rule: Rule<Result, Args>, ...args: Args): Result {
    return this.subrule(0, rule, { ARGS: args });
  }

  protected nested<Result>(inner: () => Result): Result {
    if (++this.depth > MAX_NESTING) throw new Refusal(messages.nestedTooDeep(this.next));
    const result = inner();
    this.depth--;
    return result;
  }

  /** Where a node that starts at `start` ends, once its last token is read. */
  protected endFrom(start: number): number {
    return Math.max(start, this.previous.end, this.lastGap);
  }

  /** Where the next node starts. */
  protected get start(): number {
    return this.atLineEnd() ? this.previous.end : this.next.start;
  }

  /** The place of a part that is missing. */
  protected gap(): Span {
    this.lastGap = this.start;
    return { start: this.lastGap, end: this.lastGap };
  }
}
