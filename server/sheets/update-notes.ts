/** Brings a row's notes into the comments above its card. A line gives way only to its rewording. */
import { diffArrays } from 'diff';
import type { Span } from '../../grammar/syntax/index.ts';
import { commentsAbove, type RowSymbol } from './export-rows.ts';
import { layoutOf, type Edit } from './rewrite-code.ts';
import { commentsOf } from './row-source.ts';
import { cleanCell, type Row } from './sheet.ts';

export interface NoteEdits {
  readonly edits: Edit[];
  readonly changes: string[];
}

/** The words on one line of a comment. */
interface NoteLine extends Span {
  readonly words: string;
  readonly comment: Span;
  readonly isInBlock: boolean;
}

export function marginOf({ source, declaration }: RowSymbol): string {
  return /^[ \t]*/.exec(source.lineText(source.lineAt(declaration.start)))?.[0] ?? '';
}

function writtenLines(symbol: RowSymbol): NoteLine[] {
  return commentsAbove(symbol).flatMap((comment) => {
    const text = symbol.source.textOf(comment);
    const isInBlock = text.startsWith('/*');
    return [...text.slice(2, isInBlock ? -2 : undefined).matchAll(/(?<=^|\n|\r(?!\n))([ \t]*)(.*)/g)].map((found) => {
      const [start, words] = [comment.start + 2 + found.index + (found[1]?.length ?? 0), found[2]?.trimEnd() ?? ''];
      return { start, end: start + words.length, words, comment, isInBlock };
    });
  });
}

/** As `//` comments. An unknown column's comment takes the place of its last one. */
function wantedLines({ cells, extras }: Row, oldNotes: string | undefined): string[] {
  const linesOf = (notes?: string, more: Row['extras'] = []): string[] =>
    commentsOf({ cells: { notes }, extras: more }).map(({ code }) => code);
  const lines = linesOf(cells.notes ?? oldNotes);
  for (const extra of extras) {
    const added = linesOf(undefined, [extra]);
    if (added.every((line) => lines.includes(line))) continue;
    const at = lines.findIndex((line) => line.startsWith(`// ${extra.heading}: `));
    lines.splice(at < 0 ? lines.length : at, 1, ...added);
  }
  return lines;
}

function keyOfWords(words: string): string {
  return cleanCell(words.replace(/[\s\p{Cc}]+/gu, ' '));
}

/** So that the words cannot end the comment. */
function inBlock(words: string): string {
  return words.replaceAll('*/', '* /');
}

export function updateNotes(row: Row, symbol: RowSymbol, oldNotes: string | undefined): NoteEdits {
  const [olds, news] = [writtenLines(symbol), wantedLines(row, oldNotes)];
  const present = new Set(olds.map(({ words }) => keyOfWords(words)));
  const wanted = new Set(news.map((line) => keyOfWords(line.slice(2))));
  const newLine = layoutOf(symbol.source.text).lineEnding + marginOf(symbol);
  const top = olds[0]?.comment.start ?? symbol.declaration.start;
  const result: NoteEdits = { edits: [], changes: [] };
  let [gone, come]: [NoteLine[], string[]] = [[], []];
  let above: NoteLine | undefined;
  const settle = (): void => {
    const isWorded = (line: string): boolean => line !== '//';
    // A line that has only moved stays where it is.
    const worded = gone.filter(({ words }) => words !== '' && !wanted.has(keyOfWords(words)));
    come = come.filter((line) => !isWorded(line) || !present.has(keyOfWords(line.slice(2))));
    // Where more lines go than come, nobody knows which of them was reworded.
    for (const old of worded.length <= come.filter(isWorded).length ? worded : []) {
      const [line = ''] = come.splice(0, come.findIndex(isWorded) + 1).slice(-1);
      const words = line.slice(2).trim();
      result.edits.push({ start: old.start, end: old.end, text: old.isInBlock ? inBlock(words) : words });
      result.changes.push(`note "${old.words}" → "${words}"`);
    }
    if (come.some(isWorded)) {
      const end = (gone.at(-1) ?? above)?.comment.end;
      const text = end === undefined ? come.join(newLine) + newLine : newLine + come.join(newLine);
      result.edits.push({ start: end ?? top, end: end ?? top, text });
      result.changes.push('notes added');
    }
    [gone, come] = [[], []];
  };
  for (const change of diffArrays(
    olds.map(({ words }) => keyOfWords(words)),
    news.map((line) => keyOfWords(line.slice(2))),
  )) {
    if (change.removed) gone = olds.splice(0, change.count);
    else if (change.added) come = news.splice(0, change.count);
    else {
      settle();
      news.splice(0, change.count);
      above = olds.splice(0, change.count).at(-1);
    }
  }
  settle();
  return { edits: result.edits, changes: [...new Set(result.changes)] };
}
