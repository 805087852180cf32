/** The daemons and cards of a generated position. */
import { AREAS, type ArcanaDef, type DaemonSetup, type DeckSetup, type HellDef } from '../../../engine/index.ts';
import { defsOf } from './company.ts';
import { Whim } from './genes.ts';
import { REACH } from './reach.ts';
import { amountFor, HOLDER, seatFor, type Sketch } from './sketch.ts';

/** How a Hell card under test comes into the trial. */
export type Entrance = 'event' | 'phenomenon' | 'in play';

const DAEMONS_EACH: number = 3;

export function daemonsOf(sketch: Sketch): DaemonSetup[] {
  const luck = new Whim(sketch.genes.daemons);
  const owners = new Map(defsOf(sketch.cards, 'daemon').map((def) => [def, seatFor(sketch, luck, def)]));
  const spare = sketch.library.plain.daemons.filter((def) => !owners.has(def));
  const deck = luck.some(spare, DAEMONS_EACH * sketch.seats.length);
  for (const seat of sketch.seats) {
    const fewest = seat === HOLDER && sketch.subject.partner ? DAEMONS_EACH : 1;
    const wanted = luck.oneIn(20) && seat !== HOLDER ? 0 : luck.between(fewest, DAEMONS_EACH);
    const held = [...owners.values()].filter((owner) => owner === seat).length;
    for (const def of deck.splice(0, wanted - held)) owners.set(def, seat);
  }
  const [earthly, stricken] = [luck.pick([1, 3, 6, 100]), luck.pick([2, 8, 100, 100])];
  return [...owners].map(([def, owner]) => {
    const incapacitated = luck.oneIn(stricken);
    const eliminated = !incapacitated && def !== sketch.subject.identity && luck.oneIn(25);
    const onEarth = !incapacitated && !eliminated && luck.oneIn(earthly);
    return { def, owner, onEarth, walkCard: null, incapacitated, resting: false, eliminated };
  });
}

function isHeld({ timing }: ArcanaDef): boolean {
  return timing !== 'immediate';
}

export function handsOf(sketch: Sketch): ArcanaDef[][] {
  const luck = new Whim(sketch.genes.hands);
  const filler = sketch.library.plain.arcana.filter(isHeld);
  const hands = sketch.seats.map(() => luck.some(filler, amountFor(sketch, luck, 2, REACH.hand)));
  for (const def of defsOf(sketch.cards, 'arcana').filter(isHeld)) {
    hands[seatFor(sketch, luck, def)]?.unshift(def);
    // A second copy shows what two of a card do to each other.
    if (def.copies > 1 && luck.oneIn(4)) luck.pick(hands)?.unshift(def);
  }
  return hands;
}

function deckOf<Def>(luck: Whim, top: readonly Def[], filler: readonly Def[]): DeckSetup<Def> {
  const some = (most: number): Def[] => luck.some(filler, luck.between(0, most));
  return { top: [...top, ...some(3)], shuffled: some(6), bottom: [], discards: some(4) };
}

export function arcanaDeckOf({ genes, cards, library }: Sketch): DeckSetup<ArcanaDef> {
  const luck = new Whim(genes.decks);
  const immediate = defsOf(cards, 'arcana').filter((def) => !isHeld(def));
  return deckOf(luck, immediate.toReversed(), library.plain.arcana);
}

export function hellCardsOf(sketch: Sketch, entrance: Entrance): { permanents: HellDef[]; deck: DeckSetup<HellDef> } {
  const { genes, cards, library, subject } = sketch;
  const luck = new Whim(genes.decks + 1);
  const isDrawn = (def: HellDef): boolean => def.area === null || (def === subject.identity && entrance !== 'in play');
  const hell = defsOf(cards, 'hell');
  const standing = [...hell, ...luck.some(library.plain.hell, luck.pick([0, 0, 1, 3, 12]))].filter(
    (def) => !isDrawn(def),
  );
  const permanents = AREAS.flatMap((area) => standing.find((def) => def.area === area) ?? []);
  const drawn = hell.filter(isDrawn);
  if (entrance === 'phenomenon') {
    const placed = library.content.hell.filter(({ place }) => place !== null);
    drawn.splice(0, 1, ...luck.some(library.plain.hell, 1), ...drawn.slice(0, 1), ...luck.some(placed, 1));
  }
  return { permanents, deck: deckOf(luck, drawn, library.plain.hell) };
}
