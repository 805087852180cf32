import assert from 'node:assert/strict';
import { ScenarioRun } from '../../../server/analysis/scenario/run.ts';
import { createState, NO_CHANCE } from '../../../server/engine/index.ts';
import { block, writeSetup } from '../../../server/source/setup-text.ts';
import { compileText } from '../../support/compile-text.ts';
import { reportOf } from './running.ts';

const NAMES = ['all', 'round', 'origin', 'destination', 'culprit', 'attacker', 'defender', 'first_turn', 'invaded'];
const omen = (line) => `hell "Omen" {\nevent permanent earth { ${line} }\nplace Limbo\n}\n`;
const codesOf = (text) => compileText(text).diagnostics.map(({ code }) => code);

function assertPasses(text) {
  const file = compileText(text);
  assert.deepEqual(file.diagnostics, []);
  for (const scenario of file.scenarios) assert.equal(reportOf(file, scenario).verdict, 'passed', text);
}

describe('the words of events and durations', () => {
  for (const name of NAMES) {
    it(`leave a user the name ${name}`, () => {
      assertPasses(`
        arcana "Hex" { effect {
          let ${name} = 2
          take ${name} souls from you
          create ${name} legions for you at Limbo.A
          draw ${name} cards
          for turns in [${name}] { give turns favours to you }
        } }
        scenario "A name" {
          player Red { souls 5
            daemons Baal
            hand "Hex" }
          deck arcana "Counter", "Counter", "Counter"
          action phase { Baal: cast "Hex" }
          expect Red.souls == 3 and count(legions) == 2 and count(Red.hand) == 2 and Red.favours == 2
        }`);
      assertPasses(`
        arcana "${name}" { effect { draw 1 card } }
        ${omen(`on entered x: legion where ${name} in x.owner.hand { give 1 soul to x.owner }`)}
        scenario "A title" {
          permanent "Omen"
          player Red { daemons Baal
            hand "${name}"
            place 1 legion at Limbo.A }
          action phase { Baal: march 1 legion Limbo.A -> Limbo.B }
          expect Red.souls == 1
        }`);
    });
  }

  it('are refused where they would mislead', () => {
    const refused = (line) => codesOf(omen(line));
    assert.deepEqual(refused('before entered x: legion where x.place == Limbo.A { prevent }'), ['impossible-effect']);
    assert.deepEqual(refused('on start of turn { give all souls to players }'), ['name-out-of-scope']);
    assert.deepEqual(refused('on destroyed x: legion { grant origin to x.owner }'), ['name-out-of-scope']);
  });

  it('have a game keep track of no more than its cards can ask', () => {
    const asked = (line, listed = 'permanent "Omen"') => {
      const idiom = 'define late(p: player) { if round >= 4 { give 1 soul to p } }';
      const { setups } = compileText(`${idiom}\n${omen(line)}setup "S" {\nplayer Red { }\n${listed}\n}`);
      return createState(setups[0].setup).table.curiosity;
    };
    const each = (effect) => `on end of round { ${effect} }`;
    assert.deepEqual(asked(each('give round souls to attacker')), { rounds: Infinity, sides: true });
    assert.deepEqual(asked(each('give round souls to attacker'), ''), { rounds: 0, sides: false });
    assert.deepEqual(asked(each('give min(round, 2) souls to players')), { rounds: 3, sides: false });
    assert.deepEqual(asked(each('if round in [1, 3] { give 1 soul to players }')), { rounds: 4, sides: false });
    assert.deepEqual(asked(each('do late(first(players))'), 'deck hell "Omen"'), { rounds: 5, sides: false });
  });

  it('are written back as a setup', () => {
    const cards = `${omen('on start of battle { give 1 soul to attacker }')}
      arcana "Credit" { effect { do loan(you, 10, 4, 3) } }`;
    const file = compileText(`${cards}
      scenario "S" {
        permanent "Omen"
        player Red { daemons Baal, Orias
          hand "Credit"
          place 1 legion at Limbo.A }
        player Blue { place 1 legion at Limbo.B }
        action phase { Baal: cast "Credit"
          Orias: march 1 legion Limbo.A -> Limbo.B }
      }`);
    const run = new ScenarioRun(file.scenarios[0], NO_CHANCE);
    run.finish();
    const lines = writeSetup(run.state, file);
    assert.match(lines.join('\n'), /invaded Limbo\.B[^]*lasting loan .*last_turn: 5/);
    const again = compileText(`${cards}\n${block('setup "Again"', lines).join('\n')}`);
    assert.deepEqual(again.diagnostics, []);
    assert.deepEqual(writeSetup(createState(again.setups[0].setup), again).slice(1), lines.slice(1));
  });
});
