/** A file's text, and the way from offsets to lines and columns. */
import type { Span } from '../../../grammar/syntax/index.ts';

/** As in the language server protocol: both count from 0, and `character` is in UTF-16 units. */
export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: TextPosition;
  readonly end: TextPosition;
}

/** A stretch of a file, both as offsets and as a range. Plain data. */
export interface Location extends Readonly<Span> {
  readonly file: string;
  readonly range: Range;
}

export class SourceText {
  readonly #lineStarts: number[] = [0];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    for (const ending of text.matchAll(/\r\n?|\n/g)) this.#lineStarts.push(ending.index + ending[0].length);
  }

  /** From 0. */
  lineAt(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.lineStart(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  lineStart(line: number): number {
    return this.#lineStarts[line] ?? this.text.length;
  }

  /** Without its line ending. */
  lineText(line: number): string {
    return this.text.slice(this.lineStart(line), this.lineStart(line + 1)).replace(/\r?\n$|\r$/, '');
  }

  /** Before its line ending. */
  lineEnd(line: number): number {
    return this.lineStart(line) + this.lineText(line).length;
  }

  /** What starts a new line that is indented like the one at this offset. */
  lineBreakAt(offset: number): string {
    return `${/\r\n?|\n/.exec(this.text)?.[0] ?? '\n'}${/^\s*/.exec(this.lineText(this.lineAt(offset)))?.[0] ?? ''}`;
  }

  positionAt(offset: number): TextPosition {
    const line = this.lineAt(offset);
    return { line, character: offset - this.lineStart(line) };
  }

  offsetAt({ line, character }: TextPosition): number {
    return this.lineStart(line) + Math.min(character, this.lineText(line).length);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  locate(span: Span): Location {
    return { file: this.path, start: span.start, end: span.end, range: this.rangeOf(span) };
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}
