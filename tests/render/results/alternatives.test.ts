import assert from 'node:assert/strict';
import { alternativesOf } from '../../../server/render/results/alternatives.ts';

describe('the outcomes of a move, in one line', () => {
  it('puts what always happens first, and hedges the rest', () => {
    const outcomes = [
      'Blue loses 2 legions · Red 7 → 3 souls',
      'Red 7 → 3 souls',
      'Blue loses 1 legion · Red 7 → 3 souls',
    ];
    assert.equal(alternativesOf(outcomes), 'Red 7 → 3 souls · maybe Blue loses 1 or 2 legions');
  });

  it('lists the amounts of a sure change in order', () => {
    assert.equal(alternativesOf(['Red 7 → 10 souls', 'Red 7 → 9 souls']), 'Red 7 → 9 or 10 souls');
  });

  it('hedges all when nothing may happen', () => {
    assert.equal(alternativesOf(['', 'Baal is incapacitated']), 'maybe Baal is incapacitated');
  });

  it('gives up on outcomes with little in common', () => {
    assert.equal(alternativesOf(['a · b · c', 'd · e']), null);
  });
});
