import assert from 'node:assert/strict';
import { runScript } from '../../../server/app/run-script.ts';
import { candidateMoves, refusalsOf } from '../../../server/engine/legality.ts';
import { eventInWords } from '../../../server/render/play/events.ts';
import { questionOf } from '../../../server/render/play/questions.ts';
import { illegalMove } from '../../../server/render/play/refusals.ts';
import { recordedGames } from '../../source/games.ts';
import { compileText } from '../../support/compile-text.ts';

function assertWhole(text) {
  assert.doesNotMatch(text, /undefined|null|NaN|\[object| {2}|^\s|\s$|^$/);
}

describe('the words for random games', () => {
  it('tell each event, and ask each question', () => {
    for (const { start, events, asked } of recordedGames()) {
      for (const event of events) assertWhole(eventInWords(start.table, event));
      for (const { state, decision } of asked) assertWhole(questionOf(state, decision));
    }
  });

  it('explain each illegal candidate', () => {
    const messages = recordedGames()[0].asked.flatMap(({ state, decision }) =>
      candidateMoves(state, decision).flatMap((move) => {
        const refusals = refusalsOf(state, decision, move);
        return refusals.length === 0 ? [] : [illegalMove(state, decision, move, refusals)];
      }),
    );
    assert.notEqual(messages.length, 0);
    for (const message of messages) Object.values(message).forEach(assertWhole);
  });
});

describe('a march with no piece to make it', () => {
  const reasonFor = (moves) => {
    const { scripts, source } = compileText(
      `scenario "March" {\nplayer Red { daemons Baal\nplace 1 legion at Limbo.A }\naction phase {\n${moves}\n}\n}`,
    );
    return runScript(scripts[0], { source }).failures[0].explanation;
  };

  it('names the place, and does not take it for the piece', () => {
    assert.match(reasonFor('Baal: march 1 legion Limbo.B -> Limbo.C'), /needs 1 such piece at Limbo\.B, and Red has 0/);
    const twice = 'Baal: march 1 legion Limbo.A -> Limbo.B\nBaal: march 1 legion Limbo.B -> Limbo.C';
    assert.match(reasonFor(twice), /That piece at Limbo\.B has already moved/);
  });
});
