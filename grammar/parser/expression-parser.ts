import { matches, type Terminal, type Token } from '../lexer/vocabulary.ts';
import { MAX_CHAIN } from '../limits.ts';
import * as messages from '../messages.ts';
import { Refusal, type ProblemList } from '../problems.ts';
import type { BinaryOperator, Expression, Filters, Pile, Side } from '../syntax/index.ts';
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

const SIDES = ['your', 'enemy', 'neutral'] as const satisfies Side[];
const VALUE_STARTS: Terminal[] = ['Name', 'Number', 'Dice', 'Kind', '(', '[', 'roll', 'test', ...SIDES];

const LONGEST_LOOKAHEAD = 500;

function startsValue(token: Token): boolean {
  return VALUE_STARTS.some((terminal) => matches(token, terminal));
}

export abstract class ExpressionParser extends LineParser {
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

  protected pile(): Pile {
    const { start } = this;
    const deck = this.word('`arcana` or `hell`');
    const part = this.expectOneOf('deck', 'discards');
    return { kind: 'pile', start, end: this.endFrom(start), deck, part };
  }

  private close(opening: Token, closer: ')' | ']'): void {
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

  private inside<Result>(inner: () => Result): Result {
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
    }
    return left;
  });

  private nextOperator(): { operator: BinaryOperator; precedence: number } | undefined {
    const { terminal } = this.next;
    return terminal === 'not' && !this.at('not', 'in') ? undefined : BINARY.get(terminal);
  }

  private readonly unary: Rule<Expression> = this.RULE('unary', (): Expression => {
    const { start, terminal } = this.next;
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

  private readonly primary: Rule<Expression> = this.RULE('primary', (): Expression => {
    if (this.RECORDING_PHASE || startsValue(this.next)) return this.or(0, this.primaries);
    this.failExpecting('a value');
    return { kind: 'missing', ...this.gap() };
  });

  private readonly primaries: { ALT: () => Expression }[] = [
    () => this.named(),
    () => this.number(),
    () => this.dice(),
    () => this.selection(),
    () => this.group(),
    () => this.list(),
    () => this.roll(),
    () => this.test(),
    ...SIDES.map((side) => () => this.sided(side)),
  ].map((ALT) => ({ ALT }));

  private named(): Expression {
    const { start } = this;
    const phrase = this.phrase();
    if (phrase) return phrase;
    const name = this.name();
    const args = this.when(this.at('('), () => this.bracketed('(', () => this.expression(), 'arguments'));
    return args
      ? { kind: 'call', start, end: this.endFrom(start), callee: name, args }
      : { kind: 'name', start, end: name.end, name };
  }

  /** The values that start with a soft keyword. Each has a shape that a user's name could not be part of. */
  private phrase(): Expression | undefined {
    const { start, terminal } = this.next;
    if ((terminal === 'arcana' || terminal === 'hell') && this.atPile()) return this.pile();
    if (terminal === 'this' && this.at('this', 'card')) {
      this.expect('this', 'card');
      return { kind: 'thisCard', start, end: this.previous.end };
    }
    if (terminal === 'top' && this.atTopCards()) {
      const count = this.nested(() => this.pathAfter('top'));
      this.expect('of');
      const pile = this.pile();
      return { kind: 'top', start, end: this.endFrom(start), count, pile };
    }
    if (terminal !== 'if' || !this.atConditional()) return undefined;
    return this.nested(() => {
      const [condition, whenTrue, whenFalse] = [this.after('if'), this.after('then'), this.after('else')];
      return { kind: 'conditional', start, end: this.endFrom(start), condition, whenTrue, whenFalse };
    });
  }

  private atConditional(): boolean {
    if (!this.at('if', 'Name') && !this.at('if', '-') && !this.at('if', 'not')) return startsValue(this.peek(2));
    // A user's `if` could stand before each of those too, but no `then` would follow.
    for (let index = this.currIdx + 2; index < this.currIdx + LONGEST_LOOKAHEAD; index++) {
      const terminal = this.tokens[index]?.terminal ?? '}';
      if (terminal === 'then' || terminal === 'else') return true;
      if (terminal === '{' || terminal === '}') return false;
    }
    return true;
  }

  private atPile(): boolean {
    return this.at('Word', 'deck') || this.at('Word', 'discards');
  }

  private atTopCards(): boolean {
    if (this.at('top', 'Number') || this.at('top', 'Dice') || this.at('top', '(')) return true;
    const isCall = this.at('top', 'Name', '(') && this.peek(2).end === this.peek(3).start;
    return isCall || this.at('top', 'Name', '.') || this.at('top', 'Name', 'of') || this.at('top', 'this', 'card');
  }

  private dice(): Expression {
    const { start, end, image } = this.take('Dice');
    const [count, sides] = image.toLowerCase().split('d');
    return { kind: 'dice', start, end, count: count ? Number(count) : 1, sides: Number(sides) };
  }

  private selection(): Expression {
    if (this.at('daemons') && this.atPile()) return this.pile();
    const what = this.nameOf(this.keyword('Kind'));
    return { kind: 'selection', start: what.start, end: what.end, what };
  }

  private sided(word: Side): Expression {
    const { start, end } = this.keyword(word);
    const side = { start, end, word };
    if (this.at('Kind'))
      return { kind: 'selection', start, end: this.next.end, side, what: this.nameOf(this.keyword()) };
    if (!this.at('Name') && !this.at('(')) this.failExpecting('a kind of thing (such as `legions`)');
    const source = this.nested(() => this.path());
    return { kind: 'filter', start, end: this.endFrom(start), side, source };
  }

  private group(): Expression {
    const opening = this.take('(');
    const inner = this.inside(() => this.expression());
    this.close(opening, ')');
    return inner;
  }

  private list(): Expression {
    const { start } = this;
    const items = this.bracketed('[', () => this.expression());
    return { kind: 'list', start, end: this.endFrom(start), items };
  }

  private roll(): Expression {
    const { start } = this.keyword('roll');
    const count = this.nested(() => this.expression(Precedence.sum));
    this.expect('dice');
    return { kind: 'roll', start, end: this.endFrom(start), count };
  }

  private test(): Expression {
    const { start } = this.keyword('test');
    const against = this.nested(() => this.path());
    return { kind: 'test', start, end: this.endFrom(start), against };
  }
}
