import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { compileText } from '../../support/compile-text.ts';
import { plainRulesText, questionText, rulesText } from '../../../server/render/rules-text/rules-text.ts';
import { assertSnapshot } from '../../support/snapshot.ts';

describe('rules text', () => {
  const file = compileText(readFileSync(new URL('cards.hell', import.meta.url), 'utf8'));
  const recordOf = (name) => file.cards.find((card) => card.name === name).record;

  it('is told for cards that check without a word', () => {
    assert.deepEqual(
      file.diagnostics.map(({ title }) => title),
      [],
    );
  });

  it('reads as a printed card does', () => {
    assert.equal(
      plainRulesText(recordOf('Rain of Fire')),
      'Choose a section with enemy legions. Roll a die for each of them: on 5 or 6 it is destroyed.',
    );
  });

  it('covers every construct', () => {
    const texts = file.cards.map(({ name, record }) => `${name}\n${plainRulesText(record)}\n`);
    assertSnapshot(import.meta.url, 'cards', texts.join('\n'));
  });

  it("shows none of the writer's names, and no brackets", () => {
    for (const { record } of file.cards) {
      const texts = rulesText(record).paragraphs.map(({ text }) => text);
      assert.doesNotMatch(texts.join(' '), /[[\](){}_]|\b(victim|spot|foe|x|p|r|d|lode|boss|bid)\b/i);
    }
  });

  it('gives the parts of a card that stand outside its text', () => {
    const { cost, timing, minor } = rulesText(recordOf('Rain of Fire'));
    assert.deepEqual({ cost, timing, minor }, { cost: '4', timing: 'Action', minor: { name: 'Pass 3', cost: 2 } });
    assert.equal(rulesText(recordOf('Barrage')).cost, 'X');
    assert.equal(rulesText(recordOf('Wheel')).timing, 'Play right away');
    assert.equal(rulesText(recordOf('Auction')).place, 'Greedy C');
  });

  it('puts a goal into English', () => {
    const { scenarios } = compileText(`scenario "S" {
      player Red { }
      player Blue { }
      end phase
      expect winner == Red
      expect count(legions of Blue) == 0 and Red.souls >= 3
      expect Limbo.A.controller == Red
    }`);
    assert.deepEqual(
      scenarios[0].statements.slice(1).map(({ question }) => questionText(question)),
      ['The winner is Red.', 'Blue has no legions and Red has at least 3 souls.', 'Red controls Limbo A.'],
    );
  });
});
