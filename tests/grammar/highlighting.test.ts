import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { EVERY_FORM, parseCleanly } from './support.ts';

const readJson = (name) => JSON.parse(readFileSync(new URL(`../../grammar/${name}`, import.meta.url), 'utf8'));

describe('highlighting', () => {
  let grammar;

  before(async () => {
    await oniguruma.loadWASM(
      readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')),
    );
    const registry = new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      loadGrammar: async () => readJson('hell.tmLanguage.json'),
    });
    grammar = await registry.loadGrammar('source.hell');
  });

  /** The innermost scope of each character. */
  function scopesOf(text) {
    let state = textmate.INITIAL;
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return Array.from({ length: line.length + 1 }, (_, column) =>
        tokens.findLast((token) => token.startIndex <= column).scopes.at(-1),
      );
    });
  }

  it('agrees with the parser on every keyword, number, text and comment', () => {
    const expectedScopes = { Quoted: /^string/, Number: /^constant.numeric/, Dice: /^constant.numeric.dice/ };
    for (const text of [EVERY_FORM, EVERY_FORM.toUpperCase()]) {
      const { tokens, comments } = parseCleanly(text);
      const scopes = scopesOf(text);
      const wrong = tokens.filter((token) => {
        const expected =
          token.role === 'keyword' && token.terminal !== '.'
            ? /^(keyword|storage|support|constant|punctuation)/
            : expectedScopes[token.terminal];
        return expected && !expected.test(scopes[token.start]);
      });
      assert.deepEqual(
        wrong.map(({ start }) => text.slice(start, text.indexOf('\n', start))),
        [],
      );
      for (const { start, end } of comments) assert.match(`${scopes[start]} ${scopes[end - 1]}`, /^comment\S* comment/);
    }
  });

  const cases = [
    ['daemon |Zoë {', 'entity.name.type'],
    ['  |Place: atone', 'entity.name.tag.actor'],
    ['  Place: |atone', 'keyword.other.move'],
    ['  expect Red.|souls == 3', 'variable.other.property'],
    ['  expect |count(legions) == 3', 'entity.name.function'],
    ['  destroy |tor', 'source'],
    ['  destroy é|to', 'source'],
    ['  destroy x|2', 'source'],
    ['  hand „A // |b“', 'string.quoted.double'],
    ['  hand “A”, |b', 'source'],
    ['  hand "never closed\n  |souls 3', 'keyword.other.statement'],
    ['/* a\n|cost 3 */', 'comment.block'],
  ];
  for (const [marked, scope] of cases) {
    it(`shows ${JSON.stringify(marked)} as ${scope}`, () => {
      assert.equal(scopesOf(marked.replace('|', ''))[marked.indexOf('|')], `${scope}.hell`);
    });
  }
});

describe('language configuration', () => {
  const { wordPattern, indentationRules } = readJson('language-configuration.json');

  it('selects a whole name in any script', () => {
    assert.deepEqual('Zoe\u0308.on_earth+Вий😈'.match(new RegExp(wordPattern.pattern, `g${wordPattern.flags}`)), [
      'Zoe\u0308',
      'on_earth',
      'Вий😈',
    ]);
  });

  it('indents after a line that opens a block', () => {
    const opensBlock = (line) => new RegExp(indentationRules.increaseIndentPattern).test(line);
    assert.deepEqual(['effect {', 'effect { // why', 'effect { }', '// effect {'].map(opensBlock), [
      true,
      true,
      false,
      false,
    ]);
  });
});
