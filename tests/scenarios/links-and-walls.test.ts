import assert from 'node:assert/strict';
import { recordGame } from '../../server/analysis/games/record-game.ts';
import { layoutOf } from '../../server/engine/index.ts';
import { logOf } from '../../server/render/play/events.ts';
import { plainRulesText } from '../../server/render/rules-text/rules-text.ts';
import { writeSavedGame } from '../../server/source/saved-game.ts';
import { named, validated } from '../app/validation/support.ts';
import { assertPasses, reportOf } from '../compiler/cards/running.ts';
import { clean, codesIn, project } from '../compiler/support.ts';

const variant = (...lines) => `variant "Works" {\n${lines.join('\n')}\n}\n`;
const spell = (name, ...lines) => `arcana "${name}" {\n${lines.join('\n')}\n}\n`;
const forTurn = (line) => `effect { until end of turn { ${line} } }`;
const TWO_TARGETS = 'target a: section\ntarget b: section';

describe('links and walls', () => {
  it('name the card that built the wall, even through a define', () => {
    const file = clean(`define build(a: section, b: section) { until end of turn { wall between a and b } }
      ${spell('Masonry', 'effect { do build(Limbo.A, Limbo.B) }')}
      scenario "S" {
        player Red {
          daemons Baal
          hand "Masonry"
        }
        player Blue {
          daemons Moloch
          place 1 legion at Limbo.A
        }
        action phase {
          Baal: cast "Masonry"
          Moloch: march 1 legion Limbo.A -> Limbo.B
        }
      }`);
    assert.match(
      JSON.stringify(reportOf(file, file.scenarios[0]).failures),
      /Masonry has put a wall between Limbo.A and Limbo.B/,
    );
  });

  it('count for a card whose own file has none in sight', () => {
    const { compile } = project({
      'toll.hell': spell(
        'Toll',
        'cost distance(Limbo.A, Fraud.A)',
        'effect { give 2 * distance(Limbo.A, Fraud.A) favours to you }',
      ),
      'game.hell': `import "toll"\n${variant('link Limbo.A and Fraud.A')}
        scenario "S" {
          variant "Works"
          player Red {
            daemons Baal
            souls 1
            hand "Toll"
          }
          action phase { Baal: cast "Toll" }
          expect Red.favours == 2 and Red.souls == 0
        }`,
    });
    assertPasses(compile('game.hell'), compile('game.hell').scenarios[0]);
  });

  it('switch off the checks that take the printed board for granted', () => {
    const card = spell('Gamble', 'effect { if d6 > distance(Limbo.A, Fraud.A) { draw 1 card } }');
    assert.deepEqual(codesIn(card), ['foregone-test']);
    assert.deepEqual(codesIn(card + variant('link Limbo.A and Fraud.A')), []);
  });

  it('get a warning where they can change nothing', () => {
    for (const line of ['link Limbo.A and Limbo.B', 'link Fraud.A and Fraud.A', 'wall between Limbo and Fraud'])
      assert.deepEqual(codesIn(variant(line)), ['idle-effect'], line);
    assert.deepEqual(codesIn(variant('link Limbo and Fraud.A', 'wall between Limbo.A and Fraud.A')), []);
  });

  it('take no name from a user', () => {
    const file = clean(`define link(between: number) { give between souls to players }
      ${spell('Names', 'counter walls 1', 'target wall: section', 'effect {', 'do link(this card.walls)', 'destroy legions at wall', '}')}`);
    assert.equal(file.cards.length, 1);
  });

  it('may ask what touches, with no endless question', () => {
    const file = clean(`${variant(
      'link (sections where it.isolated and it.income > 0) and Antehell',
      'while distance(Fraud.A, Antehell) == 1 { wall between Fraud.A and Fraud.B }',
      'modify income of sections by count(neighbours(it))',
    )}
      scenario "S" {
        variant "Works"
        player Red { controls Fraud.A }
        expect Antehell in neighbours(Fraud.A) and Fraud.B not in neighbours(Fraud.A)
      }`);
    assertPasses(file, file.scenarios[0]);
  });

  it('let a card turn the die of a flight onto several links', () => {
    const file = clean(`${variant('link Greedy.A and [Fraud.A, Fraud.C]', 'on rolled d: die { set d to 6 }')}
      scenario "S" {
        variant "Works"
        player Red {
          daemons Baal
          place 1 legion at Greedy.B
        }
        player Blue { place 1 legion at Greedy.A }
        action phase {
          Baal: march 1 legion Greedy.B -> Greedy.A
          Blue: flee from Greedy.A
        }
        expect odds(any(legions at Fraud.A)) == 1/2 and odds(any(legions at Fraud.C)) == 1/2
      }`);
    assertPasses(file, file.scenarios[0]);
  });

  it('print as plain English', () => {
    const texts = {
      'link a and b': 'the two sections count as next to each other',
      'wall between a and b': 'a wall separates the two sections',
      'wall between Greedy and neighbours(Greedy)': 'a wall surrounds Greedy',
      'link Antehell and Fraud': 'Antehell counts as next to each section in Fraud',
      'link your sections and your sections': 'each section you control counts as next to all the others',
      'wall between your sections and enemy sections': 'a wall separates your sections from enemy sections',
    };
    for (const [line, text] of Object.entries(texts)) {
      const [{ record }] = clean(spell('New', line.endsWith(' b') ? TWO_TARGETS : '', forTurn(line))).cards;
      assert.equal(plainRulesText(record).split('of the turn, ')[1], `${text}.`);
    }
  });

  const MARCH = `${variant('link Fraud.A and Limbo.E', 'wall between Limbo.D and Limbo.E')}
    setup "S" {
      variant "Works"
      player Red {
        daemons Baal
        favours 1
        controls Limbo.A, Limbo.B, Limbo.C, Limbo.D
        place 1 legion at Fraud.A
      }
      player Blue { controls Greedy.A }
    }`;

  it('are used by greedy', () => {
    const { start, events, winner } = recordGame(clean(MARCH).setups[0].setup, {
      seed: 1,
      bots: ['greedy'],
      turnCap: 2,
    });
    assert.equal(winner, 0, logOf(start.table, events).join('\n'));
    assert.ok(
      events.some(({ kind, from, piece }) => kind === 'moved' && from.circle?.depth === 7 && piece.place.index === 4),
    );
  });

  it('are used by the solver', () => {
    const file = clean(`${MARCH}
      puzzle "P" from "S" {
        solver Red
        start action phase
        stop after end phase
        goal winner == Red
        solution {
          action phase { Baal: march 1 legion Fraud.A -> Limbo.E }
          petition phase { Red: petition Limbo.E }
        }
        expect best == 100%
      }`);
    assert.equal(reportOf(file, file.puzzles[0]).verdict, 'passed');
  });

  it('hold in games between both bots, which play again from their saved text', () => {
    const text = `${variant(
      'link Greedy and [Limbo.A, Fraud.B]',
      'wall between Greedy and [Gluttonous, Wrathful]',
      'wall between Limbo.C and neighbours(Limbo.C)',
    )}
      setup "S" {
        variant "Works"
        deal Red, Blue, Green
        neutral { place 3 hellhounds with 2 dice at Greedy.A }
        place Lilith at Greedy.C
        place Uriel at Greedy.D
      }`;
    let throughLinks = 0;
    for (const seed of [1, 2, 3]) {
      const options = { seed, bots: ['greedy', 'random'], turnCap: 4, checkInvariants: true };
      const game = recordGame(clean(text).setups[0].setup, options);
      assert.equal(game.fault, null);
      const layout = layoutOf(game.start);
      for (const { kind, cause, from, piece } of game.events) {
        if (kind !== 'moved' || !['march', 'flight', 'roaming'].includes(cause)) continue;
        assert.ok(layout.neighbours(from).includes(piece.place));
        throughLinks += Number(layout.linkedTo(from).includes(piece.place));
      }
      const saved = clean(`${text}\n${writeSavedGame(game, { imports: null, setup: 'S' })}`);
      assertPasses(saved, saved.scenarios[0]);
    }
    assert.ok(throughLinks > 0);
  });

  it('are an effect to validation only where they change what touches', async () => {
    const { findings } = await validated(
      spell('Portal', TWO_TARGETS, forTurn('link a and b')) +
        spell('Rampart', TWO_TARGETS, forTurn('wall between a and b')) +
        spell('Doorway', 'target a: section', forTurn('link a and a.clockwise')),
    );
    assert.deepEqual(named(findings), ['Doorway: no-effect']);
  });
});
