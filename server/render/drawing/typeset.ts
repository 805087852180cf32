/** Measures text, and breaks it into lines. */
import { LineBreaker } from 'linebreak';
import { CAP_HEIGHT, hasGlyph, printable, setText } from './fonts.ts';
import type { Point, Shape, Text, TextStyle } from './shapes.ts';

export type Alignment = 'left' | 'centre' | 'right';

export interface Run {
  readonly text: string;
  readonly style: TextStyle;
}

const SHARE_BEFORE: Record<Alignment, number> = { left: 0, centre: 0.5, right: 1 };

export function widthOf(text: string, style: TextStyle): number {
  return setText(text, style.font).width * style.size;
}

export function oneLine(text: string): string {
  return printable(text).replace(/\n/g, ' ').trim();
}

/** One line, with the middle of its capitals at the height of `at`. */
export function label(text: string, style: TextStyle, at: Point, alignment: Alignment = 'centre'): Text {
  const shown = oneLine(text);
  const x = at.x - widthOf(shown, style) * SHARE_BEFORE[alignment];
  return { kind: 'text', text: shown, ...style, x, y: at.y + (style.size * CAP_HEIGHT) / 2 };
}

/** Makes a line fit: first by shrinking it, to no less than `least` of its size, and then by cutting it short. */
export function squeezed(text: string, style: TextStyle, width: number, least: number = 0.7): Run & { cut: boolean } {
  const whole = oneLine(text);
  // No letter is narrower than a tenth of the size, so more than these could never fit.
  const letters = [...whole].slice(0, Math.ceil(width / (style.size * least * 0.1)));
  const share = Math.min(1, width / widthOf(letters.join(''), style));
  const smaller = { ...style, size: style.size * Math.max(share, least) };
  if (share >= least) return { text: letters.join(''), style: smaller, cut: false };
  let room = width - widthOf('…', smaller);
  const kept = letters.filter((letter) => (room -= widthOf(letter, smaller)) >= 0);
  return { text: `${kept.join('').trimEnd()}…`, style: smaller, cut: true };
}

/** The stretches that a line may break between. A word that is wider than a line may break anywhere. */
function* pieces({ text, style }: Run, width: number): Generator<Run & { endsLine: boolean }> {
  for (const { substring } of new LineBreaker(printable(text))) {
    const word = substring.replace('\n', '');
    const tooWide = word.length * style.size * 0.1 > width || widthOf(word.trimEnd(), style) > width;
    const parts = tooWide ? [...word] : [word];
    for (const [at, part] of parts.entries()) {
      yield { text: part, style, endsLine: word !== substring && at === parts.length - 1 };
    }
  }
}

/** Yields each line as it is filled, so that a caller who has run out of room can stop. */
export function* wrap(runs: readonly Run[], width: number): Generator<Run[]> {
  let line: Run[] = [];
  let used = 0;
  for (const run of runs) {
    for (const { text, style, endsLine } of pieces(run, width)) {
      if (line.length > 0 && used + widthOf(text.trimEnd(), style) > width) {
        yield line;
        [line, used] = [[], 0];
      }
      const before = line.at(-1)?.style === style ? line.pop()?.text : '';
      line.push({ text: `${before}${text}`, style });
      used += widthOf(text, style);
      if (endsLine) {
        yield line;
        [line, used] = [[], 0];
      }
    }
  }
  if (line.length > 0) yield line;
}

/** A line from `wrap`, with the middle of its capitals at the height of `at`. */
export function setLine(line: readonly Run[], at: Point, alignment: Alignment = 'left'): Text[] {
  const runs = line.map((run, index) => (index === line.length - 1 ? { ...run, text: run.text.trimEnd() } : run));
  const width = runs.reduce((sum, { text, style }) => sum + widthOf(text, style), 0);
  const y = at.y + (Math.max(...runs.map(({ style }) => style.size)) * CAP_HEIGHT) / 2;
  let pen = at.x - width * SHARE_BEFORE[alignment];
  return runs.map(({ text, style }) => {
    const x = pen;
    pen += widthOf(text, style);
    return { kind: 'text', text, ...style, x, y };
  });
}

/** The characters of a drawing that its fonts lack, each once. */
function missingGlyphs(shapes: readonly Shape[]): string[] {
  const missing = shapes.flatMap((shape) => {
    if (shape.kind === 'group') return missingGlyphs(shape.shapes);
    return shape.kind === 'text' ? [...shape.text].filter((character) => !hasGlyph(character, shape.font)) : [];
  });
  return [...new Set(missing)];
}

export function missingGlyphWarnings(shapes: readonly Shape[]): string[] {
  const missing = missingGlyphs(shapes);
  if (missing.length === 0) return [];
  const named = missing.slice(0, 8).map((character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `${character} (U+${code})`;
  });
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
  return [`The fonts lack ${named.join(', ')}${more}, so a box is printed instead`];
}
