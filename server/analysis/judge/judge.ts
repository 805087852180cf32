/** Each player's chance to win from a position, as learnt from experts' games against each other. */
import { MAX_PLAYERS, seatsUnder, type Effects, type Lasting, type State } from '../../engine/index.ts';
import { asSeenByAll } from '../bots/as-known.ts';
import { withoutSecretEffects } from '../bots/secret-picks.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import { likeliestCircles, writeBid } from './bids.ts';
import { withEndings } from './endings.ts';
import { saturating } from './features.ts';
import { noGoods, type Forecast } from './forecast.ts';
import {
  BID_INPUTS,
  BIDS,
  chancesOfBids,
  chancesOfSeats,
  PLAYER_INPUTS,
  ROW,
  SEAT_INPUTS,
  weightsFrom,
} from './network.ts';
import type { Weights } from './network.ts';
import { Outlook } from './outlook.ts';
import { writeRace } from './races.ts';
import type { Standing } from './standing.ts';
import { Survey } from './survey.ts';
import type { TurnLeft } from './turn-left.ts';
import stored from './weights.json' with { type: 'json' };

export const LEARNT: Weights = weightsFrom(stored);

/** One player's play for one circle, and the chance that it wins the game. */
export interface Bid {
  readonly seat: number;
  readonly depth: number;
  readonly chance: number;
}

const SURVEY: Survey = new Survey();
const INPUTS: Float64Array = new Float64Array(MAX_PLAYERS * SEAT_INPUTS);
const SUMS: Float64Array = new Float64Array(MAX_PLAYERS * BIDS * ROW);
const DEPTHS: number[] = [];
/** How many turns of a steady gain of troops or Disfavours are counted as had already. */
const TURNS_COUNTED: number = 2;
/** The same for Favours, which decide a game, and so often come too late. As "favours a turn" they would replace Walks. */
const FAVOUR_TURNS_COUNTED: number = 0.5;

/** One turn's petitions seldom take more than `full`. Rivals who feared a larger hoard would fight the wrong player. */
const HOARD = { full: 4, share: 0.1, most: 6 } as const;

function usable(favours: number): number {
  return Math.min(favours, HOARD.full + HOARD.share * (favours - HOARD.full), HOARD.most);
}

function tapering(amount: number): number {
  // Like a logarithm it rises for ever, and ever more slowly, but it is far quicker.
  return (2 * amount) / (1 + Math.sqrt(1 + 2 * Math.abs(amount)));
}

/** Writes `PLAYER_FEATURES` from `first` on. */
function writePlayer(state: State, own: Standing, outlook: Outlook, turn: TurnLeft, first: number): void {
  const { seat, player, thisTurn, nextTurn } = own;
  const steady = outlook.steady[seat] ?? noGoods();
  const once = outlook.once[seat] ?? noGoods();
  const souls = (turn.collects ? thisTurn.souls + 0.01 * player.souls : player.souls) + once.souls;
  const favours = usable(thisTurn.favours + once.favours) + FAVOUR_TURNS_COUNTED * steady.favours;
  const troops = own.troops + once.troops + TURNS_COUNTED * steady.troops;
  const daemons = Math.max(1, state.track.length);
  let at = first;
  INPUTS[at++] = 1;
  INPUTS[at++] = Number(turn.isBeforeActions);
  INPUTS[at++] = SURVEY.standings.reduce((sum, each) => sum + each.thisTurn.actions, 0) / daemons;
  INPUTS[at++] = 2 / state.players.length;
  INPUTS[at++] = saturating(souls, 6);
  INPUTS[at++] = tapering(souls / 15);
  INPUTS[at++] = tapering(own.income / 12);
  INPUTS[at++] = saturating(own.income - own.upkeep, 12);
  INPUTS[at++] = saturating(favours, 2);
  INPUTS[at++] = tapering(favours / 4);
  INPUTS[at++] = tapering(own.walkers * own.roll + 0.5 * own.deeds);
  INPUTS[at++] = own.roll;
  INPUTS[at++] = -tapering((player.disfavours + once.disfavours + TURNS_COUNTED * steady.disfavours) / 3);
  INPUTS[at++] = saturating(player.hand.length + once.cards, 4);
  INPUTS[at++] = saturating(steady.cards, 4);
  INPUTS[at++] = saturating(troops, 4);
  INPUTS[at++] = tapering(troops / 8);
  INPUTS[at++] = saturating(own.lieutenants, 2);
  INPUTS[at++] = saturating(own.loyalty, 2);
  INPUTS[at++] = saturating(nextTurn.recruits, 5);
  INPUTS[at++] = own.daemons / 3;
  INPUTS[at++] = tapering(own.skulls / 6);
  INPUTS[at++] = tapering(own.hearts / 6);
  INPUTS[at++] = tapering(own.stars / 6);
  INPUTS[at++] = Math.min(own.champion, 5) / 4;
  INPUTS[at++] = own.walkers / 2;
  INPUTS[at++] = ((nextTurn.lastPlace + 1) / daemons) ** 3;
  INPUTS[at++] = own.lateness / Math.max(1, own.skulls);
  INPUTS[at++] = thisTurn.actions / 3;
  INPUTS[at++] = favours > 0 ? saturating(own.claimable, 8) : 0;
  INPUTS[at] = saturating(outlook.trusted[seat] ?? 0, 2);
}

/** It keeps what it has read of each set of effects, so one judge serves for positions that are near in time. */
export class Judge {
  readonly #outlooks: Map<Effects, Outlook> = new Map();
  readonly #forecasts: Map<Lasting, Forecast> = new Map();

  constructor(private readonly weights: Weights = LEARNT) {}

  #outlookOf(state: State): Outlook {
    let outlook = this.#outlooks.get(state.effects);
    if (outlook === undefined) this.#outlooks.set(state.effects, (outlook = new Outlook(state, this.#forecasts)));
    return outlook;
  }

  /** The features of a position, a run for each seat. They hold until any judge is next asked. */
  inputs(state: State): Float64Array {
    const outlook = this.#outlookOf(state);
    const turn = SURVEY.take(state, outlook);
    const named = seatsUnder(state, 'victory');
    for (const own of SURVEY.standings) {
      const first = own.seat * SEAT_INPUTS;
      writePlayer(state, own, outlook, turn, first);
      const headStarts = outlook.now.headStartsOf(own.seat);
      const depths = likeliestCircles(SURVEY, own, headStarts);
      for (let bid = 0; bid < BIDS; bid++) {
        const depth = (DEPTHS[own.seat * BIDS + bid] = depths[bid] ?? 0);
        const aim = { depth, headStart: headStarts[depth] ?? 0, isMet: bid === 0 && named.includes(own.seat) };
        writeBid(SURVEY, own, aim, state.controllers, INPUTS, first + PLAYER_INPUTS + bid * BID_INPUTS);
      }
      const race = outlook.now.raceOf(own.seat);
      if (race !== null) writeRace(race, own, INPUTS, first + SEAT_INPUTS - BID_INPUTS);
    }
    return INPUTS;
  }

  bids(state: State): Bid[] {
    return chancesOfBids(this.weights, this.inputs(state), state.players.length, SUMS).map((chance, at) => ({
      seat: Math.floor(at / BIDS),
      depth: DEPTHS[at] ?? 0,
      chance,
    }));
  }

  /** By seat. */
  chances(state: State): number[] {
    if (state.winner !== null) return state.players.map((_, seat) => Number(seat === state.winner));
    const learnt = chancesOfSeats(chancesOfBids(this.weights, this.inputs(state), state.players.length, SUMS));
    return withEndings(state, this.#outlookOf(state), learnt);
  }
}

/** By seat, from what all players can see. Where a card's error hides the answer, all get a fair share. */
export function chancesToWin(state: State): number[] {
  return (
    unlessFaulty(() => new Judge().chances(withoutSecretEffects(asSeenByAll(state), null))) ??
    state.players.map(() => 1 / state.players.length)
  );
}
