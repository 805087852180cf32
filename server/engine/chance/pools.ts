/** Many dice at once. A driver that takes batches is asked for the result alone. */
import type { Purpose, Rolling } from '../model/game.ts';
import { withinLimit } from '../model/play-error.ts';
import type { Owner } from '../model/values.ts';
import { grainOf, rollAtLeast, rollDie, SIDES, takesBatches } from './dice.ts';

function weigh(game: Rolling, weights: readonly bigint[]): number {
  return game.driver.explorer?.weigh(weights) ?? 0;
}

export function witness(game: Rolling, faces: () => readonly number[]): void {
  game.driver.explorer?.onWitness?.(faces());
}

const successWeights = new Map<string, readonly bigint[]>();

/** How many of `count` like trials succeed, where each has `yes` ways to and `no` ways not to. */
function weighSuccesses(game: Rolling, count: number, yes: bigint, no: bigint): number {
  const known = successWeights.get(`${count} ${yes} ${no}`);
  if (known !== undefined) return weigh(game, known);
  const weights: bigint[] = [];
  let ways = 1n;
  for (let successes = 0; successes <= count; successes++) {
    weights.push(ways * yes ** BigInt(successes) * no ** BigInt(count - successes));
    ways = (ways * BigInt(count - successes)) / BigInt(successes + 1);
  }
  successWeights.set(`${count} ${yes} ${no}`, weights);
  return weigh(game, weights);
}

const sumWeights = new Map<string, readonly bigint[]>();

/** The ways to make each total, from the lowest up. */
function waysToSum(count: number, sides: number): readonly bigint[] {
  const known = sumWeights.get(`${count}d${sides}`);
  if (known !== undefined) return known;
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, at) => (window += (before[at] ?? 0n) - (before[at - sides] ?? 0n)),
    );
  }
  sumWeights.set(`${count}d${sides}`, ways);
  return ways;
}

export function rollSum(game: Rolling, count: number, sides: number, roller: Owner, purpose: Purpose): number {
  withinLimit('dice', count);
  if (count > 1 && takesBatches(game)) {
    const extra = weigh(game, waysToSum(count, sides));
    witness(game, () => Array.from({ length: count }, (_, die) => 1 + Math.floor((extra + die) / count)));
    return count + extra;
  }
  const grain = grainOf(sides, (face) => face);
  let sum = 0;
  for (let die = 0; die < count; die++) sum += rollDie(game, roller, purpose, grain);
  return sum;
}

/** A pool that is not `ordered` comes sorted. */
export function rollPool(game: Rolling, count: number, ordered: boolean, roller: Owner, purpose: Purpose): number[] {
  withinLimit('dice', count);
  const faces: number[] = [];
  if (ordered || !takesBatches(game)) {
    while (faces.length < count) faces.push(rollDie(game, roller, purpose));
    return ordered ? faces : faces.sort();
  }
  for (let face = 1; faces.length < count; face++) {
    const showing = weighSuccesses(game, count - faces.length, 1n, BigInt(SIDES - face));
    for (let die = 0; die < showing; die++) faces.push(face);
  }
  witness(game, () => faces);
  return faces;
}

export function rollSixes(game: Rolling, count: number, roller: Owner, purpose: Purpose): number {
  withinLimit('dice', count);
  if (takesBatches(game)) {
    const sixes = weighSuccesses(game, count, 1n, BigInt(SIDES - 1));
    witness(game, () => Array.from({ length: count }, (_, die) => (die < sixes ? SIDES : 1)));
    return sixes;
  }
  let sixes = 0;
  for (let die = 0; die < count; die++) if (rollAtLeast(game, SIDES, roller, purpose)) sixes++;
  return sixes;
}
