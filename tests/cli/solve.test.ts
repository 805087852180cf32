import assert from 'node:assert/strict';
import { oneShort } from '../analysis/solver/support.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const COOKED = oneShort(`player Red { place 1 legion at Lustful.E }
solution {
  action phase { Baal: march 1 legion Gluttonous.D -> Gluttonous.E }
  petition phase { Red: petition Gluttonous.E }
}`);
const SCENARIO = 'scenario "Wrong" {\n  player Red { }\n  soul phase\n  expect Red.souls == 9\n}\n';

describe('antehell solve', () => {
  const solve = (text: string, ...more: string[]) =>
    runCommand(scratchFolder({ 'a.hell': text }), ['solve', 'a.hell', ...more]);

  it('gives a strategy, cooks and idle pieces unasked, and runs no scenario', async () => {
    const { code, output } = await solve(COOKED + SCENARIO);
    assert.equal(code, 0);
    assert.match(output, /This cook does as well[^]*Lustful.E -> Gluttonous.E[^]*A best strategy:[^]*plays a part/);
    assert.doesNotMatch(output, /Wrong/);
  });

  it('says the same of a file with a BOM, CRLF, tabs and curly quotes', async () => {
    const saved = `\ufeff${COOKED.replaceAll('\n', '\r\n')
      .replaceAll('  ', '\t')
      .replace(/"(.*?)"/g, '“$1”')}`;
    assert.deepEqual(await solve(saved), await solve(COOKED));
  });

  it('exits 1 for a failing puzzle, an unknown one, or an error in the file', async () => {
    assert.equal((await solve(COOKED.replace('solver Red', 'solver Red\nexpect unique'))).code, 1);
    assert.equal((await solve(COOKED.replace('solver Red', 'solver Rde'))).code, 1);
    const { code, output } = await solve(oneShort(''), '--budget', '2');
    assert.equal(code, 1);
    assert.match(output, /unknown, between 0% and 100%/);
  });

  it('exits 2 where there is no puzzle to solve', async () => {
    assert.deepEqual(await solve(SCENARIO), { code: 2, output: 'No puzzle was found in a.hell.\n' });
    assert.equal((await solve(COOKED, '--name', 'other')).code, 2);
    assert.equal((await solve(COOKED, '--budget', 'lots')).code, 2);
  });
});
