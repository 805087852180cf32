import type { Terminal, Token } from '../lexer/vocabulary.ts';
import { MAX_CHAIN } from '../limits.ts';
import * as messages from '../messages.ts';
import { Refusal, type ProblemList } from '../problems.ts';
import type { BinaryOperator, Expression, Filters } from '../syntax/index.ts';
import { LineParser } from './line-parser.ts';
import type { Rule } from './token-parser.ts';

export const Precedence = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7 } as const;

const BINARY = new Map<Terminal, { operator: BinaryOperator; precedence: number }>([
  ['or', { operator: 'or', precedence: Precedence.or }],
  ['and', { operator: 'and', precedence: Precedence.and }],
  ...(['==', '!=', '<', '<=', '>', '>=', 'in'] as const).map(
    (operator) => [operator, { operator, precedence: Precedence.comparison }] as const,
  ),
  ['not', { operator: 'not in', precedence: Precedence.comparison }],
  ['=', { operator: '==', precedence: Precedence.comparison }],
  ...(['+', '-'] as const).map((operator) => [operator, { operator, precedence: Precedence.sum }] as const),
  ...(['*', '/'] as const).map((operator) => [operator, { operator, precedence: Precedence.product }] as const),
]);

/** Operators, filters, dots and brackets. */
export abstract class ExpressionParser extends LineParser {
  protected abstract readonly primary: Rule<Expression>;
  /** The longest chain of operators and dots that lies below the expression being read. */
  private chain = 0;
  /** In `from 1 to x where …`, the `where` belongs to the line and not to `x`. */
  private leavesWhere = false;

  protected override begin(tokens: Token[], problems: ProblemList): void {
    super.begin(tokens, problems);
    this.chain = 0;
    this.leavesWhere = false;
  }

  protected expression(loosest: number = Precedence.or): Expression {
    const outer = this.chain;
    this.chain = 0;
    const expression = this.call(this.binary, loosest);
    this.chain = Math.max(outer, this.chain);
    return expression;
  }

  /** One name, call, dotted path or parenthesis. */
  protected path(): Expression {
    const outer = this.chain;
    this.chain = 0;
    const path = this.call(this.dotted);
    this.chain = Math.max(outer, this.chain);
    return path;
  }

  /** `KEYWORD expression` */
  protected after(...keywords: Terminal[]): Expression {
    this.expect(...keywords);
    return this.expression();
  }

  /** `[KEYWORD expression]` */
  protected clause(keyword: Terminal): Expression | undefined {
    return this.optional(keyword, () => this.expression());
  }

  protected pathAfter(...keywords: Terminal[]): Expression {
    this.expect(...keywords);
    return this.path();
  }

  protected upperBound(): Expression | undefined {
    return this.optional('to', () => this.withWhere(false, () => this.expression()));
  }

  /** `opener item, item, … closer`, where the opener is next. */
  protected bracketed<Item>(opener: '(' | '[', item: () => Item, role?: Token['role']): Item[] {
    const closer = opener === '(' ? ')' : ']';
    const opening = this.take(opener, role);
    const items = this.when(!this.at(closer), () => this.inside(() => this.commaList(item))) ?? [];
    this.close(opening, closer);
    return items;
  }

  protected close(opening: Token, closer: ')' | ']'): void {
    if (this.RECORDING_PHASE || this.at(closer)) this.take(closer);
    else if (this.isClosedOnThisLine(closer)) this.failExpecting(`\`${closer}\``);
    else this.fail(messages.unclosedBracket(opening, closer), opening.line);
  }

  private isClosedOnThisLine(closer: Terminal): boolean {
    if (this.state.failed) return false;
    let surplus = 0;
    for (let index = this.currIdx + 1; !this.atLineEnd(this.tokens[index]); index++) {
      const terminal = this.tokens[index]?.terminal;
      surplus += Number(terminal === closer) - Number(terminal === (closer === ')' ? '(' : '['));
    }
    return surplus > 0;
  }

  private withWhere<Result>(allowed: boolean, inner: () => Result): Result {
    const outer = this.leavesWhere;
    this.leavesWhere = !allowed;
    const result = inner();
    this.leavesWhere = outer;
    return result;
  }

  protected inside<Result>(inner: () => Result): Result {
    return this.nested(() => this.withWhere(true, inner));
  }

  private lengthenChain(): void {
    if (++this.chain > MAX_CHAIN) throw new Refusal(messages.chainTooLong(this.previous));
  }

  private readonly binary: Rule<Expression, [number]> = this.RULE('binary', (loosest: number) => {
    const { start } = this;
    let left = this.call(this.unary);
    for (let next = this.nextOperator(); next && next.precedence >= loosest; next = this.nextOperator()) {
      const { operator, precedence } = next;
      if (this.at('=')) this.fail(messages.wrongOperator(this.next, '=', '=='));
      if (operator === 'not in') this.keyword();
      this.keyword();
      const right = this.expression(precedence + 1);
      this.lengthenChain();
      left = { kind: 'binary', start, end: this.endFrom(start), operator, left, right };
      if (this.isListening && precedence <= Precedence.comparison) this.offer('and', 'or');
    }
    return left;
  });

  private nextOperator(): { operator: BinaryOperator; precedence: number } | undefined {
    const { terminal } = this.next;
    return terminal === 'not' && !this.at('not', 'in') ? undefined : BINARY.get(terminal);
  }

  private readonly unary: Rule<Expression> = this.RULE('unary', (): Expression => {
    const { start, terminal } = this.next;
    if (this.isListening) this.offer('not');
    // People write `by +2` to pair with `by -2`.
    if (terminal === '+' && this.at('+', 'Number')) return this.number();
    if (terminal !== '-' && terminal !== 'not') return this.call(this.filtered);
    this.take(terminal, terminal === '-' ? 'sign' : 'keyword');
    const operand = this.nested(() => this.expression(terminal === '-' ? Precedence.sign : Precedence.not));
    return { kind: 'unary', start, end: this.endFrom(start), operator: terminal, operand };
  });

  private readonly filtered: Rule<Expression> = this.RULE('filtered', (): Expression => {
    const { start } = this;
    const source = this.path();
    const filters: Filters = {};
    const { terminal } = this.next;
    if (source.kind === 'selection') this.offer('of', 'at', 'where');
    if (terminal !== 'of' && terminal !== 'at' && terminal !== 'where' && !this.RECORDING_PHASE) return source;
    const owner = (): Expression | undefined => this.optional('of', () => this.path());
    filters.of = owner();
    filters.at = this.optional('at', () => this.path());
    filters.of ??= owner();
    filters.where = this.when(!this.leavesWhere, () =>
      this.optional('where', () => this.nested(() => this.expression())),
    );
    if (!filters.of && !filters.at && !filters.where) return source;
    this.lengthenChain();
    const end = this.endFrom(start);
    // `your legions` takes the filters itself, unless it stands in parentheses.
    const isOpen = (source.kind === 'selection' || source.kind === 'filter') && source.start === start;
    return isOpen ? { ...source, ...filters, end } : { kind: 'filter', start, end, source, ...filters };
  });

  private readonly dotted: Rule<Expression> = this.RULE('dotted', () => {
    const { start } = this;
    let object = this.call(this.primary);
    this.repeated('.', () => {
      const member = this.word('a property or a section’s letter');
      this.lengthenChain();
      object = { kind: 'member', start, end: this.endFrom(start), object, member };
    });
    return object;
  });
}
