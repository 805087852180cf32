import { matches, type Terminal, type Token } from '../lexer/vocabulary.ts';
import type { Expression, Pile, Side } from '../syntax/index.ts';
import { ExpressionParser, Precedence } from './expression-parser.ts';
import type { Rule } from './token-parser.ts';

const SIDES = ['your', 'enemy', 'neutral'] as const satisfies Side[];
const VALUE_STARTS: Terminal[] = ['Name', 'Number', 'Dice', 'Kind', '(', '[', 'roll', 'test', ...SIDES];

const LONGEST_LOOKAHEAD = 500;

function startsValue(token: Token): boolean {
  return VALUE_STARTS.some((terminal) => matches(token, terminal));
}

/** The single values that expressions are made of. */
export abstract class ValueParser extends ExpressionParser {
  protected readonly primary: Rule<Expression> = this.RULE('primary', (): Expression => {
    if (this.isListening) this.offer(...SIDES, 'roll', 'test', 'top', 'arcana deck', 'arcana discards', 'hell deck');
    if (this.RECORDING_PHASE || startsValue(this.next)) return this.OR<Expression>(this.primaries);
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

  protected pile(): Pile {
    const { start } = this;
    const deck = this.word('`arcana` or `hell`');
    const part = this.expectOneOf('deck', 'discards');
    return { kind: 'pile', start, end: this.endFrom(start), deck, part };
  }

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
