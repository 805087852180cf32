/** Runs paragraphs down a page, and on to further pages. */
import { placed, type Drawing, type Shape, type Size, type TextStyle } from '../drawing/shapes.ts';
import { setLine, wrap, type Run } from '../drawing/typeset.ts';

export const PAGE_MARGIN: number = 14;
const LEADING: number = 1.28;

export const STYLES = {
  title: { font: 'title', size: 8, ink: 'ink' },
  heading: { font: 'title', size: 4.6, ink: 'hell' },
  lead: { font: 'bold', size: 3.6, ink: 'ink' },
  text: { font: 'body', size: 3.6, ink: 'ink' },
  aside: { font: 'italic', size: 3.6, ink: 'faint' },
} as const satisfies Record<string, TextStyle>;

/** A stretch of the page's width that is never split. */
export interface Strip {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export function paragraph(page: Size, runs: readonly Run[], indent: number = 0): Strip[] {
  const height = Math.max(...runs.map(({ style }) => style.size)) * LEADING;
  const lines = [...wrap(runs, page.width - 2 * PAGE_MARGIN - indent)];
  return [...lines.map((line) => ({ height, shapes: setLine(line, { x: indent, y: height / 2 }) })), space(0.9)];
}

export function space(height: number): Strip {
  return { height, shapes: [] };
}

/** What is left of one page after these. */
export function roomAfter(page: Size, strips: readonly Strip[]): number {
  return strips.reduce((room, { height }) => room - height, page.height - 2 * PAGE_MARGIN);
}

export function paginate(page: Size, title: string, strips: readonly Strip[]): Drawing[] {
  const pages: Shape[][] = [[]];
  let y = PAGE_MARGIN;
  for (const { height, shapes } of strips) {
    if (shapes.length > 0 && y + height > page.height - PAGE_MARGIN + 0.01) {
      pages.push([]);
      y = PAGE_MARGIN;
    }
    pages.at(-1)?.push(placed(shapes, { x: PAGE_MARGIN, y }));
    y += height;
  }
  return pages.map((shapes) => ({ ...page, title, shapes }));
}
