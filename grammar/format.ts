import type { Token } from './lexer/vocabulary.ts';
import type { Grammar, ParseResult } from './parse.ts';
import type { Span } from './syntax/index.ts';

const INDENT = '  ';
const NO_SPACE_AFTER = new Set(['(', '[', '.']);
const NO_SPACE_BEFORE = new Set([')', ']', '.', ',', ':']);

function isToken(item: Span | Token | undefined): item is Token {
  return item !== undefined && 'terminal' in item;
}

function writtenTokens({ tokens }: ParseResult): Token[] {
  return tokens.filter((token) => token.end > token.start);
}

/** The opening braces of the blocks that take more than one line. */
function tallBlocks(tokens: Token[]): Set<Token> {
  const open: Token[] = [];
  const tall = new Set<Token>();
  for (const token of tokens) {
    if (token.terminal === '{') open.push(token);
    const opener = token.terminal === '}' ? open.pop() : undefined;
    if (opener && opener.line !== token.line) tall.add(opener);
  }
  return tall;
}

/** The slashes of fractions that were typed with no spaces, such as `5/36`. */
function tightSlashes(tokens: Token[]): Set<Token> {
  return new Set(
    tokens.filter((token, index) => {
      const [left, right] = [tokens[index - 1], tokens[index + 1]];
      if (token.terminal !== '/' || left?.terminal !== 'Number' || right?.terminal !== 'Number') return false;
      return left.end === token.start && token.end === right.start;
    }),
  );
}

/** Lays out the tokens and comments of a file that has no syntax problem. It changes only the space between them. */
class Printer {
  private readonly output: string[] = [];
  private readonly tall: Set<Token>;
  private readonly tight: Set<Token>;
  private readonly openBlocks: Token[] = [];
  private openBrackets = 0;
  private tokensOnLine = 0;
  private previous: Span | Token | undefined;
  private previousToken: Token | undefined;

  constructor(
    private readonly text: string,
    private readonly tokens: Token[],
    private readonly lineEnding: string,
  ) {
    this.tall = tallBlocks(tokens);
    this.tight = tightSlashes(tokens);
  }

  print(comments: Span[]): string {
    let tokenIndex = 0;
    for (const item of [...this.tokens, ...comments].sort((a, b) => a.start - b.start)) {
      if (this.previous) this.output.push(this.separator(this.previous, item, this.tokens[tokenIndex]));
      if (isToken(item)) tokenIndex++;
      this.write(item);
    }
    return this.previous ? this.output.join('') + this.lineEnding : '';
  }

  private write(item: Span | Token): void {
    const written = this.text.slice(item.start, item.end);
    this.output.push(written.trimEnd());
    this.previous = item;
    if (!isToken(item)) {
      if (/[\r\n]/.test(written)) this.tokensOnLine = 0;
      return;
    }
    this.tokensOnLine++;
    this.previousToken = item;
    if (item.terminal === '{') this.openBlocks.push(item);
    if (item.terminal === '}') this.openBlocks.pop();
    if (item.terminal === '(' || item.terminal === '[') this.openBrackets++;
    if (item.terminal === ')' || item.terminal === ']') this.openBrackets--;
  }

  private separator(previous: Span | Token, item: Span | Token, nextToken: Token | undefined): string {
    const gap = this.text.slice(previous.end, item.start);
    const breaks = gap.match(/\r\n?|\n/g)?.length ?? 0;
    const startsLine = isToken(item) ? this.startsLine(item, breaks > 0) : breaks > 0;
    if (!startsLine) return this.space(previous, item, gap);
    const atBlockEdge = (isToken(previous) && previous.terminal === '{') || (isToken(item) && item.terminal === '}');
    this.tokensOnLine = 0;
    const depth = this.depthOf(nextToken) + Number(!isToken(item) && nextToken?.terminal === '}');
    return this.lineEnding.repeat(breaks > 1 && !atBlockEdge ? 2 : 1) + INDENT.repeat(depth);
  }

  private startsLine(token: Token, wasOnNewLine: boolean): boolean {
    if (wasOnNewLine) {
      const followsLoneBrace = this.previousToken?.terminal === '}' && this.tokensOnLine === 1;
      const joinsLineAbove = token.terminal === '{' || (this.isElseBranch(token) && followsLoneBrace);
      return !(joinsLineAbove && isToken(this.previous));
    }
    const block = this.openBlocks.at(-1);
    const isElseIf = token.terminal === 'if' && this.previousToken && this.isElseBranch(this.previousToken);
    const needsOwnLine = token.terminal === '}' || (token.startsStatement && !isElseIf);
    return needsOwnLine && this.tokensOnLine > 0 && (!block || this.tall.has(block));
  }

  private isElseBranch(token: Token): boolean {
    return token.terminal === 'else' && token.role === 'keyword' && !token.startsStatement && this.openBrackets === 0;
  }

  private depthOf(token: Token | undefined): number {
    const depth = this.openBlocks.length;
    if (!token || token.startsStatement || token.terminal === '{' || this.isElseBranch(token)) return depth;
    if (token.terminal === '}') return depth - 1;
    if (token.terminal === ')' || token.terminal === ']') return depth + this.openBrackets - 1;
    return depth + Math.max(1, this.openBrackets);
  }

  private space(previous: Span | Token, item: Span | Token, gap: string): string {
    // Writers line up the comments at the ends of lines, so that space is theirs.
    if (!isToken(item)) return /^ +$/.test(gap) ? gap : ' ';
    if (!isToken(previous)) return ' ';
    const isJoined =
      NO_SPACE_AFTER.has(previous.terminal) ||
      NO_SPACE_BEFORE.has(item.terminal) ||
      previous.role === 'sign' ||
      item.role === 'joined' ||
      item.role === 'arguments' ||
      this.tight.has(previous) ||
      this.tight.has(item);
    return isJoined ? '' : ' ';
  }
}

function readsTheSame(before: ParseResult, after: ParseResult): boolean {
  const [tokens, others] = [writtenTokens(before), writtenTokens(after)];
  return after.problems.length === 0 && tokens.every((token, index) => token.image === others[index]?.image);
}

/**
 * Sets indentation and spacing. Words, quotes, comments, line endings and a byte order mark stay as they are, and so does
 * all of a text with a syntax problem.
 */
export function formatWith(grammar: Grammar, text: string, parsed: ParseResult = grammar.parse(text)): string {
  if (parsed.problems.length > 0) return text;
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const byteOrderMark = text.startsWith('\ufeff') ? '\ufeff' : '';
  const formatted = byteOrderMark + new Printer(text, writtenTokens(parsed), lineEnding).print(parsed.comments);
  // Spacing tells which of a line's mismatched quote marks pair up, so a change to it can pair them otherwise.
  return formatted === text || readsTheSame(parsed, grammar.parse(formatted)) ? formatted : text;
}
