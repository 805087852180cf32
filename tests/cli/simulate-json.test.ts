import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { packagePath } from '../../server/app/package-root.ts';
import { VALID } from '../render/validation/schemas.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const cardWith = (effect) => `arcana "Odd" {\n  copies 40\n  timing immediate\n  effect { ${effect} }\n}\n`;

const folder = scratchFolder({
  'divides.hell': cardWith('give 6 / count(legions at Antehell) souls to you'),
  'manual.hell': cardWith('manual "Swap seats."'),
  'broken.hell': 'arcana "A" { cost }',
  // Red sits first, and is last on the Rank Track until it is reversed.
  'late.hell': `daemon Imp {
      rank 99
      skulls 1
      stars 1
      hearts 1
      skill "Coup" { on start of hell phase { until end of game { reverse rank track } } }
    }
    setup "Late" {
      player Red {
        daemons Imp
        controls Limbo.A, Limbo.B, Limbo.C, Limbo.D, Limbo.E
      }
      player Blue { daemons Baal }
      player Green { daemons Moloch }
    }`,
});

/** Both streams are read as the one document, so nothing else may be written. */
async function simulate(...args) {
  const { code, output } = await runCommand(folder, ['simulate', ...args, '--format', 'json']);
  const results = VALID.json(output);
  assert.equal(results.passed, code === 0);
  return { code, ...results, ...results.simulation };
}

const winsOf = (rows) => rows.map(({ wins }) => wins);

describe('antehell simulate --format json', () => {
  it('has the figures of the text report, marked as sampled', async () => {
    const args = ['--players', '3', '--games', '10', '--turns', '5', '--bots', 'greedy,random'];
    const { method, seats, ranks, length, finished, unfinished, margin } = await simulate(...args);
    const { output } = await runCommand(folder, ['simulate', ...args]);
    assert.equal(method, 'sampled');
    for (const { seat, name, bot, wins, share } of seats)
      assert.match(output, new RegExp(`${seat} ${name} +${bot} +${wins} +${Math.round(100 * share)}%`));
    for (const { rank, wins } of ranks) assert.match(output, new RegExp(`${rank}(st|nd|rd) +${wins} `));
    for (const { turns, games } of length.counts) assert.ok(turns <= 5 && games > 0);
    assert.ok(output.includes(`mean ${length.mean.toFixed(1)} turns, median ${length.median}`));
    assert.ok(output.includes(`turns: ${unfinished} game`) && output.includes(`up to ${Math.round(100 * margin)}%`));
    assert.equal(
      winsOf(ranks).reduce((sum, wins) => sum + wins),
      finished,
    );
  });

  it('counts a win by the place that the winner started in', async () => {
    for (const more of [['--games', '1'], ['--log']]) {
      const { seats, ranks } = await simulate('late.hell', '--setup', 'Late', ...more);
      assert.deepEqual(
        [winsOf(seats), winsOf(ranks)],
        [
          [1, 0, 0],
          [0, 0, 1],
        ],
      );
    }
  });

  it('ranks a told game as it does one that is only counted', async () => {
    for (const seed of ['1', '2', '3']) {
      const [told, counted] = [await simulate('--seed', seed, '--log'), await simulate('--seed', seed, '--games', '1')];
      assert.deepEqual({ ...told.simulation, log: null }, { ...counted.simulation, log: null });
    }
  });

  it('holds the log and the name of the saved file, and leaves standard output to itself', async () => {
    const args = ['simulate', 'manual.hell', '--turns', '1', '--log', '--save', 'game.hell', '--format', 'json'];
    const ran = spawnSync(process.execPath, [packagePath('dist', 'antehell.cjs'), ...args], { cwd: folder });
    const { log, saved, manual } = JSON.parse(ran.stdout).simulation;
    assert.deepEqual([log[0], saved, manual], ['Setup', 'game.hell', ['Odd']]);
    assert.equal((await runCommand(folder, ['test', 'game.hell'])).code, 0);
  });

  it('gives a fault with its line and seed', async () => {
    const { code, stopped, length, faults } = await simulate('divides.hell', '--games', '3', '--bots', 'random');
    const [{ games, seed, problems }] = faults;
    assert.deepEqual([code, stopped, length, games, seed], [1, 3, null, 3, 1]);
    assert.deepEqual([problems[0].place.file, problems[0].place.line], ['divides.hell', 4]);
  });

  it("gives a file's errors, and no games", async () => {
    const { code, diagnostics, simulation } = await simulate('broken.hell');
    assert.deepEqual([code, diagnostics[0].place.file, simulation], [1, 'broken.hell', undefined]);
  });

  it('keeps the games so far on Ctrl-C', async () => {
    const interrupt = (name) => name === 'SIGINT' && setTimeout(() => process.emit('SIGINT'), 50);
    process.on('newListener', interrupt);
    try {
      const { code, interrupted, games, settings } = await simulate('--games', '99');
      assert.deepEqual([code, interrupted, games < 99, settings.games], [1, true, true, 99]);
    } finally {
      process.off('newListener', interrupt);
    }
  });

  it('is the only format but text', async () => {
    const { code, output } = await runCommand(folder, ['simulate', '--format', 'junit']);
    assert.match(output, /text, json/);
    assert.equal(code, 2);
  });
});
