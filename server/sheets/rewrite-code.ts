/** Brings a stretch of code to a new wording, and keeps each of its lines that reads the same, and its comments. */
import { diffArrays } from 'diff';
import type { ParseResult } from '../../grammar/parse.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { parse } from '../compiler/syntax.ts';

export interface Parsed extends ParseResult {
  readonly text: string;
}

/** How the file that is being changed sets out its lines. */
export interface Layout {
  readonly lineEnding: string;
  /** One step of indentation. */
  readonly step: string;
}

export interface Edit extends Span {
  readonly text: string;
}

/** One line of text. A comment of several lines stays in one piece. */
interface Piece {
  /** The line breaks and indentation before it. */
  readonly lead: string;
  readonly code: string;
  /** The comments after the code, with the space before them. */
  readonly tail: string;
  readonly comments: readonly string[];
  readonly key: string;
  readonly depth: number;
}

export function parsed(text: string): Parsed {
  return { ...parse(text), text };
}

export function layoutOf(text: string): Layout {
  return {
    lineEnding: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
    step: /^\p{L}.*\{.*[\r\n]+([ \t]+)/mu.exec(text)?.[1] ?? '  ',
  };
}

/** The formatter's text, as a file of this layout would have it. */
export function laidOut(text: string, { lineEnding, step }: Layout, margin: string = ''): string {
  return text.replace(/\n( *)(?=(\n)?)/g, (_, indent: string, blank?: string) =>
    blank ? lineEnding : lineEnding + margin + step.repeat(indent.length / 2),
  );
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, at] = ['', 0];
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    result += text.slice(at, edit.start) + edit.text;
    at = Math.max(at, edit.end);
  }
  return result + text.slice(at);
}

export function within<Item extends Span>(items: readonly Item[], span: Span): Item[] {
  return items.filter(({ start, end }) => span.start <= start && start < end && end <= span.end);
}

function piecesOf({ text, tokens, comments }: Parsed, span: Span): Piece[] {
  const items = within([...tokens, ...comments], span).sort((one, other) => one.start - other.start);
  const lines: Span[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || /[\r\n]/.test(text.slice(items[at - 1]?.end, item.start))) lines.push([]);
    lines.at(-1)?.push(item);
  }
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  let [end, depth] = [span.start, 0];
  return lines.map((line): Piece => {
    const words = line.filter((item) => 'terminal' in item);
    const remarks = line.filter((item) => !('terminal' in item)).map(textOf);
    const start = line[0]?.start ?? end;
    const [lead, codeEnd] = [text.slice(end, start), words.at(-1)?.end ?? start];
    end = line.at(-1)?.end ?? end;
    const [code, tail] = [text.slice(start, codeEnd), text.slice(codeEnd, end)];
    const key = words.map(textOf).join(' ') || tail.replace(/\s+/g, ' ').trim();
    const piece = { lead, code, tail, comments: remarks, key, depth };
    for (const word of words.map(textOf)) depth += Number(word === '{') - Number(word === '}');
    return piece;
  });
}

/** The same for two stretches that differ only in their spacing. */
export function keyOf(source: Parsed, span: Span): string {
  return JSON.stringify(piecesOf(source, span).map(({ key, comments }) => [key, comments]));
}

/** `effect { stop }` stays on one line for as long as it holds one. */
function onOneLine(pieces: Piece[]): Piece[] {
  const [first] = pieces;
  if (!first || pieces.length > 3 || pieces.some(({ comments }) => comments.length > 0)) return pieces;
  return [{ ...first, code: pieces.map(({ code }) => code).join(' '), key: pieces.map(({ key }) => key).join(' ') }];
}

function reworded(old: Piece, fresh: Piece): Piece {
  const isSame = old.key === fresh.key;
  const lead = old.depth === fresh.depth ? old.lead : fresh.lead;
  if (fresh.comments.length > 0) {
    const words = ({ comments }: Piece): string => comments.join(' ').replace(/\s+/g, ' ').trim();
    if (words(old) !== words(fresh)) return { ...fresh, lead };
    return isSame ? { ...old, lead } : { ...fresh, lead, tail: old.tail && fresh.tail && old.tail };
  }
  if (isSame) return { ...old, lead };
  const amidCode = old.comments.filter((comment) => !old.tail.includes(comment));
  return { ...fresh, lead, tail: amidCode.map((comment) => ` ${comment}`).join('') + old.tail };
}

/** New lines take the places of old ones in turn. A comment gives way only to another. */
function replaced(old: readonly Piece[], fresh: readonly Piece[]): Piece[] {
  const left = [...fresh];
  const result = old.flatMap((piece): Piece[] => {
    const at = left.findIndex(({ code }) => (code === '') === (piece.code === ''));
    const taken = left.splice(0, at + 1);
    const partner = taken.pop();
    if (partner) return [...taken, reworded(piece, partner)];
    return piece.comments.length === 0 ? [] : [{ ...piece, code: '', tail: piece.comments.join(' ') }];
  });
  return [...result, ...left];
}

/** `margin` is the indentation of the declaration, and `fresh` is as the formatter sets it out. */
export function rewrite(
  old: Parsed,
  span: Span,
  fresh: Parsed,
  freshSpan: Span,
  layout: Layout,
  margin: string,
): string {
  const olds = piecesOf(old, span);
  const news = (olds.length === 1 ? onOneLine(piecesOf(fresh, freshSpan)) : piecesOf(fresh, freshSpan)).map(
    (piece): Piece => ({
      ...piece,
      lead: laidOut(piece.lead, layout, margin),
      tail: piece.tail.replaceAll('\n', layout.lineEnding),
    }),
  );
  const result: Piece[] = [];
  let [removed, added]: [Piece[], Piece[]] = [[], []];
  for (const change of diffArrays(
    olds.map(({ key }) => key),
    news.map(({ key }) => key),
  )) {
    if (change.removed) removed = olds.splice(0, change.count);
    else if (change.added) added = news.splice(0, change.count);
    else {
      const same = news.splice(0, change.count);
      result.push(...replaced(removed, added), ...replaced(olds.splice(0, change.count), same));
      [removed, added] = [[], []];
    }
  }
  const newLine = layout.lineEnding + margin + layout.step;
  const pieces = [...result, ...replaced(removed, added)];
  const text = pieces.map(({ lead, code, tail }, at) => (at === 0 ? '' : lead || newLine) + code + tail).join('');
  // A comment at the end would swallow what follows on that line.
  return pieces.at(-1)?.tail && /^[ \t]*\S/.test(old.text.slice(span.end)) ? text + newLine : text;
}
