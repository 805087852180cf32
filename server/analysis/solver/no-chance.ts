/** Drivers for steps that are expected to need no chance. One that does is broken off, to be run for each outcome. */
import { defaultMove } from '../../engine/legality.ts';
import type { Driver } from '../../engine/model/game.ts';

export const CHANCE_ASKED: Error = new Error('The step asks for chance.');

function askChance(): never {
  throw CHANCE_ASKED;
}

export const NO_CHANCE: Driver = {
  die: (grain) => (grain.every((result) => result === grain[0]) ? 1 : askChance()),
  pick: (count) => (count === 1 ? 0 : askChance()),
  decide: defaultMove,
  explorer: { takesBatches: () => true, weigh: askChance },
  hearsIdle: false,
};
export const NO_CHANCE_HEARING_IDLE: Driver = { ...NO_CHANCE, hearsIdle: true };
