import type { Size } from '../drawing/shapes.ts';

export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const satisfies Record<string, Size>;

export type PaperName = keyof typeof PAPERS;
