import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { PAPERS } from '../../../server/render/print/paper.ts';
import { puzzlePages } from '../../../server/render/print/puzzle-sheet.ts';
import { puzzleSheetOf } from '../../../server/render/print/puzzle-words.ts';
import { textsIn } from '../drawing/texts.ts';

const PUZZLE = `arcana "Zap" {
  cost 1
  target victim: legion
  effect { destroy victim }
  text "Destroy a legion."
}

puzzle "Short work" {
  player Red {
    souls 1
    daemons Baal
    hand "Zap"
    place 1 legion at Limbo.A
  }
  player Blue { place 1 legion at Limbo.B }
  solver Red
  start action phase
  stop after end phase
  goal winner == Red
  hint "Travel light."
  solution {
    action phase {
      if Red.souls > 0 { Baal: try march 1 legion Limbo.A -> Limbo.B }
    }
  }
}`;

function sheet() {
  const file = compileText(PUZZLE);
  return puzzleSheetOf(file.puzzles[0], file);
}

const wordsOn = (page) =>
  textsIn(page.shapes)
    .map(({ text }) => text)
    .join(' ')
    .replace(/ +/g, ' ');

describe('a puzzle sheet', () => {
  it("gives the author's claims in words", () => {
    const file = compileText(PUZZLE.replace('  hint', '  expect best == 5/6\n  expect not unique\n  hint'));
    assert.deepEqual(puzzleSheetOf(file.puzzles[0], file).remarks, [
      'The author states: the best chance is 5/6; the solution is not unique.',
    ]);
  });

  it('lists the links and walls, and explains their signs', () => {
    const works = 'variant "Works" {\nlink Limbo.A and Fraud\nwall between Limbo.A and Limbo.E\n}\n';
    const file = compileText(works + PUZZLE.replace('  solver', '  variant "Works"\n  solver'));
    const [front] = puzzlePages(PAPERS.a4, puzzleSheetOf(file.puzzles[0], file)).map(wordsOn);
    assert.match(front, /Link Wall.*Links\W+Limbo.A to all of Fraud.*Walls\W+between Limbo.A and Limbo.E/);
  });

  it('has all that a solver needs on the front, and the solution only on the back', () => {
    const [front, back, ...others] = puzzlePages(PAPERS.a4, sheet()).map(wordsOn);
    const wanted = [
      'Red to play',
      'The winner is Red.',
      'holds Zap',
      'Baal (Red, 4 Skulls',
      'Destroy a legion.',
      'Travel light.',
    ];
    for (const words of wanted) assert.ok(front.includes(words), words);
    assert.doesNotMatch(front, /march/);
    assert.equal(
      back,
      'Solution: Short work Action Phase If Red.souls > 0: Baal: march 1 legion Limbo.A → Limbo.B, if possible',
    );
    assert.deepEqual(others, []);
  });

  it('keeps the solution on the back of a sheet when the position runs over', () => {
    const position = Array(40).fill({ lead: 'Card', text: 'Words.' });
    const pages = puzzlePages(PAPERS.letter, { ...sheet(), position }).map(wordsOn);
    assert.deepEqual(
      pages.map((words) => words.split(' ')[0]),
      ['Short', 'Card:', '', 'Solution:'],
    );
  });
});
