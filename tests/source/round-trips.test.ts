import assert from 'node:assert/strict';
import { ScenarioRun } from '../../server/analysis/scenario/run.ts';
import { Keyer } from '../../server/engine/key.ts';
import { candidateMoves } from '../../server/engine/legality.ts';
import { livePiece } from '../../server/engine/model/pieces.ts';
import { isA } from '../../server/engine/model/values.ts';
import { createState } from '../../server/engine/setup/create-state.ts';
import { moverOf, writeMove } from '../../server/source/moves.ts';
import { writeRun } from '../../server/source/recorded-run.ts';
import { block, writeSetup } from '../../server/source/setup-text.ts';
import { compileBeside, recordedGames, TABLE_FILE } from './games.ts';

const DEAL = 'deal Red, "Lady Blue", Zoë';

/** A card holds on to a piece as it last saw it, and a setup can only name the piece as it is. */
function withPiecesAsTheyAre(state) {
  const now = (value) =>
    Array.isArray(value) ? value.map(now) : isA('piece', value) ? livePiece(state, value) : value;
  const list = state.effects.list.map((each) => ({ ...each, locals: now(each.locals), bearer: now(each.bearer) }));
  const counters = state.counters.map((counter) => ({ ...counter, on: now(counter.on) }));
  return { ...state, counters, effects: { ...state.effects, list } };
}

describe('a written move', () => {
  it('reads back as the same move by the same actor, for each move that random games offer', () => {
    const offered = new Map();
    for (const { state, decision, move } of recordedGames().flatMap(({ asked }) => asked)) {
      for (const each of [move, ...candidateMoves(state, decision).slice(-3)]) {
        const line = `${state.phase} phase { ${writeMove(state, decision, each)} }`;
        offered.set(line, { actor: moverOf(decision, each), move: each });
      }
    }
    const text = [...offered.keys()].map((line, at) => `scenario "${at}" from "Table" {\n${line}\n}`).join('\n');
    const read = compileBeside(text).scenarios.map(({ statements }) => statements[0].lines[0]);
    for (const [at, [line, wanted]] of [...offered].entries()) {
      assert.deepEqual({ actor: read[at].actor, move: read[at].move }, wanted, line);
    }
  });
});

describe('a written setup', () => {
  it('compiles to the position that it was written from, after each turn of random games', () => {
    const pauses = recordedGames().flatMap((game) => game.pauses);
    const turns = pauses.filter(({ phase, winner }) => phase === 'end' && winner === null);
    const texts = turns.map((state, at) => block(`setup "${at}"`, writeSetup(state, TABLE_FILE)).join('\n'));
    const keyer = new Keyer();
    for (const [at, { setup }] of compileBeside(texts.join('\n')).setups.entries()) {
      const [original, read] = [{ ...turns[at], phase: null, turn: turns[at].turn + 1 }, createState(setup)];
      assert.deepEqual(writeSetup(read, TABLE_FILE), writeSetup(original, TABLE_FILE));
      const [readTable, table] = [read.table, original.table];
      assert.deepEqual([readTable.house, readTable.names], [table.house, table.names]);
      assert.equal(
        keyer.key(withPiecesAsTheyAre({ ...read, table })),
        keyer.key(withPiecesAsTheyAre(original)),
        texts[at],
      );
    }
  });
});

describe('a written run', () => {
  const noChance = { die: () => assert.fail('A die is not fixed'), pick: () => assert.fail('A draw is not fixed') };

  it('replays a random game to the same end, with every line used', () => {
    for (const { start, events, end } of recordedGames()) {
      const text = writeRun({ name: 'Again', start, setup: [DEAL], events });
      const run = new ScenarioRun(compileBeside(text).scenarios[0], noChance);
      run.finish();
      assert.deepEqual(
        run.faults.map(({ kind, line }) => `${kind}: ${line?.text}`),
        [],
      );
      assert.deepEqual(writeSetup(run.state, TABLE_FILE), writeSetup(end, TABLE_FILE));
    }
  });
});
