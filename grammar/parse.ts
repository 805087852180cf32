import type { Rule } from 'chevrotain';
import { mendBraces } from './lexer/braces.ts';
import { tokenize } from './lexer/tokenize.ts';
import type { Token } from './lexer/vocabulary.ts';
import { MAX_FILE_LENGTH, MAX_NESTING } from './limits.ts';
import * as messages from './messages.ts';
import { Cursor, type KeywordListener } from './parser/cursor.ts';
import type { Form } from './parser/lines.ts';
import { Parser } from './parser/parser.ts';
import { ProblemList, Refusal, type SyntaxProblem } from './problems.ts';
import { file, TABLES } from './rules/declarations.ts';
import { formsOfEffects, type EffectForm } from './rules/effects.ts';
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

/** The parser skips the blocks of a line that it cannot read, so it would not see how deep they go. */
function refuseDeepBlocks(tokens: Token[]): void {
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token.terminal === '{') - Number(token.terminal === '}');
    if (depth > MAX_NESTING) throw new Refusal(messages.nestedTooDeep(token));
  }
}

/** A parser of the rules and of these effects. Chevrotain's validations throw what they find. */
function buildParser(effects: Form<unknown>[], validates: boolean): { cursor: Cursor; readFile: () => SourceFile } {
  const cursor = new Cursor(new Parser(validates));
  const readFile = cursor.parser.RULE(
    'File',
    file.build({ cursor, effects, tables: TABLES, rules: new Map(), uses: new Map() }),
  );
  cursor.parser.performSelfAnalysis();
  return { cursor, readFile: () => readFile.call(cursor.parser) };
}

/** The language's grammar, with the effects that are handed in. */
export class Grammar {
  private readonly effects: Form<unknown>[];
  // Building the parser analyses the grammar, so it waits until a file needs it.
  private built: ReturnType<typeof buildParser> | undefined;

  constructor(effects: readonly EffectForm[]) {
    this.effects = formsOfEffects(effects);
  }

  /** Gives a tree for any text, in time that grows with its length. */
  parse(text: string, listener?: KeywordListener): ParseResult {
    try {
      if (text.length > MAX_FILE_LENGTH) throw new Refusal(messages.fileTooLarge());
      if (text.includes('\0')) throw new Refusal(messages.notText());
      const problems = new ProblemList();
      const lexed = tokenize(text, problems);
      const tokens = mendBraces(lexed.tokens, problems);
      refuseDeepBlocks(tokens);
      const tree = this.read(tokens, problems, listener);
      return { file: tree, problems: problems.inOrder(), tokens, comments: lexed.comments, refused: false };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const empty: SourceFile = { kind: 'file', start: 0, end: text.length, declarations: [] };
      return { file: empty, problems: [error.problem], tokens: [], comments: [], refused: true };
    }
  }

  /** Only the lexer and the Chevrotain parser, as a baseline for benchmarks. The text's braces must pair up. */
  bareParse(text: string): SourceFile {
    const problems = new ProblemList();
    return this.read(tokenize(text, problems).tokens, problems);
  }

  /** The rules as Chevrotain recorded them, once they have passed its validations. */
  validatedRules(): Record<string, Rule> {
    return buildParser(this.effects, true).cursor.parser.getGAstProductions();
  }

  private read(tokens: Token[], problems: ProblemList, listener?: KeywordListener): SourceFile {
    this.built ??= buildParser(this.effects, false);
    this.built.cursor.begin(tokens, problems, listener);
    return this.built.readFile();
  }
}
