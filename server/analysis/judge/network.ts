/** A small network that scores one player's bid for one circle. The chances to win are the scores' softmax. */
import { BID_FEATURES, PLAYER_FEATURES } from './features.ts';

export const HIDDEN: number = 12;
export const PLAYER_INPUTS: number = Object.keys(PLAYER_FEATURES).length;
export const BID_INPUTS: number = Object.keys(BID_FEATURES).length;
/** How many circles each player is thought to play for. */
export const BIDS: number = 3;
/** One player's part of the inputs: the player's own features, and then those of each bid. */
export const SEAT_INPUTS: number = PLAYER_INPUTS + BIDS * BID_INPUTS;

/** A row for each feature, and a last one out of the hidden units. A row's last weight skips those units. */
export type Weights = Float64Array;
export const ROW: number = HIDDEN + 1;
export const OUTPUT_ROW: number = (PLAYER_INPUTS + BID_INPUTS) * ROW;
export const ROW_NAMES: readonly string[] = [...Object.keys(PLAYER_FEATURES), ...Object.keys(BID_FEATURES), 'output'];

export function weightsFrom(rows: Readonly<Record<string, readonly number[]>>): Weights {
  return Float64Array.from(ROW_NAMES.flatMap((name) => rows[name] ?? new Array<number>(ROW).fill(0)));
}

/** Adds `count` features, times their rows, to the sums at `to`. */
function addRows(
  weights: Weights,
  firstRow: number,
  inputs: ArrayLike<number>,
  first: number,
  count: number,
  sums: Float64Array,
  to: number,
): void {
  for (let feature = 0; feature < count; feature++) {
    const input = inputs[first + feature] ?? 0;
    if (input === 0) continue;
    const row = (firstRow + feature) * ROW;
    for (let unit = 0; unit < ROW; unit++)
      sums[to + unit] = (sums[to + unit] ?? 0) + input * (weights[row + unit] ?? 0);
  }
}

/** The chance of each bid of each seat. What each unit was fed is left in `sums`, a row for each bid. */
export function chancesOfBids(
  weights: Weights,
  inputs: ArrayLike<number>,
  seats: number,
  sums: Float64Array,
): number[] {
  const scores: number[] = [];
  let highest = -Infinity;
  for (let seat = 0; seat < seats; seat++) {
    const [first, start] = [seat * SEAT_INPUTS, seat * BIDS * ROW];
    for (let unit = 0; unit < ROW; unit++) sums[start + unit] = 0;
    addRows(weights, 0, inputs, first, PLAYER_INPUTS, sums, start);
    for (let at = ROW; at < BIDS * ROW; at++) sums[start + at] = sums[start + at - ROW] ?? 0;
    for (let bid = 0; bid < BIDS; bid++) {
      const to = start + bid * ROW;
      addRows(weights, PLAYER_INPUTS, inputs, first + PLAYER_INPUTS + bid * BID_INPUTS, BID_INPUTS, sums, to);
      let score = sums[to + HIDDEN] ?? 0;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const sum = sums[to + unit] ?? 0;
        score += ((weights[OUTPUT_ROW + unit] ?? 0) * sum) / (1 + Math.abs(sum));
      }
      scores.push(score);
      if (score > highest) highest = score;
    }
  }
  let total = 0;
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp((scores[at] ?? 0) - highest);
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) / total;
  return scores;
}

export function chancesOfSeats(bids: readonly number[]): number[] {
  const chances: number[] = [];
  for (let first = 0; first < bids.length; first += BIDS) {
    let sum = 0;
    for (let bid = 0; bid < BIDS; bid++) sum += bids[first + bid] ?? 0;
    chances.push(sum);
  }
  return chances;
}
