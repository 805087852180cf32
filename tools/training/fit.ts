/** Fits the judge's weights to games, by Adam on the cross-entropy against TD(λ) targets. */
import { BID_FEATURES, PLAYER_FEATURES, type Leaning } from '../../server/analysis/judge/features.ts';
import {
  BID_INPUTS,
  BIDS,
  chancesOfBids,
  chancesOfSeats,
  HIDDEN,
  OUTPUT_ROW,
  PLAYER_INPUTS,
  ROW,
  ROW_NAMES,
  SEAT_INPUTS,
  type Weights,
} from '../../server/analysis/judge/network.ts';
import { MAX_PLAYERS } from '../../server/engine/index.ts';
import type { Lesson } from './self-play.ts';

interface Example {
  readonly inputs: Float32Array;
  readonly target: readonly number[];
}

/** How much of a position's target is the next one's target, and not the next one's judgement. */
const LAMBDA: number = 0.93;
const BATCH: number = 128;
const [MOMENTUM, SMOOTHING]: readonly [number, number] = [0.9, 0.999];
const DECAY: number = 0.01;
/** These always count for something, so that nothing is ever thrown away for nothing. */
const LEAST: Readonly<Record<string, number>> = {
  souls: 0.1,
  favours: 0.1,
  'few disfavours': 0.05,
  hand: 0.1,
  troops: 0.1,
  income: 0.1,
  loyalty: 0.05,
  lieutenants: 0.05,
  skulls: 0.05,
  'cards a turn': 0.05,
  'lasting effects': 0.1,
};

const SUMS: Float64Array = new Float64Array(MAX_PLAYERS * BIDS * ROW);
const SLOPES: Float64Array = new Float64Array(ROW);
const LEANINGS: Readonly<Record<string, Leaning>> = { ...PLAYER_FEATURES, ...BID_FEATURES };
const FLOORS: readonly number[] = ROW_NAMES.flatMap((name) =>
  Array.from({ length: ROW }, (_, unit) =>
    LEANINGS[name] === 'free' ? -Infinity : unit === HIDDEN ? (LEAST[name] ?? 0) : 0,
  ),
);

function positionsOf({ seats, positions }: Lesson): Float32Array[] {
  const size = seats * SEAT_INPUTS;
  return Array.from({ length: positions.length / size }, (_, at) => positions.subarray(at * size, (at + 1) * size));
}

function judged(weights: Weights, inputs: Float32Array): number[] {
  return chancesOfSeats(chancesOfBids(weights, inputs, inputs.length / SEAT_INPUTS, SUMS));
}

function examplesOf(weights: Weights, lesson: Lesson): Example[] {
  const { seats, winner } = lesson;
  let target = winner === null ? null : Array.from({ length: seats }, (_, seat) => Number(seat === winner));
  return positionsOf(lesson)
    .reverse()
    .map((inputs) => {
      const chances = judged(weights, inputs);
      const example = { inputs, target: target ?? chances };
      target = example.target.map((part, seat) => LAMBDA * part + (1 - LAMBDA) * (chances[seat] ?? 0));
      return example;
    });
}

function addSlopes(gradient: Float64Array, firstRow: number, inputs: Float32Array, first: number, count: number): void {
  for (let feature = 0; feature < count; feature++) {
    const [input, row] = [inputs[first + feature] ?? 0, (firstRow + feature) * ROW];
    for (let unit = 0; unit < ROW; unit++)
      gradient[row + unit] = (gradient[row + unit] ?? 0) + input * (SLOPES[unit] ?? 0);
  }
}

function addGradient(weights: Weights, { inputs, target }: Example, gradient: Float64Array): void {
  const bids = chancesOfBids(weights, inputs, target.length, SUMS);
  const chances = chancesOfSeats(bids);
  bids.forEach((chance, at) => {
    const seat = Math.floor(at / BIDS);
    const slope = chance * (1 - (target[seat] ?? 0) / ((chances[seat] ?? 0) + 1e-12));
    if (Math.abs(slope) < 1e-4) return;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = SUMS[at * ROW + unit] ?? 0;
      const damping = 1 / (1 + Math.abs(sum));
      gradient[OUTPUT_ROW + unit] = (gradient[OUTPUT_ROW + unit] ?? 0) + slope * sum * damping;
      SLOPES[unit] = slope * (weights[OUTPUT_ROW + unit] ?? 0) * damping * damping;
    }
    SLOPES[HIDDEN] = slope;
    addSlopes(gradient, 0, inputs, seat * SEAT_INPUTS, PLAYER_INPUTS);
    addSlopes(
      gradient,
      PLAYER_INPUTS,
      inputs,
      seat * SEAT_INPUTS + PLAYER_INPUTS + (at % BIDS) * BID_INPUTS,
      BID_INPUTS,
    );
  });
}

/** One pass of so many examples, drawn at random, with a step that shrinks to nothing. */
export function fit(
  start: Weights,
  lessons: readonly Lesson[],
  draws: number,
  rate: number,
  below: (count: number) => number,
): Weights {
  const weights = start.slice();
  const examples = lessons.flatMap((lesson) => examplesOf(weights, lesson));
  const [gradient, mean, spread] = [0, 0, 0].map(() => new Float64Array(weights.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const steps = Math.ceil(draws / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const example = examples[below(examples.length)];
      if (example !== undefined) addGradient(weights, example, gradient);
    }
    const size = rate * Math.min(step / 20, 1 - step / steps);
    const bias = 1 - SMOOTHING ** step;
    gradient.forEach((sum, at) => {
      const average = (mean[at] = MOMENTUM * (mean[at] ?? 0) + (1 - MOMENTUM) * sum);
      const square = (spread[at] = SMOOTHING * (spread[at] ?? 0) + (1 - SMOOTHING) * sum * sum);
      const weight = (weights[at] ?? 0) * (1 - size * DECAY) - (size * average) / (Math.sqrt(square / bias) + 1e-3);
      weights[at] = Math.max(FLOORS[at] ?? 0, weight);
    });
  }
  return weights;
}

/** The mean surprise at who won, as a share of that of a judge who gives all players the same chance. */
export function surpriseAt(weights: Weights, lessons: readonly Lesson[]): number {
  let [surprise, blind] = [0, 0];
  for (const lesson of lessons) {
    for (const inputs of lesson.winner === null ? [] : positionsOf(lesson)) {
      surprise -= Math.log(judged(weights, inputs)[lesson.winner ?? 0] ?? 0);
      blind += Math.log(lesson.seats);
    }
  }
  return surprise / blind;
}
