import assert from 'node:assert/strict';
import { alternativesOf } from '../../../server/render/results/alternatives.ts';
import { counted } from '../../../server/text/english.ts';

const change = (text) => ({ text });
const amount = (opening, count, noun) => ({
  text: `${opening} ${counted(count, noun)}`,
  amount: { opening, count, noun },
});
const souls = (count) => amount('Red 7 →', count, 'soul');

describe('the outcomes of a move, in one line', () => {
  it('puts what always happens first, and hedges the rest', () => {
    const outcomes = [
      [amount('Blue loses', 2, 'legion'), souls(3)],
      [souls(3)],
      [amount('Blue loses', 1, 'legion'), souls(3)],
    ];
    assert.equal(alternativesOf(outcomes), 'Red 7 → 3 souls · maybe Blue loses 1 or 2 legions');
  });

  it('lists the amounts of a sure change in order', () => {
    assert.equal(alternativesOf([[souls(10)], [souls(9)]]), 'Red 7 → 9 or 10 souls');
  });

  it('hedges all when nothing may happen', () => {
    assert.equal(alternativesOf([[], [change('Baal is incapacitated')]]), 'maybe Baal is incapacitated');
  });

  it('gives up on outcomes with little in common', () => {
    assert.equal(alternativesOf([['a', 'b', 'c'].map(change), ['d', 'e'].map(change)]), null);
  });
});
