import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../server/app/package-root.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { compileText } from '../../support/compile-text.ts';
import { oneShort, puzzleIn, solved, written } from './support.ts';

const read = (...path) => readFileSync(packagePath('tests', 'acceptance', ...path), 'utf8');

function reportOf(text, name, options = {}) {
  const file = compileText(text);
  const script = file.scripts.find((each) => each.name === name);
  return runScript(script, { source: file.source, file, ...options });
}

const detailsOf = ({ lines }) => lines.flatMap(({ details = [] }) => details).join('\n');

describe('puzzles of a magazine’s size', () => {
  const magazine = read('magazine.hell');

  it('proves a long march unique', () => {
    assert.equal(
      reportOf(magazine, 'While they sleep').summary,
      'passed · best 100% · the solution reaches it · unique',
    );
  });

  it('refutes a written solution by itself, and offers the defence as a scenario that bears that out', () => {
    const { verdict, failures, best } = reportOf(magazine, 'The long march', { budget: 30_000 });
    const weak = failures.find(({ code }) => code === 'weak-solution');
    assert.equal(verdict, 'failed');
    assert.equal(weak.title, 'The solution never reaches the goal against this defence');
    assert.match(weak.explanation, /try march 1 legion .* -> Greedy\.E/);
    assert.equal(best.low, 0);
    const [{ text, location }] = weak.fixes;
    const inserted = magazine.slice(0, location.start) + text + magazine.slice(location.end);
    const shown = reportOf(inserted, 'The long march: the solution').lines.find(({ kind }) => kind === 'show');
    assert.equal(shown.label, '0%');
  });

  it('answers a defence with the flight that it leaves open, and then looks for a stronger defence', () => {
    const report = reportOf(magazine, 'The long march', { budget: 300_000 });
    assert.deepEqual([report.best.high, report.found], [5 / 36, { chance: 5 / 36, method: 'exact' }]);
    assert.match(detailsOf(report), /Red: try flee from Greedy\.E([^]*disband legion of Red at Wrathful\.E){2}/);
  });

  it('decides a full board with no defence, and finds its cook', () => {
    const report = reportOf(magazine, 'The Court of Corruption, unopposed', { advises: true, budget: 400_000 });
    assert.deepEqual(
      [report.best, report.found],
      [
        { low: 1, high: 1 },
        { chance: 1, method: 'exact' },
      ],
    );
    assert.match(
      detailsOf(report),
      /This cook does as well[^]*disband legion of Blue at Fraud\.E[^]*The search took [\d,]+ states/,
    );
  });
});

describe('the last turn of a real game', () => {
  it('is proved by the plan that is found for it', () => {
    assert.equal(reportOf(read('endings', 'ending-102.hell'), 'Unopposed').summary, 'passed · best 100%');
  });

  it('has close bounds where rare flights go on for ever', () => {
    const { best } = reportOf(read('endings', 'ending-107.hell'), 'Unopposed', { budget: 40_000 });
    assert.ok(best.low > 0.99 && best.low < 1 && best.high === 1, JSON.stringify(best));
  });

  it('tells of a plan and a defence while it searches, and never calls their chance best', () => {
    const told = [];
    const onProgress = ({ soFar }) => soFar && told.push(soFar.line.details.join('\n'));
    const report = reportOf(read('endings', 'ending-102.hell'), 'Defended', { budget: 5_000, onProgress });
    assert.deepEqual([report.verdict, report.best.low], ['unknown', 0]);
    assert.match(told[0], /^The best plan found:[^]*The strongest defence found against it:[^]*Against that defence/);
    assert.match(report.summary, /^unknown · best unknown, between 0% and .* against the strongest defence found$/);
    assert.match(detailsOf(report), /What makes the search large, most first:/);
  });
});

describe('a search that is not finished', () => {
  it('has close bounds on a battle from which both sides can flee', () => {
    const text = `puzzle "Hold the line" {
  player Red { place 3 legions at Greedy.A }
  player Blue { place 2 legions at Greedy.A }
  solver Red
  start combat phase
  stop after combat phase
  goal count(legions of Red) >= 2
}`;
    const { best } = reportOf(text, 'Hold the line', { budget: 100_000 });
    assert.ok(best.low > 0.85 && best.low < 0.935 && best.high > 0.935, JSON.stringify(best));
  });

  it('shows no plan that does worse than the written solution is proved to', () => {
    const text = readFileSync(new URL('long-solution.hell', import.meta.url), 'utf8');
    const { best, found } = reportOf(text, 'A long solution', { budget: 40_000 });
    assert.ok(best.low > 0.12 && found.chance >= best.low, JSON.stringify([best, found]));
  });
});

describe('a standing order', () => {
  const RETREAT = `puzzle "Retreat" {
  player Red { place 1 legion at Greedy.A }
  player Blue { place 1 legion at Greedy.A }
  opponents default
  solver Red
  start combat phase
  stop after combat phase
  goal any(legions of Red) and not any(legions of Red at Greedy.A)
`;

  it('says a strategy that flees after every round', () => {
    const puzzle = puzzleIn(`${RETREAT}}`);
    const { strategy } = solved(puzzle);
    assert.ok(strategy.isProved);
    assert.equal(written(puzzle, strategy), 'solution {\n  combat phase {\n    Red: always flee from Greedy.A\n  }\n}');
  });

  it('makes a solution that is unique, where one `try` falls short', () => {
    const verdictWith = (mode) => {
      const { solution, isUnique } = solved(
        puzzleIn(`${RETREAT}solution { combat phase { Red: ${mode} flee from Greedy.A } }\nexpect unique }`),
      );
      return [solution.reachesBest, isUnique];
    };
    assert.deepEqual(
      [verdictWith('always'), verdictWith('try')],
      [
        [true, true],
        [false, null],
      ],
    );
  });

  const CHASES = [
    [
      'which of a lieutenant’s two dice to prefer',
      'player Red { souls 1\ndaemons Gomory\nplace Sulla at Greedy.A\nplace 1 legion at Greedy.A }\nplayer Blue { place 1 legion at Greedy.A }\nstart action phase',
      /always escape to Gluttonous\.A\n\s+Red: always escape to Greedy\.A\n\s+}/,
    ],
    [
      'to flee from a battle, but not on arriving among enemies',
      'player Red { daemons Xaphan\nplace 1 legion at Greedy.A }\nplayer Blue { place 2 legions at Greedy.A }\nstart combat phase',
      /if here == Greedy\.B {\n\s+Red: always flee from Greedy\.B/,
    ],
  ];

  for (const [what, position, lines] of CHASES) {
    it(`says ${what}, in lines that pass when they are pasted`, () => {
      const opening = `puzzle "Chase" {\n${position}\nsolver Red\nstop after combat phase\ngoal any(legions of Red at Gluttonous.A)\n`;
      const puzzle = puzzleIn(`${opening}}`);
      const text = written(puzzle, solved(puzzle).strategy);
      assert.match(text, lines);
      assert.equal(solved(puzzleIn(`${opening}${text}\n}`)).solution.reachesBest, true);
    });
  }

  it('is passed over where it is illegal, in a scenario too', () => {
    const text = `scenario "Levy" {
  player Red { souls 10\ncontrols Limbo.A }
  summoning phase { Red: always raise legion at Limbo.A }
  expect count(legions of Red) == 3 and Red.souls == 1
}`;
    assert.equal(reportOf(text, 'Levy').verdict, 'passed');
  });
});

describe('advice on a cooked puzzle', () => {
  it('does not call the cook’s own legion idle', () => {
    const lines = `player Red { souls 3\ndaemons Gomory }\nplayer Blue { place 1 legion at Gluttonous.E }
solution {\naction phase { Baal: convert legion of Blue at Gluttonous.E bribing 3 }\npetition phase { Red: petition Gluttonous.E }\n}`;
    const { cooks, idle } = solved(puzzleIn(oneShort(lines)), { advises: true });
    assert.equal(cooks.length, 1);
    assert.deepEqual(idle.found, []);
  });
});
