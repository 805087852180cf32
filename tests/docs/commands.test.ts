import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createProgram } from '../../server/cli/program.ts';
import { commandsPage, helpOf, PAGE } from './commands-page.ts';

describe('docs/commands.md', () => {
  it('says what --help says', () => {
    assert.equal(readFileSync(PAGE, 'utf8'), commandsPage(), 'Run npx tsx tests/docs/commands-page.ts');
  });

  for (const command of createProgram().commands) {
    it(`lists ${command.name()}, whose help has examples that use only its own options`, () => {
      assert.ok(readFileSync(PAGE, 'utf8').includes(`](#${command.name()})`));
      const examples = [...helpOf(command).matchAll(new RegExp(`^ +antehell ${command.name()}\\b(.*?)(?:  |$)`, 'gm'))];
      assert.notEqual(examples.length, 0);
      const known = command.options.flatMap(({ short, long }) => [short, long]);
      const used = examples.flatMap(([, words]) => words.match(/(?<= )--?[a-z][a-z-]*/g) ?? []);
      assert.deepEqual(
        used.filter((flag) => !known.includes(flag)),
        [],
      );
    });
  }
});
