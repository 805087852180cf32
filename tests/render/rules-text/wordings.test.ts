import assert from 'node:assert/strict';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';
import { compileText } from '../../support/compile-text.ts';

const TITHE = `define tithe(payer: player, amount: number) {
  text "{payer loses} {amount souls} from {payer's} hoard and {payer: tries} to smile."
  take amount souls from payer
}`;

function textOf(source) {
  const file = compileText(source);
  assert.deepEqual(
    file.diagnostics.map(({ title }) => title),
    [],
  );
  return plainRulesText(file.cards[0].record);
}

const spell = (effect) =>
  `arcana "A" {\n${effect.includes('foe') ? 'target foe from enemy players' : ''}\neffect {\n${effect}\n}\n}\n`;
const told = (effect, more = TITHE) => textOf(spell(effect) + more).replace('Choose another player. ', '');
const faults = (source) =>
  compileText(source).diagnostics.map(({ code, hint, range }) => [
    code,
    source.split('\n')[range.start.line].slice(range.start.character, range.end.character),
    hint,
  ]);

describe('a writer’s own wording', () => {
  for (const [effect, text] of [
    ['do tithe(you, 1)', 'You lose 1 soul from your hoard and try to smile.'],
    ['do tithe(foe, 3)', 'That player loses 3 souls from their hoard and tries to smile.'],
    ['do tithe(foe, d6)', 'Roll a die. That player loses that many souls from their hoard and tries to smile.'],
    [
      'do tithe(you, count(your legions))',
      'You lose 1 soul for each of your legions from your hoard and try to smile.',
    ],
    ['do swap_hands(you, foe)', 'You swap hands with that player.'],
    [
      'do vote(2, favours)',
      'Each player secretly votes for a player. Each player with the most votes gains 2 Favours.',
    ],
    ['may { worded "Steal a soul from {foe}." { take 1 soul from foe } }', 'You may steal a soul from that player.'],
    ['if turn > 1 { worded "Uriel {{wakes}}." { summon Uriel } }', 'If it is turn 2 or later, Uriel {wakes}.'],
    [
      'until end of turn { worded "Your legions are brave." { forbid flee for your legions } }',
      'Until the end of the turn, your legions are brave.',
    ],
  ]) {
    it(`tells ${effect}`, () => assert.equal(told(effect), text));
  }

  it('names the counter or resource that a define is given, with or without a wording', () => {
    const defines = `define outer(prize: resource) { do inner(prize) }
      define inner(what: resource) { give 2 what to players where it.what == 0 }`;
    assert.equal(told('do outer(favours)', defines), 'Each player with no Favours gains 2 Favours.');
  });

  it('leaves a permanent’s lasting effects as they are', () => {
    const file = compileText(`hell "H" { event permanent hell {
      worded "Greed pays." { modify income of sections at Greedy by 1 }
    } }`);
    const { record } = file.cards[0];
    assert.deepEqual([record.def.lasting.modifiers.length, record.parts.length], [1, 0]);
    assert.match(plainRulesText(record), /: Greed pays\.$/m);
  });

  it('keeps no name in play that only the words read', () => {
    const file = compileText(spell('until end of turn { worded "{foe} sulks." { forbid flee for legions } }'));
    assert.deepEqual(file.cards[0].record.parts[0].names, []);
  });

  it('reports a gap that cannot be filled, at its place', () => {
    assert.deepEqual(faults('define d(payer: player) { text "A \\"fee\\" for {payr}." }'), [
      ['unknown-name', 'payr', 'did you mean payer?'],
    ]);
    assert.deepEqual(
      faults('define d(payer: player) { text "{payer.souls} {payer" }').map(([code, text]) => [code, text]),
      [
        ['bad-wording', '{payer.souls}'],
        ['bad-wording', '{'],
      ],
    );
  });

  it('takes no name from a user', () => {
    const own = `define vote(worded: player) { give 1 soul to worded }
      unit Resource { }
      define spread(x: Resource) { destroy x }`;
    assert.equal(told('do vote(you)', own), 'Gain 1 soul.');
  });
});
