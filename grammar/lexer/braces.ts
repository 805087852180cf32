import * as messages from '../messages.ts';
import type { ProblemList } from '../problems.ts';
import { continuesLine, makeToken, matches, type Terminal, type Token } from './vocabulary.ts';

const TITLED_DECLARATIONS = new Set<Terminal>(['arcana', 'hell', 'setup', 'scenario', 'puzzle', 'expansion', 'import']);
const NAMED_DECLARATIONS = new Set<Terminal>([
  'daemons',
  'lieutenants',
  'units',
  'circles',
  'sections',
  'define',
  'variant',
]);

/** Whether the line at `index` has a shape that no line inside a block can have. */
function startsDeclaration(tokens: Token[], index: number): boolean {
  const [keyword, name] = [tokens[index], tokens[index + 1]];
  if (!keyword || !name) return false;
  if (TITLED_DECLARATIONS.has(keyword.terminal)) return name.terminal === 'Quoted';
  if (!NAMED_DECLARATIONS.has(keyword.terminal) || !matches(name, 'Name')) return false;
  for (let next = index + 2; (tokens[next]?.terminal ?? 'LineBreak') !== 'LineBreak'; next++) {
    if (tokens[next]?.terminal === '{') return true;
  }
  return false;
}

function* declarationsOf(tokens: Token[]): Generator<Token[]> {
  let start = 0;
  let indent = tokens[0]?.indent ?? 0;
  for (const [index, token] of tokens.entries()) {
    if (tokens[index - 1]?.terminal !== 'LineBreak') continue;
    if (token.terminal === 'EndOfFile' || (token.indent <= indent && startsDeclaration(tokens, index))) {
      yield tokens.slice(start, index);
      start = index;
      indent = token.indent;
    }
  }
  yield tokens.slice(start);
}

interface OpenBlock {
  brace: Token;
  indent: number;
}

/** Pairs the braces of one declaration. Where their counts differ, indentation tells which one the writer forgot. */
class BraceMender {
  private readonly open: OpenBlock[] = [];
  /** Opening braces less closing ones, of those that are not mended yet. */
  private surplus = 0;
  private readonly indented: boolean;
  private statementIndent: number;

  constructor(
    private readonly tokens: Token[],
    private readonly output: Token[],
    private readonly problems: ProblemList,
  ) {
    for (const { terminal } of tokens) this.surplus += Number(terminal === '{') - Number(terminal === '}');
    this.statementIndent = tokens[0]?.indent ?? 0;
    this.indented = tokens.some((token) => token.indent > this.statementIndent);
  }

  mend(): void {
    for (const [index, token] of this.tokens.entries()) {
      if (token.terminal === 'LineBreak') this.endLine(token, this.tokens[index + 1]);
      if (token.terminal === '{') this.open.push({ brace: token, indent: this.statementIndent });
      if (token.terminal === '}' && this.isStray(token)) {
        this.surplus++;
        this.problems.add(messages.strayBrace(token), token.line);
        continue;
      }
      if (token.terminal === '}') this.open.pop();
      this.output.push(token);
    }
  }

  private endLine(lineBreak: Token, next: Token | undefined): void {
    for (let block = this.open.at(-1); block && this.endsBefore(block, next); block = this.open.at(-1)) {
      this.open.pop();
      this.surplus--;
      this.problems.add(messages.unclosedBrace(block.brace));
      this.output.push(makeToken('}', '', lineBreak.start, lineBreak));
    }
    const last = this.output.at(-1);
    if (!next || !last || (continuesLine(last) && next.indent > this.statementIndent)) return;
    const opensBlock = next.indent > this.statementIndent && !['{', '}', 'LineBreak'].includes(last.terminal);
    if (this.surplus < 0 && opensBlock && next.terminal !== '}') {
      const brace = makeToken('{', '', last.end, lineBreak);
      this.surplus++;
      this.problems.add(messages.missingOpeningBrace(last), last.line);
      this.open.push({ brace, indent: this.statementIndent });
      this.output.push(brace);
    }
    this.statementIndent = next.indent;
  }

  private endsBefore(block: OpenBlock, next: Token | undefined): boolean {
    if (!next) return true;
    if (this.surplus <= 0 || !this.indented) return false;
    return next.terminal === '}' ? next.indent < block.indent : next.indent <= block.indent;
  }

  private isStray(brace: Token): boolean {
    const block = this.open.at(-1);
    if (!block) return true;
    return this.surplus < 0 && block.brace.line !== brace.line && brace.indent > block.indent;
  }
}

/** Gives tokens whose braces all pair up, so that a forgotten one spoils no other block. An added brace has no width. */
export function mendBraces(tokens: Token[], problems: ProblemList): Token[] {
  const output: Token[] = [];
  for (const declaration of declarationsOf(tokens)) new BraceMender(declaration, output, problems).mend();
  return output;
}
