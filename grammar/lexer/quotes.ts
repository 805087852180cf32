export const QUOTE_MARKS = '"“”„‟«»';
export const SINGLE_QUOTE_MARKS = "'‘’‚‹›";

const ESCAPE = new RegExp(`\\\\([\\\\n${QUOTE_MARKS}])`, 'g');

export interface QuotedText {
  end: number;
  closed: boolean;
}

function isLineEnd(character: string): boolean {
  return character === '' || character === '\n' || character === '\r';
}

function isBeforeWord(text: string, index: number): boolean {
  return /[^\s,.:)\]{}]/.test(text.charAt(index + 1));
}

/** Whether a mark inside quotes opens a quotation of its own, as in “The “kind” ones”. */
function opensInnerQuote(text: string, index: number, outer: string): boolean {
  const mark = text.charAt(index);
  if (mark === '„' || (mark === '«' && outer !== '»')) return true;
  return /[\s("“„«]/.test(text.charAt(index - 1)) && isBeforeWord(text, index);
}

/** An unclosed quote takes the rest of its line, but leaves the braces there, so that the blocks still pair up. */
function unclosed(text: string, start: number, lineEnd: number): QuotedText {
  let end = lineEnd;
  while (end > start + 1 && /[\s{}]/.test(text.charAt(end - 1))) end--;
  return { end, closed: false };
}

/** Finds the end of the quoted text at `start`. Word processors pair quote marks in many ways, so any mark may close it. */
export function scanQuoted(text: string, start: number): QuotedText {
  const opener = text.charAt(start);
  let innerQuotes = 0;
  let curlyEnd: number | undefined;
  let index = start + 1;
  for (; !isLineEnd(text.charAt(index)); index++) {
    const character = text.charAt(index);
    if (character === '\\' && !isLineEnd(text.charAt(index + 1))) index++;
    else if (!QUOTE_MARKS.includes(character)) continue;
    else if (opener === '"' && character === '"') {
      // In `"A”, "B"` this mark opens the next name.
      const opensNext = /\s/.test(text.charAt(index - 1)) && isBeforeWord(text, index);
      return { end: (opensNext ? curlyEnd : undefined) ?? index + 1, closed: true };
    } else if (opensInnerQuote(text, index, opener)) innerQuotes++;
    else if (innerQuotes > 0) innerQuotes--;
    else if (opener === '"') curlyEnd ??= index + 1;
    else return { end: index + 1, closed: true };
  }
  return curlyEnd === undefined ? unclosed(text, start, index) : { end: curlyEnd, closed: true };
}

/** Single quotes are a mistake, but reading them as a name keeps the rest of the line in order. */
export function scanSingleQuoted(text: string, start: number): QuotedText {
  let index = start + 1;
  for (; !isLineEnd(text.charAt(index)); index++) {
    const closes = SINGLE_QUOTE_MARKS.includes(text.charAt(index)) && !/\p{L}/u.test(text.charAt(index + 1));
    if (closes) return { end: index + 1, closed: true };
  }
  return unclosed(text, start, index);
}

export function unquote(image: string, closed: boolean, lineBreak = '\n'): string {
  const inside = image
    .slice(1, closed ? -1 : undefined)
    .replace(ESCAPE, (_, mark: string) => (mark === 'n' ? lineBreak : mark));
  // French typography puts a space inside guillemets.
  return image.startsWith('«') ? inside.trim() : inside;
}

export function unquotePath(image: string): string {
  return unquote(image, true, '\\n');
}
