/** Where the board's parts lie, in millimetres from its centre. */
import { CIRCLE_COUNT, SPOKE_COUNT } from '../../engine/index.ts';
import { CAP_HEIGHT } from '../drawing/fonts.ts';
import { polar, rectangle } from '../drawing/outlines.ts';
import type { Point, Text } from '../drawing/shapes.ts';
import { widthOf, type Run } from '../drawing/typeset.ts';

export const BOARD_SIZE: number = 200;
export const OUTER_RADIUS: number = 94;
export const PENTAGRAM_RADIUS: number = 18.4;
export const RING_WIDTH: number = (OUTER_RADIUS - PENTAGRAM_RADIUS) / CIRCLE_COUNT;
export const SPOKE_ANGLE: number = 360 / SPOKE_COUNT;

/** A panel is half the size of a page, so there the lettering is larger, and pieces take the room of the labels. */
export type Medium = 'paper' | 'screen';

/** The circles' names stand on the line between spokes C and D, in plates this wide. */
export const NAMEPLATE_WIDTH: Readonly<Record<Medium, number>> = { paper: 13, screen: 21 };

/** A stretch of a circle round the centre, along which things are set from left to right. */
export interface Track {
  readonly radius: number;
  /** Degrees clockwise from straight up. */
  readonly middle: number;
  readonly length: number;
}

export function outerRadius(depth: number): number {
  return OUTER_RADIUS - depth * RING_WIDTH;
}

/** On a screen the innermost circle has no room for its name, which stands on the Pentagram's rim. */
function hasNameplate(radius: number, medium: Medium): boolean {
  return medium === 'paper' || radius > PENTAGRAM_RADIUS + RING_WIDTH;
}

export function nameplate(depth: number, medium: Medium): { readonly outline: string; readonly centre: Point } {
  const width = NAMEPLATE_WIDTH[medium];
  const [height, middle] = [width * 0.3, outerRadius(depth) - RING_WIDTH / 2];
  const y = hasNameplate(middle, medium) ? middle : PENTAGRAM_RADIUS - height * 0.9;
  return { outline: rectangle({ x: -width / 2, y: y - height / 2, width, height }, height / 2.5), centre: { x: 0, y } };
}

function degreesOf(length: number, radius: number): number {
  return (length / radius / Math.PI) * 180;
}

/** The free part of a section, at one radius. */
export function trackOf(spoke: number, radius: number, medium: Medium): Track {
  const middle = spoke * SPOKE_ANGLE;
  const plate = Math.abs(middle - 180) < SPOKE_ANGLE && hasNameplate(radius, medium) ? NAMEPLATE_WIDTH[medium] / 2 : 0;
  const length = (2 * Math.PI * radius) / SPOKE_COUNT - plate - 1.6;
  return { radius, middle: middle + Math.sign(middle - 180) * degreesOf(plate / 2, radius), length };
}

/** In the lower half, left to right is anticlockwise. */
function isLow({ middle }: Track): boolean {
  return middle > 90 && middle < 270;
}

function angleAt(track: Track, offset: number): number {
  return track.middle + (isLow(track) ? -1 : 1) * degreesOf(offset, track.radius);
}

/** The anticlockwise end of a track, and the rest. */
export function splitTrack(track: Track, length: number): [Track, Track] {
  return [
    { ...track, middle: track.middle - degreesOf((track.length - length) / 2, track.radius), length },
    { ...track, middle: track.middle + degreesOf(length / 2, track.radius), length: track.length - length },
  ];
}

/** `offset` is from the track's middle. */
export function pointAt(track: Track, offset: number): Point {
  return polar(track.radius, angleAt(track, offset));
}

/** Text that bends with the track, centred on `offset`. */
export function textAlong(track: Track, { text, style }: Run, offset: number = 0): Text[] {
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const widths = letters.map((letter) => widthOf(letter, style));
  const baseline = track.radius + ((isLow(track) ? 1 : -1) * style.size * CAP_HEIGHT) / 2;
  let pen = offset - widths.reduce((sum, width) => sum + width, 0) / 2;
  return letters.flatMap((letter, at): Text[] => {
    const width = widths[at] ?? 0;
    const start = polar(baseline, angleAt(track, pen));
    const turn = angleAt(track, pen + width / 2) + (isLow(track) ? 180 : 0);
    pen += width;
    return letter === ' ' ? [] : [{ kind: 'text', text: letter, ...style, ...start, turn }];
  });
}
