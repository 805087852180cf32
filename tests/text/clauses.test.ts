import assert from 'node:assert/strict';
import {
  allowed,
  isOrder,
  oneClause,
  opened,
  order,
  remark,
  spoken,
  states,
  together,
  withSharedSubjects,
} from '../../server/text/clauses.ts';
import { led } from '../../server/text/phrases.ts';

const thing = { ...led('it'), plural: false };
const you = { ...led('you'), plural: true };
const [draw, gain] = [order('draw', 'a card'), order('gain', '1 soul')];
const gets = (rest) => ({ ...states(thing, 'get', rest), shares: true });

describe('clauses', () => {
  it('have the mood that they were given, whatever their verb', () => {
    assert.equal(isOrder(order('bewitch', 'it')), true);
    assert.equal(isOrder(remark('gain what you can')), false);
    assert.equal(isOrder(opened(led('if', 'it is able'), gain)), false);
  });

  it('join with "and" only in one mood', () => {
    assert.equal(spoken(oneClause([draw, gain])), 'draw a card and gain 1 soul');
    assert.equal(spoken(oneClause([draw, states(thing, 'recover')])), 'draw a card, then it recovers');
    assert.equal(spoken(oneClause([])), 'nothing happens');
  });

  it('take "then" for a next step, but not after a condition or for what holds at once', () => {
    const clauses = [opened(led('if', 'it is able'), draw), opened(led('otherwise'), gain), draw];
    assert.equal(
      spoken(oneClause(clauses)),
      'if it is able, draw a card; otherwise, gain 1 soul; either way, draw a card',
    );
    const crowded = [gets('+1 Star and +1 Heart'), states(you, 'cannot', 'atone')];
    assert.equal(spoken(oneClause(crowded)), 'it gets +1 Star and +1 Heart; then you cannot atone');
    assert.equal(spoken(together(crowded)), 'it gets +1 Star and +1 Heart, and you cannot atone');
  });

  it('follow "may" with all their orders', () => {
    assert.equal(spoken(allowed(you, oneClause([draw, gain]))), 'you may draw a card and gain 1 soul');
  });

  it('share a subject in pairs', () => {
    const clauses = [gets('+1 Star'), gets('−1 Skull'), gets('+1 Heart')];
    assert.deepEqual(withSharedSubjects(clauses).map(spoken), ['it gets +1 Star and −1 Skull', 'it gets +1 Heart']);
  });
});
