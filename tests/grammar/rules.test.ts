import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { offeredKeywords } from '../../grammar/keywords-at.ts';
import { Grammar } from '../../grammar/parse.ts';
import { EFFECT_FORMS, GRAMMAR } from '../../server/compiler/syntax.ts';
import { GRAMMAR_PAGE, grammarPage } from '../../tools/grammar-page.ts';
import { inEffect, meaningOf } from './support.ts';

function statementsOf(grammar, lines) {
  const { file, problems } = grammar.parse(inEffect(lines));
  assert.deepEqual(problems, []);
  return meaningOf(file.declarations[0].body.lines[0].body.lines);
}

describe('the rules', () => {
  it('pass Chevrotain’s validations', () => assert.ok('File' in GRAMMAR.validatedRules()));

  it('fail them when an effect takes the keyword of another statement', () => {
    const clashing = new Grammar([{ kind: 'repeatCard', form: 'repeat <subject:CARD>', example: 'repeat spell' }]);
    assert.throws(() => clashing.validatedRules(), /Ambiguous Alternatives/);
  });

  it('are those of docs/grammar.md', async () => {
    const page = readFileSync(GRAMMAR_PAGE, 'utf8');
    assert.equal(page, await grammarPage(), 'docs/grammar.md is stale. Run npm run grammar.');
  });
});

describe('an effect’s form', () => {
  const form = 'hurl <subject:X> <way=upward|downward> [toward <goal:PLACE>] [at <at:PLACE>]';
  const grammar = new Grammar([...EFFECT_FORMS, { kind: 'hurl', form, example: 'hurl victim upward' }]);
  const name = (text) => ({ kind: 'name', name: text });

  it('reads its own example', () => {
    for (const { kind, example } of EFFECT_FORMS) assert.equal(statementsOf(GRAMMAR, example)[0].kind, kind);
  });

  it('makes the rule and the node', () => {
    assert.deepEqual(statementsOf(grammar, 'hurl x downward\nhurl x upward toward y at z'), [
      { kind: 'hurl', subject: name('x'), way: 'downward' },
      { kind: 'hurl', subject: name('x'), way: 'upward', goal: name('y'), at: name('z') },
    ]);
  });

  it('makes the messages and the completions', () => {
    const [{ title, hint }] = grammar.parse(inEffect('hurl x')).problems;
    assert.deepEqual(
      [title, hint],
      ['Expected `upward` or `downward` after `x`', 'write it like this: `hurl victim upward`.'],
    );
    const text = inEffect('hurl x upward t');
    const offered = offeredKeywords(grammar, text, text.indexOf(' t\n') + 2).map(({ keyword }) => keyword);
    assert.deepEqual(offered, ['toward', 'at']);
  });

  it('takes no user’s name', () => {
    assert.deepEqual(grammar.parse('define hurl(toward: piece) { }').problems, []);
    assert.deepEqual(statementsOf(grammar, 'do hurl(toward)\nhurl upward upward toward hurl'), [
      { kind: 'do', name: 'hurl', args: [name('toward')] },
      { kind: 'hurl', subject: name('upward'), way: 'upward', goal: name('hurl') },
    ]);
  });
});
