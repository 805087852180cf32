/** The rules text and flavour of a card, at the largest size that fits. */
import { line } from '../drawing/outlines.ts';
import { path, type Shape, type Size } from '../drawing/shapes.ts';
import { setLine, wrap, type Alignment, type Run } from '../drawing/typeset.ts';
import type { CardFace } from './face.ts';

/** From 10 points down to 6, in millimetres. */
export const TEXT_SIZES: readonly number[] = [3.55, 3.4, 3.25, 3.1, 2.95, 2.8, 2.65, 2.5, 2.35, 2.24, 2.12];
const LEADING: number = 1.17;

export interface Body {
  /** From the top left of the text. */
  readonly shapes: readonly Shape[];
  readonly height: number;
  /** The start of the first line that there was no room for. */
  readonly lost: string | null;
}

interface Block {
  readonly runs: readonly Run[];
  readonly alignment: Alignment;
  readonly ruled: boolean;
}

/** Cuts off what is far more than any card holds, so that it is never measured. */
export function clipped(text: string): string {
  return text.replace(/ {2,}/g, ' ').slice(0, 6000);
}

function blocksOf({ kind, paragraphs, flavour }: CardFace, size: number): Block[] {
  const blocks = paragraphs.map(({ heading, text }): Block => {
    const lead: Run[] = heading ? [{ text: `${clipped(heading)}: `, style: { font: 'bold', size, ink: kind } }] : [];
    return {
      runs: [...lead, { text: clipped(text), style: { font: 'body', size, ink: 'ink' } }],
      alignment: 'left',
      ruled: false,
    };
  });
  if (!flavour) return blocks;
  const runs: Run[] = [{ text: clipped(flavour), style: { font: 'italic', size: size * 0.94, ink: 'faint' } }];
  return [...blocks, { runs, alignment: 'centre', ruled: blocks.length > 0 }];
}

export function setBody(face: CardFace, { width, height }: Size, size: number): Body {
  const shapes: Shape[] = [];
  const step = size * LEADING;
  let y = 0;
  for (const { runs, alignment, ruled } of blocksOf(face, size)) {
    if (y > 0) y += size * (ruled ? 0.9 : 0.4);
    const ruleAt = y - size * 0.42;
    for (const text of wrap(runs, width)) {
      if (y + step > height)
        return {
          shapes,
          height,
          lost: text
            .map((run) => run.text)
            .join('')
            .trim(),
        };
      shapes.push(...setLine(text, { x: alignment === 'left' ? 0 : width / 2, y: y + step * 0.45 }, alignment));
      y += step;
    }
    if (ruled) {
      const rule = line({ x: width * 0.38, y: ruleAt }, { x: width * 0.62, y: ruleAt });
      shapes.push(path(rule, { stroke: 'line', weight: 0.15 }));
    }
  }
  return { shapes, height: y, lost: null };
}
