/** Simple figures as SVG path data, which PDFKit reads too. */
import type { Box, Point } from './shapes.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** `degrees` go clockwise from straight up. */
export function polar(radius: number, degrees: number, centre: Point = ORIGIN): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: centre.x + radius * Math.sin(radians), y: centre.y - radius * Math.cos(radians) };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function arcTo(radius: number, end: Point, clockwise: boolean = true): string {
  return `A${rounded(radius)} ${rounded(radius)} 0 0 ${clockwise ? 1 : 0} ${pair(end)}`;
}

export function line(...points: readonly Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

function polygon(points: readonly Point[]): string {
  return `${line(...points)}Z`;
}

export function rectangle({ x, y, width, height }: Box, corner: number = 0): string {
  const [right, bottom] = [x + width, y + height];
  const bend = (from: Point, to: Point): string => `L${pair(from)}${corner > 0 ? arcTo(corner, to) : ''}`;
  return [
    `M${pair({ x: x + corner, y })}`,
    bend({ x: right - corner, y }, { x: right, y: y + corner }),
    bend({ x: right, y: bottom - corner }, { x: right - corner, y: bottom }),
    bend({ x: x + corner, y: bottom }, { x, y: bottom - corner }),
    bend({ x, y: y + corner }, { x: x + corner, y }),
    'Z',
  ].join('');
}

export function circle(radius: number, centre: Point = ORIGIN): string {
  const quarters = [90, 180, 270, 360].map((degrees) => arcTo(radius, polar(radius, degrees, centre)));
  return `M${pair(polar(radius, 0, centre))}${quarters.join('')}Z`;
}

/** A stretch of a ring round the origin, of less than half a turn. */
export function ringPart(inner: number, outer: number, from: number, to: number): string {
  const outside = `M${pair(polar(outer, from))}${arcTo(outer, polar(outer, to))}`;
  return `${outside}L${pair(polar(inner, to))}${arcTo(inner, polar(inner, from), false)}Z`;
}

/** Corners spread evenly round the origin, at each of `radii` in turn: one radius gives a polygon, and two a star. */
export function regular(corners: number, radii: readonly number[], turn: number = 0): string {
  return polygon(
    Array.from({ length: corners }, (_, at) => polar(radii[at % radii.length] ?? 0, turn + (at * 360) / corners)),
  );
}

export function pentagram(radius: number): string {
  return polygon([0, 2, 4, 1, 3].map((corner) => polar(radius, 36 + corner * 72)));
}
