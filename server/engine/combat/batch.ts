/**
 * A round's losses in a few questions, for a driver that follows every outcome. Each die bears on one target alone, so
 * targets fall independently, and of twins only the number that fall matters.
 */
import { SIDES } from '../chance/dice.ts';
import { witness } from '../chance/pools.ts';
import { Likeness } from '../likeness.ts';
import type { Rolling } from '../model/game.ts';
import type { State } from '../model/state.ts';
import type { Exchange } from './exchange.ts';
import { fightAlike } from './line-up.ts';

/** A target's ways to fall, of all ways that its dice can come up. */
interface Peril {
  readonly at: number;
  readonly falls: bigint;
  readonly ways: bigint;
}

/** Twins under attack, the most endangered first, and the ways for each number of them to fall. */
interface Group {
  readonly targets: readonly number[];
  readonly weights: readonly bigint[];
}

/** A step is run once for each of its outcomes, and its groups are the same each time. */
const planned: WeakMap<Exchange, readonly Group[]> = new WeakMap();

function perilOf({ fighters, blows, hits }: Exchange, at: number): Peril {
  const savesOn = fighters[at]?.savesOn ?? 0;
  let [stands, ways] = [1n, 1n];
  for (const blow of blows) {
    if (blow.at !== at) continue;
    stands *= BigInt(SIDES * SIDES - (SIDES + 1 - blow.by.hitsOn) * (SIDES - savesOn));
    ways *= BigInt(SIDES * SIDES);
  }
  for (const hit of hits) if (hit === at) [stands, ways] = [stands * BigInt(savesOn), ways * BigInt(SIDES)];
  return { at, falls: ways - stands, ways };
}

function groupOf(perils: Peril[]): Group {
  perils.sort(
    (one, other) =>
      Number(other.falls * one.ways > one.falls * other.ways) - Number(other.falls * one.ways < one.falls * other.ways),
  );
  let weights = [1n];
  for (const { falls, ways } of perils) {
    const before = weights;
    weights = [...before, 0n].map((weight, fallen) => weight * (ways - falls) + (before[fallen - 1] ?? 0n) * falls);
  }
  return { targets: perils.map(({ at }) => at), weights };
}

function plan(state: State, exchange: Exchange): Group[] {
  const { fighters, lost } = exchange;
  const likeness = new Likeness(state);
  const runs: Peril[][] = [];
  for (const [at, fighter] of fighters.entries()) {
    if (!fightAlike(likeness, fighter, fighters[at - 1])) runs.push([]);
    const peril = perilOf(exchange, at);
    if (peril.falls > 0n && !lost.includes(at)) runs.at(-1)?.push(peril);
  }
  return runs.filter((run) => run.length > 0).map(groupOf);
}

/** Dice that fell exactly these targets, when rolled one by one. */
function diceThatFell({ blows, hits: earlier, lost: before }: Exchange, fallen: readonly number[]): number[] {
  const [faces, hits, lost] = [[] as number[], earlier.slice(), before.slice()];
  for (const { by, at } of blows) {
    const face = fallen.includes(at) && !hits.includes(at) ? SIDES : 1;
    if (face >= by.hitsOn) hits.push(at);
    faces.push(face);
  }
  for (const at of hits) {
    if (lost.includes(at)) continue;
    if (fallen.includes(at)) lost.push(at);
    faces.push(fallen.includes(at) ? SIDES : 1);
  }
  return faces;
}

/** The indices of all fighters that this round costs. */
export function weighLosses(game: Rolling, exchange: Exchange): number[] {
  const groups = planned.get(exchange) ?? plan(game.state, exchange);
  planned.set(exchange, groups);
  const fallen = exchange.lost.slice();
  for (const { targets, weights } of groups)
    fallen.push(...targets.slice(0, game.driver.explorer?.weigh(weights) ?? 0));
  witness(game, () => diceThatFell(exchange, fallen));
  return fallen;
}
