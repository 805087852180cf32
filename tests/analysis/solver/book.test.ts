import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { pageKey, writeBook } from '../../../server/analysis/timeline/book.ts';
import { Coach } from '../../../server/analysis/timeline/coach.ts';
import { playByHand } from '../../../server/analysis/timeline/hand-play.ts';
import { keyOf } from '../../../server/analysis/timeline/move-keys.ts';
import { openWorkspace } from '../../../server/app/disk.ts';
import { packagePath } from '../../../server/app/package-root.ts';
import { playView } from '../../../server/render/board/play-view.ts';
import { compileText } from '../../support/compile-text.ts';

const FILE = packagePath('scenarios', 'puzzles', '1-easy.hell');
const puzzlesOf = () => openWorkspace().tryOut(FILE, readFileSync(FILE, 'utf8')).puzzles;

function playedAtRandom(coach, picks, seed) {
  const replay = {
    subject: coach.puzzle,
    options: { bots: [], rollsDice: true, seed },
    checkpoint: () => undefined,
    coach,
  };
  let played = playByHand({ ...replay, answers: [] });
  for (let at = 0; played.prompt.kind === 'decision'; at++) {
    const { moves } = played.prompt;
    const value = keyOf(moves[(picks[at] ?? 0) % moves.length]);
    played = playByHand({ ...replay, answers: [...played.answers, { value, byHand: true }] });
  }
  return played;
}

describe('a puzzle’s book', () => {
  const [written, read] = [puzzlesOf(), puzzlesOf()];

  for (const [at, puzzle] of read.entries()) {
    it(`grades "${puzzle.name}" as a fresh search does, though it was written from another compilation`, () => {
      const book = JSON.parse(JSON.stringify(writeBook(written[at])));
      const [learned, unlearned] = [new Coach(puzzle, book), new Coach(puzzle, {})];
      const gist = (grade) => [
        grade.kind,
        grade.made?.move,
        ...[grade.before, grade.after].map((each) => each?.high.toFraction()),
      ];
      const agrees = (picks, seed) => {
        const { choosings } = playedAtRandom(learned, picks, seed);
        assert.ok(pageKey(choosings[0].state) in book);
        assert.deepEqual(gist(learned.grade(choosings)), gist(unlearned.grade(choosings)));
      };
      fc.assert(fc.property(fc.array(fc.nat(40), { minLength: 4, maxLength: 4 }), fc.nat(), agrees), {
        seed: 1,
        numRuns: 25,
      });
    });
  }
});

describe('a puzzle in which dice come before the first choice', () => {
  const file = compileText(`puzzle "Hit and run" {
  player Red { place 1 legion at Greedy.A }
  neutral { place 2 legions at Greedy.A }
  solver Red
  start combat phase
  stop after combat phase
  goal count(legions of Red) == 1 and count(legions) <= 2
}`);
  const promptAfter = (...faces) => {
    const [subject] = file.puzzles;
    const answers = faces.map((value) => ({ value, byHand: true }));
    const options = { bots: [], rollsDice: false, seed: 1 };
    const replay = { subject, options, answers, checkpoint: () => undefined, coach: new Coach(subject, {}) };
    return playView(playByHand(replay), replay, file).prompt;
  };

  it('is not solved by a reader whom they leave no choice', () => {
    const { grade, detail } = promptAfter(1, 6, 1, 6);
    assert.deepEqual([grade, detail], ['untried', 'Chance ended it before you had a choice. Try again.']);
  });

  it('offers no answer that would stand for moves which the coach never sees', () => {
    assert.deepEqual(
      promptAfter(1, 1, 1).moves.map(({ label }) => label),
      ['Stay at Greedy.A', 'Flee from Greedy.A'],
    );
  });
});
