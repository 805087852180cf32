/**
 * One deal, played on with a blank for each player, and then with each player in turn holding the card instead. The
 * luck is the same in all, and the players' chances add up to 1, so most of that luck drops out of their sum.
 */
import { deriveSeed, playerAt, type Content, type Lasting, type Seat, type State } from '../../../engine/index.ts';
import type { GameFault } from '../../games/play-phases.ts';
import { forecastOf, isTimed } from '../../judge/forecast.ts';
import { HOLDINGS, holdingsOf, type Holdings } from '../wealth.ts';
import { Bout, type Use } from './bout.ts';
import { blankOf, measuredAs, type Entrant } from './entrants.ts';
import { forkOf, openingOf, type Fork } from './forks.ts';
import type { Gauge } from './gauges.ts';
import type { SpellOutcome } from './holder.ts';

/** For how many turns a game is played at most before it is judged, and how many a lasting card is left to work. */
const TURNS = { most: 4, timed: 1.5, foreseen: 2, unforeseen: 3 } as const;

/** How the game with the card differed from that with the blank. */
export interface Pair {
  readonly changes: Readonly<Partial<Record<Gauge, number>>>;
  readonly use: Use;
  readonly usedIn: number | null;
  readonly trial: SpellOutcome;
  /** The card was still in force when the game was judged. */
  readonly isLasting: boolean;
  /** What the holder had more, as each turn ended, or as the game was cut short in it. */
  readonly gains: readonly Holdings[];
}

function difference(one: Holdings, other: Holdings): Holdings {
  return Object.fromEntries(HOLDINGS.map((good) => [good, one[good] - other[good]])) as Holdings;
}

/** It does nothing but at set times, all of which come round before the next Action Phase. */
function isClockwork({ innate, def }: Lasting): boolean {
  const { triggers, modifiers, edicts, borders } = def;
  return !innate && modifiers.length + edicts.length + borders.length === 0 && triggers.every(isTimed);
}

/** For how many turns the cards must be seen at work. The judge needs fewer for what it can forecast. */
function turnsNeeded(state: State, defs: readonly Entrant[]): number {
  const effects = state.effects.list.filter(({ def }) => defs.some(({ name }) => name === def.origin.card));
  if (effects.some((lasting) => !lasting.innate && forecastOf(state, lasting).trustedBy !== null))
    return TURNS.unforeseen;
  if (defs.some(({ type }) => type !== 'arcana' && type !== 'hell')) return TURNS.foreseen;
  if (effects.length === 0) return 0;
  return defs.length === 1 && defs[0]?.type === 'arcana' && effects.every(isClockwork) ? TURNS.timed : TURNS.foreseen;
}

/** The turns that are played before the judge is asked: until the card has been played, and has had time to work. */
export function horizonOf(bout: Bout, holder: Seat, defs: readonly Entrant[]): number {
  for (let [turns, seen] = [1, 0]; ; turns++) {
    const state = bout.after(turns);
    if (turns === TURNS.most || bout.isOverAt(state)) return turns;
    const needed = turnsNeeded(state, defs);
    if (needed > 0) seen++;
    const isHeld = bout.cards.some((card) => playerAt(state, holder).hand.includes(card));
    if (needed - seen < 1 && !isHeld) return turns + Math.max(0, needed - seen);
  }
}

export class Deal {
  readonly #forks: Map<unknown, Fork | null> = new Map();
  readonly #blanks: Map<string, Bout> = new Map();

  /** `base` gives the blanks their stats. */
  constructor(
    private readonly opening: State,
    private readonly base: Content,
    private readonly seed: number,
    private readonly number: number,
  ) {}

  /** A variant is in force from the deal on, so its game parts from the blank's there. */
  #forkOf(def: Entrant): Fork | null {
    const { opening, seed, number } = this;
    const before = measuredAs(def.type) === 'hell' ? 'hell' : 'soul';
    const key = def.type === 'variant' ? def : before;
    if (!this.#forks.has(key)) {
      const { content, names } = opening.table;
      const varied = def.type === 'variant' ? { ...content, variants: [def] } : null;
      this.#forks.set(key, forkOf(varied ? openingOf(varied, varied, names.length) : opening, seed, number, before));
    }
    return this.#forks.get(key) ?? null;
  }

  /** Nobody holds a Hell card, so each seat's turn stands for another run of luck. */
  forkFor([def]: readonly Entrant[], holder: Seat): Fork | null {
    const fork = def === undefined ? null : this.#forkOf(def);
    return fork && def && measuredAs(def.type) === 'hell' ? { ...fork, seed: deriveSeed(fork.seed, holder) } : fork;
  }

  blanksFor(defs: readonly Entrant[]): Entrant[] {
    return defs.map(({ type }) => blankOf(measuredAs(type), this.base));
  }

  boutOf(defs: readonly Entrant[], holder: Seat): Bout | null {
    const fork = this.forkFor(defs, holder);
    const others = this.blanksFor(defs).filter(({ type }) => type !== 'hell');
    return fork && new Bout(fork, { holder, own: defs, others });
  }

  /** With no blanks, so that it can be written down. `own` is what the holder gets, if not the cards themselves. */
  plainBoutOf(defs: readonly Entrant[], holder: Seat, own: readonly Entrant[] = defs): Bout | null {
    const fork = this.forkFor(defs, holder);
    return fork && new Bout(fork, { holder, own, others: [] });
  }

  blankBoutOf(defs: readonly Entrant[], holder: Seat): Bout | null {
    const blanks = this.blanksFor(defs);
    const seat = blanks.some(({ type }) => type === 'hell') ? holder : 0;
    const key = `${seat} ${blanks.map(({ type }) => type).join()}`;
    const bout = this.#blanks.get(key) ?? this.boutOf(blanks, seat);
    if (bout !== null) this.#blanks.set(key, bout);
    return bout;
  }

  #changes(
    defs: readonly Entrant[],
    holder: Seat,
    [bout, blank]: readonly [Bout, Bout],
    turns: number,
  ): Pair['changes'] {
    const change = (read: (game: Bout) => number): number => read(bout) - read(blank);
    if (defs.some(({ type }) => measuredAs(type) === 'hell')) {
      const leaderOf = (game: Bout): Seat =>
        this.forkFor(game === bout ? defs : this.blanksFor(defs), holder)?.leader ?? 0;
      return {
        length: change((game) => game.after(Infinity).turn),
        leader: change((game) => game.chanceAfter(turns, leaderOf(game))),
      };
    }
    return {
      win: change((game) => game.chanceAfter(turns, holder)),
      instant: change((game) => Number(game.after(1).winner === holder)),
    };
  }

  /** Null where the deal gives no pair, through no fault of these cards. */
  pair(defs: readonly Entrant[], holder: Seat, bout: Bout | null = this.boutOf(defs, holder)): Pair | GameFault | null {
    const blank = this.blankBoutOf(defs, holder);
    if (bout === null || blank === null) return null;
    const turns = horizonOf(bout, holder, defs);
    const changes = this.#changes(defs, holder, [bout, blank], turns);
    if (bout.fault !== null || blank.fault !== null) return bout.fault;
    const gains = Array.from({ length: Math.ceil(turns) }, (_, before) => {
      const played = Math.min(turns, before + 1);
      return difference(holdingsOf(bout.after(played), holder), holdingsOf(blank.after(played), holder));
    });
    const end = bout.after(turns);
    const isLasting = !bout.isOverAt(end) && turnsNeeded(end, defs) > 0;
    return { changes, isLasting, use: bout.use, usedIn: bout.usedIn, trial: bout.trial, gains };
  }
}
