import type { IToken } from 'chevrotain';
import { nameKey, wordKey } from '../keys.ts';
import { MAX_NESTING } from '../limits.ts';
import * as messages from '../messages.ts';
import { Refusal, type ProblemList, type SyntaxProblem } from '../problems.ts';
import type { Span } from '../syntax/index.ts';
import { unquote } from './quotes.ts';
import { FOREIGN_SIGNS, scan, Shape, SIGNS } from './scanner.ts';
import { keywordOf, makeToken, type Terminal, type Token } from './vocabulary.ts';

export interface TokenizedText {
  /** Ends with a line break and the end of the file. Line breaks are never doubled. */
  tokens: Token[];
  comments: Span[];
}

const TAB_WIDTH = 4;

/** No statement starts with one of these, so the line before goes on. */
const JOINS_LINE_ABOVE = new Set<Terminal>(['{', '->', 'and', 'or', 'where']);

class Tokenizer {
  readonly tokens: Token[] = [];
  readonly comments: Span[] = [];
  private readonly position = { line: 0, indent: 0 };
  private depthOnLine = 0;
  private readonly words = new Map<string, { terminal: Terminal; key: string; word: string }>();

  constructor(
    private readonly text: string,
    private readonly problems: ProblemList,
  ) {}

  read(raw: IToken): void {
    const { image, startOffset: start } = raw;
    const span = { start, end: start + image.length };
    switch (raw.tokenType) {
      case Shape.word:
        return this.addWord(image, start);
      case Shape.sign:
        return this.addSign(image, span);
      case Shape.lineBreak:
        return this.breakLine(start);
      case Shape.number:
        return void this.add('Number', image, start);
      case Shape.dice:
        return void this.add('Dice', image, start);
      case Shape.ordinal:
        return void this.add('Ordinal', image, start);
      case Shape.quoted:
      case Shape.singleQuoted:
        return this.addQuoted(raw);
      case Shape.unknown:
        return this.report(messages.unknownCharacter(span, image));
      default:
        return this.addComment(raw, span);
    }
  }

  breakLine(offset: number): void {
    if ((this.tokens.at(-1)?.terminal ?? 'LineBreak') !== 'LineBreak') {
      this.tokens.push(makeToken('LineBreak', '', offset, this.position));
    }
    this.position.line++;
    this.depthOnLine = 0;
  }

  add(terminal: Terminal, image: string, start: number): Token {
    const previous = this.tokens.at(-1);
    if (!previous || previous.terminal === 'LineBreak') {
      if (previous && JOINS_LINE_ABOVE.has(terminal)) this.tokens.pop();
      else this.position.indent = this.indentBefore(start);
    }
    const token = makeToken(terminal, image, start, this.position);
    this.tokens.push(token);
    return token;
  }

  private indentBefore(offset: number): number {
    let width = 0;
    for (let index = offset - 1; index >= 0; index--) {
      const character = this.text.charAt(index);
      if (character === '\n' || character === '\r') break;
      if (character === '\t') width += TAB_WIDTH;
      else if (character === ' ' || character === '\u00a0') width++;
      else width = 0;
    }
    return width;
  }

  private addWord(image: string, start: number): void {
    let known = this.words.get(image);
    if (!known) {
      const key = nameKey(image);
      const word = wordKey(key);
      known = { terminal: keywordOf(key, word) ?? 'PlainWord', key, word };
      this.words.set(image, known);
    }
    const token = this.add(known.terminal, image, start);
    token.key = known.key;
    token.word = known.word;
  }

  private addSign(image: string, span: Span): void {
    this.depthOnLine += Number('([{'.includes(image)) - Number(')]}'.includes(image));
    if (this.depthOnLine > MAX_NESTING) throw new Refusal(messages.nestedTooDeep(span));
    const foreign = FOREIGN_SIGNS.get(image);
    if (foreign) this.report(messages.wrongOperator(span, image, foreign));
    this.add(foreign ?? SIGNS.get(image) ?? '.', image, span.start);
  }

  private addQuoted(raw: IToken): void {
    const closed = raw.payload === true;
    const token = this.add('Quoted', raw.image, raw.startOffset);
    token.text = unquote(raw.image, closed);
    if (raw.tokenType === Shape.singleQuoted) this.report(messages.singleQuotes(token, closed));
    else if (!closed) this.report(messages.unclosedQuote(token));
  }

  private addComment(raw: IToken, span: Span): void {
    this.comments.push(span);
    if (raw.tokenType === Shape.unclosedComment) this.report(messages.unclosedComment(span.start));
    else if (raw.tokenType === Shape.hashComment) this.report(messages.hashComment(span.start));
    else if (/[\r\n]/.test(raw.image)) this.breakLine(span.start);
  }

  private report(problem: SyntaxProblem): void {
    this.problems.add(problem, this.position.line);
  }
}

export function tokenize(text: string, problems: ProblemList): TokenizedText {
  const tokenizer = new Tokenizer(text, problems);
  for (const raw of scan(text)) tokenizer.read(raw);
  tokenizer.breakLine(text.length);
  tokenizer.add('EndOfFile', '', text.length);
  return { tokens: tokenizer.tokens, comments: tokenizer.comments };
}
