/** The parts of which an answer about balance is made. The terminal and the page both show them. */
import type { Gauge } from '../../analysis/validation/balance/gauges.ts';
import { toleranceOf } from '../../analysis/validation/balance/ledger.ts';
import type { Estimate } from '../../analysis/validation/balance/statistics.ts';
import { BASE_FIGURES, type Yardstick } from '../../analysis/validation/balance/yardsticks.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import { changeText } from './figures.ts';

export interface Row {
  readonly cells: readonly string[];
  /** What its chart shows. */
  readonly estimate?: Estimate;
  readonly isMarked?: boolean;
}

export interface Table {
  readonly title: string;
  /** Of its estimates. */
  readonly gauge: Gauge;
  readonly yardstick: Yardstick | null;
  readonly heads: readonly string[];
  readonly rows: readonly Row[];
}

export interface Note {
  readonly title: string;
  readonly items: readonly string[];
}

export interface Verdict {
  readonly tone: 'good' | 'doubt' | 'bad';
  readonly text: string;
}

export interface Answer {
  readonly title: string;
  readonly verdict: Verdict;
  readonly method: string;
  readonly tables: readonly Table[];
  readonly notes: readonly Note[];
}

export function methodOf({ players, seed }: Settings): string {
  return (
    `These figures are a sample of the expert bot's play, not of people's. Each deal for ${players} players is played ` +
    `with the card and with a blank, on the same luck (seed ${seed}), until the card has done its work. The judge then ` +
    'says who is winning. The intervals allow for its errors.'
  );
}

export function yardstickText(yardstick: Yardstick): string {
  const { gauge, mean, spread, measured } = yardstick;
  const size = (amount: number): string => changeText(gauge, amount).replace('+', '');
  const tolerance = toleranceOf(yardstick);
  const allowed = tolerance > spread ? ` A spread of ${size(tolerance)} is allowed for.` : '';
  const apart =
    spread > 0 ? `give or take ${size(spread)} from card to card` : 'with no more between its cards than luck explains';
  const figures = `${changeText(gauge, mean)}, ${apart}`;
  return measured
    ? `The base set averages ${figures}.${allowed}`
    : `The base set is assumed to average ${figures}: it was measured only for ${BASE_FIGURES.players} players.${allowed}`;
}
