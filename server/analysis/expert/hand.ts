/** What the cards in a hand are worth, found by casting each in an Action Phase that is only imagined. */
import {
  castingOf,
  castMoves,
  copyState,
  daemonsOf,
  daemonStat,
  decisionStep,
  playerAt,
  priceOf,
} from '../../engine/index.ts';
import type { ArcanaDef, Card, Daemon, DecisionOf, Seat, State } from '../../engine/index.ts';
import { bestBy } from '../bots/plans.ts';
import { Lookahead } from './lookahead.ts';

/** What playing a card would gain, in log odds, with its price paid. */
interface Use {
  readonly gain: number;
  readonly cost: number;
}

const NO_USE: Use = { gain: 0, cost: 0 };
/** What a card that waits for a battle or a rival's move is taken to gain, and any card whose time may yet come. */
const ON_TRUST = { waiting: 0.1, walk: 0.3, recruit: 0.1, pass: 0.1, aSoul: 0.012 } as const;
/** The souls that a player is imagined to have at least, since some will come before the cards can be cast. */
export const PURSE: number = 9;
/** What an action gains if it is spent otherwise. */
const PLAIN_ACTION: number = 0.05;

export class Hand {
  readonly #uses: Map<ArcanaDef, Use & { readonly turn: number }> = new Map();

  #useOf(ahead: Lookahead, card: Card<ArcanaDef>): Use {
    const { turn } = ahead.view;
    const known = this.#uses.get(card.def);
    if (known !== undefined && turn < known.turn + ahead.effort.memory) return known;
    const uses = { ...useOf(ahead, card), turn };
    this.#uses.set(card.def, uses);
    return uses;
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

  /** What the daemons could gain from the hand with so many souls. It is why some are kept back from summoning. */
  promise(ahead: Lookahead, souls: number): number {
    const { view, seat } = ahead;
    const { hand } = playerAt(view, seat);
    const fares = hand.flatMap(({ def: { minor } }) => (minor?.kind === 'walk' ? minor.cost : []));
    const walk = {
      gain: daemonsOf(view, seat).some(({ onEarth }) => onEarth) ? ON_TRUST.walk / 2 : ON_TRUST.walk,
      cost: Math.min(...fares),
    };
    const best = [walk, ...hand.map((card) => this.#useOf(ahead, card))].sort((one, other) => other.gain - one.gain);
    let [sum, left] = [0, souls];
    for (const { gain, cost } of best.slice(0, 2)) {
      if (gain <= PLAIN_ACTION || cost > left) continue;
      sum += gain - PLAIN_ACTION;
      left -= cost;
    }
    return sum;
  }
}

function imagined(view: State, seat: Seat, card: Card<ArcanaDef>, daemon: Daemon): [State, DecisionOf<'action'>] {
  const state = copyState(view);
  const player = playerAt(state, seat);
  const decision: DecisionOf<'action'> = { kind: 'action', seat, daemon: daemon.def };
  player.souls = Math.max(player.souls, PURSE);
  if (!player.hand.includes(card)) player.hand = [...player.hand, card];
  state.phase = 'action';
  state.battle = null;
  state.spells = [];
  state.track = state.track.map((each) => ({ ...each, spent: each === daemon }));
  // The step underneath is never run, and keeps the phase from looking over.
  state.agenda.splice(0, Infinity, decisionStep({ kind: 'petition', seat }), decisionStep(decision));
  return [state, decision];
}

function useOf({ view, seat, judge, effort }: Lookahead, card: Card<ArcanaDef>): Use {
  const able = daemonsOf(view, seat).filter(({ incapacitated, resting }) => !incapacitated && !resting);
  const daemon = bestBy(able, ({ def, onEarth }) => daemonStat(view, def, 'hearts') - 100 * Number(onEarth));
  if (daemon === undefined || card.def.timing !== 'action') return NO_USE;
  const [state, decision] = imagined(view, seat, card, daemon);
  const ahead = new Lookahead(state, decision, judge, { ...effort, outcomes: 2 });
  const casts = ahead.few(castMoves(state, seat, daemon.def, { card: card.def }), Math.ceil(effort.options / 2));
  if (casts.length === 0) return NO_USE;
  const gain = Math.max(...casts.map((move) => ahead.worth([move]))) - ahead.worth([{ verb: 'rest' }]);
  return { gain, cost: priceOfCard(state, seat, card, daemon) };
}

/** A price that depends on the targets is taken as a few souls. */
function priceOfCard(state: State, seat: Seat, card: Card<ArcanaDef>, { def }: Daemon): number {
  return card.def.spell.costSeesTargets ? PURSE / 3 : priceOf(state, castingOf(state, seat, card, def));
}
