/** A small network that scores one player's bid for one circle. The chances to win are the scores' softmax. */
import { BID_FEATURES, PLAYER_FEATURES } from './features.ts';

/** With the weight that skips them, a multiple of three. */
export const HIDDEN: number = 8;
export const PLAYER_INPUTS: number = Object.keys(PLAYER_FEATURES).length;
export const BID_INPUTS: number = Object.keys(BID_FEATURES).length;
/** How many circles each player is thought to play for. */
export const BIDS: number = 2;
/** One player's part of the inputs: the player's own features, and then those of each bid. */
export const SEAT_INPUTS: number = PLAYER_INPUTS + BIDS * BID_INPUTS;

/** A row for each feature, and a last one out of the hidden units. A row's last weight skips those units. */
export type Weights = Float64Array;
export type Inputs = Float64Array | Float32Array;
export const ROW: number = HIDDEN + 1;
export const OUTPUT_ROW: number = (PLAYER_INPUTS + BID_INPUTS) * ROW;
export const ROW_NAMES: readonly string[] = [...Object.keys(PLAYER_FEATURES), ...Object.keys(BID_FEATURES), 'output'];

export function weightsFrom(rows: Readonly<Record<string, readonly number[]>>): Weights {
  return Float64Array.from(ROW_NAMES.flatMap((name) => rows[name] ?? new Array<number>(ROW).fill(0)));
}

/** Writes the sums at `from`, plus `count` features times their rows, at `to`. Spelt out, it takes a third of the time. */
function addRows(
  weights: Weights,
  firstRow: number,
  inputs: Inputs,
  first: number,
  count: number,
  sums: Float64Array,
  from: number,
  to: number,
): void {
  for (let unit = 0; unit < ROW; unit += 3) {
    let one = sums[from + unit] ?? 0;
    let two = sums[from + unit + 1] ?? 0;
    let three = sums[from + unit + 2] ?? 0;
    for (let feature = 0, at = firstRow * ROW + unit; feature < count; feature++, at += ROW) {
      const input = inputs[first + feature] ?? 0;
      one += input * (weights[at] ?? 0);
      two += input * (weights[at + 1] ?? 0);
      three += input * (weights[at + 2] ?? 0);
    }
    sums[to + unit] = one;
    sums[to + unit + 1] = two;
    sums[to + unit + 2] = three;
  }
}

/** The chance of each bid of each seat. What each unit was fed is left in `sums`, a row for each bid. */
export function chancesOfBids(weights: Weights, inputs: Inputs, seats: number, sums: Float64Array): number[] {
  const scores: number[] = [];
  let highest = -Infinity;
  for (let seat = 0; seat < seats; seat++) {
    const first = seat * SEAT_INPUTS;
    const start = seat * BIDS * ROW;
    for (let unit = 0; unit < ROW; unit++) sums[start + unit] = 0;
    addRows(weights, 0, inputs, first, PLAYER_INPUTS, sums, start, start);
    for (let bid = BIDS - 1; bid >= 0; bid--) {
      const features = first + PLAYER_INPUTS + bid * BID_INPUTS;
      addRows(weights, PLAYER_INPUTS, inputs, features, BID_INPUTS, sums, start, start + bid * ROW);
    }
    for (let to = start; to < start + BIDS * ROW; to += ROW) {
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
