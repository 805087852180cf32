/** Where the game is being decided, as the judge sees it. This only picks the moves that are worth a trial. */
import { layoutOf, PLACES, playerAt, SECTIONS, SPOKE_COUNT } from '../../engine/index.ts';
import type { Layout, Place, Seat, State } from '../../engine/index.ts';
import { forcesOf, type Force } from '../bots/forces.ts';
import { TOKEN_STRENGTH, type Front } from '../bots/war-map.ts';
import type { Bid } from '../judge/judge.ts';

const ZEROS: readonly number[] = PLACES.map(() => 0);
/** The stake of a section that the player's whole chance rests on. */
const WHOLE: number = 30;

export class Stakes implements Front {
  readonly forces: readonly Force[];
  readonly layout: Layout;
  readonly #own: number[] = ZEROS.slice();
  readonly #foes: number[] = ZEROS.slice();
  readonly #ambitions: number[] = ZEROS.slice();
  readonly #fears: number[] = ZEROS.slice();

  constructor(
    readonly state: State,
    readonly seat: Seat,
    readonly bids: readonly Bid[],
  ) {
    this.forces = forcesOf(state);
    this.layout = layoutOf(state);
    for (const { place, owner, strength } of this.forces) {
      const side = owner === seat ? this.#own : this.#foes;
      side[place.index] = (side[place.index] ?? 0) + Math.max(strength, TOKEN_STRENGTH);
    }
    const mine = bids.reduce((sum, bid) => sum + (bid.seat === seat ? bid.chance : 0), 0);
    const theirs = bids.reduce((sum, bid) => sum + (bid.seat === seat ? 0 : bid.chance), 0);
    for (const bid of bids) {
      for (const section of SECTIONS.slice(bid.depth * SPOKE_COUNT, (bid.depth + 1) * SPOKE_COUNT)) {
        if (bid.seat === seat)
          this.#ambitions[section.index] = (WHOLE * bid.chance * this.#need(section)) / (mine + 1e-12);
        else
          this.#fears[section.index] =
            this.fear(section) + (WHOLE * bid.chance * this.#harm(section, bid.seat)) / (theirs + 1e-12);
      }
    }
  }

  /** The same hopes and fears, on a board where pieces have moved. */
  after(state: State): Stakes {
    return new Stakes(state, this.seat, this.bids);
  }

  #need(section: Place): number {
    return this.controls(section) && this.foes(section) === 0 ? 0.45 : 1;
  }

  /** An empty section of the rival's is lost only to a Favour. One that the rival has yet to take can be barred. */
  #harm(section: Place, rival: Seat): number {
    if (this.foes(section) > 0) return 1.2;
    if (this.state.controllers[section.index] !== rival) return 0.8;
    return playerAt(this.state, this.seat).favours > 0 ? 1.3 : 0.4;
  }

  controls({ index }: Place): boolean {
    return this.state.controllers[index] === this.seat;
  }

  own({ index }: Place): number {
    return this.#own[index] ?? 0;
  }

  foes({ index }: Place): number {
    return this.#foes[index] ?? 0;
  }

  ambition({ index }: Place): number {
    return this.#ambitions[index] ?? 0;
  }

  fear({ index }: Place): number {
    return this.#fears[index] ?? 0;
  }

  stake(place: Place): number {
    const isSafe = this.controls(place) && this.foes(place) === 0;
    const souls = isSafe ? 0 : (this.state.table.content.sections[place.index]?.souls ?? 0);
    return this.ambition(place) + this.fear(place) + (this.foes(place) > 0 ? 0.8 : 0.3) * souls;
  }
}
