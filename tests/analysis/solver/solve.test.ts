import assert from 'node:assert/strict';
import { openWorkspace } from '../../../server/app/disk.ts';
import { packagePath } from '../../../server/app/package-root.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { puzzleSheetOf } from '../../../server/render/print/puzzle-words.ts';
import { bestMove } from '../../../server/analysis/solver/defence.ts';
import { isExact } from '../../../server/analysis/solver/position.ts';
import { defaultMove } from '../../../server/engine/legality.ts';
import { pendingDecision } from '../../../server/engine/model/decisions.ts';
import { Play } from '../../../server/engine/play.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { oneShort, puzzleIn, solved, written } from './support.ts';

const MARCH = 'action phase { Baal: march 1 legion Gluttonous.D -> Gluttonous.E }';
const PETITION = 'petition phase { Red: try petition Gluttonous.E }';
const GARRISON = 'player Blue { place 1 legion at Gluttonous.E }';
const SMITE = 'player Red { hand "Smite" }\nplayer Blue { hand "Nay" }';

function bestOf(text: string): string {
  const { best } = solved(puzzleIn(text));
  assert.ok(isExact(best));
  return best.low.toFraction();
}

function cooksOf(lines: string, solution: string, course?: string): string[] {
  const puzzle = puzzleIn(oneShort(`${lines}\nsolution {\n${solution}\n}\nexpect unique`, course));
  const { solution: judged, isUnique, cooks } = solved(puzzle);
  assert.equal(judged.reachesBest, true);
  assert.equal(isUnique, cooks.length === 0);
  return cooks.map(({ strategy }) => written(puzzle, strategy));
}

describe('the best chance', () => {
  it('is the exact chance of a battle that may go on for ever', () => {
    assert.equal(bestOf(oneShort(GARRISON)), '85/121');
  });

  it('is against the best defence, unless the opponents give default answers', () => {
    const course = 'start action phase\nstop after action phase\ngoal count(legions of Blue) == 0';
    assert.equal(bestOf(oneShort(`${GARRISON}\n${SMITE}`, course)), '1/2');
    assert.equal(bestOf(oneShort(`${GARRISON}\n${SMITE}\nopponents default`, course)), '1');
  });

  it('has every other player defend', () => {
    const course = 'start action phase\nstop after action phase\ngoal count(legions of Blue) == 0';
    assert.equal(
      bestOf(oneShort(`${GARRISON}\nplayer Red { hand "Smite" }\nplayer Green { hand "Nay" }`, course)),
      '1/2',
    );
  });

  it('counts endless play as a miss', () => {
    const ward = `hell "Stalemate" {
      event permanent hell { before destroyed x: legion { prevent }
        forbid flee for pieces }
      phenomenon { }
      place Limbo.A
    }\n`;
    const lines = `${GARRISON}\npermanent "Stalemate"\nplayer Red { place 1 legion at Gluttonous.E }`;
    assert.equal(
      bestOf(ward + oneShort(lines, 'start combat phase\nstop after end phase\ngoal Red.favours == 1')),
      '0',
    );
  });

  it('plays into the next turn for a `stop` that comes before `start` in the turn', () => {
    assert.equal(
      bestOf(oneShort('', 'start end phase\nstop after soul phase\ngoal turn == 3 and Red.souls == 15')),
      '1',
    );
  });

  it('is for a solver in any seat', () => {
    const text = oneShort(
      'player Blue { daemons Ashtaroth }',
      'start action phase\nstop after action phase\ngoal count(legions of Red) == 0',
    );
    assert.equal(bestOf(text.replace('solver Red', 'solver Blue')), '1');
  });
});

describe('a cook', () => {
  const ONE_SKULL = 'player Red { daemons Paymon }';

  it('is not the same move by another daemon', () => {
    const course = 'start action phase\nstop after action phase\ngoal count(legions of Blue) == 0';
    const lines = `${GARRISON}\nplayer Red { daemons Paymon\nhand "Smite" }`;
    assert.deepEqual(cooksOf(lines, 'action phase { Baal: cast "Smite" on legion of Blue }', course), []);
  });

  it('is not the same march by another route, but is a relay of two marches', () => {
    const course = 'start action phase\nstop after action phase\ngoal count(legions at Lustful.E) == 1';
    const march = 'action phase { Baal: march 1 legion Gluttonous.D -> Lustful.D -> Lustful.E }';
    assert.deepEqual(cooksOf('', march, course), []);
    assert.match(cooksOf(ONE_SKULL, march, course)[0], /Baal: march.*\n.*Paymon: march/);
  });

  it('is not the same move with another bribe', () => {
    const convert = 'action phase { Baal: convert legion of Blue at Gluttonous.E bribing 4 }';
    assert.deepEqual(cooksOf(`${GARRISON}\nplayer Red { souls 4 }`, `${convert}\n${PETITION}`), []);
  });

  it('is found however briefly the solution names its target', () => {
    const solution = `action phase { Baal: convert legion bribing 3 }\n${PETITION}`;
    assert.deepEqual(cooksOf(`${GARRISON}\nplayer Red { souls 3 }`, solution), []);
    assert.equal(cooksOf(`${GARRISON}\nplayer Red { souls 3\ndaemons Paymon\nhand "Smite" }`, solution).length, 1);
  });

  it('is one legion, where the solution marches two', () => {
    const [cook] = cooksOf(
      'player Red { place 1 legion at Gluttonous.D }',
      `${MARCH.replace('1 legion', '2 legions')}\n${PETITION}`,
    );
    assert.match(cook, /march 1 legion Gluttonous.D -> Gluttonous.E/);
  });

  it('is the solution itself, less a move that does nothing', () => {
    const [cook] = cooksOf(ONE_SKULL, `${MARCH.replace(' }', '\nPaymon: atone }')}\n${PETITION}`);
    assert.doesNotMatch(cook, /atone/);
  });

  it('is not the leaving out of a default that the solution spells out', () => {
    assert.deepEqual(cooksOf('', `${MARCH.replace(' }', '\nBaal: halt\nBaal: finish }')}\n${PETITION}`), []);
  });

  it('is not a smaller amount of extra pay', () => {
    const course = 'start summoning phase\nstop after summoning phase\ngoal Sulla.extra_pay >= 2';
    const lines = 'player Red { souls 3\nplace Sulla at Gluttonous.A }';
    assert.deepEqual(cooksOf(lines, 'summoning phase { Red: pay Sulla 3 }', course), []);
  });
});

describe('a search that is cut short', () => {
  const puzzle = () =>
    puzzleIn(
      oneShort(
        `${GARRISON}\nsolution {\n${MARCH}\ncombat phase { Baal: try join battle at Gluttonous.E }\n${PETITION}\n}\nexpect unique`,
      ),
    );

  it('never calls a puzzle unique, nor gives bounds that miss the truth', () => {
    const { positions, best: truth, isUnique } = solved(puzzle());
    assert.equal(isUnique, true);
    for (const share of [0.001, 0.05, 0.2, 0.4, 0.6, 0.8]) {
      const { best, isUnique: verdict, isOutOfBudget } = solved(puzzle(), { budget: Math.ceil(positions * share) });
      assert.ok(
        isOutOfBudget && verdict === null && best.low.lte(truth.low) && best.high.gte(truth.high),
        `At ${share}`,
      );
    }
  });

  it('tells of its progress, and stops when that throws', () => {
    const told: number[] = [];
    const onProgress = (positions: number) => assert.ok(told.push(positions) < 2, 'cancelled');
    assert.throws(() => solved(puzzle(), { onProgress }), /cancelled/);
    assert.ok(told[1] > told[0]);
  });
});

describe('what a search leaves out, and what it leaves open', () => {
  it('does not pass over a far battle that never ends', () => {
    const units = 'unit Rock { attack 0 dice }\nunit Stone { attack 0 dice }\n';
    const far = 'neutral {\nplace 1 Rock at Limbo.A\nplace 1 Stone at Limbo.A\n}';
    assert.throws(() => solved(puzzleIn(units + oneShort(far))), { name: /Error/, fault: /loop|steps/ });
  });

  it('calls no part idle while the search for cooks is unfinished', () => {
    const puzzle = puzzleIn(`puzzle "Sulla makes a cook" {
      player Red {
        favours 1
        daemons Gomory
        place 1 legion at Wrathful.D
        place Sulla at Wrathful.D
      }
      player Blue { place 1 legion at Wrathful.E }
      solver Red
      start action phase
      stop after end phase
      goal Heretics.E.controller == Red
    }`);
    const { cooks, mayHaveMoreCooks, idle } = solved(puzzle, { advises: true, budget: 1500 });
    assert.deepEqual([cooks, mayHaveMoreCooks, idle.found], [[], true, []]);
  });

  it('refuses a standing order with several answers', () => {
    const text = oneShort('solution { action phase { Red: always choose 2, 3 } }');
    assert.throws(() => puzzleIn(text), /A standing order gives one answer/);
  });
});

describe('the defence in play by hand', () => {
  it('counters the spell that would reach the goal', () => {
    const puzzle = puzzleIn(
      oneShort(
        `${GARRISON}\n${SMITE}`,
        'start action phase\nstop after action phase\ngoal count(legions of Blue) == 0',
      ),
    );
    const state = createState(puzzle.setup);
    const play = new Play(state, { die: () => 1, pick: () => 0 });
    play.begin('action');
    play.advance();
    play.answer({ verb: 'cast', daemon: state.track[0].def, card: state.players[0].hand[0].def, targets: [] });
    while (pendingDecision(state)?.seat !== 1) play.finishPhase(defaultMove, 1);
    assert.equal(bestMove(puzzle, state).verb, 'counter');
  });

  it('counters even where that loses too, since it asks more of the solver, and the sheet says so', () => {
    const file = openWorkspace().compile(packagePath('scenarios', 'puzzles', '1-easy.hell'));
    const puzzle = file.puzzles.find(({ name }) => name === 'The last word');
    const state = createState(puzzle.setup);
    const play = new Play(state, { die: () => 1, pick: () => 0 });
    play.begin('action');
    play.advance();
    play.answer(puzzle.solution.phases[0].lines[0].move);
    while (pendingDecision(state)?.seat !== 1) play.finishPhase(defaultMove, 1);
    assert.equal(bestMove(puzzle, state).verb, 'counter');
    const { remarks } = puzzleSheetOf(puzzle, file, runScript(puzzle, { source: file.source }));
    assert.ok(remarks.includes('The defence that asks most of it: Blue: counter with "Overruled".'), remarks.join());
  });
});

describe('a choice among like pieces', () => {
  it('is no move, even where it is not the first of them', () => {
    const puzzle = puzzleIn(`arcana "Purge" {
  counter relic
  effect {
    choose victim from legions where it.relic == 0 by you.left
    destroy victim
  }
}
arcana "Nay" {
  timing reaction
  effect { cancel spell }
}
puzzle "Relic" {
  player Red { daemons Gomory\nhand "Purge" }
  player Blue { hand "Nay"\nplace 3 legions at Fraud.B }
  counter relic 1 on 2nd legion of Blue at Fraud.B
  solver Blue
  start action phase
  stop after action phase
  goal first(legions of Blue).relic == 0
  solution { action phase { Blue: try choose 2nd legion of Blue at Fraud.B } }
  expect unique
}`);
    const { solution, isUnique } = solved(puzzle);
    assert.deepEqual([solution.reachesBest, isUnique], [true, true]);
  });
});
