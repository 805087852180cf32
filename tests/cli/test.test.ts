import assert from 'node:assert/strict';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const scenario = (name, line) => `scenario "${name}" {\n  player Red { souls 3 }\n  player Blue { }\n  ${line}\n}\n`;

describe('antehell check and test', () => {
  const folder = scratchFolder({
    'good/one.hell': scenario('Rich', 'expect Red.souls == 3'),
    'good/deeper/two.hell': scenario('Poor', 'expect Blue.souls == 0'),
    'failing.hell': scenario('Wrong', 'expect Red.souls == 4'),
    'mixed.hell': scenario('Typo', 'expect Red.sools == 3') + scenario('Sound', 'expect Red.souls == 3'),
    'cards.hell': 'arcana "Alms" { effect { give 1 soul to you } }\n',
    'notes/readme.txt': 'No cards here.',
  });

  for (const [call, code, pattern] of [
    ['test good', 0, /^2 passed\.$/m],
    ['test good good/one.hell', 0, /^2 passed\.$/m],
    ['test good --name POOR', 0, /^1 passed\.$/m],
    ['test failing.hell', 1, /failing\.hell:4:3 error failed-expect/],
    ['test mixed.hell', 1, /^1 passed, 1 not run, 1 error\.$/m],
    ['test cards.hell', 2, /No scenario or puzzle/],
    ['test good --name nobody', 2, /nobody/],
    ['test notes', 2, /No \.hell files/],
    ['test missing.hell', 2, /missing\.hell/],
    ['test good --budget lots', 2, /whole number/],
    ['test', 2, /paths/],
    ['check failing.hell cards.hell', 0, /^Checked 2 files: no mistakes\.$/m],
    ['check mixed.hell', 1, /mixed\.hell:4:\d+ error[^]*expect Red\.sools[^]*souls/],
    ['check missing.hell', 2, /missing\.hell/],
  ]) {
    it(`${call} exits with ${code}`, async () => {
      const result = await runCommand(folder, call.split(' '));
      assert.match(result.output, pattern);
      assert.equal(result.code, code);
    });
  }
});
