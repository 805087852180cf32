/** Greedy's view of the board: the circle that it plays for, and what is at stake in each section. */
import {
  CIRCLE_COUNT,
  CIRCLES,
  layoutOf,
  MAX_PLAYERS,
  NEUTRAL,
  PLACES,
  playerAt,
  SECTIONS,
  sectionsOf,
  SPOKE_COUNT,
} from '../../engine/index.ts';
import type { Circle, Layout, Place, Seat, State } from '../../engine/index.ts';
import { forcesOf, holdIndex, type Force } from './forces.ts';
import { headStart } from './ways-to-win.ts';

/** Of stopping a rival who holds, or stands in, this many sections of a circle. */
const BLOCKING: readonly number[] = [0, 0, 0, 0, 9, 40];
/** A lone lieutenant cannot fight, but still bars the way. */
export const TOKEN_STRENGTH: number = 0.1;
/** One for each place, or for each player and circle. A copy is much quicker than a new list. */
const ZEROS: readonly number[] = Array.from(
  { length: Math.max(PLACES.length + 1, MAX_PLAYERS * CIRCLE_COUNT) },
  () => 0,
);

/** A player's view of the board, by which marches and targets are picked. */
export interface Front {
  readonly state: State;
  readonly seat: Seat;
  readonly forces: readonly Force[];
  readonly layout: Layout;
  own(place: Place): number;
  foes(place: Place): number;
  stake(place: Place): number;
}

export class WarMap implements Front {
  readonly forces: readonly Force[];
  readonly layout: Layout;
  readonly circle: Circle;
  /** The Favours that are not needed for that circle. */
  readonly spareFavours: number;
  readonly #own: number[] = ZEROS.slice();
  readonly #foes: number[] = ZEROS.slice();
  readonly #stakes: number[] = ZEROS.slice();
  /** For each player and circle, the sections that the player controls, or is the strongest rival in. */
  readonly #claims: number[];
  readonly #claimants: (Seat | null)[];

  constructor(
    readonly state: State,
    readonly seat: Seat,
  ) {
    this.forces = forcesOf(state);
    this.layout = layoutOf(state);
    this.#claimants = state.controllers.slice();
    for (const { place, owner, strength } of this.forces) {
      const counted = Math.max(strength, TOKEN_STRENGTH);
      if (owner === seat) this.#own[place.index] = counted;
      else {
        if (owner !== NEUTRAL && strength > this.foes(place)) this.#claimants[place.index] = owner;
        this.#foes[place.index] = this.foes(place) + counted;
      }
    }
    this.#claims = ZEROS.slice();
    for (const section of SECTIONS) {
      const claimant = this.#claimants[section.index] ?? null;
      if (claimant !== null) this.#claims[holdIndex(claimant, section)] = this.#claimsOf(claimant, section) + 1;
    }
    this.circle = this.#bestCircle();
    const held = sectionsOf(this.circle).filter((section) => this.controls(section)).length;
    this.spareFavours = playerAt(state, seat).favours - (SPOKE_COUNT - held);
    for (const section of SECTIONS) this.#stakes[section.index] = this.#ambition(section, held);
    this.#addBlocking();
  }

  own(place: Place): number {
    return this.#own[place.index] ?? 0;
  }

  foes(place: Place): number {
    return this.#foes[place.index] ?? 0;
  }

  /** What it is worth to have the only army in this place as the turn ends. */
  stake(place: Place): number {
    return this.#stakes[place.index] ?? 0;
  }

  controls(place: Place): boolean {
    return this.state.controllers[place.index] === this.seat;
  }

  /** Whether it is a section of the circle that is played for, and is still to be taken. */
  wants(place: Place): boolean {
    return place.circle === this.circle && !this.controls(place);
  }

  /** The circles between a place and the one that is played for. */
  remoteness(place: Place): number {
    return Math.abs((place.circle?.depth ?? -1) - this.circle.depth);
  }

  #claimsOf(seat: Seat, section: Place): number {
    return this.#claims[holdIndex(seat, section)] ?? 0;
  }

  #bestCircle(): Circle {
    const promise = ZEROS.slice(0, CIRCLE_COUNT);
    const add = (depth: number, amount: number): void => {
      if (depth >= 0 && depth < CIRCLE_COUNT) promise[depth] = (promise[depth] ?? 0) + amount;
    };
    for (const section of SECTIONS) {
      const depth = section.circle?.depth ?? 0;
      const own = Math.min(this.own(section), 3);
      const foes = this.foes(section);
      if (this.controls(section)) {
        add(depth, 1);
        add(depth - 1, 0.1);
        add(depth + 1, 0.1);
      } else if (own > foes) add(depth, 0.5);
      else if (this.state.controllers[section.index] !== null) add(depth, -0.1);
      if (foes > own) add(depth, -0.1 - 0.12 * Math.min(foes - own, 8));
    }
    for (const circle of CIRCLES) add(circle.depth, headStart(this.state, this.seat, circle));
    const best = promise.indexOf(Math.max(...promise));
    return CIRCLES[best] ?? this.circle;
  }

  #ambition(section: Place, held: number): number {
    const souls = this.state.table.content.sections[section.index]?.souls ?? 0;
    const isWanted = section.circle === this.circle;
    const isContested = this.foes(section) > 0;
    if (this.controls(section) && !isContested) return isWanted ? 1.5 * held : 0;
    if (isWanted) return 9 + 3 * held + 0.1 * souls;
    if (this.controls(section)) return 1.5 * souls;
    return isContested || this.spareFavours > 0 ? souls : 0;
  }

  /** One section is enough to spoil a circle, so where one is already disputed the others are left alone. */
  #addBlocking(): void {
    const hasFavour = playerAt(this.state, this.seat).favours > 0;
    this.#claims.forEach((claims, at) => {
      if (claims === 0) return;
      const rival = Math.floor(at / CIRCLE_COUNT);
      const circle = CIRCLES[at % CIRCLE_COUNT];
      if (rival === this.seat || circle === undefined) return;
      const urgency = BLOCKING[Math.min(SPOKE_COUNT, claims + headStart(this.state, rival, circle))] ?? 0;
      if (urgency === 0) return;
      const spoils = (section: Place): boolean =>
        hasFavour || this.foes(section) > 0 || this.state.controllers[section.index] !== rival;
      const sections = sectionsOf(circle).filter(spoils);
      const disputed = sections.filter((section) => this.own(section) >= Math.max(1, this.foes(section)));
      for (const section of disputed.length > 0 ? disputed : sections) {
        this.#stakes[section.index] = this.stake(section) + urgency;
      }
    });
  }
}
