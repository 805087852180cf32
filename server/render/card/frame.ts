/** What the front and the back of a card have in common. */
import { icon, type IconName } from '../drawing/icons.ts';
import type { Ink } from '../drawing/inks.ts';
import { circle, inset, line, polar, rectangle } from '../drawing/outlines.ts';
import { path, placed, type Box, type Drawing, type Point, type Shape } from '../drawing/shapes.ts';
import { label } from '../drawing/typeset.ts';
import type { FaceKind } from './face.ts';

export const CARD: Box = { x: 0, y: 0, width: 63, height: 88 };

export const KINDS: Record<FaceKind, { readonly name: string; readonly icon: IconName }> = {
  arcana: { name: 'Arcana', icon: 'spark' },
  hell: { name: 'Hell', icon: 'flame' },
  daemon: { name: 'Daemon', icon: 'skull' },
  lieutenant: { name: 'Lieutenant', icon: 'sword' },
  unit: { name: 'Unit', icon: 'claws' },
  section: { name: 'Section', icon: 'soul' },
  variant: { name: 'Variant', icon: 'banner' },
};

/** The frame's colour, which runs `bleed` past the card's edges. */
export function ground(kind: FaceKind, bleed: number = 0): Shape {
  return path(rectangle(inset(CARD, -bleed)), { fill: kind });
}

/** A kind's sign, within rings and spokes like those of the board. */
export function emblem(kind: FaceKind, centre: Point, radius: number, inks: { sign: Ink; rings: Ink }): Shape {
  const rings = [1, 0.88, 0.76, 0.64].map((share) => circle(radius * share));
  const spokes = [36, 108, 180, 252, 324].map((turn) => line(polar(radius * 0.64, turn), polar(radius, turn)));
  const sign = icon(KINDS[kind].icon, { x: 0, y: 0 }, radius * 0.44, inks.sign);
  return placed([path([...rings, ...spokes].join(''), { stroke: inks.rings, weight: 0.2 }), sign], centre);
}

export function drawBack(kind: FaceKind): Drawing {
  const middle = CARD.width / 2;
  const shapes = [
    ground(kind),
    path(rectangle(inset(CARD, 4.5), 2), { stroke: 'shade', weight: 0.45 }),
    path(rectangle(inset(CARD, 5.6), 1.2), { stroke: 'shade', weight: 0.15 }),
    emblem(kind, { x: middle, y: 38 }, 21, { sign: 'shade', rings: 'shade' }),
    label(KINDS[kind].name, { font: 'title', size: 7.5, ink: 'shade' }, { x: middle, y: 69.5 }),
  ];
  return { ...CARD, title: `The back of each ${KINDS[kind].name} card`, shapes };
}
