import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fromMentions, withMentions } from '../../server/analysis/games/mentions.ts';
import { runErrand } from '../../server/analysis/solver/errands.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { createState } from '../../server/engine/index.ts';
import { puzzleIn, solved } from '../analysis/solver/support.ts';
import { scratchFolder } from '../support/scratch.ts';

const magazine = readFileSync(packagePath('tests', 'acceptance', 'magazine.hell'), 'utf8');
const draft = (name) => magazine.match(new RegExp(`^puzzle "${name}" {[^]*?^}`, 'm'))[0];
const SCENARIO = 'scenario "Between" {\n  player Red { }\n  soul phase\n  expect Red.souls == 0\n}';

describe('puzzles on several threads', () => {
  it('give the same report in the same order, whether the threads take puzzles, errands or both', () => {
    const folder = scratchFolder({
      'a.hell': [draft('The long march'), SCENARIO].join('\n'),
      'b.hell': [draft('While they sleep'), SCENARIO.replace('Between', 'Last')].join('\n'),
    });
    const [alone, ...others] = ['1', '4'].map((workers) => {
      const args = [packagePath('dist', 'antehell.cjs'), 'test', '.', '--budget', '60000', '--workers', workers];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
      return { status, stdout, stderr };
    });
    assert.match(alone.stdout, /✗ The long march[^]*makes the search large[^]*✓ Between[^]*✓ While they[^]*✓ Last/);
    assert.deepEqual(others, [alone]);
  });

  it('can send each errand, and its result, as text', () => {
    const [puzzle, errands] = [puzzleIn(draft('The long march')), []];
    solved(puzzle, { budget: 100_000, onErrand: (errand) => errands.push({ ...errand, positions: 2_000 }) });
    const again = puzzleIn(draft('The long march'));
    const received = (data, { setup }) => fromMentions(withMentions(data), createState(setup), setup);
    const resultOf = (errand, of) => runErrand(of, errand, () => undefined);
    assert.deepEqual(
      errands.map(({ wants }) => wants),
      ['floor', 'bulk'],
    );
    for (const errand of errands) {
      const result = received(resultOf(received(errand, again), again), puzzle);
      assert.equal(withMentions(result), withMentions(resultOf(errand, puzzle)));
    }
  });
});
