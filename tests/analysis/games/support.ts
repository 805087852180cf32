import assert from 'node:assert/strict';
import fc from 'fast-check';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { SEAT_NAMES } from '../../../server/analysis/games/series.ts';
import { compileText } from '../../support/compile-text.ts';
import { dealtSetup } from '../../../server/compiler/setups/dealt-setup.ts';
import { copyState } from '../../../server/engine/model/state.ts';

// For a long run: FUZZ_RUNS=50 FUZZ_SEED=7 npx mocha --timeout 0 'tests/analysis/{games,bots}/*.test.ts'
const [SCALE, SEED] = [Number(process.env.FUZZ_RUNS ?? 1), Number(process.env.FUZZ_SEED ?? 1)];

export function compiled(text: string) {
  const file = compileText(text);
  assert.deepEqual(
    file.diagnostics.filter(({ severity }) => severity === 'error').map(({ title }) => title),
    [],
  );
  return file;
}

export function deal(players: number) {
  return dealtSetup(compileText('').content, SEAT_NAMES.slice(0, players));
}

/** Holds a test to so many deals of the base set, with any number of players. Greedy is there to start battles. */
export function forGames(runs: number, test: (setup, options) => void, turnCap = 4): void {
  const tables = fc.record({
    players: fc.integer({ min: 2, max: 6 }),
    seed: fc.noBias(fc.nat()),
    bots: fc.constantFrom(['random'], ['greedy', 'random', 'random'], ['random', 'greedy']),
  });
  const property = fc.property(fc.noBias(tables), ({ players, seed, bots }) => {
    test(deal(players), { seed, bots, turnCap });
  });
  fc.assert(property, { numRuns: runs * SCALE, seed: SEED, endOnFailure: true });
}

/** Plays a game, and shows each position at which a decision is pending. */
export function watchDecisions(setup, options, see: (state, decision) => void) {
  const wrapDriver = (driver) => ({
    ...driver,
    decide(state, decision) {
      see(state, decision);
      return driver.decide(state, decision);
    },
  });
  const result = playGame(setup, { ...options, wrapDriver });
  assert.equal(result.fault, null);
  return result;
}

/** Copies of the position at every nth decision of a game. */
export function positionsOf(setup, options, every: number) {
  const positions = [];
  let seen = 0;
  watchDecisions(setup, options, (state) => ++seen % every === 0 && positions.push(copyState(state)));
  return positions;
}

/** All that a state holds, written out with no help from the engine. What cannot change goes by its name. */
export function dump(state): string {
  return JSON.stringify({ ...state, table: null }, (_, value) => {
    if (value instanceof Set) return [...value];
    if (value?.type === 'place') return `place ${value.index}`;
    return value?.key ?? value?.origin ?? (value?.type === 'rule' ? value.name : value);
  });
}
