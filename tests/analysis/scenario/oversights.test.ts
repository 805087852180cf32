import assert from 'node:assert/strict';
import { runScript } from '../../../server/app/run-script.ts';
import { compileText } from '../../support/compile-text.ts';

function reportOf(text, options = {}) {
  const { scripts, source } = compileText(text);
  return runScript(scripts[0], { source, ...options });
}

function warningsOf(card, setup = '', moves = '') {
  const text = `arcana "Hex" {\n${card}\n}
    scenario "S" {
      player Red {\n daemons Baal\n hand "Hex"\n }
      player Blue { place 2 legions at Fraud.A }
      ${setup}
      action phase {\n Baal: cast "Hex"\n ${moves}\n }
    }`;
  return reportOf(text).warnings.map(({ code }) => code);
}

describe('what a scenario leaves unsaid', () => {
  const AIM = 'target victim from enemy legions\neffect { destroy victim }';
  const ELSEWHERE = 'player Blue { place 1 legion at Fraud.B }';

  it('warns of each supply that it does not list, even in a rare outcome', () => {
    const lines = [
      'if 2d6 == 12 { draw 1 card }',
      'reveal top 1 of hell deck',
      'recruit daemon for you',
      'recruit lieutenant for you at Limbo.A',
    ];
    for (const line of lines) assert.deepEqual(warningsOf(`effect { ${line} }`), ['unlisted-deck'], line);
  });

  it('lets a listed deck run out', () => {
    assert.deepEqual(warningsOf('effect { draw 3 cards }', 'deck arcana "Counter"'), []);
  });

  it('warns of a choice only if it is real, and not made', () => {
    assert.deepEqual(warningsOf(AIM, ELSEWHERE), ['unmade-choice']);
    assert.deepEqual(warningsOf('effect {\nchoose n from 1 to 2\ngive n souls to you\n}'), ['unmade-choice']);
    assert.deepEqual(warningsOf(AIM), []);
    assert.deepEqual(warningsOf(AIM, ELSEWHERE, 'Red: choose legion at Fraud.A'), []);
  });

  it('samples a battle in which something grows with each round, without using up the budget', () => {
    const duel = (rule) => `variant "Toil" { ${rule} }
      scenario "S" {
        variant "Toil"
        player Red { place 1 legion at Limbo.A }
        player Blue { place 1 legion at Limbo.A }
        combat phase
      }`;
    const summaryOf = (rule) => reportOf(duel(rule), { budget: 100_000, samples: 5 }).summary;
    assert.match(
      summaryOf('on end of battle { give round souls to players }'),
      /a battle can run very long with no loss$/,
    );
    assert.match(summaryOf('on end of round { give 1 soul to players }'), /a battle can run very long with no loss$/);
    assert.match(summaryOf('on end of battle { give min(round, 50) souls to players }'), /exact over/);
  });

  it('names a counter whose growth forces sampling, and no other', () => {
    const battle = (event, legions) => `lieutenant Vet {\n bonus 0\n capacity 3
        skill "Scarred" {\n counter scars\n on ${event} { give 1 scar to self }\n }\n }
      scenario "S" {
        player Red {\n place ${legions} legions at Limbo.A\n place Vet at Limbo.A\n }
        player Blue { place ${legions} legions at Limbo.A }
        combat phase
      }`;
    const options = { budget: 1500, samples: 5 };
    assert.match(reportOf(battle('end of round', 1), options).summary, /the counter “scars” keeps growing/);
    assert.match(reportOf(battle('start of battle', 12), options).summary, /budget of states$/);
  });
});
