/** Links and walls, in the picture and in words. */
import {
  compass,
  PLACES,
  sectionsOf,
  SPOKE_COUNT,
  type Circle,
  type Layout,
  type Place,
  type Table,
} from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { listed } from '../../text/english.ts';
import { circle, line, ORIGIN, polar, ringPart } from '../drawing/outlines.ts';
import { path, type Paint, type Shape } from '../drawing/shapes.ts';
import { label, squeezed } from '../drawing/typeset.ts';
import { nameplate, outerRadius, RING_WIDTH, SPOKE_ANGLE, type Medium } from './geometry.ts';
import type { Token } from './tokens.ts';

const THICKNESS: number = 1;
/** How far a wall reaches into the circle inside it, whose labels stand close to the edge. */
const OVERHANG: number = 0.3;
const MASONRY: Paint = { stroke: 'ink', weight: THICKNESS };

type Ends = readonly [readonly Place[], readonly Place[]];

/** What the picture needs to know of the links and walls of one position. */
export class Borders {
  /** Each place of one end is linked to each of the other. */
  readonly #gates: readonly Ends[];

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
  ) {
    this.#gates = gatesOf(layout);
  }

  #walledFrom(place: Place): Place[] {
    return compass(place).filter((other) => this.layout.wallBetween(place, other) !== null);
  }

  #names(places: readonly Place[]): string {
    const isWhole = (circle: Circle): boolean => sectionsOf(circle).every((section) => places.includes(section));
    const areas = new Set(places.map((place) => (place.circle && isWhole(place.circle) ? place.circle : place)));
    const names = [...areas].map(
      (area) => `${area.type === 'circle' ? 'all of ' : ''}${valueInWords(this.table, area)}`,
    );
    return listed(names, 'and');
  }

  /** The two ends of a link bear one number. Where an end is several places, a letter tells the ends apart. */
  gatesAt(place: Place): Token[] {
    return this.#gates.flatMap((ends, at) => {
      const side = ends.findIndex((end) => end.includes(place));
      const beyond = ends[1 - side];
      if (beyond === undefined) return [];
      const mark = `${at + 1}${ends.flat().length > 2 ? 'ab'.charAt(side) : ''}`;
      const names = this.#names(beyond);
      return { shapes: gate(mark), caption: beyond.length === 1 ? `to ${names}` : '', words: `linked to ${names}` };
    });
  }

  wallWordsAt(place: Place): string {
    const beyond = this.#walledFrom(place);
    return beyond.length === 0 ? '' : `walled off from ${this.#names(beyond)}`;
  }

  get #walls(): (readonly [Place, Place])[] {
    return PLACES.flatMap((place) =>
      this.#walledFrom(place).flatMap((other) => (other.index > place.index ? [[place, other] as const] : [])),
    );
  }

  drawWalls(medium: Medium): Shape[] {
    return this.#walls.map(([section, other]) => drawWall(section, other, medium));
  }

  /** For the picture's key, which explains only what is there. */
  get signs(): Pick<Token, 'shapes' | 'words'>[] {
    const wall = [path(line({ x: -1, y: 0 }, { x: 1, y: 0 }), { ...MASONRY, weight: 0.55 })];
    return [
      ...(this.#gates.length > 0 ? [{ shapes: gate('1'), words: 'Link' }] : []),
      ...(this.#walls.length > 0 ? [{ shapes: wall, words: 'Wall' }] : []),
    ];
  }

  get linkWords(): string[] {
    return this.#gates.map(([these, those]) => `${this.#names(these)} to ${this.#names(those)}`);
  }

  get wallWords(): string[] {
    return this.#walls.map((pair) => `between ${this.#names(pair)}`);
  }
}

/** Every pair of linked places, once each. Places that are linked to all the same others share an end. */
function gatesOf(layout: Layout): Ends[] {
  const left = new Map(PLACES.map((place) => [place, new Set(layout.linkedTo(place))]));
  const gates: Ends[] = [];
  for (const linked of left.values()) {
    const those = [...linked];
    if (those.length === 0) continue;
    const these = PLACES.filter((place) => those.every((other) => left.get(place)?.has(other)));
    for (const one of these) {
      for (const other of those) {
        left.get(one)?.delete(other);
        left.get(other)?.delete(one);
      }
    }
    gates.push([these, those]);
  }
  return gates;
}

function gate(mark: string): Shape[] {
  const { text, style } = squeezed(mark, { font: 'bold', size: 1.2, ink: 'ink' }, 1.1, 0.3);
  const rings = [1.05, 0.78].map((radius) => path(circle(radius), { fill: 'paper', stroke: 'ink', weight: 0.13 }));
  return [...rings, label(text, style, ORIGIN)];
}

/** `other` comes after `section` in the rules' order. */
function drawWall(section: Place, other: Place, medium: Medium): Shape {
  const depth = section.circle?.depth ?? 0;
  if (other.circle !== section.circle) {
    const [radius, middle] = [outerRadius(other.circle?.depth ?? 0), section.spoke * SPOKE_ANGLE];
    const [inner, outer] = [radius - OVERHANG, radius - OVERHANG + THICKNESS];
    return path(ringPart(inner, outer, middle - SPOKE_ANGLE / 2, middle + SPOKE_ANGLE / 2), { fill: 'ink' });
  }
  const before = other.spoke === section.spoke + 1 ? section.spoke : SPOKE_COUNT - 1;
  const angle = (before + 0.5) * SPOKE_ANGLE;
  const stretch = line(polar(outerRadius(depth), angle), polar(outerRadius(depth) - RING_WIDTH, angle));
  // The circle's name would hide the wall, so there the wall goes round it.
  return path(angle === 180 ? stretch + nameplate(depth, medium).outline : stretch, MASONRY);
}
