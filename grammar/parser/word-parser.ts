import { nameKey, wordKey } from '../keys.ts';
import { unquotePath } from '../lexer/quotes.ts';
import type { Terminal, Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type { Name, NumberLiteral, Text } from '../syntax/index.ts';
import { TokenParser } from './token-parser.ts';

/** Names, texts and plain numbers. */
export abstract class WordParser extends TokenParser {
  protected nameOf({ start, end, text, key, word, terminal }: Token): Name {
    const quoted = terminal === 'Quoted';
    if (key === '') return { start, end, text, key: nameKey(text), word: wordKey(text), quoted };
    return { start, end, text, key, word, quoted };
  }

  /** A user's name: one word that is not reserved, or quoted. */
  protected name(expected = 'a name'): Name {
    if (this.RECORDING_PHASE || this.at('Name')) return this.nameOf(this.take('Name'));
    if (this.at('Kind') || this.at('Dice') || (this.at('Reserved') && !this.at('Word', 'Name'))) {
      this.fail(messages.reservedWord(this.next));
      return this.nameOf(this.take());
    }
    return this.missingName(expected);
  }

  protected missingName(expected: string): Name {
    this.failExpecting(expected);
    return { ...this.gap(), text: '', key: '', word: '', quoted: false };
  }

  /** A word that the compiler looks up, such as a stat or a type. It may be a reserved one. */
  protected word(expected: string): Name {
    return this.at('Reserved') ? this.nameOf(this.take()) : this.name(expected);
  }

  /** A name that is usually quoted, so that several bare words in its place are most likely one name. */
  protected title(...followers: Terminal[]): Name {
    if (!this.at('Word')) return this.name('a name in quotes');
    const isOneWord = !this.at('Word', 'Word') || followers.some((word) => this.at('Word', word));
    return isOneWord ? this.name() : this.bareWords(followers);
  }

  private isWordsToLineEnd(): boolean {
    let index = this.currIdx + 1;
    while (this.tokens[index]?.key) index++;
    return this.atLineEnd(this.tokens[index]);
  }

  private bareWords(followers: Terminal[]): Name {
    const first = this.next;
    const words = [this.take().image];
    while ((this.at('Word') || this.at('Number')) && !followers.some((word) => this.at(word)))
      words.push(this.take().image);
    const name = this.joinedName(first, words.join(' '));
    this.fail(messages.missingQuotes(name, name.text), first.line);
    return name;
  }

  /** One name for all that was read since `first`. */
  protected joinedName(first: Token, text: string): Name {
    return this.nameOf({ ...first, end: this.endFrom(first.start), text, key: '' });
  }

  /** Like a text, but `\n` stays as it is, as in a Windows path. */
  protected filePath(): Text {
    const text = this.text();
    return text.text.includes('\n') ? { ...text, text: unquotePath(this.previous.image) } : text;
  }

  protected text(): Text {
    if (this.RECORDING_PHASE || this.at('Quoted')) {
      const { start, end, text } = this.take('Quoted');
      return { start, end, text };
    }
    if (this.at('Word') && this.isWordsToLineEnd()) {
      const { start, end, text } = this.bareWords([]);
      return { start, end, text };
    }
    this.failExpecting('a text in quotes');
    return { ...this.gap(), text: '' };
  }

  protected number(): NumberLiteral {
    const { start } = this;
    const sign = this.at('-', 'Number') || this.at('+', 'Number') ? this.take(undefined, 'sign').terminal : '';
    if (!this.RECORDING_PHASE && !this.at('Number')) {
      this.failExpecting('a number');
      return { kind: 'number', ...this.gap(), digits: '0', value: 0, percent: false };
    }
    const { image, end } = this.take('Number');
    const percent = image.endsWith('%');
    const digits = (sign === '-' ? sign : '') + (percent ? image.slice(0, -1).trimEnd() : image);
    return { kind: 'number', start, end, digits, value: Number(digits), percent };
  }

  protected optionalNumber(): NumberLiteral | undefined {
    return this.at('Number') || this.at('-', 'Number') ? this.number() : undefined;
  }
}
