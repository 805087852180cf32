import type { Token } from './lexer/vocabulary.ts';
import { MAX_CHAIN, MAX_FILE_LENGTH, MAX_NESTING, MAX_TOKENS } from './limits.ts';
import type { SyntaxProblem, SyntaxProblemCode } from './problems.ts';
import type { Span } from './syntax/index.ts';

type Details = Pick<SyntaxProblem, 'explanation' | 'hint' | 'replacement'>;

function problem(code: SyntaxProblemCode, { start, end }: Span, title: string, details: Details = {}): SyntaxProblem {
  return { code, start, end, title, ...details };
}

const LONGEST_SHOWN = 40;

function shown(token: Token): string {
  const characters = [...token.image.slice(0, 2 * LONGEST_SHOWN + 2)];
  const text = characters.length > LONGEST_SHOWN ? `${characters.slice(0, LONGEST_SHOWN).join('')}…` : token.image;
  return `\`${text.replace(/\p{Cc}/gu, ' ')}\``;
}

/** "a, b or c" */
export function listed(items: readonly string[], conjunction = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function oneOf(words: readonly string[]): string {
  return listed(words.map((word) => `\`${word}\``));
}

function exampleHint(example: string | undefined): string | undefined {
  return example && `write it like this: \`${example}\`.`;
}

export function fileTooLarge(): SyntaxProblem {
  const title = `This file is too large: the limit is ${MAX_FILE_LENGTH.toLocaleString('en')} characters`;
  return problem('file-too-large', { start: 0, end: 0 }, title);
}

export function tooManyTokens(): SyntaxProblem {
  const title = `This file is too large: the limit is ${MAX_TOKENS.toLocaleString('en')} words and signs`;
  return problem('file-too-large', { start: 0, end: 0 }, title);
}

export function notText(): SyntaxProblem {
  return problem(
    'not-text',
    { start: 0, end: 0 },
    'This is not a plain text file: save it as text, in the UTF-8 encoding',
  );
}

export function nestedTooDeep(span: Span): SyntaxProblem {
  return problem('too-deep', span, `This is nested too deeply: the limit is ${MAX_NESTING} levels`);
}

export function chainTooLong(span: Span): SyntaxProblem {
  return problem('too-deep', span, `This chain is too long: the limit is ${MAX_CHAIN} steps`);
}

export function unknownCharacter(span: Span, character: string): SyntaxProblem {
  if (character === '\ufffd') {
    return problem('unknown-character', span, 'A letter here could not be read', {
      explanation: 'The file was saved in an encoding other than UTF-8.',
      hint: 'save it as UTF-8, and type the letter again.',
    });
  }
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  const title = /\p{C}/u.test(character)
    ? `An invisible character (${code}) stands here`
    : `\`${character}\` has no meaning here`;
  return problem('unknown-character', span, title, {
    explanation: 'It can stand only inside quotes or in a comment.',
    hint:
      character === ';'
        ? 'remove it, and give each statement a line of its own.'
        : 'remove it, or put the name that it belongs to in quotes.',
    replacement: character === ';' ? '\n' : '',
  });
}

export function hashComment(start: number): SyntaxProblem {
  return problem('unknown-character', { start, end: start + 1 }, '`#` does not start a comment', {
    hint: 'start a comment with `//`.',
    replacement: '//',
  });
}

export function wrongOperator(span: Span, written: string, meant: string): SyntaxProblem {
  return problem('wrong-operator', span, `\`${written}\` is written \`${meant}\` here`, {
    hint: `replace it with \`${meant}\`.`,
    replacement: /\w/.test(meant) ? ` ${meant} ` : meant,
  });
}

export function singleQuotes(token: Token, closed: boolean): SyntaxProblem {
  return problem('wrong-quotes', token, 'Names and texts take double quotes', {
    hint: 'write it like this: `"Rain of Fire"`.',
    replacement: closed && !/["\\]/.test(token.text) ? `"${token.text}"` : undefined,
  });
}

export function unclosedQuote(token: Token): SyntaxProblem {
  return problem('unclosed-quote', token, 'A quote on this line is never closed', {
    explanation: 'A quoted name or text must end on the line where it starts.',
    hint: 'add the missing `"`.',
  });
}

export function unclosedComment(start: number): SyntaxProblem {
  return problem('unclosed-comment', { start, end: start + 2 }, 'This comment is never closed', {
    hint: 'end it with `*/`, or start it with `//` if it has only one line.',
    replacement: '//',
  });
}

export function unclosedBrace(brace: Token): SyntaxProblem {
  return problem('unclosed-brace', brace, 'This `{` is never closed', {
    hint: 'add a `}` after the last line that belongs to it.',
  });
}

export function strayBrace(brace: Token): SyntaxProblem {
  return problem('stray-brace', brace, 'This `}` closes nothing', {
    hint: 'remove it, or add the `{` that it should close.',
    replacement: '',
  });
}

export function missingOpeningBrace(last: Token): SyntaxProblem {
  return problem('missing-part', last, `Expected \`{\` after ${shown(last)}`, {
    explanation: 'The lines below end with a `}`, but nothing opens their block.',
    hint: 'add `{` at the end of this line.',
    replacement: `${last.image} {`,
  });
}

export function unclosedBracket(opener: Token, closer: string): SyntaxProblem {
  return problem('unclosed-bracket', opener, `This ${shown(opener)} is never closed`, {
    hint: `add the missing \`${closer}\`.`,
  });
}

/** `found` is absent where the line ends after `previous`. */
export function missingPart(expected: string, previous: Token, found?: Token, example?: string): SyntaxProblem {
  const title = found
    ? `Expected ${expected}, but found ${shown(found)}`
    : `Expected ${expected} after ${shown(previous)}`;
  return problem('missing-part', found ?? previous, title, { hint: exampleHint(example) });
}

export function mistypedWord(found: Token, meant: string): SyntaxProblem {
  return problem('unknown-keyword', found, `Unknown word ${shown(found)}`, {
    hint: `did you mean \`${meant}\`?`,
    replacement: meant,
  });
}

export function missingQuotes(words: Span, text: string): SyntaxProblem {
  return problem('wrong-quotes', words, 'This needs quotes', {
    explanation: 'A text, and a name of more than one word, stands in double quotes.',
    hint: text.length <= LONGEST_SHOWN ? `write \`"${text}"\`.` : 'put `"` before it and after it.',
    replacement: `"${text}"`,
  });
}

export function missingColon(actor: Token): SyntaxProblem {
  return problem('missing-part', actor, `Expected \`:\` after ${shown(actor)}`, {
    explanation: 'A move starts with the name of whoever makes it, and a colon.',
    hint: exampleHint('Baal: pass for good'),
    replacement: `${actor.image}:`,
  });
}

export function reservedWord(token: Token): SyntaxProblem {
  return problem('reserved-word', token, `${shown(token)} cannot be a name`, {
    explanation: 'The language keeps this word for itself.',
    hint: `choose another name, or put it in quotes wherever you use it: \`"${token.image.slice(0, LONGEST_SHOWN)}"\`.`,
  });
}

export function unknownLine(
  token: Token,
  place: string,
  keywords: string[],
  example?: string,
  hint?: string,
): SyntaxProblem {
  const shapes = [keywords.length > 0 && `starts with ${listed(keywords)}`, example && `looks like \`${example}\``];
  return problem('unknown-keyword', token, `A line cannot start with ${shown(token)} ${place}`, {
    explanation: hint ? undefined : `Here a line ${shapes.filter(Boolean).join(', or ')}.`,
    hint: hint ?? 'correct the line, or start it with `//` if it is a note.',
  });
}

export function unknownMove(token: Token, verbs: string[]): SyntaxProblem {
  return problem('unknown-keyword', token, `${shown(token)} is not a move`, {
    explanation: `A move starts with ${listed(verbs)}.`,
    hint: exampleHint('Baal: pass for good'),
  });
}

export function misplacedLine(token: Token, place: string, homes: string[]): SyntaxProblem {
  return problem('misplaced-line', token, `${shown(token)} does not belong ${place}`, {
    explanation: `Such a line stands ${listed(homes)}.`,
    hint: 'move the line there, or look for a brace that is out of place.',
  });
}

export function unexpectedText(token: Token, couldStartLine: boolean, example?: string): SyntaxProblem {
  return problem('unexpected-text', token, `Expected the end of the line, but found ${shown(token)}`, {
    explanation: 'The statement is complete before this.',
    hint: couldStartLine ? 'give each statement a line of its own.' : exampleHint(example),
  });
}
