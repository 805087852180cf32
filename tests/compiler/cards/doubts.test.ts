import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';

const spell = (...lines) => `arcana "Hex" {\n${lines.join('\n')}\n}\n`;
const effect = (...lines) => spell('effect {', ...lines, '}');
const lasting = (line) => effect(`until end of turn { ${line} }`);
const worded = (text, ...lines) => spell(`text "${text}"`, 'effect {', ...lines, '}');
const codesOf = (text) => compileText(text).diagnostics.map(({ code }) => code);

const DOUBTFUL = {
  'stale-text': [
    worded('Gain 5 souls.', 'give 2 souls to you'),
    worded('Gain five souls.', 'give 2 souls to you'),
    worded('Gain 2 Favours.', 'give 2 souls to you'),
    worded('Draw 3 cards.', 'draw 2 cards'),
    worded('Your legions get +2 to attack.', 'until end of turn { modify attack of your legions by 1 }'),
    'variant "Dear" {\ntext "Legions cost 5 souls."\nhouse legion_cost 4\n}',
    'unit Ogre {\ntext "Raise it for 5 souls."\ncost 6\n}',
  ],
  'self-comparison': [
    effect('give 1 soul to highest(players, count(players where it == it))'),
    effect('destroy legions where any(lieutenants where it.place == it.place)'),
    effect('for p in players where p != it { give 1 soul to p }'),
  ],
  'hidden-it': [effect('give 1 soul to highest(players, count(legions where it.owner == you))')],
  'unused-name': [
    effect('let prize = 2d6', 'give 3 souls to you'),
    effect('let prize = 1', 'set prize to 2'),
    effect('choose foe from players', 'draw 1 card'),
    'define pay_out(payee: player, amount: number) { give 1 soul to payee }',
  ],
  'idle-effect': [
    lasting('modify dice of your handlers by 1'),
    lasting('modify attack of your lieutenants by 1'),
    lasting('modify bonus of your legions by 1'),
    lasting('protect your daemons from influence'),
    lasting('modify income of your sections by 1'),
    lasting('on start of hell phase { draw 1 card }'),
    spell('target x: handler', 'effect { attach to x { modify dice of x by 1 } }'),
    lasting('while you.souls > 1 { worded "Cheap." { modify upkeep of your legions by -1 } }'),
    effect('for 1 turn { modify income of your sections by 1 }'),
    effect('for 2 rounds { modify income of your sections by 1 }'),
    effect('for 0 turns { reverse rank track }'),
    effect('for 2 combat phases { on start of soul phase { draw 1 card } }'),
    effect('until end of action phase { victory for you }'),
    effect('give 1 soul to attacker'),
    effect('give -2 souls to you'),
    effect('stop', 'draw 1 card'),
  ],
};

const SOUND = [
  worded('Gain two souls.', 'give 2 souls to you'),
  worded('On a 5 or 6, gain a Favour.', 'if d6 > 4 { give 1 favour to you }'),
  worded('Gain 1 soul for each of your legions.', 'give count(your legions) souls to you'),
  worded('If you have 3 Favours, draw a card.', 'if you.favours >= 3 { draw 1 card }'),
  effect('if d6 == d6 { draw 1 card }'),
  effect('for p in players where any(legions where it.owner == p) { give 1 soul to p }'),
  effect('let prize = d6', 'manual "Sing that many verses."'),
  effect('until end of next turn { modify income of your sections by 1 }'),
  effect('for 3 turns { modify income of your sections by 1 }'),
  effect('for you.favours turns { modify income of your sections by 1 }'),
  effect('attach to your sections for 2 turns { on start of soul phase { draw 1 card } }'),
  effect('for 2 soul phases { modify income of your sections by 1 }'),
  effect('until end of soul phase { modify income of your sections by 1 }'),
  effect('until end of turn { modify income of Limbo.A by 1 }', 'give Limbo.A.income souls to you'),
  effect('at next start of battle { give 1 soul to attacker }'),
  effect('for round in [1, 2] { give round souls to you }'),
  spell('timing combat', 'effect { give round souls to attacker }'),
  lasting('victory for you'),
  'variant "Dear" {\ntext "Legions cost 4 souls."\nhouse legion_cost 4\n}',
  'unit Ogre {\ntext "Raise it for 6 souls, and pay it 1 soul a turn."\ncost 6\n}',
  'unit Ogre {\ntext "Pay it 2 souls a turn."\nupkeep 2\n}',
  'replaces section Limbo.A {\ntext "Yields 3 souls."\nsouls 3\n}',
  lasting('modify dice of your legions by 1'),
  'replaces circle Ice { depth 9 }\nreplaces section Ice.A { souls 3 }',
];

describe('code that cannot be what was meant', () => {
  for (const [code, texts] of Object.entries(DOUBTFUL)) {
    it(`gets ${code}`, () => {
      for (const text of texts) assert.deepEqual(codesOf(text), [code], text);
    });
  }

  it('leaves sound cards alone', () => {
    for (const text of SOUND) assert.deepEqual(codesOf(text), [], text);
  });

  it('names the resource or counter that a slip was meant for', () => {
    const hintFor = (line) => compileText(spell('counter curses', `effect { ${line} }`)).diagnostics[0].hint;
    assert.equal(hintFor('give 1 suol to you'), 'did you mean souls?');
    assert.equal(hintFor('give 1 cruse to you'), 'did you mean curses?');
    assert.equal(hintFor('give you.favor_ souls to you'), 'did you mean favours?');
    assert.equal(hintFor('give 1 extra_pey to your lieutenants'), 'did you mean extra_pay?');
  });
});
