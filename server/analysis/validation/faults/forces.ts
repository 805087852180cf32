/** The board of a generated position: control and pieces, crowded into a few places so that things happen there. */
import { ANTEHELL, CIRCLES, NEUTRAL, PLACES, PRINTED_LAYOUT, SECTIONS, sectionsOf } from '../../../engine/index.ts';
import type { Owner, PieceSetup, Place, Seat } from '../../../engine/index.ts';
import { defsOf } from './company.ts';
import { Whim } from './genes.ts';
import { REACH } from './reach.ts';
import { amountFor, HOLDER, seatFor, type Sketch } from './sketch.ts';

export type Fronts = readonly [Place, ...Place[]];

/** `struck` is where a phenomenon will strike. */
export function frontsOf({ subject, genes }: Sketch, struck: readonly Place[]): Fronts {
  const luck = new Whim(genes.fronts);
  const named = [...subject.clues.areas, struck].flatMap((area) => luck.some(area, luck.pick([0, 1, 1, 2, 5])));
  const heart = luck.pick(named) ?? (luck.oneIn(8) ? ANTEHELL : (luck.pick(SECTIONS) ?? ANTEHELL));
  const beside = luck.some(PRINTED_LAYOUT.neighbours(heart), luck.between(0, 2));
  const around = [...named, ...beside, ...luck.some(PLACES, luck.below(3))];
  return [heart, ...new Set(around.filter((place) => place !== heart))];
}

export function controlOf(sketch: Sketch, fronts: Fronts): Map<Place, Seat> {
  const luck = new Whim(sketch.genes.control);
  const control = new Map<Place, Seat>();
  const grant = (places: readonly Place[], seat: Seat): void => {
    for (const place of places) if (place !== ANTEHELL) control.set(place, seat);
  };
  for (const seat of sketch.seats.toReversed()) {
    grant(luck.some(SECTIONS, amountFor(sketch, luck, 6, SECTIONS.length - CIRCLES.length)), seat);
  }
  if (!luck.oneIn(6)) for (const front of fronts) if (!luck.oneIn(4)) grant([front], luck.below(sketch.seats.length));
  for (const area of [...luck.some(CIRCLES, 1).map(sectionsOf), ...sketch.subject.clues.areas]) {
    if (luck.oneIn(4)) grant(luck.some(area, luck.between(3, 5)), luck.pick([HOLDER, luck.below(sketch.seats.length)]));
  }
  return control;
}

function stack(kind: PieceSetup['kind'], owner: Owner, place: Place, more: Partial<PieceSetup> = {}): PieceSetup {
  return { kind, count: 1, owner, place, def: null, dice: 0, extraPay: 0, ...more };
}

function unitsOf(sketch: Sketch, fronts: Fronts): PieceSetup[] {
  const luck = new Whim(sketch.genes.pieces);
  const owners = [...sketch.seats, NEUTRAL].filter((owner) => !luck.oneIn(owner === NEUTRAL ? 2 : 8));
  const size = (front: number): number => Math.max(1, amountFor(sketch, luck, 3, front === 0 ? REACH.legions : 6));
  const hound = (owner: Owner, place: Place): PieceSetup =>
    stack('hellhound', owner, place, { dice: luck.between(2, 4) });
  return fronts.flatMap((place, front) => {
    const present = front === 0 && luck.oneIn(2) ? owners.slice(0, 2) : luck.some(owners, luck.pick([1, 1, 1, 2, 3]));
    const armies = present.flatMap((owner) => [
      stack('legion', owner, place, { count: size(front) }),
      ...(owner !== NEUTRAL && luck.oneIn(8) ? [hound(owner, place)] : []),
    ]);
    return luck.oneIn(12) ? [...armies, hound(NEUTRAL, place)] : armies;
  });
}

export function piecesOf(sketch: Sketch, fronts: Fronts): PieceSetup[] {
  const luck = new Whim(sketch.genes.figures);
  const units = unitsOf(sketch, fronts);
  const extras = luck.some(sketch.library.plain.lieutenants, luck.pick([0, 0, 1, 1, 2, 4]));
  const lieutenants = [...new Set([...defsOf(sketch.cards, 'lieutenant'), ...extras])].map((def) => {
    const owner = luck.oneIn(12) ? NEUTRAL : seatFor(sketch, luck, def);
    const place = luck.pick(units.filter((unit) => unit.owner === owner))?.place ?? luck.pick(fronts);
    return stack('lieutenant', owner, place, { def, extraPay: owner !== NEUTRAL && luck.oneIn(6) ? 2 : 0 });
  });
  const creatures = defsOf(sketch.cards, 'unit').map((def) => {
    const owner = def.ownable && !luck.oneIn(8) ? seatFor(sketch, luck, def) : NEUTRAL;
    return stack('creature', owner, luck.pick(fronts), { def, count: luck.between(1, 3) });
  });
  return [...units, ...lieutenants, ...creatures];
}
