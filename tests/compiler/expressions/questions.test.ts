import assert from 'node:assert/strict';
import Fraction from 'fraction.js';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { clean } from '../support.ts';

function scenarioOf(lines) {
  const [scenario] = clean(`
    unit Imp { attack 2 dice }
    arcana "Coin" {
      cost 3
      counter curses
      effect { give 1 soul to you }
    }
    scenario "S" {
      player Red {
        souls 7
        daemons Baal, Gomory on earth, Caim eliminated
        controls Limbo.A, Limbo.B, Fraud.A
        hand "Coin"
        counter curses 2
        place 3 legions at Limbo.A
        place hellhound with 2 dice at Limbo.A
        place Sulla at Limbo.B
      }
      player Blue {
        souls 7
        daemons Moloch
        place 2 legions at Antehell
      }
      neutral {
        place 1 legion at Fraud.A
        place 2 Imp at Fraud.B
      }
      place Lilith at Greedy.A as Mother
      end phase
      ${lines.join('\n')}
    }`).scenarios;
  return {
    state: createState(scenario.setup),
    questions: scenario.statements.slice(1).map(({ question }) => question),
  };
}

const TRUTHS = {
  'arithmetic is exact': [
    '1/3 + 1/6 == 50%',
    '0.1 + 0.2 == 0.3',
    'Red.souls / 2 * 2 == 7',
    'round_up(Red.souls / 2) == 4 and round_down(-Red.souls / 2) == -4',
    '9007199254740993 - 9007199254740992 == 1',
    '9007199254740991 * Red.souls / 7 == 9007199254740991',
    'abs(2 - Red.souls) == 5',
    '(if Red.souls > 9 then 1 else 2) == 2',
  ],
  'none flows through': [
    'winner == none and winner.souls == 0 and count(winner.hand) == 0',
    'first(neutral legions).owner == none',
    'first(legions at Treachery).place.controller.favours == 0',
    'Pytho == none and Pytho.place == none and Pytho.bonus == 2 and not Pytho.in_play',
    'count(legions of winner) == 0 and count(legions at Uriel.place) == 0',
    'first(legions of Blue).place.circle == none and first(legions of Blue).place.income == 0',
    'max(legions at Treachery, it.owner.souls) == 0',
  ],
  'selections narrow': [
    'count(legions) == 6 and count(handlers) == 1 and count(units) == 9 and count(pieces) == 10',
    'count(neutral pieces) == 3 and count(Imps at Fraud) == 2',
    'count(legions at [Limbo, Antehell]) == 5 and count(legions of players) == 5',
    'count(pieces of Red where it.place != Limbo.A) == 1',
    'count(daemons) == 3 and daemons of Red == [Baal, Gomory]',
    'count(sections of Red at Limbo) == 2 and count(neutral sections) == 42 and count(places) == 46',
    'players at Antehell == [Blue]',
    'count(sections where any(legions at it where it.owner == none)) == 1',
  ],
  'names and words resolve': [
    'Limbo.A in Limbo and Antehell not in [Limbo, Fraud]',
    '"Sugar Hill" == Gluttonous.B and Limbo.A.controller == Red and Limbo.A.circle == Limbo',
    'Sulla.place == Limbo.B and Sulla in pieces of Red and Sulla in Limbo and Sulla != none',
    'Lilith.aspect == Mother and "mother" == Lilith.aspect and Lilith.aspect in [Virgin, Mother]',
    'female in Gomory.tags and "female" not in Baal.tags',
    '"Coin" in Red.hand and first(Red.hand).cost == 3 and first(Red.hand).owner == Red',
    'Red.curses == 2 and Blue.curse == 0',
    'first(pieces at Fraud.B) == Imp and first(pieces) == legion',
    'Caim.eliminated and Caim.owner == Red and Caim.position == 0 and not Sammael.eliminated',
  ],
  'functions work': [
    'highest(players, it.souls) == [Red, Blue] and lowest(daemons, it.skulls) == [Gomory]',
    'sum(sections of Red, it.income) == 7 and min(4, Red.souls, 9) == 4 and max([1, 5, 2]) == 5',
    'distance(Antehell, Treachery) == 9 and distance(Limbo.A, Limbo.C) == 2',
    'Antehell in neighbours(Limbo.A) and count(neighbours(Greedy)) == 10',
    'count(sections of Red + sections at Limbo) == 6 and count(players - Red) == 1',
    'Fraud.A.isolated and not Limbo.A.isolated and not Fraud.B.isolated',
  ],
};

describe('questions', () => {
  for (const [topic, truths] of Object.entries(TRUTHS)) {
    it(topic, () => {
      const { state, questions } = scenarioOf(truths.map((truth) => `expect ${truth}`));
      assert.deepEqual(
        truths.filter((_, at) => questions[at].ask(state) !== true),
        [],
      );
    });
  }

  it('keeps whole numbers as plain numbers', () => {
    const { state, questions } = scenarioOf(['show Red.souls / 2 + 1/2', 'show Red.souls / 2', 'show 0 * -Red.souls']);
    assert.deepEqual(
      questions.map(({ ask }) => ask(state)),
      [4, new Fraction(7, 2), 0],
    );
  });

  it('gives the sides of each top-level comparison', () => {
    const { state, questions } = scenarioOf(['expect Red.souls == 3 and Baal.able']);
    const [first, second] = questions[0].conjuncts;
    assert.deepEqual(
      [first.comparison.left.ask(state), first.comparison.right.constant, second.comparison],
      [7, true, null],
    );
  });

  it('asks measures of each outcome, and the rest of their values', () => {
    const { state, questions } = scenarioOf(['expect odds(Baal.able) + mean(Red.souls) == 15/2']);
    const [{ measures, ask }] = questions;
    assert.deepEqual(
      measures.map(({ kind, of }) => [kind, of(state)]),
      [
        ['odds', true],
        ['mean', 7],
      ],
    );
    assert.equal(ask([new Fraction(1, 2), new Fraction(7)]), true);
  });

  it('names the line of a division by zero', () => {
    const { state, questions } = scenarioOf(['show 1 / Red.favours']);
    assert.throws(
      () => questions[0].ask(state),
      ({ fault, origin }) => fault === 'division' && origin.line === 30,
    );
  });
});
