import assert from 'node:assert/strict';
import { compileText } from '../support/compile-text.ts';
import { COMPILE_LIMITS } from '../../server/compiler/limits.ts';
import { SECTIONS } from '../../server/engine/model/board.ts';
import { arcana, clean, codesIn, project } from './support.ts';

const names = (defs) => defs.map(({ name }) => name);
const setupOf = (lines, before = '') => clean(`${before}setup "S" {\n${lines}\n}`).setups.at(-1).setup;

describe('setups', () => {
  it('hold only what they list, in turn 2, with a full kennel', () => {
    const setup = setupOf('player Red { }');
    assert.deepEqual(
      [setup.turn, setup.dealt, setup.kennel.length, setup.pieces, setup.players.length],
      [2, false, 12, [], 1],
    );
  });

  it('have the printed board', () => {
    const { circles, sections } = setupOf('').content;
    assert.deepEqual([circles[0], circles[8], sections.length], ['Limbo', 'Treachery', 45]);
    assert.deepEqual([sections[11].label, sections[11].souls], ['Sugar Hill', 4]);
    assert.deepEqual(
      sections.flatMap(({ ability, label }) => (ability?.triggers.length ? label : [])),
      ['The Wise Men'],
    );
  });

  it('start from another: numbers replace, and lists and pieces add', () => {
    const file = clean(`setup "B" from "A" {
        turn 5
        player Red {
          souls 1
          controls "Sugar Hill"
          place 2 legions at Limbo.A
        }
        player Blue { }
      }
      setup "A" {
        house legion_cost 4
        player Red {
          souls 7
          favours 2
          controls Limbo.A
          place 1 legion at Limbo.A
        }
      }`);
    const [b, a] = file.setups.map(({ setup }) => setup);
    assert.deepEqual([b.turn, b.house.legion_cost, names(b.players)], [5, 4, ['Red', 'Blue']]);
    assert.deepEqual(
      [b.players[0].souls, b.players[0].favours, b.players[0].controls],
      [1, 2, [SECTIONS[0], SECTIONS[11]]],
    );
    assert.deepEqual(
      [b.pieces.map(({ count }) => count), a.pieces.length, a.players[0].controls.length],
      [[1, 2], 1, 1],
    );
  });

  it('seat players before any line names them', () => {
    const { lilith, players } = setupOf(
      'place Lilith at Limbo.A as Crone steered by Blue\nplayer Blue { }\ndeal Red, Blue',
    );
    assert.deepEqual([names(players), lilith.steeredBy, lilith.aspect], [['Red', 'Blue'], 1, 'crone']);
  });

  it('take a handler that is listed after its hellhound', () => {
    assert.equal(
      setupOf('player Red {\nplace hellhound with 2 dice at Limbo.A\nplace 1 legion at Limbo.A\n}').pieces.length,
      2,
    );
  });

  it('keep the label of a section that is declared again without one', () => {
    const { sections } = setupOf('', 'replaces section Limbo.B { souls 9 }\n').content;
    assert.deepEqual([sections[1].label, sections[1].souls], ['Underachievers', 9]);
  });

  const mistakes = {
    'player A { }\nplayer B { }\nplayer C { }\nplayer D { }\nplayer E { }\nplayer F { }\nplayer G { }': 'player-count',
    'deal A, B, C, D, E, F, G': 'player-count',
    'deal Red, Blue\nplayer Rde { }': 'player-count',
    'deal Red, Blue, red': 'listed-twice',
    'player Red { place Sulla at Limbo.A }\nbox 1 Sulla': 'listed-twice',
    'player Red { daemons Baal }\ndeck daemons Baal': 'listed-twice',
    'player Red { place 1 legion at Pentagram }': 'impossible-place',
    'place Uriel at Pentagram': 'impossible-place',
    'player Red { place 1 legion at Limbo }': 'wrong-kind',
    'player Red { place 1 legion at Limbo.F }': 'unknown-name',
    'player Red { place hellhound at Limbo.A\nplace 1 legion at Limbo.A }': 'impossible-piece',
    'player Red { place 2 hellhounds with 2 dice at Limbo.A\nplace 1 legion at Limbo.A }': 'no-handler',
    'player Red { place hellhound with 2 dice at Limbo.A\nplace 1 legion at Limbo.Z }': 'unknown-name',
    'player Red { place 1500 legions at Limbo.A\nplace 1500 legions at Limbo.B }': 'too-many-pieces',
    'player Red { souls -1 }': 'bad-number',
    'player Red { souls 1.5 }': 'bad-number',
    'player Red { souls 99999999999999999999 }': 'bad-number',
    'track Baal': 'not-in-play',
    'house legion_cost true': 'bad-house-rule',
    'house legion_cost -1': 'bad-house-rule',
  };
  for (const [lines, code] of Object.entries(mistakes)) {
    it(`give ${code}, and only that, for ${lines.replaceAll('\n', ' / ')}`, () => {
      assert.deepEqual(codesIn(`setup "S" {\n${lines}\n}\nscenario "T" from "S" { }`), [code]);
    });
  }

  it('refuse a chain past the limit', () => {
    const chain = (length) =>
      Array.from({ length }, (_, at) => `setup "${at}" ${at ? `from "${at - 1}"` : ''} { }`)
        .reverse()
        .join('\n');
    assert.deepEqual(codesIn(chain(COMPILE_LIMITS.setupDepth)), []);
    assert.deepEqual(codesIn(chain(COMPILE_LIMITS.setupDepth + 1)), ['setup-cycle']);
  });
});

describe('a deal', () => {
  const DEAL = 'setup "S" { deal Red, Blue }\n';
  const dealt = (files) => project(files).compile('main.hell').setups[0].setup;

  it('starts in turn 1 with the base set, and without cards that are in no expansion', () => {
    const { turn, content } = dealt({ 'main.hell': DEAL + arcana('My Gift') });
    assert.deepEqual([turn, names(content.arcana).includes('My Gift')], [1, false]);
    assert.ok(names(content.daemons).includes('Baal') && names(content.lieutenants).includes('Sulla'));
  });

  it('adds what each expansion in sight declares or imports, less what it removes', () => {
    const { content } = dealt({
      'main.hell': `import "x"\n${DEAL}${arcana('Not Mine')}`,
      'x.hell': `expansion "X" { removes Baal, "Cut" }\nimport "cards"\n${arcana('My Gift')}`,
      'cards.hell': arcana('My Toll') + arcana('Cut'),
    });
    const titles = ['My Gift', 'My Toll', 'Cut', 'Not Mine'];
    assert.deepEqual(
      titles.filter((title) => names(content.arcana).includes(title)),
      ['My Gift', 'My Toll'],
    );
    assert.ok(!names(content.daemons).includes('Baal'));
  });

  it('uses the replacing card in place of the replaced', () => {
    const stats = '{\nbonus 9\ncapacity 1\n}\n';
    const { lieutenants } = dealt({
      'main.hell': `${DEAL}lieutenant Sulla ${stats}lieutenant Cato replaces Verin ${stats}`,
    }).content;
    assert.deepEqual(names(lieutenants.filter(({ bonus }) => bonus === 9)).sort(), ['Cato', 'Sulla']);
    assert.deepEqual(
      [lieutenants.length, names(lieutenants).includes('Verin')],
      [compileText('').baseContent.lieutenants.length, false],
    );
  });

  it('cannot run while a card in its decks has an error', () => {
    const file = compileText(
      `expansion "X" { }\narcana "Bad" { effect { give 1 soul to Nobody } }\n${DEAL}setup "T" { }`,
    );
    assert.deepEqual(
      file.setups.map(({ runnable }) => runnable),
      [false, true],
    );
  });

  it("lists an expansion's own cards", () => {
    const file = project({
      'main.hell': `import "a"\n${arcana('Own')}`,
      'a.hell': arcana('Own') + arcana('Lent'),
    }).compile('main.hell');
    assert.deepEqual([names(file.cards), names(file.expansionCards)], [['Own'], ['Own', 'Lent']]);
    assert.equal(file.fullContent.arcana.length, file.baseContent.arcana.length + 2);
    assert.equal(file.symbolOf(file.cards[0].record.def), file.cards[0]);
  });
});
