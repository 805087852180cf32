/** What the cards in a hand are worth, and what souls are worth keeping for them. */
import { daemonsOf, holdsEnemies, playerAt, type ArcanaDef, type Card } from '../../engine/index.ts';
import { costOf, PURSE, useOfActions, useOfCard, type Prospect } from './imagining.ts';
import type { Lookahead } from './lookahead.ts';

const NO_USE: Prospect = { gain: 0, cost: 0 };
/** What a card that waits for a battle or a rival's move is taken to gain, and any card whose time may yet come. */
const ON_TRUST = { waiting: 0.1, walk: 0.3, recruit: 0.1, pass: 0.1, aSoul: 0.012 } as const;
/** What an action gains if it is spent otherwise. */
const PLAIN_ACTION: number = 0.05;
/** The part of a dear card's gain that saving up for it can bring nearer. */
const SAVING: number = 0.6;

export class Hand {
  /** Null stands for the actions that cards grant. */
  readonly #uses: Map<ArcanaDef | null, Prospect & { readonly turn: number }> = new Map();

  #remembered(
    key: ArcanaDef | null,
    { view: { turn } }: Lookahead,
    turns: number,
    find: () => Prospect | null,
  ): Prospect {
    const known = this.#uses.get(key);
    if (known !== undefined && turn < known.turn + turns) return known;
    const use = { ...(find() ?? NO_USE), turn };
    this.#uses.set(key, use);
    return use;
  }

  #useOf(ahead: Lookahead, card: Card<ArcanaDef>): Prospect {
    if (card.def.timing !== 'action') return NO_USE;
    return this.#remembered(card.def, ahead, ahead.effort.memory, () => useOfCard(ahead, card));
  }

  /** What keeping the card is worth, beside these others. */
  worth(ahead: Lookahead, card: Card<ArcanaDef>, others: readonly Card<ArcanaDef>[]): number {
    const spell = this.#useOf(ahead, card);
    const { timing, minor } = card.def;
    const alike = (isAlike: (other: ArcanaDef) => boolean): number =>
      1 + others.filter((other) => other !== card && isAlike(other.def)).length;
    const ofMinor = minor === null ? 0 : ON_TRUST[minor.kind];
    const ofSpell =
      timing === 'action' ? spell.gain : ON_TRUST.waiting / Math.sqrt(alike((other) => other.timing === timing));
    const spare = (ofMinor - ON_TRUST.aSoul * (minor?.cost ?? 0)) / alike((other) => other.minor?.kind === minor?.kind);
    return Math.max(ofSpell, spare) + 0.2 * Math.min(Math.max(0, ofSpell), spare);
  }

  /** What the daemons could gain with so many souls. It is why some are kept back from summoning. */
  promise(ahead: Lookahead, souls: number): number {
    const { view, seat } = ahead;
    const { hand } = playerAt(view, seat);
    const fares = hand.flatMap(({ def: { minor } }) => (minor?.kind === 'walk' ? minor.cost : []));
    const walk = {
      gain: daemonsOf(view, seat).some(({ onEarth }) => onEarth) ? ON_TRUST.walk / 2 : ON_TRUST.walk,
      cost: Math.min(...fares),
    };
    const granted = this.#remembered(null, ahead, 1, () => useOfActions(ahead));
    const uses = [walk, granted, ...hand.map((card) => this.#useOf(ahead, card))];
    let [sum, left] = [0, souls];
    for (const { gain, cost } of uses.sort((one, other) => other.gain - one.gain).slice(0, 2)) {
      if (gain <= PLAIN_ACTION) break;
      sum += (gain - PLAIN_ACTION) * (cost <= left ? 1 : cost > PURSE ? (SAVING * left) / cost : 0);
      if (cost <= left) left -= cost;
    }
    return sum;
  }

  /** What is lost in this turn's battles, if only so many souls are left for their spells. */
  forgone(ahead: Lookahead, left: number): number {
    const { view, seat } = ahead;
    const { hand, souls } = playerAt(view, seat);
    let most = 0;
    for (const card of left < souls ? hand : []) {
      const cost = card.def.timing === 'combat' ? costOf(ahead, card) : 0;
      if (cost <= left || cost > souls) continue;
      if (!view.pieces.some(({ owner, place }) => owner === seat && holdsEnemies(view, place, seat))) break;
      most = Math.max(most, this.#remembered(card.def, ahead, 1, () => useOfCard(ahead, card)).gain);
    }
    return most;
  }
}
