import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { compileText } from '../../support/compile-text.ts';
import { puzzleIn, solved, written } from './support.ts';

/** It never does anything, but it might, so nothing is left out of a search while it is in play. */
const RUMOUR = `hell "Rumour" {
  event permanent earth { on won { if turn > 99 { create legion for first(players) at Antehell } } }
  phenomenon { }
  place Limbo
}`;

function puzzle(lines, goal, cards = '') {
  return `${RUMOUR}\n${cards}\npuzzle "Far" {\n${lines}\nsolver Red\nstart action phase\nstop after end phase\ngoal ${goal}\n}`;
}

const outcome = ({ best, solution }) => [best.low, best.high, solution.chance.low].map((each) => each.toFraction());

describe('a defender who can just get there', () => {
  const IDLE = 'player Red { souls 1 }\nsolution { action phase { } }';
  const LONG_SHOTS = [
    [
      'by being driven on, and then marching',
      'player Blue { place 1 legion at Greedy.A }\nplayer Green { daemons Balban\nplace 1 legion at Lustful.A\nplace 1 legion at Wrathful.A }',
      'not any(legions of Green at Fraud.A)',
    ],
    [
      'as a lieutenant’s load',
      'player Green { daemons Xaphan\nplace Sulla at Greedy.A\nplace 1 legion at Greedy.A }',
      'not any(legions of Green at Violent.A)',
    ],
    [
      'with a legion that is won over',
      'player Red { place 1 legion at Greedy.A }\nplayer Green { daemons Xaphan, Zagam }',
      'not any(legions of Green at Heretics.A)',
    ],
    [
      'by fleeing from a battle',
      'player Red { place 1 legion at Wrathful.A }\nplayer Green { daemons Xaphan\nplace 1 legion at Gluttonous.A }',
      'not any(legions of Green at Heretics.A)',
    ],
    [
      'after a spell',
      'player Green { souls 1\ndaemons Xaphan, Zagam\nhand "Seven Leagues"\nplace 1 legion at Limbo.A }',
      'not any(legions of Green at Heretics.A)',
      'arcana "Seven Leagues" { effect { until end of turn { modify move of your pieces by 3 } } }',
    ],
    [
      'to a circle of its own',
      `player Red { controls Fraud.A, Fraud.B, Fraud.C, Fraud.D, Fraud.E }
player Green { favours 2\ndaemons Xaphan\ncontrols Limbo.A, Limbo.B, Limbo.C, Limbo.D\nplace 1 legion at Gluttonous.E }`,
      'winner == Red',
    ],
  ];

  for (const [how, lines, goal, cards] of LONG_SHOTS) {
    it(`${how}, is searched`, () => {
      const found = solved(puzzleIn(puzzle(`${IDLE}\n${lines}`, goal, cards)));
      const inFull = solved(puzzleIn(puzzle(`${IDLE}\n${lines}\npermanent "Rumour"`, goal, cards)));
      assert.ok(inFull.solution.chance.high.lt(1) && inFull.best.low.equals(inFull.best.high));
      assert.deepEqual(outcome(found), outcome(inFull));
    });
  }
});

describe('live defenders whose legions cannot come in time', () => {
  const BOARD = `player Red {
  favours 1
  daemons Andras, Xaphan
  controls Fraud.A, Fraud.B, Fraud.C, Fraud.D
  place 1 legion at Heretics.E
}
player Blue { daemons Caim, Balban\nplace 3 legions at Limbo.A\nplace 2 legions at Lustful.B }`;

  it('add next to nothing to the trial of a solution, whose cook is found', () => {
    const solution = `solution {
  action phase { Andras: try march 1 legion Heretics.E -> Violent.E -> Fraud.E }
  petition phase { Red: try petition Fraud.E }
}
expect unique`;
    const asked = puzzleIn(puzzle(`${BOARD}\n${solution}`, 'winner == Red'));
    const { best, isUnique, cooks } = solved(asked, { budget: 60_000 });
    assert.deepEqual([best.low.toFraction(), best.high.toFraction(), isUnique], ['25/36', '25/36', false]);
    assert.match(written(asked, cooks[0].strategy), /Andras: try march .* -> Violent\.E\n\s+Xaphan: try march/);
  });

  it('leave a puzzle with no solution decided, with lines that are proved', () => {
    const { best, strategy } = solved(puzzleIn(puzzle(BOARD, 'winner == Red')), { budget: 60_000 });
    assert.deepEqual([best.low.toFraction(), best.high.toFraction(), strategy.isProved], ['25/36', '25/36', true]);
  });
});

describe('a card that reaches far', () => {
  const { scripts } = compileText(readFileSync(new URL('far-reaching.hell', import.meta.url), 'utf8'));
  const BEST = {
    Wings: ['by lengthening moves once for each of a list', '1'],
    'Wings for the rival': ['by doing that for a defender', '0'],
    Tithe: ['by taking a Favour that a far petition could spend', '0'],
    Curfew: ['by lasting until the next battle', '1'],
    'Lift the curse': ['by being discarded when a far piece is disbanded', '1'],
    'Keep the curse': ['by being discarded when one falls in battle', '31/67'],
    Panic: ['by lasting until a battle that has yet to start has ended', '1'],
    'War Horn': ['by granting an action that does so', '2/3'],
    Pledge: ['by remembering a piece that has marched off', '1/18'],
  };

  for (const [name, [how, chance]] of Object.entries(BEST)) {
    it(`${how}, is searched`, () => {
      const { best } = solved(scripts.find((each) => each.name === name));
      assert.deepEqual([best.low.toFraction(), best.high.toFraction()], [chance, chance]);
    });
  }
});

describe('a battle of three sides, far from the goal', () => {
  it('still makes a move of the faction that the solver has to choose', () => {
    const lines = `player Green { place 1 legion at Limbo.A }
player Blue { place 1 legion at Limbo.A }
player Red { favours 1\nplace 1 legion at Fraud.E\nplace 1 legion at Limbo.A }
opponents default
solution { petition phase { Red: petition Fraud.E } }
expect unique`;
    const { cooks } = solved(puzzleIn(puzzle(lines, 'Fraud.E.controller == Red')));
    assert.deepEqual(
      cooks.flatMap(({ spared }) => spared.map(({ deed }) => deed.verb)),
      ['side'],
    );
  });
});
