import type { IconName } from '../drawing/icons.ts';
import type { Bitmap } from '../drawing/shapes.ts';

export const FACE_KINDS = ['arcana', 'hell', 'daemon', 'lieutenant', 'unit', 'section', 'variant'] as const;
export type FaceKind = (typeof FACE_KINDS)[number];

export interface Paragraph {
  /** Set in bold before the text, such as a skill's name. */
  readonly heading?: string;
  readonly text: string;
}

export interface Stat {
  readonly icon: IconName;
  readonly label: string;
  readonly value: string;
}

/** All that is printed on a card, as plain words. */
export interface CardFace {
  readonly kind: FaceKind;
  readonly name: string;
  /** Such as "Arcana · Combat". */
  readonly typeLine: string;
  /** In the top corner: a spell's cost, or a daemon's rank. */
  readonly badge?: { readonly label: string; readonly value: string };
  readonly paragraphs: readonly Paragraph[];
  readonly flavour?: string;
  readonly art?: Bitmap;
  /** Along the foot. A card has these or a footer. */
  readonly stats?: readonly Stat[];
  /** A minor spell with its cost, or a Hell card's place. */
  readonly footer?: { readonly label: string; readonly text: string; readonly cost?: string };
  /** The expansion's name, in small print on the frame. */
  readonly set?: string;
}

/** The card read aloud, from top to bottom. */
export function faceInWords(face: CardFace): string {
  return faceLines(face).join('\n');
}

export function faceLines({ name, typeLine, badge, paragraphs, flavour, stats = [], footer }: CardFace): string[] {
  return [
    name,
    typeLine,
    badge && `${badge.label} ${badge.value}`,
    stats.map(({ label, value }) => `${label} ${value}`).join(', '),
    ...paragraphs.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text)),
    footer && `${footer.label}: ${footer.text}${footer.cost ? `, cost ${footer.cost}` : ''}`,
    flavour,
  ].flatMap((part) => (part ? part.split('\n') : []));
}
