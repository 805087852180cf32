/** Names, texts and plain numbers. */
import { nameKey, wordKey } from '../keys.ts';
import { unquotePath } from '../lexer/quotes.ts';
import type { Terminal, Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type { Cursor } from '../parser/cursor.ts';
import { CONSUME, GATE, OPTION, OR, RULE, type Gate, type Part } from '../parser/parts.ts';
import { fields, list } from '../parser/shapes.ts';
import type { Name, NumberLiteral, Text } from '../syntax/index.ts';

function nameOf({ start, end, text, key, word, terminal }: Token): Name {
  const quoted = terminal === 'Quoted';
  if (key === '') return { start, end, text, key: nameKey(text), word: wordKey(text), quoted };
  return { start, end, text, key, word, quoted };
}

/** One name for all that was read since `first`. */
export function joinedName(cursor: Cursor, first: Token, text: string): Name {
  return nameOf({ ...first, end: cursor.endFrom(first.start), text, key: '' });
}

export function missingName(cursor: Cursor, expected: string): Name {
  cursor.failExpecting(expected);
  return { ...cursor.gap(), text: '', key: '', word: '', quoted: false };
}

function nameToken(terminal: 'Name' | 'AnyName', expected: string, isLeftOut?: Gate): Part<Name> {
  const mistaken = (cursor: Cursor): Token | Name => {
    const isReserved = cursor.at('Kind') || cursor.at('Dice') || (cursor.at('Reserved') && !cursor.at('Word', 'Name'));
    if (!isReserved) return missingName(cursor, expected);
    cursor.fail(messages.reservedWord(cursor.next));
    return cursor.skip();
  };
  const part = CONSUME(terminal, undefined, mistaken).map((read) => ('terminal' in read ? nameOf(read) : read));
  return isLeftOut ? part.around((cursor, read) => (isLeftOut(cursor) ? missingName(cursor, expected) : read())) : part;
}

/** A user's name: one word that is not reserved, or quoted. */
export function name(expected = 'a name', isLeftOut?: Gate): Part<Name> {
  return nameToken('Name', expected, isLeftOut);
}

/** A word that the compiler looks up, such as a stat or a type. It may be a reserved one. */
export function word(expected: string, isLeftOut?: Gate): Part<Name> {
  return nameToken('AnyName', expected, isLeftOut);
}

export function kind(role?: Token['role']): Part<Name> {
  return GATE(['Kind'], CONSUME('Kind', role).map(nameOf));
}

function bareWords(cursor: Cursor, followers: Terminal[]): Name {
  const first = cursor.skip();
  const words = [first.image];
  while ((cursor.at('Word') || cursor.at('Number')) && !followers.some((each) => cursor.at(each)))
    words.push(cursor.skip().image);
  const joined = joinedName(cursor, first, words.join(' '));
  cursor.fail(messages.missingQuotes(joined, joined.text), first.line);
  return joined;
}

/** A name that is usually quoted, so that several bare words in its place are most likely one name. */
export function title(...followers: Terminal[]): Part<Name> {
  return name('a name in quotes').around((cursor, read) => {
    if (!cursor.at('Word')) return read();
    if (cursor.at('Word', 'Word') && !followers.some((each) => cursor.at('Word', each)))
      return bareWords(cursor, followers);
    const isLeftOut = cursor.at('Reserved', 'Name') && !cursor.at('Kind');
    return isLeftOut ? missingName(cursor, 'a name') : read();
  });
}

export const titles = RULE('Names', list(title('because')));

function unquotedText(cursor: Cursor): Text {
  let count = 1;
  while (cursor.ahead(count).key) count++;
  if (cursor.at('Word') && cursor.atLineEnd(cursor.ahead(count))) return bareWords(cursor, []);
  return missingName(cursor, 'a text in quotes');
}

const quoted = CONSUME('Quoted', undefined, unquotedText);
export const text = quoted.map((read): Text => ({ start: read.start, end: read.end, text: read.text }));

/** Like a text, but `\n` stays as it is, as in a Windows path. */
export const filePath = text.map((read, cursor) =>
  read.text.includes('\n') ? { ...read, text: unquotePath(cursor.previous.image) } : read,
);

export function numberOf({ image, end }: Token, start: number, sign = ''): NumberLiteral {
  const percent = image.endsWith('%');
  const digits = sign + (percent ? image.slice(0, -1).trimEnd() : image);
  return { kind: 'number', start, end, digits, value: Number(digits), percent };
}

const hasSign = (cursor: Cursor): boolean => cursor.at('-', 'Number') || cursor.at('+', 'Number');

export const number = RULE(
  'SignedNumber',
  fields({
    sign: OPTION(GATE(hasSign, OR(CONSUME('-', 'sign'), CONSUME('+', 'sign')))),
    digits: CONSUME('Number', undefined, (cursor) =>
      cursor.atVariedNumber() ? cursor.skip() : void cursor.failExpecting('a number'),
    ),
  }).map(({ sign, digits }, cursor, start): NumberLiteral => {
    if (digits && digits.terminal !== 'Number')
      return { kind: 'number', start, end: digits.end, digits: '1', value: 1, percent: false, varied: nameOf(digits) };
    if (digits) return numberOf(digits, start, sign?.terminal === '-' ? '-' : '');
    return { kind: 'number', ...cursor.gap(), digits: '0', value: 0, percent: false };
  }),
);

export const atNumber = (cursor: Cursor): boolean =>
  cursor.at('Number') || cursor.at('-', 'Number') || cursor.atVariedNumber();
export const optionalNumber = RULE('Count', OPTION(GATE(atNumber, number)));
