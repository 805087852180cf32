import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { assertSnapshot } from '../../support/snapshot.ts';
import { reportOf } from './running.ts';

/** Each is the effect of a card, on line 3, with any other declarations after it. */
const FAULTS = {
  'a division by zero': ['give 6 / you.favours souls to you'],
  'a division by zero down a chain': [
    'destroy first(legions)',
    'hell "Omen" { event permanent earth { on destroyed x: legion { do share(0) } } }',
    'define share(n: number) { give 4 / n souls to players }',
  ],
  'a division by zero in a stat': [
    'give Limbo.A.income souls to you',
    'hell "Omen" { event permanent earth { modify income of Limbo by 1 / first(players).favours } }',
  ],
  'two cards that set each other off': [
    'until end of turn { on disfavoured p: player { give 1 favour to p } }\ngive 1 favour to you',
    'hell "Omen" { event permanent earth { on favoured p: player { give 1 disfavour to p } } }',
  ],
  'a chain that comes back to its position': [
    'give 1 favour to you',
    'hell "Omen" { event permanent earth { on favoured p: player { take 1 favour from p\ngive 1 favour to p } } }',
  ],
  'a loop that leaves work waiting each time': [
    'give 1 favour to you',
    'hell "Omen" { event permanent earth { on favoured p: player { take 1 favour from p\ngive 1 favour to p\ndraw 1 card for p } } }',
  ],
  'a loop after a long way in': [
    'give 1 favour to you',
    'hell "Omen" { event permanent earth { on favoured p: player { if p.favours > 3000 { take 1 favour from p }\ngive 1 favour to p } } }',
  ],
  'a chain that makes pieces for ever': [
    'create 1 legion for you at Limbo.B',
    'hell "Omen" { event permanent earth { on created x: legion { create 1 neutral legion at Limbo.C } } }',
  ],
  'a spell that copies itself for ever': ['copy this card'],
  'tests inside tests': ['destroy legions where any(legions where any(legions where any(hellhounds)))'],
};

describe('errors in play', () => {
  it('stop the run, with the card, the line and the chain', () => {
    const told = Object.entries(FAULTS).map(([name, [effect, ...others]]) => {
      const omen = others.length > 0 ? 'permanent "Omen"' : '';
      const red = 'player Red {\ndaemons Baal\nhand "Hex"\nplace 100 legions at Limbo.A\n}';
      const scenario = `scenario "S" {\n${omen}\n${red}\naction phase { Baal: cast "Hex" }\n}`;
      const file = compileText([`arcana "Hex" {\neffect {\n${effect}\n} }`, ...others, scenario].join('\n'));
      const { verdict, failures } = reportOf(file, file.scenarios[0]);
      assert.deepEqual([verdict, failures.length], ['failed', 1], name);
      const [{ code, range, title, explanation }] = failures;
      return `${name}\n  line ${range.start.line + 1}, ${code}: ${title}\n  ${explanation}\n`;
    });
    assertSnapshot(import.meta.url, 'told', told.join('\n'));
  });
});
