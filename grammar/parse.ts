import { mendBraces } from './lexer/braces.ts';
import { tokenize } from './lexer/tokenize.ts';
import type { Token } from './lexer/vocabulary.ts';
import { MAX_FILE_LENGTH, MAX_NESTING } from './limits.ts';
import * as messages from './messages.ts';
import { FileParser } from './parser/file-parser.ts';
import type { KeywordListener } from './parser/token-parser.ts';
import { ProblemList, Refusal, type SyntaxProblem } from './problems.ts';
import type { SourceFile, Span } from './syntax/index.ts';

export interface ParseResult {
  file: SourceFile;
  /** In the order of the text. */
  problems: SyntaxProblem[];
  /** Line breaks, the end of the file, and braces that the writer forgot, are tokens with no width. */
  tokens: Token[];
  comments: Span[];
  /** The file is past a limit, or is not text. It has one problem, and an empty tree. */
  refused: boolean;
}

// Building the parser analyses the grammar, so it waits until a file needs it.
let parser: FileParser | undefined;

function sharedParser(): FileParser {
  return (parser ??= new FileParser());
}

/** The parser skips the blocks of a line that it cannot read, so it would not see how deep they go. */
function refuseDeepBlocks(tokens: Token[]): void {
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token.terminal === '{') - Number(token.terminal === '}');
    if (depth > MAX_NESTING) throw new Refusal(messages.nestedTooDeep(token));
  }
}

function parseWithinLimits(text: string, listener?: KeywordListener): ParseResult {
  if (text.length > MAX_FILE_LENGTH) throw new Refusal(messages.fileTooLarge());
  if (text.includes('\0')) throw new Refusal(messages.notText());
  const problems = new ProblemList();
  const lexed = tokenize(text, problems);
  const tokens = mendBraces(lexed.tokens, problems);
  refuseDeepBlocks(tokens);
  const file = sharedParser().parseFile(tokens, problems, listener);
  return { file, problems: problems.inOrder(), tokens, comments: lexed.comments, refused: false };
}

/** Gives a tree for any text, in time that grows with its length. */
export function parse(text: string, listener?: KeywordListener): ParseResult {
  try {
    return parseWithinLimits(text, listener);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const file: SourceFile = { kind: 'file', start: 0, end: text.length, declarations: [] };
    return { file, problems: [error.problem], tokens: [], comments: [], refused: true };
  }
}

/** Only the lexer and the Chevrotain parser, as a baseline for benchmarks. The text's braces must pair up. */
export function bareParse(text: string): SourceFile {
  const problems = new ProblemList();
  return sharedParser().parseFile(tokenize(text, problems).tokens, problems);
}
