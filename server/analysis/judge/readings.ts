/** What the effects in force make of the game. It is dear to work out, so it serves all positions that have those effects. */
import {
  banOn,
  CIRCLES,
  daemonStat,
  layoutOf,
  modifierOf,
  PLACES,
  playerRef,
  playerStat,
  SECTIONS,
  setLasting,
} from '../../engine/index.ts';
import type { DaemonDef, Effects, Happening, Lasting, Layout, Place, Seat, State } from '../../engine/index.ts';
import { headStart } from '../bots/ways-to-win.ts';
import { Estates } from './estates.ts';
import { raceOf, type Race } from './races.ts';

export interface Talents {
  readonly skulls: number;
  readonly hearts: number;
  /** With what a card takes off the price of its spells. */
  readonly stars: number;
  /** Its Skulls, unless it may not march. */
  readonly moves: number;
}

const LONGEST_MARCH: number = 8;
const RANGES: WeakMap<Layout, (Uint8Array | undefined)[]> = new WeakMap();

export class Readings {
  readonly #talents: Map<DaemonDef, Talents> = new Map();
  readonly #headStarts: (readonly number[] | undefined)[] = [];
  readonly #races: (Race | null | undefined)[] = [];
  readonly #layout: Layout;
  readonly #ranges: (Uint8Array | undefined)[];
  readonly #estates: Map<State['controllers'], Estates> = new Map();
  readonly legionCosts: readonly number[];
  readonly mayPetition: readonly boolean[];

  constructor(private readonly state: State) {
    this.#layout = layoutOf(state);
    this.#ranges = RANGES.get(this.#layout) ?? Array.from({ length: (LONGEST_MARCH + 1) * PLACES.length });
    RANGES.set(this.#layout, this.#ranges);
    this.legionCosts = state.players.map((_, seat) =>
      this.#isBanned('raise', seat) ? Infinity : playerStat(state, seat, 'legion_cost'),
    );
    this.mayPetition = state.players.map((_, seat) => !this.#isBanned('petition', seat));
  }

  #isBanned(verb: 'raise' | 'petition' | 'march', seat: Seat): boolean {
    const player = playerRef(seat);
    return player !== null && banOn(this.state, verb, player) !== null;
  }

  talentsOf(def: DaemonDef, seat: Seat): Talents {
    let talents = this.#talents.get(def);
    if (talents === undefined) {
      const { state } = this;
      const skulls = daemonStat(state, def, 'skulls');
      talents = {
        skulls,
        hearts: daemonStat(state, def, 'hearts'),
        stars: daemonStat(state, def, 'stars') - 3 * modifierOf(state, 'spell_cost', def),
        moves: this.#isBanned('march', seat) || banOn(state, 'march', def) !== null ? 0 : skulls,
      };
      this.#talents.set(def, talents);
    }
    return talents;
  }

  /** By circle, how many sections short of it the player can win. */
  headStartsOf(seat: Seat): readonly number[] {
    return (this.#headStarts[seat] ??= CIRCLES.map((circle) => headStart(this.state, seat, circle)));
  }

  raceOf(seat: Seat): Race | null {
    const known = this.#races[seat];
    return known === undefined ? (this.#races[seat] = raceOf(this.state, seat)) : known;
  }

  /** The indexes of the other sections within so many steps. */
  inRange(from: Place, steps: number): Uint8Array {
    const reach = Math.min(steps, LONGEST_MARCH);
    return (this.#ranges[reach * PLACES.length + from.index] ??= Uint8Array.from(
      SECTIONS.filter((to) => to !== from && this.#layout.distance(from, to) <= reach),
      ({ index }) => index,
    ));
  }

  estatesIn({ controllers }: State): Estates {
    let estates = this.#estates.get(controllers);
    if (estates === undefined)
      this.#estates.set(controllers, (estates = new Estates({ ...this.state, controllers }, this)));
    return estates;
  }
}

function endsAt({ def }: Lasting, isEnd: (happening: Happening) => boolean): boolean {
  return def.until.some(({ happening, filter }) => filter === null && isEnd(happening));
}

function without(state: State, isEnd: (happening: Happening) => boolean): Effects {
  const { list } = state.effects;
  if (!list.some((lasting) => endsAt(lasting, isEnd))) return state.effects;
  const copy = { ...state };
  setLasting(
    copy,
    list.filter((lasting) => !endsAt(lasting, isEnd)),
  );
  return copy.effects;
}

/** The effects that will still be in force after this round of a battle. */
export function pastTheRound(state: State): Effects {
  return without(state, (happening) => happening === 'end of round');
}

/** Those that will still be in force when the daemons next act, after this turn. */
export function pastTheTurn(state: State): Effects {
  return without(state, (happening) => /^(start|end) of /.test(happening));
}
