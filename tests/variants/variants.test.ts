import assert from 'node:assert/strict';
import { WarMap } from '../../server/analysis/bots/war-map.ts';
import { recordGame } from '../../server/analysis/games/record-game.ts';
import { openWorkspace } from '../../server/app/disk.ts';
import { createState } from '../../server/engine/index.ts';
import { faceInWords } from '../../server/render/card/face.ts';
import { faceOf } from '../../server/render/card/from-record.ts';
import { exportRows } from '../../server/sheets/export-rows.ts';
import { importSheet } from '../../server/sheets/import-sheet.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { writeCsv } from '../../server/sheets/write-sheet.ts';
import { writeSavedGame } from '../../server/source/saved-game.ts';
import { block, writeSetup } from '../../server/source/setup-text.ts';
import { findTryout } from '../../server/analysis/validation/tryout.ts';
import { writeTryout } from '../../server/source/tryout.ts';
import { compiled } from '../analysis/games/support.ts';
import { named, pasted, validated } from '../app/validation/support.ts';
import { assertPasses } from '../compiler/cards/running.ts';
import { openEditor, stopEditors } from '../lsp/editor.ts';
import { compileText } from '../support/compile-text.ts';

const TIDES = `variant "Tides" {
  house legion_cost 2
  victory for players where it.souls >= 40
  counter waves 2
  on start of soul phase where this card.waves > 0 {
    take 1 wave from this card
    until end of next turn { reverse rank track }
  }
}
`;
const SET = `expansion "Set" { }\n${TIDES}`;
const DEAR = 'variant "Dear" { house legion_cost 4 }\n';

const problemsOf = (text) => compileText(text).diagnostics.map(({ code, range }) => `${range.start.line + 1} ${code}`);

describe('a variant', () => {
  it('is in force in a deal of its expansion, once, and elsewhere only where it is named', () => {
    const setups = 'setup "A" { deal Red, Blue }\nsetup "B" { }\nsetup "C" from "A" { variant "Tides" }';
    const rulesOf = (text) =>
      compiled(text).setups.map(({ setup }) => [setup.variants.length, setup.house.legion_cost]);
    assert.equal(rulesOf(SET + setups).join(' '), '1,2 0,3 1,2');
    assert.equal(rulesOf(TIDES + setups).join(' '), '0,3 0,3 1,2');
    assert.equal(rulesOf(`expansion "Set" { removes "Tides" }\n${TIDES}${setups}`).join(' '), '0,3 0,3 1,2');
  });

  it('clashes with one that sets a house rule differently, where the two meet', () => {
    const [clash, ...others] = compileText(SET + DEAR).diagnostics;
    assert.equal(clash.title, '"Dear" sets legion_cost to 4, but "Tides" sets it to 2');
    assert.deepEqual(others, []);
    assert.deepEqual(problemsOf(`${SET}${DEAR}setup "S" { deal Red, Blue }`), ['11 variant-clash']);
    const listed = 'setup "S" { variant "Tides" }\nsetup "T" from "S" { variant "Dear" }\nsetup "U" from "T" { }';
    assert.deepEqual(problemsOf(TIDES + DEAR + listed), ['12 variant-clash']);
    assert.deepEqual(problemsOf(SET + DEAR.replace('4', '2')), []);
    assert.deepEqual(problemsOf(TIDES + DEAR), []);
    assert.equal(compileText(TIDES + DEAR).dealDiagnostics[0].code, 'variant-clash');
  });

  it('has no `you`, no moment of its own and no end', () => {
    const lines = [
      'on start of turn { give 1 soul to you }',
      'on start of turn { discard this card }',
      'house hand_limit true',
    ];
    const codes = lines.map((line) => problemsOf(`variant "V" { ${line} }`).join());
    assert.deepEqual(codes, [
      problemsOf(`hell "V" { event { give 1 soul to you } }`).join(),
      '1 impossible-effect',
      '1 bad-house-rule',
    ]);
  });

  it("takes no user's name", () => {
    const words = ['variant', 'victory', 'no', 'reverse', 'change'];
    for (const word of words) {
      const file = compileText(`define ${word}(${word}: player) { give 1 soul to ${word} }
        arcana "A" {
          counter ${word}
          effect {
            do ${word}(you)
            give 2 ${word} to you
          }
        }
        scenario "S" {
          player ${word} {
            daemons Baal
            hand "A"
          }
          action phase { Baal: cast "A" }
          expect ${word}.souls == 1 and ${word}.${word} == 2
        }`);
      // `.victories` is a property of the first release.
      assert.deepEqual(
        file.diagnostics.map(({ code }) => code),
        word === 'victory' ? ['hides-name'] : [],
        word,
      );
      assertPasses(file, file.scenarios[0]);
    }
  });

  it('prints on a card of its own, and comes back from a sheet', () => {
    const file = compiled(SET);
    assert.match(
      faceInWords(faceOf(file.cards[0], file)),
      /^Tides\nVariant · Always in force\nA legion costs 2 souls\.\nEach player with at least 40 souls wins the game in/,
    );
    const { source } = importSheet(readCsv(writeCsv(exportRows(file).rows)), openWorkspace());
    assert.ok(source.includes(TIDES), source);
  });

  it('is kept by a saved game, and by a setup written after each turn', () => {
    const overlapping = SET.replace('until end of next turn', 'for 3 turns');
    const text = `${overlapping}setup "Deal" {\ndeal Red, Blue\nhouse legion_cost 3\n}\n`;
    const file = compiled(text);
    const game = recordGame(file.setups[0].setup, { seed: 1, bots: ['random'], turnCap: 3, checkInvariants: true });
    assert.equal(game.fault, null);
    const saved = compiled(text + writeSavedGame(game, { imports: null, setup: 'Deal' }));
    assertPasses(saved, saved.scenarios[0]);
    const turns = [...game.turnEnds.values()];
    assert.deepEqual(
      turns.map(({ reversed }) => reversed),
      [true, false, true],
    );
    for (const state of turns) {
      const lines = writeSetup(state, file);
      const written = compiled(text + block('setup "Read"', lines).join('\n'));
      const read = createState(written.setups[1].setup);
      const order = ({ track }) => track.map(({ def }) => def.name);
      assert.deepEqual([order(read), read.table.house], [order(state), state.table.house]);
      assert.deepEqual(writeSetup(read, written), lines);
    }
  });

  it('is kept by "Try this card"', () => {
    const text = `${SET}arcana "Gift" { effect { give 1 soul to you } }\n`;
    const file = compiled(text);
    for (const card of file.cards) {
      const scenario = writeTryout(file, card, 'Try', findTryout(file, card).recording);
      assert.match(scenario, /^ {2}variant "Tides"$/m);
      const tried = compiled(text + scenario);
      assertPasses(tried, tried.scenarios[0]);
    }
  });

  it('is searched for faults, and a faulty one hides no other card', async () => {
    const text = `variant "Broken" { on start of phase { give 1 / (turn - turn) souls to players } }
      variant "As Ever" { house hand_limit 5 }
      variant "Tight" { house arcana_cost 6 }
      variant "Backwards" { reverse rank track }
      arcana "Gift" { effect { give 1 soul to you } }`;
    const { findings } = await validated(text, { positions: 30 });
    assert.deepEqual(named(findings), ['As Ever: no-effect', 'Broken: division-by-zero']);
    const fault = findings.find(({ code }) => code === 'division-by-zero');
    assert.equal(pasted(text, fault).failures[0].code, 'division-by-zero');
  });

  it('is measured from the deal on, as a Hell card is', async () => {
    const text = 'variant "Sprint" { on start of turn where turn == 1 { until end of turn { victory for players } } }';
    const { cards } = await validated(text, { positions: 20, games: 3 });
    const [length, leader] = cards[0].balance.readings;
    assert.deepEqual([length.gauge, leader.gauge], ['length', 'leader']);
    assert.ok(length.change.mean < -2, `${length.change.mean}`);
  });

  it('has greedy play for the circle in which it can win soonest', () => {
    const text = `variant "Pit" { victory for players where count(sections of it at Treachery) >= 2 }
      setup "Plain" { player Red { controls Limbo.A, Limbo.B, Treachery.A } }
      setup "Varied" from "Plain" { variant "Pit" }`;
    const depths = compiled(text).setups.map(({ setup }) => new WarMap(createState(setup), 0).circle.depth);
    assert.deepEqual(depths, [0, 8]);
  });

  describe('in the editor', () => {
    const USE = 'import "cards"\nsetup "S" { variant "Tides" }\n';
    let editor;
    before(async () => (editor = await openEditor({ 'cards.hell': TIDES, 'use.hell': USE })));
    after(stopEditors);
    const labelsAt = async (text) => (await editor.ask('completion', 'a.hell', text)).map(({ label }) => label);

    it('is in the outline, and has a hover', async () => {
      const [symbol] = await editor.ask('documentSymbol', 'cards.hell', `‸${TIDES}`);
      assert.equal(symbol.name, 'Tides');
      const hoverAt = async (text) => (await editor.ask('hover', 'a.hell', text)).contents.value;
      assert.match(await hoverAt(USE.replace('Tides', 'Ti‸des')), /A legion costs 2 souls/);
      assert.match(await hoverAt(TIDES.replace('victory', 'vic‸tory')), /tie-breaks/);
    });

    it('is completed, with its lines', async () => {
      const offers = {
        '‸': /^variant/,
        'variant "V" {\n  ‸\n}': /^house/,
        'variant "V" {\n  house ‸\n}': /^legion_cost/,
        'variant "V" {\n  keep Lilith as ‸\n}': /^Crone/,
        [USE.replace('"Tides"', '‸')]: /Tides/,
      };
      for (const [text, wanted] of Object.entries(offers))
        assert.ok(
          (await labelsAt(text)).some((label) => wanted.test(label)),
          text,
        );
    });

    it('is renamed in each setup that names it', async () => {
      const edit = await editor.ask('rename', 'use.hell', USE.replace('Tides', 'Ti‸des'), { newName: 'Ebb' });
      assert.deepEqual(editor.applied(edit), {
        'cards.hell': TIDES.replace('Tides', 'Ebb'),
        'use.hell': USE.replace('Tides', 'Ebb'),
      });
    });
  });
});
