/** The printed board's geometry (B1-B3). Names, labels and souls are content. */

export interface Circle {
  readonly type: 'circle';
  /** 0 is the outermost circle. */
  readonly depth: number;
}

export interface Place {
  readonly type: 'place';
  readonly index: number;
  /** Null for Antehell and the Pentagram. */
  readonly circle: Circle | null;
  readonly spoke: number;
}

export const CIRCLE_COUNT: number = 9;
export const SPOKE_COUNT: number = 5;

export const CIRCLES: readonly Circle[] = Array.from({ length: CIRCLE_COUNT }, (_, depth) => ({
  type: 'circle',
  depth,
}));

export const SECTIONS: readonly Place[] = CIRCLES.flatMap((circle) =>
  Array.from({ length: SPOKE_COUNT }, (_, spoke): Place => {
    return { type: 'place', index: circle.depth * SPOKE_COUNT + spoke, circle, spoke };
  }),
);

export const ANTEHELL: Place = { type: 'place', index: SECTIONS.length, circle: null, spoke: 0 };
export const PENTAGRAM: Place = { type: 'place', index: SECTIONS.length + 1, circle: null, spoke: 0 };

/** Everywhere a piece can stand, in the rules' order. */
export const PLACES: readonly Place[] = [...SECTIONS, ANTEHELL];

export function sectionAt(depth: number, spoke: number): Place {
  if (depth < 0) return ANTEHELL;
  return SECTIONS[depth * SPOKE_COUNT + ((spoke + SPOKE_COUNT) % SPOKE_COUNT)] ?? PENTAGRAM;
}

const RINGS: readonly (readonly Place[])[] = CIRCLES.map((circle) => SECTIONS.filter((at) => at.circle === circle));

export function sectionsOf(circle: Circle): readonly Place[] {
  return RINGS[circle.depth] ?? [];
}

function compassOf({ circle, spoke }: Place): readonly Place[] {
  if (circle === null) return sectionsOf({ type: 'circle', depth: 0 });
  const { depth } = circle;
  return [
    sectionAt(depth + 1, spoke),
    sectionAt(depth, spoke + 1),
    sectionAt(depth - 1, spoke),
    sectionAt(depth, spoke - 1),
  ];
}

const COMPASS: readonly (readonly Place[])[] = PLACES.map(compassOf);

/** B3: where each face of a die leads from a place, starting with 1. Faces past the end lead nowhere. */
export function compass(place: Place): readonly Place[] {
  return COMPASS[place.index] ?? [];
}

export function isWithin(place: Place, area: Place | Circle): boolean {
  return place === area || place.circle === area;
}
