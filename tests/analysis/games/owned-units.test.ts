import assert from 'node:assert/strict';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { copyState, createState } from '../../../server/engine/index.ts';
import { faceInWords } from '../../../server/render/card/face.ts';
import { faceOf } from '../../../server/render/card/from-record.ts';
import { exportRows } from '../../../server/sheets/export-rows.ts';
import { readCsv } from '../../../server/sheets/read-csv.ts';
import { writeCsv } from '../../../server/sheets/write-sheet.ts';
import { block, writeSetup } from '../../../server/source/setup-text.ts';
import { assertPasses } from '../../compiler/cards/running.ts';
import { importSheet } from '../../sheets/support.ts';
import { compileText } from '../../support/compile-text.ts';
import { compiled } from './support.ts';

const CARDS = `unit Ogre {
  cost 6
  attack 3 dice
  save 3
  upkeep 2
  move 1
}

lieutenant Houndmaster {
  bonus 1
  capacity 1
  skill "Whistle" { unleash your hellhounds at self.place }
}
`;

const TABLE = `${CARDS}
setup "Table" {
  player Red {
    souls 30
    daemons Baal, Orias
    controls Limbo.A, Limbo.B
    place Houndmaster at Limbo.A
    place 4 hellhounds with 2 dice at Limbo.A
  }
  player Blue {
    souls 30
    daemons Moloch, Caim
    controls Lustful.C, Lustful.D
    place 1 legion at Lustful.C
  }
}`;

const codesOf = (text) => compileText(text).diagnostics.map(({ code }) => code);

describe('units that players own, and unleashed hellhounds', () => {
  for (const [bot, games] of Object.entries({ greedy: 3, random: 20 })) {
    it(`are raised and marched by the ${bot} bot, in positions that are sound and can be saved`, () => {
      const file = compiled(TABLE);
      const [deeds, ends] = [new Set(), []];
      const onEvent = ({ kind, piece, cause }) => {
        if (kind === 'created' || kind === 'moved') deeds.add(`${cause} ${piece.def?.name ?? piece.kind}`);
      };
      const afterPhase = (state, phase) => void (phase === 'end' && ends.push(copyState(state)));
      for (let seed = 1; seed <= games; seed++) {
        const options = { seed, bots: [bot], turnCap: 3, checkInvariants: true, onEvent, afterPhase };
        assert.equal(playGame(file.setups[0].setup, options).fault, null);
      }
      for (const deed of ['summoning Ogre', 'march Ogre', 'march hellhound']) assert.ok(deeds.has(deed), deed);
      for (const state of ends) {
        const lines = writeSetup(state, file);
        const saved = compiled(`${CARDS}\n${block('setup "Saved"', lines).join('\n')}`);
        assert.deepEqual(writeSetup(createState(saved.setups[0].setup), saved), lines);
      }
    });
  }

  it('leave a hellhound that no card covers in need of a handler', () => {
    assert.deepEqual(codesOf(TABLE.replace('Houndmaster at Limbo.A', 'Houndmaster at Limbo.B')), ['no-handler']);
  });

  it('are not for sale once they are replaced', () => {
    const { setups } = compiled(`${TABLE}\nunit Troll replaces Ogre { cost 5 }`);
    assert.deepEqual(
      setups[0].setup.content.units.map(({ name }) => name),
      ['Troll'],
    );
  });

  it('print their figures and their text', () => {
    const file = compiled(CARDS);
    const [ogre, houndmaster] = file.cards.map((card) => faceInWords(faceOf(card, file)));
    assert.equal(ogre, 'Ogre\nUnit\nCost 6\nDice 3, Save 3, Move 1, Upkeep 2');
    assert.match(houndmaster, /Your hellhounds in Houndmaster's place need no handler\./);
  });

  it('go to a sheet and back', () => {
    const { rows } = exportRows(compiled(CARDS));
    assert.deepEqual([rows[0].cost, rows[0].upkeep, rows[0].move], ['6', '2', '1']);
    assert.equal(importSheet(readCsv(writeCsv(rows).slice(1))).source, CARDS);
  });

  it('leave a column headed "upkeep" as a comment on any other card', () => {
    const { source } = importSheet(readCsv('name,bonus,capacity,upkeep\nBrutus,1,2,high\n'));
    assert.match(source, /^\/\/ upkeep: high\nlieutenant Brutus/);
  });

  it('take no name from a user', () => {
    const file = compileText(`unit Upkeep { attack 1 die }
define unleash(move: number) { give move souls to players }
arcana "Toll" {
  effect {
    let unleash = count(Upkeep)
    do unleash(unleash)
  }
}
scenario "Old names" {
  player Red {
    daemons Baal
    hand "Toll"
    place 2 Upkeep at Limbo.A
  }
  action phase { Baal: cast "Toll" }
  expect Red.souls == 2 and count(neutral Upkeep) == 2
}`);
    assert.deepEqual(file.diagnostics, []);
    assertPasses(file, file.scenarios[0]);
  });

  it('say where an effect belongs that stands straight in a unit', () => {
    assert.deepEqual(codesOf('unit Imp { move self randomly 1 place }'), ['misplaced-line']);
  });
});
