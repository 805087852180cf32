import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { assertSnapshot } from '../support/snapshot.ts';

const BUILT = packagePath('dist', 'antehell.cjs');

const SKIRMISH = `setup "Skirmish" {
  turn 3
  player Red {
    souls 4
    favours 1
    daemons Baal, Gomory on earth
    controls Limbo.A, Limbo.B, Limbo.C
    place 3 legions at Limbo.A
  }
  player "Lady Zoë" {
    souls 6
    daemons Caim, Moloch
    controls Limbo.E, Lustful.A, Lustful.E
    place 2 legions at Limbo.E
  }
}`;

const cardWith = (effect) => `arcana "Odd" {\n  copies 40\n  timing immediate\n  effect { ${effect} }\n}\n`;

const folder = scratchFolder({
  'skirmish.hell': SKIRMISH,
  'as saved.hell': `\uFEFF${SKIRMISH.replace(/\b(setup|player|place)\b/g, (word) => word.toUpperCase()).replaceAll('\n', '\r\n')}`,
  'sets/wínter/odd.hell': cardWith('give 1 soul to you'),
  'removes.hell': `expansion "Lean" { removes "Counter" }\n${cardWith('give 1 soul to you')}`,
  'divides.hell': cardWith('give 6 / count(legions at Antehell) souls to you'),
  'unlucky.hell': `import "skirmish"
    daemon Imp {
      rank 99
      skulls 1
      stars 1
      hearts 1
      skill "Slip" { on start of end phase { give 1 / (2d6 - 5) souls to you } }
    }
    setup "Unlucky" from "Skirmish" { player Red { daemons Imp } }`,
  'manual.hell': cardWith('manual "Swap seats."'),
  'last.hell': `setup "Last" {
    player Red {
      favours 1
      daemons Baal
      controls Limbo.A, Limbo.B, Limbo.C, Limbo.D
    }
    player Blue { controls Fraud.A }
  }`,
  'broken.hell': 'arcana "A" { cost }',
  'taken.hell': '// mine',
});

const simulate = (...args) => runCommand(folder, ['simulate', ...args]);
const textOf = (name) => readFileSync(path.join(folder, name), 'utf8');

describe('antehell simulate', () => {
  it('reports wins by seat, game length and unfinished games at the cap', async () => {
    const { code, output } = await simulate('skirmish.hell', '--setup', 'skirmish', '--games', '20', '--turns', '4');
    assert.equal(code, 0);
    assertSnapshot(import.meta.url, 'summary', output);
  });

  it('tells a game turn by turn, however its file was saved', async () => {
    const [clean, saved] = [
      await simulate('skirmish.hell', '--setup', 'Skirmish', '--log', '--turns', '2'),
      await simulate('as saved.hell', '--setup', 'Skirmish', '--log', '--turns', '2'),
    ];
    assertSnapshot(import.meta.url, 'log', clean.output);
    assert.deepEqual(saved, clean);
  });

  it('tells the same dealt game in another process', async () => {
    const args = ['--players', '3', '--seed', '7', '--turns', '2', '--log'];
    const { output } = await simulate(...args);
    assert.match(output, /^Setup\n[^]*^ {2}Green has \w+, \w+ and \w+\n[^]*^Turn 1\n[^]*^ {2}Standings\n/m);
    assert.equal(spawnSync(process.execPath, [BUILT, 'simulate', ...args], { encoding: 'utf8' }).stdout, output);
  });

  it('gives the same report, down to the first game that fails, with no worker threads and with two', async () => {
    const args = ['unlucky.hell', '--setup', 'Unlucky', '--games', '24', '--turns', '3', '--check-invariants'];
    const options = { cwd: folder, encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(process.execPath, [BUILT, 'simulate', ...args, '--workers', '2'], options);
    assert.match(stderr, /It stopped \d games\. To see one, run again with --seed \d{3}/);
    assert.equal(stdout + stderr, (await simulate(...args)).output);
  });

  for (const [what, args] of Object.entries({
    'the base set': [],
    'a setup': ['skirmish.hell', '--setup', 'Skirmish'],
    'a folder of cards': ['sets/wínter'],
    'an expansion that removes a card': ['removes.hell'],
  })) {
    it(`saves a game with ${what} as a formatted scenario that passes`, async () => {
      const saved = await simulate(...args, '--turns', '2', '--save', 'sets/game.hell', '--force');
      assert.match(saved.output, /^Wrote sets.game\.hell\./);
      assert.match((await runCommand(folder, ['test', 'sets/game.hell'])).output, /\n1 passed\.\n$/);
      assert.equal((await runCommand(folder, ['fmt', '--check', 'sets/game.hell'])).code, 0);
      assert.equal(textOf('sets/game.hell').includes('"Odd"'), args.length === 1);
    });
  }

  it('shows the line of a card that fails, and a seed whose saved game fails there too', async () => {
    const { code, output } = await simulate('divides.hell', '--games', '3', '--bots', 'random');
    assert.equal(code, 1);
    assert.match(
      output,
      /Stopped by a fault: 3 games[^]*divides\.hell:4:\d+ error division[^]*--seed 1 --games 1 --log/,
    );
    await simulate('divides.hell', '--bots', 'random', '--save', 'fault.hell');
    assert.match((await runCommand(folder, ['test', 'fault.hell'])).output, /divides\.hell:4:\d+ error division/);
  });

  it('seats expert and master, with the same games on any number of threads', async () => {
    const args = ['last.hell', '--setup', 'Last', '--games', '2', '--turns', '1', '--bots', 'master,expert'];
    const [one, two] = ['1', '2'].map(
      (workers) =>
        spawnSync(process.execPath, [BUILT, 'simulate', ...args, '--workers', workers], {
          cwd: folder,
          encoding: 'utf8',
        }).stdout,
    );
    assert.match(one, /1 Red +master +2 +100%\n +2 Blue +expert +0/);
    assert.equal(one, two);
  });

  it('stops on Ctrl-C in the middle of a game between masters', async () => {
    const interrupt = (name) => name === 'SIGINT' && setTimeout(() => process.emit('SIGINT'), 50);
    process.on('newListener', interrupt);
    try {
      const { code, output } = await simulate('--games', '2', '--bots', 'master');
      assert.deepEqual([code, output.trim()], [1, 'Interrupted after 0 of 2 games.']);
    } finally {
      process.off('newListener', interrupt);
    }
  });

  it('names the cards that it cannot simulate', async () => {
    const { output } = await simulate('manual.hell', '--games', '1', '--turns', '1');
    assert.match(output, /The manual parts of Odd were not simulated\./);
  });

  it('refuses a wrong call, and overwrites nothing unasked', async () => {
    for (const [args, code, message] of [
      [['--players', '7'], 2, /from 2 to 6/],
      [['--games', '0'], 2, /whole number/],
      [['--bots', 'clever'], 2, /random, greedy, expert or master/],
      [['--players', '2', '--bots', 'greedy,random,random'], 2, /3 bots for 2 players/],
      [['absent.hell'], 2, /absent\.hell/],
      [['broken.hell'], 1, /broken\.hell:1:/],
      [['skirmish.hell', '--setup', 'Other'], 2, /no setup "Other"\. The file has "Skirmish"/],
      [['--save', 'taken.hell'], 2, /exists already/],
      [['skirmish.hell', '--save', 'skirmish.hell', '--force'], 2, /being read/],
    ]) {
      const result = await simulate(...args);
      assert.match(result.output, message);
      assert.equal(result.code, code, args.join(' '));
    }
    assert.deepEqual([textOf('taken.hell'), textOf('skirmish.hell')], ['// mine', SKIRMISH]);
  });

  it('keeps the games so far on Ctrl-C', async () => {
    const interrupt = (name) => name === 'SIGINT' && setTimeout(() => process.emit('SIGINT'), 50);
    process.on('newListener', interrupt);
    try {
      const { code, output } = await simulate('--games', '99');
      const [, played] = /^(\d+) games? of 4 players/.exec(output);
      assert.match(output, new RegExp(`Interrupted after ${played} of 99 games`));
      assert.equal(code, 1);
    } finally {
      process.off('newListener', interrupt);
    }
  });
});
