/** The built command, as its threads start far sooner than those of the sources. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const SHARES = 'arcana "Shares" { effect { give 6 / you.favours souls to you } }\n';
const GIFT = 'arcana "Gift" { effect { give 2 souls to you } }\n';

/** A terminal's stream, so that the bar shows, and Ctrl-C as soon as the bar tells of the whole games. */
const CTRL_C = `const { stderr } = process, write = stderr.write.bind(stderr);
  if (require('node:worker_threads').isMainThread) {
    stderr.isTTY = true;
    let isSent = false;
    stderr.write = (text) => (String(text).includes('whole games') && !isSent && (isSent = process.kill(process.pid, 'SIGINT')), write(text));
  }`;

describe('antehell validate', () => {
  const folder = scratchFolder({
    'set/a.hell': SHARES,
    'set/b.hell': `${GIFT}scenario "Wrong" {\n player Red { souls 1 }\n expect Red.souls == 2\n}`,
    'broken.hell': 'arcana "A" { effect { give 1 soul to yuo } }',
    'empty.hell': '',
    'notes.html': 'Mine.',
    'ctrl-c.cjs': CTRL_C,
  });
  const built = (args: string, nodeArgs: string[] = []) =>
    new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      const command = [
        ...nodeArgs,
        packagePath('dist', 'antehell.cjs'),
        'validate',
        '--positions',
        '100',
        ...args.split(' '),
      ];
      execFile(process.execPath, command, { cwd: folder }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });

  it("runs a folder's scenarios and cards, with the same results on one thread as on two", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => built(`set --games 3 --players 2 --format json --workers ${workers}`)),
    );
    assert.deepEqual(one, two);
    const { scripts, validation } = JSON.parse(one.stdout);
    assert.deepEqual([one.code, scripts[0].verdict, validation.cards[1].balance.pairs], [1, 'failed', 3]);
    assert.match(validation.findings[0].scenario, /cast "Shares"/);
  });

  it('shows a bar, and keeps the results so far on Ctrl-C', async () => {
    const { code, stdout, stderr } = await built('set/a.hell --games 100000 --html page.html', [
      '--require',
      './ctrl-c.cjs',
    ]);
    assert.equal(code, 1);
    assert.match(stderr, /░ \d+% /);
    assert.match(stdout, /Shares divides by zero[^]*Interrupted, with 1 fault so far/);
    assert.match(readFileSync(path.join(folder, 'page.html'), 'utf8'), /Interrupted, with 1 fault so far/);
  });

  it('stops at the errors of a file', async () => {
    const { code, output } = await runCommand(folder, ['validate', 'broken.hell']);
    assert.equal(code, 1);
    assert.match(output, /yuo[^]*Not ready to print: 1 error\./);
  });

  it('refuses a wrong call before it plays, and writes over no file but a report', async () => {
    for (const [args, message] of [
      [['missing.hell'], /missing\.hell/],
      [['empty.hell'], /No cards were found/],
      [['set', '--html', 'notes.html'], /is not a validation report/],
      [['set', '--html', 'set/a.hell'], /is one of the files that are being read/],
      [['set', '--games', 'many'], /whole number/],
    ] as const) {
      const { code, output } = await runCommand(folder, ['validate', ...args]);
      assert.equal(code, 2);
      assert.match(output, message);
    }
  });
});
