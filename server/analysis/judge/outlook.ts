/** All that the judge has read of one set of lasting effects. */
import type { Effects, Lasting, State } from '../../engine/index.ts';
import { Muster, PIECE_STATS } from './armies.ts';
import { addGoods, forecastOf, noGoods, type Forecast, type Goods } from './forecast.ts';
import { pastTheRound, pastTheTurn, Readings } from './readings.ts';
import type { Trap } from './traps.ts';

/** What an effect that ends with this turn counts for, beside one that lasts. */
const BRIEF: number = 0.3;

/** Null if pieces have the same stats under both. */
function musterUnder(later: Effects, now: Effects): Muster | null {
  return PIECE_STATS.some((stat) => later.topics.get(stat)?.length !== now.topics.get(stat)?.length)
    ? new Muster(later)
    : null;
}

export class Outlook {
  readonly now: Readings;
  readonly muster: Muster;
  /** These two are without the effects that end with this turn, and the third without those that end with this round. */
  readonly later: Readings;
  readonly laterMuster: Muster | null;
  readonly battleMuster: Muster | null;
  /** These three go by seat. */
  readonly steady: readonly Goods[];
  readonly once: readonly Goods[];
  readonly trusted: number[];
  /** Those of this turn, and those that will still be set in the next. */
  readonly traps: Trap[] = [];
  readonly laterTraps: Trap[] = [];

  /** `forecasts` holds those that have been made already, and gets the rest. */
  constructor(state: State, forecasts: Map<Lasting, Forecast>) {
    const effects = pastTheTurn(state);
    this.now = new Readings(state);
    this.muster = new Muster(state.effects);
    this.later = effects === state.effects ? this.now : new Readings({ ...state, effects });
    this.laterMuster = musterUnder(effects, state.effects);
    this.battleMuster = musterUnder(pastTheRound(state), state.effects);
    this.steady = state.players.map(noGoods);
    this.once = state.players.map(noGoods);
    this.trusted = state.players.map(() => 0);
    for (const lasting of state.effects.list) {
      if (lasting.innate && lasting.def.triggers.length === 0) continue;
      const forecast = forecasts.get(lasting) ?? forecastOf(state, lasting);
      forecasts.set(lasting, forecast);
      this.steady.forEach((sum, seat) => addGoods(sum, forecast.steady[seat]));
      this.once.forEach((sum, seat) => addGoods(sum, forecast.once[seat]));
      const { trustedBy: seat, traps } = forecast;
      this.traps.push(...traps);
      if (traps.length > 0 && effects.list.includes(lasting)) this.laterTraps.push(...traps);
      if (seat !== null) this.trusted[seat] = (this.trusted[seat] ?? 0) + (effects.list.includes(lasting) ? 1 : BRIEF);
    }
  }
}
