/** Values, and the operators, filters, dots and brackets that join them. */
import { matches, type Terminal, type Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type { Cursor } from '../parser/cursor.ts';
import { choice, CONSUME, GATE, MANY, OPTION, OR, RULE, seq, type Part } from '../parser/parts.ts';
import { anyOrder, fields, list, node, oneOf, orEmpty } from '../parser/shapes.ts';
import type { BinaryOperator, Expression, Pile } from '../syntax/index.ts';
import { kind, name, number, numberOf, word } from './words.ts';

export const Precedence = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7 } as const;

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in', '='] as const;
const PRECEDENCES = new Map<Terminal, number>([
  ...(['or', 'and'] as const).map((sign) => [sign, Precedence[sign]] as const),
  ...COMPARISONS.map((sign) => [sign, Precedence.comparison] as const),
  ...(['+', '-'] as const).map((sign) => [sign, Precedence.sum] as const),
  ...(['*', '/'] as const).map((sign) => [sign, Precedence.product] as const),
]);

const SIDES = ['your', 'enemy', 'neutral'] as const;
const VALUE_STARTS: Terminal[] = ['Name', 'Number', 'Dice', 'Kind', '(', '[', 'roll', 'test', ...SIDES];
const LONGEST_LOOKAHEAD = 500;

/** Reads a part with a chain of its own, and with only the operators from `loosest` up. */
function chained(part: Part<Expression>, loosest?: number): Part<Expression> {
  return part.around(({ context, previous }, read) => {
    const { chain, loosest: outer } = context;
    context.chain = 0;
    // The operand after an operator takes only tighter ones.
    context.loosest = loosest ?? (PRECEDENCES.get(previous.terminal) ?? 0) + 1;
    const result = read();
    context.chain = Math.max(chain, context.chain);
    context.loosest = outer;
    return result;
  });
}

function given<Result>(setting: 'leavesWhere' | 'wantsTruth', value: boolean, part: Part<Result>): Part<Result> {
  return part.around(({ context }, read) => {
    const outer = context[setting];
    context[setting] = value;
    const result = read();
    context[setting] = outer;
    return result;
  });
}

const nested = <Result>(part: Part<Result>): Part<Result> => part.around((cursor, read) => cursor.nested(read));

const operation: Part<Expression> = RULE('Expression', () =>
  fields({ first: operand, rest: MANY(GATE(atOperator, operatorAndOperand)) }).map(({ first, rest }, _, start) => {
    let left = first;
    for (const { operator, right, end } of rest) left = { kind: 'binary', start, end, operator, left, right };
    return left;
  }),
);

const dotted: Part<Expression> = RULE('Path', () =>
  fields({ first: value, rest: MANY('.', member) }).map(({ first, rest }, _, start) => {
    let object = first;
    for (const { member, end } of rest) object = { kind: 'member', start, end, object, member };
    return object;
  }),
);

export const expressionFrom = (loosest: number): Part<Expression> => chained(operation, loosest);
export const expression = expressionFrom(Precedence.or);
export const condition = given('wantsTruth', true, expression);
export const upperBound = OPTION('to', given('leavesWhere', true, expression));
/** One name, call, dotted path or parenthesis. */
export const path = chained(dotted);

function reportUnclosed(cursor: Cursor, opening: Token, closer: ')' | ']'): void {
  if (cursor.line.failed) return;
  let surplus = 0;
  for (let count = 1; !cursor.atLineEnd(cursor.ahead(count)); count++) {
    const { terminal } = cursor.ahead(count);
    surplus += Number(terminal === closer) - Number(terminal === opening.terminal);
  }
  if (surplus > 0) cursor.failExpecting(`\`${closer}\``);
  else cursor.fail(messages.unclosedBracket(opening, closer), opening.line);
}

function enclosed<Result>(opener: '(' | '[', inner: Part<Result>, role?: Token['role']): Part<Result> {
  const closer = opener === '(' ? ')' : ']';
  const closing = CONSUME(closer, undefined, () => undefined);
  return fields({ opening: CONSUME(opener, role), inner, closing }).map((read, cursor) => {
    if (!read.closing) reportUnclosed(cursor, read.opening, closer);
    return read.inner;
  });
}

const inside = <Result>(part: Part<Result>): Part<Result> => nested(given('leavesWhere', false, part));

/** `[item, …]` or `(item, …)` */
export function bracketed<Item>(opener: '(' | '[', item: Part<Item>): Part<Item[]> {
  const items = OPTION(GATE((cursor) => !cursor.at(opener === '(' ? ')' : ']'), inside(list(item))));
  return orEmpty(enclosed(opener, items, opener === '(' ? 'arguments' : undefined));
}

const deck = word('`arcana` or `hell`');
export const pile: Part<Pile> = RULE('Pile', node({ kind: 'pile', deck, part: oneOf('deck', 'discards') }));

// The values that start with a soft keyword each have a shape that a user's name could not be part of.

function atPile(cursor: Cursor): boolean {
  cursor.offer(['arcana deck', 'arcana discards', 'hell deck', 'hell discards']);
  const { terminal } = cursor.next;
  const isDeck = terminal === 'arcana' || terminal === 'hell' || terminal === 'daemons';
  return isDeck && (cursor.at('Word', 'deck') || cursor.at('Word', 'discards'));
}

function atTopCards(cursor: Cursor): boolean {
  if (!cursor.sees('top')) return false;
  if (cursor.at('top', 'Number') || cursor.at('top', 'Dice') || cursor.at('top', '(')) return true;
  const isCall = cursor.at('top', 'Name', '(') && cursor.peek(2).end === cursor.peek(3).start;
  return isCall || cursor.at('top', 'Name', '.') || cursor.at('top', 'Name', 'of') || cursor.at('top', 'this', 'card');
}

function atConditional(cursor: Cursor): boolean {
  if (cursor.next.terminal !== 'if') return false;
  if (!cursor.at('if', 'Name') && !cursor.at('if', '-') && !cursor.at('if', 'not'))
    return VALUE_STARTS.some((terminal) => matches(cursor.peek(2), terminal));
  // A user's `if` could stand before each of those too, but no `then` would follow.
  for (let count = 2; count < LONGEST_LOOKAHEAD; count++) {
    const { terminal } = cursor.ahead(count);
    if (terminal === 'then' || terminal === 'else') return true;
    if (terminal === '{' || terminal === '}' || terminal === 'EndOfFile') return false;
  }
  return true;
}

const conditional = node({
  kind: 'conditional',
  condition: seq('if', condition),
  whenTrue: seq('then', expression),
  whenFalse: seq('else', expression),
});

const nameOrCall = fields({ name: name(), args: OPTION(bracketed('(', expression)) }).map(
  ({ name, args }, cursor, start): Expression =>
    args
      ? { kind: 'call', start, end: cursor.endFrom(start), callee: name, args }
      : { kind: 'name', start, end: name.end, name },
);

const dice = CONSUME('Dice').map(({ start, end, image }): Expression => {
  const [count, sides] = image.toLowerCase().split('d');
  return { kind: 'dice', start, end, count: count ? Number(count) : 1, sides: Number(sides) };
});

const sidedSource = nested(path).around((cursor, read) => {
  if (!cursor.at('Name') && !cursor.at('(')) cursor.failExpecting('a kind of thing (such as `legions`)');
  return read();
});

const selection = fields({ kind: 'selection', what: kind('keyword') });
const sided = RULE('Sided', OR(selection, fields({ kind: 'filter', source: sidedSource })));

const COUNTING: readonly Terminal[] = ['give', 'take', 'transfer', 'pay'] as Terminal[];

/** In `create all legions` and `draw all cards`, `all` is a number that a user has named. */
function atAll(cursor: Cursor): boolean {
  if (cursor.next.terminal !== 'all' || COUNTING.includes(cursor.previous.terminal)) return false;
  const { first, openBrackets } = cursor.line;
  const counted = cursor.peek(cursor.at('all', 'neutral') ? 3 : 2).terminal;
  if (openBrackets === 0 && first.terminal === 'draw' && counted === 'cards') return false;
  if (openBrackets === 0 && first.terminal === 'create' && counted !== 'sections' && counted !== 'circles')
    return false;
  return cursor.at('all', 'Kind') || SIDES.some((side) => cursor.at('all', side));
}

const selections = [node(selection), ...SIDES.map((side) => node({ side: node({ word: seq(side).as(side) }) }, sided))];

/** `all enemy legions` says no more than `enemy legions`. */
const everyOne = RULE('All', seq('all', OR(...selections))).map((read, _, start) => ({ ...read, start }));

const value: Part<Expression> = choice<Expression>(
  [
    GATE(atPile, pile),
    node(GATE(['this', 'card'], 'this', 'card').as({ kind: 'thisCard' })),
    GATE(atTopCards, node({ kind: 'top', count: nested(seq('top', path)), pile: seq('of', pile) })),
    GATE(atConditional, nested(conditional)),
    GATE(atAll, everyOne),
    nameOrCall,
    CONSUME('Number').map((token) => numberOf(token, token.start)),
    dice,
    enclosed('(', inside(expression)),
    node({ kind: 'list', items: bracketed('[', expression) }),
    ...selections,
    node({ kind: 'roll', count: seq('roll', nested(expressionFrom(Precedence.sum)), 'dice') }),
    node({ kind: 'test', against: seq('test', nested(path)) }),
  ],
  (cursor) => {
    cursor.failExpecting('a value');
    return { kind: 'missing', ...cursor.gap() };
  },
);

/** One more step of a chain, and where it ends. */
function link<Step extends object>(step: Part<Step>): Part<Step & { end: number }> {
  return step.map((read, cursor) => {
    cursor.lengthenChain();
    return Object.assign(read, { end: cursor.endFrom(0) });
  });
}

const member = link(fields({ member: word('a property or a section’s letter') }));

const atItemName = (cursor: Cursor): boolean => !cursor.context.leavesWhere && cursor.at('as', 'Name', 'where');

/** Completion offers filters only after a kind, though any list takes them. */
function atFilters(cursor: Cursor): boolean {
  const {
    next: { terminal },
    previous,
    isListening,
  } = cursor;
  if (isListening) return previous.role === 'keyword' && matches(previous, 'Kind');
  return terminal === 'of' || terminal === 'at' || terminal === 'where' || atItemName(cursor);
}

export const ownerAndPlace = RULE('OwnerAndPlace', anyOrder({ of: seq('of', path), at: seq('at', path) }));

const filters = fields(ownerAndPlace, {
  as: OPTION(GATE(atItemName, 'as', name())),
  where: OPTION(GATE((cursor) => !cursor.context.leavesWhere && cursor.sees('where'), 'where', nested(condition))),
});

const filtered = fields({ source: path, found: OPTION(GATE(atFilters, filters)) }).map(
  ({ source, found }, cursor, start): Expression => {
    if (!found || (!found.of && !found.at && !found.where)) return source;
    cursor.lengthenChain();
    const end = cursor.endFrom(start);
    // `your legions` takes the filters itself, unless it stands in parentheses.
    const isOpen = (source.kind === 'selection' || source.kind === 'filter') && source.start === start;
    return isOpen ? { ...source, ...found, end } : { kind: 'filter', start, end, source, ...found };
  },
);

const not = node({ kind: 'unary', operator: 'not', operand: seq('not', nested(expressionFrom(Precedence.not))) });
const minus = CONSUME('-', 'sign').as('-');
const negated = node({ kind: 'unary', operator: minus, operand: nested(expressionFrom(Precedence.sign)) });
// People write `by +2` to pair with `by -2`.
const operand = RULE('Operand', OR(GATE(['not'], not), negated, GATE(['+', 'Number'], number), filtered));

/** Completion offers the operators that are words only where a truth is wanted. */
function atOperator(cursor: Cursor): boolean {
  const { terminal } = cursor.next;
  const { loosest, wantsTruth } = cursor.context;
  if (wantsTruth && loosest <= Precedence.comparison) cursor.offer(['and', 'or', 'in', 'not in']);
  const isNotIn = terminal === 'not' && cursor.sees('not', 'in');
  return (PRECEDENCES.get(isNotIn ? 'in' : terminal) ?? 0) >= loosest;
}

const operator = fields({ not: OPTION('not'), sign: CONSUME('Operator', 'keyword') }).around((cursor, read) => {
  if (cursor.at('=')) cursor.fail(messages.wrongOperator(cursor.next, '=', '=='));
  const { not, sign } = read();
  return (not ? 'not in' : sign.terminal === '=' ? '==' : sign.terminal) as BinaryOperator;
});

const operatorAndOperand = link(fields({ operator, right: chained(operation) }));
