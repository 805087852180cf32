import assert from 'node:assert/strict';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { openWorkspace } from '../../../server/app/disk.ts';
import { compileText } from '../../support/compile-text.ts';
import { packagePath } from '../../../server/app/package-root.ts';
import { PROPERTY_WORDS } from '../../../server/compiler/words/properties.ts';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';
import { assertSnapshot } from '../../support/snapshot.ts';
import { assertPasses } from './running.ts';

const workspace = openWorkspace();

for (const name of [
  'core-language',
  'effects',
  'ideas',
  'board-ideas',
  'timing-ideas',
  'mixed-ideas',
  'frost-ideas',
  'limits-and-ranks',
  'interactions',
  'copies',
  'redirects',
  'at-once',
  'endings',
]) {
  describe(`cards in play: ${name}`, () => {
    const file = workspace.compile(packagePath('tests', 'compiler', 'cards', `${name}.hell`));

    it('checks without a word', () => {
      assert.deepEqual(
        file.diagnostics.map(({ title }) => title),
        [],
      );
    });

    for (const scenario of file.scenarios) it(scenario.name, () => assertPasses(file, scenario));

    if (name.endsWith('ideas')) {
      it('can be dealt to both bots, with no error and no broken invariant', () => {
        const text = `expansion "Ideas" { }\nimport "${name}.hell"\nsetup "S" { deal Red, Blue, Green }`;
        const [{ setup }] = workspace.tryOut(packagePath('tests', 'compiler', 'cards', 'dealt.hell'), text).setups;
        for (let seed = 0; seed < Number(process.env.FUZZ_RUNS ?? 4); seed++) {
          const { fault } = playGame(setup, { seed, bots: ['random', 'greedy'], turnCap: 10, checkInvariants: true });
          assert.equal(
            fault && JSON.stringify(fault.broken ?? [fault.error.fault, fault.error.origin]),
            null,
            `seed ${seed}`,
          );
        }
      });

      it('has rules text for each', () => {
        const texts = file.cards.map(({ name, record }) => `${name}\n${plainRulesText(record)}\n`);
        assertSnapshot(import.meta.url, name, texts.join('\n'));
      });
    }
  });
}

describe("a counter with a property's name", () => {
  it('wins, with a hint', () => {
    const file = compileText(`arcana "Countdown" { effect { counter left } }
      scenario "S" {
        player Red { counter left 2 }
        end phase
        expect Red.left == 2
      }`);
    assert.deepEqual(
      file.diagnostics.map(({ code }) => code),
      ['hides-name'],
    );
    assertPasses(file, file.scenarios[0]);
  });

  it('wins in silence over a property that came after the first release', () => {
    const file = compileText(`arcana "Arrears" { effect { counter upkeep } }
      scenario "S" {
        player Red { counter upkeep 2 }
        end phase
        expect Red.upkeep == 2
      }`);
    assert.deepEqual(file.diagnostics, []);
    assertPasses(file, file.scenarios[0]);
  });

  it('gets the hint for as many properties as in the first release, however many there are now', () => {
    const names = [...new Set(PROPERTY_WORDS.map(({ name }) => name))];
    const codes = names.flatMap((name) =>
      compileText(`arcana "A" { effect { counter ${name} } }`).diagnostics.map(({ code }) => code),
    );
    assert.equal(codes.filter((code) => code === 'hides-name').length, 43);
  });
});
