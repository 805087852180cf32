import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { puzzleIn, solved } from './support.ts';

describe('a puzzle with a card that can be cast again and again', () => {
  it('keeps the scout no longer than others do, when the search is cut short', () => {
    const puzzle = puzzleIn(readFileSync(new URL('repeatable.hell', import.meta.url), 'utf8'));
    const { best } = solved(puzzle, { budget: 1 });
    assert.equal(best.high.valueOf(), 1);
  });
});
