/** Generates a legal position in which a card may get its chance. */
import { dealtSetup } from '../../../compiler/setups/dealt-setup.ts';
import {
  ANTEHELL,
  ASPECTS,
  FULL_KENNEL,
  isWithin,
  PHASES,
  PLACES,
  playerRef,
  SECTIONS,
} from '../../../engine/index.ts';
import type { Content, Phase, PieceQuery, PieceSetup, Place, Setup } from '../../../engine/index.ts';
import { SEAT_NAMES } from '../../games/series.ts';
import { companyOf, type Library } from './company.ts';
import { controlOf, frontsOf, piecesOf, type Fronts } from './forces.ts';
import { Whim, type Genes } from './genes.ts';
import { arcanaDeckOf, daemonsOf, handsOf, hellCardsOf, type Entrance } from './holdings.ts';
import { REACH } from './reach.ts';
import { amountFor, HOLDER, type Sketch } from './sketch.ts';
import type { Subject } from './subject.ts';
import type { Trial } from './trial.ts';

/** So that two cards can be paid for, with something left to start a loop. */
const MEETING_SOULS: number = 20;

function entranceOf({ card, partner }: Subject, luck: Whim): Entrance {
  if (card.kind !== 'hell') return 'event';
  if (partner !== undefined && card.record.def.area !== null) return 'in play';
  const { area, phenomenon } = card.record.def;
  if (phenomenon.instructions.length > 0 && luck.oneIn(3)) return 'phenomenon';
  return area !== null && !luck.oneIn(3) ? 'in play' : 'event';
}

/** The phase in which the card is played, where it has one. */
function homePhase({ card, arcana }: Subject, entrance: Entrance): Phase | null {
  if (card.kind === 'hell') return entrance === 'in play' ? null : 'hell';
  if (arcana === null || arcana.timing === 'reaction') return null;
  return arcana.timing === 'immediate' ? 'hell' : arcana.timing;
}

function phasesOf(subject: Subject, entrance: Entrance, luck: Whim): Pick<Trial, 'first' | 'phases'> {
  // Both cards must be played before a whole turn can show what they do together.
  if (subject.partner !== undefined)
    return { first: 'action', phases: PHASES.length + luck.pick([0, 1, 1, 1 + PHASES.length]) };
  const home = homePhase(subject, entrance);
  const length = subject.lasts ? luck.pick([1, 2, 3, 5, 9, 12, luck.between(1, 28)]) : luck.pick([1, 1, 1, 2, 4]);
  if (home !== null && !luck.oneIn(8)) return { first: home, phases: length };
  const first = luck.pick<(typeof PHASES)[number]>(['action', 'action', 'combat', ...PHASES]);
  const wait = home === null ? 1 : (PHASES.findIndex((phase) => phase === home) - PHASES.indexOf(first) + 8) % 8;
  return { first, phases: wait + length };
}

/** A section that the expansion declares is on the board only where the trial is about it, or has it for company. */
function boardOf({ library: { content, plain }, cards }: Sketch): Content {
  const present = new Set(cards.map(({ record }) => record.def));
  const abilities = new Set([...present].flatMap((def) => ('ability' in def ? [def.ability] : [])));
  const sections = content.sections.map((section, index) =>
    section.ability === null || abilities.has(section.ability) ? section : (plain.sections[index] ?? section),
  );
  return {
    ...content,
    sections,
    variants: content.variants.filter((def) => present.has(def)),
    arcana: [],
    hell: [],
    daemons: [],
    lieutenants: [],
    units: content.units.filter((def) => present.has(def)),
  };
}

function visitorsOf({ genes }: Sketch, fronts: Fronts, pieces: readonly PieceSetup[]): Pick<Setup, 'uriel' | 'lilith'> {
  const luck = new Whim(genes.visitors);
  const isEmpty = (place: Place): boolean => pieces.every((piece) => piece.place !== place);
  const near = PLACES.filter((place) => isEmpty(place) && Math.abs(place.index - fronts[0].index) <= 6);
  const place = luck.oneIn(4) ? null : (luck.pick(near) ?? null);
  const hers = luck.pick([ANTEHELL, ...fronts]);
  return {
    uriel: luck.oneIn(7) ? { place, card: null } : null,
    lilith: luck.oneIn(7) ? { place: hers, aspect: luck.pick(ASPECTS), steeredBy: null } : null,
  };
}

function firstOf({ kind, def, owner, place }: PieceSetup): PieceQuery {
  return { type: 'query', kind: def ?? (kind === 'hellhound' ? kind : 'legion'), owner, place, dice: null, skip: 0 };
}

function countersOf(
  sketch: Sketch,
  { daemons, pieces }: Pick<Setup, 'daemons' | 'pieces'>,
  fronts: Fronts,
): Setup['counters'] {
  const luck = new Whim(sketch.genes.counters);
  const holders = [
    ...sketch.seats.map(playerRef),
    ...daemons.flatMap(({ def, eliminated }) => (eliminated ? [] : def)),
  ];
  return sketch.subject.clues.counters.flatMap((name) =>
    [...holders, ...fronts, ...pieces.map(firstOf)]
      .map((on) => ({ on, name, count: luck.oneIn(2) ? amountFor(sketch, luck, 3, REACH.counters) : 0 }))
      .filter(({ count }) => count > 0),
  );
}

function kennelBeside(pieces: readonly PieceSetup[]): number[] {
  const kennel = [...FULL_KENNEL];
  for (const { kind, dice } of pieces)
    if (kind === 'hellhound' && kennel.includes(dice)) kennel.splice(kennel.indexOf(dice), 1);
  return kennel;
}

export function trialOf(subject: Subject, library: Library, genes: Genes): Trial {
  const names = SEAT_NAMES.slice(0, new Whim(genes.seats).pick([2, 2, 2, 2, 3, 3, 4, 5, 6]));
  const cards = companyOf(subject, library, genes.company);
  const sketch: Sketch = { subject, library, genes, cards, seats: names.map((_, seat) => seat) };
  const timing = new Whim(genes.timing);
  const entrance = entranceOf(subject, timing);
  const { permanents, deck: hellDeck } = hellCardsOf(sketch, entrance);
  const struck = hellDeck.top[2]?.place;
  const fronts = frontsOf(sketch, struck ? PLACES.filter((place) => isWithin(place, struck)) : []);
  const [control, pieces] = [controlOf(sketch, fronts), piecesOf(sketch, fronts)];
  const [daemons, hands] = [daemonsOf(sketch), handsOf(sketch)];
  const [souls, favours, disfavours] = [new Whim(genes.souls), new Whim(genes.favours), new Whim(genes.disfavours)];
  const players = names.map((name, seat) => ({
    name,
    souls: Math.min(
      REACH.souls,
      amountFor(sketch, souls, 12, REACH.souls) +
        (seat === HOLDER ? souls.pick([0, 8]) + (subject.partner ? MEETING_SOULS : 0) : 0),
    ),
    favours: amountFor(sketch, favours, 3, REACH.favours),
    disfavours: disfavours.oneIn(3) ? 0 : amountFor(sketch, disfavours, 3, REACH.favours),
    controls: SECTIONS.filter((section) => control.get(section) === seat),
    hand: hands[seat] ?? [],
    victories: [],
  }));
  const turn = new Whim(genes.turn);
  const spare = library.plain.lieutenants.filter((def) => pieces.every((piece) => piece.def !== def));
  const waiting = library.plain.daemons.filter((def) => daemons.every((daemon) => daemon.def !== def));
  const setup: Setup = {
    ...dealtSetup(boardOf(sketch), names),
    ...visitorsOf(sketch, fronts, pieces),
    dealt: false,
    turn: Math.max(turn.oneIn(8) ? 1 : 2, amountFor(sketch, turn, 6, REACH.turn)),
    players,
    daemons,
    pieces,
    permanents,
    hellDeck,
    arcanaDeck: arcanaDeckOf(sketch),
    daemonDeck: { top: waiting.slice(0, turn.below(3)), shuffled: [], bottom: [], discards: [] },
    boxes: [0, 1, 2].map((box) => spare.slice(box, box + turn.below(2))),
    kennel: kennelBeside(pieces),
    counters: countersOf(sketch, { daemons, pieces }, fronts),
  };
  return { setup, ...phasesOf(subject, entrance, timing) };
}
