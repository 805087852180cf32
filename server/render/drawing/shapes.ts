/** What a picture is made of, in millimetres from the top left. The SVG and the PDF both draw from these. */
import type { FontName } from './fonts.ts';
import type { Ink } from './inks.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export interface Paint {
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly weight?: number;
}

/** Filled by the even-odd rule, so a figure within a figure is a hole. */
export interface Path extends Paint {
  readonly kind: 'path';
  readonly outline: string;
}

export interface TextStyle {
  readonly font: FontName;
  readonly size: number;
  readonly ink: Ink;
}

/** One line, from the left end of its baseline. */
export interface Text extends Point, TextStyle {
  readonly kind: 'text';
  readonly text: string;
  /** Degrees clockwise. */
  readonly turn?: number;
}

export interface Bitmap extends Size {
  readonly mime: 'image/png' | 'image/jpeg';
  /** The picture itself, as a `data:` address. */
  readonly address: string;
}

/** The bitmap fills the box, and is cropped evenly where its shape differs. */
export interface Image extends Box {
  readonly kind: 'image';
  readonly bitmap: Bitmap;
}

export interface Group {
  readonly kind: 'group';
  readonly shapes: readonly Shape[];
  readonly at?: Point;
  readonly scale?: number;
  /** For screen readers and tooltips. */
  readonly title?: string;
  /** For a page to style the group by, or to find it. */
  readonly attributes?: Readonly<Record<string, string>>;
}

export type Shape = Path | Text | Image | Group;

export interface Drawing extends Size {
  readonly title: string;
  readonly shapes: readonly Shape[];
}

export function path(outline: string, paint: Paint): Path {
  return { kind: 'path', outline, ...paint };
}

export function placed(shapes: readonly Shape[], at: Point, scale: number = 1): Group {
  return { kind: 'group', shapes, at, scale };
}
