import assert from 'node:assert/strict';
import { openWorkspace } from '../../../server/app/disk.ts';
import { runScriptOf } from '../../../server/app/run-script.ts';
import { HAIL, hailScenario } from '../../lsp/samples.ts';

const workspace = openWorkspace();

function reportOf(text, options) {
  const file = workspace.tryOut('a.hell', text);
  assert.deepEqual(
    file.diagnostics.filter(({ severity }) => severity === 'error'),
    [],
  );
  return runScriptOf({ workspace, file }, file.scripts[0], options);
}
const failureOf = (question) => reportOf(HAIL + hailScenario(question)).failures[0];
const fixesOf = (question) => failureOf(question).fixes.map(({ title }) => title);

describe('what a scenario’s report says', () => {
  it('tells a chance from the rounded figure that it is held against', () => {
    const { title, hint } = failureOf('expect odds(count(legions of Blue) == 0) == 11.1%');
    assert.match(title, /is about 11\.1111% \(1\/9\), but should be 11\.1%$/);
    assert.match(hint, /`1\/9`/);
    assert.match(failureOf('expect odds(count(legions of Blue) == 0) == 50%').title, /is 11\.1% \(1\/9\)/);
  });

  it('offers the failing dice only where dice have a part', () => {
    assert.deepEqual(fixesOf('expect count(legions of Blue) == 0'), ['Insert the failing dice']);
    assert.deepEqual(fixesOf('expect Red.souls == 5'), ['Accept the actual value']);
  });

  it('accepts the actual value only in place of a written one', () => {
    assert.deepEqual(fixesOf('expect Red.souls == Blue.souls'), []);
  });

  it('stays short where a card rolls dice without end', () => {
    const card = HAIL.replace(
      /effect \{[^]*/,
      'effect { repeat 100 { repeat 100 { if d6 > 3 { give 1 soul to you } } } }\n}\n',
    );
    const { failures } = reportOf(card + hailScenario('expect Red.souls > 5004'), { budget: 100, samples: 4 });
    assert.equal(failures.length, 1);
    assert.ok(JSON.stringify(failures).length < 2000);
  });

  it('says that a bought card did not come, and gives a random move no hellhound', () => {
    const { lines } = reportOf(`arcana "Gust" { effect { move legions randomly 1 place } }
      scenario "S" {
        player Red {
          souls 9
          daemons Baal
          hand "Gust"
          place 1 legion at Greedy.A
        }
        summoning phase { Red: buy card }
        action phase { Baal: cast "Gust" }
      }`);
    assert.match(lines.find(({ text }) => text.includes('buy')).label, /No Arcana card is left to draw/);
    assert.match(lines.find(({ text }) => text.includes('cast')).hover, /Red rolls \d for a random move/);
  });
});
