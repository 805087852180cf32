/** All that the judge has read of one set of lasting effects. */
import type { Effects, Lasting, State } from '../../engine/index.ts';
import { addGoods, forecastOf, noGoods, type Forecast, type Goods } from './forecast.ts';
import { pastTheRound, pastTheTurn, Readings } from './readings.ts';

export class Outlook {
  readonly now: Readings;
  /** Without the effects that end with this turn. */
  readonly later: Readings;
  readonly laterEffects: Effects;
  readonly battleEffects: Effects;
  /** These three go by seat. */
  readonly steady: readonly Goods[];
  readonly once: readonly Goods[];
  readonly trusted: number[];

  /** `forecasts` holds those that have been made already, and gets the rest. */
  constructor(state: State, forecasts: Map<Lasting, Forecast>) {
    this.now = new Readings(state);
    this.laterEffects = pastTheTurn(state);
    this.battleEffects = pastTheRound(state);
    this.later =
      this.laterEffects === state.effects ? this.now : new Readings({ ...state, effects: this.laterEffects });
    this.steady = state.players.map(noGoods);
    this.once = state.players.map(noGoods);
    this.trusted = state.players.map(() => 0);
    for (const lasting of state.effects.list) {
      if (lasting.innate && lasting.def.triggers.length === 0) continue;
      const forecast = forecasts.get(lasting) ?? forecastOf(state, lasting);
      forecasts.set(lasting, forecast);
      this.steady.forEach((sum, seat) => addGoods(sum, forecast.steady[seat]));
      this.once.forEach((sum, seat) => addGoods(sum, forecast.once[seat]));
      const { trustedBy: seat } = forecast;
      if (seat !== null)
        this.trusted[seat] = (this.trusted[seat] ?? 0) + (this.laterEffects.list.includes(lasting) ? 1 : 0.3);
    }
  }
}
