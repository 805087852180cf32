import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { gameSeed, playGame } from '../../server/analysis/games/play-game.ts';
import { openWorkspace } from '../../server/app/disk.ts';
import { copyState } from '../../server/engine/model/state.ts';
import { createState } from '../../server/engine/setup/create-state.ts';

// For a long run: FUZZ_RUNS=300 FUZZ_SEED=7 npx mocha --timeout 0 'tests/source/*.test.ts'
const [RUNS, SEED] = [Number(process.env.FUZZ_RUNS ?? 6), Number(process.env.FUZZ_SEED ?? 1)];

const workspace = openWorkspace();
const TABLE_PATH = fileURLToPath(new URL('table.hell', import.meta.url));
export const TABLE_FILE = workspace.compile(TABLE_PATH);

/** Compiles a text that sees the table's cards, and must have no error. */
export function compileBeside(text) {
  const file = workspace.tryOut(TABLE_PATH.replace('table', 'written'), `import "table"\n${text}`);
  const errors = file.diagnostics.filter(({ severity }) => severity === 'error');
  assert.deepEqual(
    errors.map(({ title, range }) => `${title}: ${file.source.lineText(range.start.line)}`),
    [],
  );
  return file;
}

function record(index) {
  const [{ setup }] = TABLE_FILE.setups;
  const [events, pauses, asked] = [[], [], []];
  const { state, fault } = playGame(setup, {
    seed: gameSeed(SEED, index),
    bots: ['random', 'random', index % 3 === 2 ? 'greedy' : 'random'],
    turnCap: 8,
    onEvent(event, now) {
      events.push(event);
      if (event.kind === 'move') asked.push({ ...event, state: copyState(now) });
    },
    afterPhase: (now) => pauses.push(copyState(now)),
  });
  assert.equal(fault, null);
  return { start: createState(setup), events, pauses, asked, end: state };
}

let games;

/** Seeded games between bots, played once for all tests. */
export function recordedGames() {
  return (games ??= Array.from({ length: RUNS }, (_, index) => record(index)));
}
