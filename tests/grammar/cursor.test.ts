import assert from 'node:assert/strict';
import { nodePathAt } from '../../grammar/walk.ts';
import { keywordsAt, parse } from '../../server/compiler/syntax.ts';
import { inEffect, inPhase, inScenario } from './support.ts';

const atCursor = (marked) => [marked.replace('|', ''), marked.indexOf('|')];
const keywords = (marked) => keywordsAt(...atCursor(marked)).map(({ keyword }) => keyword);

function inTree(find, marked) {
  const [text, offset] = atCursor(marked);
  return find(parse(text).file, offset);
}

describe('the nodes at a cursor', () => {
  it('go from the file inward', () => {
    const kinds = inTree(nodePathAt, 'define a { give 1 + x| souls to you }').map((node) => node.kind);
    assert.deepEqual(kinds, ['file', 'define', 'block', 'give', 'quantity', 'binary', 'name']);
  });

  it('include a block that is never closed', () => {
    assert.equal(inTree(nodePathAt, 'define a {\n  destroy fo|').at(-1).name.text, 'fo');
  });
});

describe('the keywords at a cursor', () => {
  it('are those of the block', () => {
    assert.deepEqual(keywords(inPhase('|')), ['expect', 'show', 'dice', 'draws', 'if']);
    assert.ok(keywords('daemon A {\n  sk|').includes('skulls'));
    assert.ok(!keywords('arcana "A" { sk| }').includes('skulls'));
  });

  it('are those that go on with the line', () => {
    assert.deepEqual(keywords(inEffect('may | { }')), ['by', 'pay', 'once']);
    assert.deepEqual(keywords(inEffect('give 3 souls t|o you')), ['to']);
    assert.deepEqual(keywords(inPhase('Baal: pass |')), ['with', 'for']);
  });

  const hidden = {
    one: inEffect('choose | { }'),
    'by each': inEffect('choose bid from 0 to 3 |'),
    each: inEffect('choose bid from 0 to 3 by |'),
    with: inScenario('place 1 hellhound |'),
    dice: inPhase('Baal: march 1 handler with 4 |'),
    in: inEffect('if victim | { }'),
    'not in': inEffect('destroy legions where it.owner |'),
    'this card': inEffect('discard |'),
  };
  for (const [keyword, marked] of Object.entries(hidden))
    it(`include \`${keyword}\`, which a gate stands before`, () => assert.ok(keywords(marked).includes(keyword)));

  it('are none in quotes and in comments', () => {
    for (const marked of ['arcana "A |" { }', '// |', '/* \n| */']) assert.deepEqual(keywords(marked), []);
  });

  it('come with examples that parse', () => {
    const cards = ['arcana', 'hell', 'daemon', 'lieutenant', 'unit', 'circle', 'puzzle', 'expansion'].map(
      (kind) => `${kind} "A" {\n|\n}`,
    );
    const blocks = [
      '|',
      ...cards,
      ...['|', 'choose one { | }', 'table d6 { | }'].map(inEffect),
      ...['|', 'player Red { | }'].map(inScenario),
      inPhase('|'),
      inPhase('Baal: try |'),
    ];
    for (const marked of blocks) {
      const offered = keywordsAt(...atCursor(marked));
      assert.notEqual(offered.length, 0, marked);
      for (const { example } of offered) assert.deepEqual(parse(marked.replace('|', example)).problems, [], example);
    }
  });
});
