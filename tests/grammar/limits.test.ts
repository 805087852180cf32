import assert from 'node:assert/strict';
import { MAX_CHAIN, MAX_FILE_LENGTH, MAX_NESTING, MAX_PROBLEMS, MAX_TOKENS } from '../../grammar/limits.ts';
import { walk } from '../../grammar/walk.ts';
import { format, parse } from '../../server/compiler/syntax.ts';
import { inPhase, parseCleanly } from './support.ts';

const inDefine = (text) => `define a {\n${text}\n}\n`;
const value = (text) => inDefine(`let x = ${text}`);

const NESTINGS = {
  parentheses: (n) => value(`${'('.repeat(n)}1${')'.repeat(n)}`),
  'parentheses on many lines': (n) => value(`${'(\n'.repeat(n)}1${')\n'.repeat(n)}`),
  lists: (n) => value(`${'['.repeat(n)}${']'.repeat(n)}`),
  calls: (n) => value(`${'max('.repeat(n)}1${')'.repeat(n)}`),
  blocks: (n) => inDefine(`${'if x {\n'.repeat(n)}${'}\n'.repeat(n)}`),
  not: (n) => value(`${'not '.repeat(n)}x`),
  minus: (n) => value(`${'-'.repeat(n)}1`),
  where: (n) => value(`${'legions where '.repeat(n)}x`),
  your: (n) => value(`${'your ('.repeat(n / 2)}x${')'.repeat(n / 2)}`),
  test: (n) => value(`${'test '.repeat(n)}1`),
  roll: (n) => value(`${'roll '.repeat(n)}1${' dice'.repeat(n)}`),
  conditionals: (n) => value(`${'if a then b else '.repeat(n)}c`),
};

const CHAINS = {
  sums: (n) => value(`1${' + 1'.repeat(n)}`),
  dots: (n) => value(`a${'.b'.repeat(n)}`),
  'else if': (n) => inDefine(`if a { }${' else if a { }'.repeat(n)}`),
  'else if in a script': (n) => inPhase(`if a { }${' else if a { }'.repeat(n)}`),
  'sums in sums': (n) => value(`${'('.repeat(10)}1${`${' + 1'.repeat(n / 10)})`.repeat(10)}`),
};

function assertRefused(text, code, limit) {
  const { problems, refused, file } = parse(text);
  assert.deepEqual([refused, file.declarations, problems.map((problem) => problem.code)], [true, [], [code]]);
  assert.ok(problems[0].title.includes(limit), problems[0].title);
  assert.equal(problems[0].explanation ?? problems[0].hint, undefined);
}

describe('limits of the grammar', () => {
  for (const [name, make] of Object.entries(NESTINGS)) {
    it(`takes deep ${name}, and refuses them past the limit`, () => {
      parseCleanly(make(MAX_NESTING - 2));
      assertRefused(make(name === 'parentheses' ? 100_000 : 10_000), 'too-deep', `${MAX_NESTING} levels`);
    });
  }

  for (const [name, make] of Object.entries(CHAINS)) {
    it(`takes long ${name}, and refuses them past the limit`, () => {
      parseCleanly(make(MAX_CHAIN));
      assertRefused(make(MAX_CHAIN + 10), 'too-deep', `${MAX_CHAIN} steps`);
    });
  }

  it('refuses deep nesting outside any statement', () => {
    for (const opener of ['(', '[', '{', 'wibble {\n'])
      assertRefused(opener.repeat(100_000), 'too-deep', `${MAX_NESTING} levels`);
  });

  it('walks and formats the deepest tree that it takes', () => {
    const deepest = `let x = ${'max('.repeat(MAX_NESTING - 2)}1${' + 1'.repeat(MAX_CHAIN)}${')'.repeat(MAX_NESTING - 2)}`;
    const text = inDefine(`if a { }${' else if a { }'.repeat(MAX_CHAIN - 1)} else if a { ${deepest} }`);
    let depth = 0;
    walk(parseCleanly(text).file, (_, ancestors) => (depth = Math.max(depth, ancestors.length)));
    assert.ok(depth > 3 * MAX_CHAIN && depth < 1000);
    assert.notEqual(format(text), text);
  });

  it('takes long lists', () => {
    const [phase] = parseCleanly(inPhase(`draws ${'Limbo.A, '.repeat(5000)}1`)).file.declarations[0].body.lines;
    assert.equal(phase.body.lines[0].picks.length, 5001);
  });

  it('refuses a file that is too large', () => {
    parseCleanly(' '.repeat(MAX_FILE_LENGTH));
    assertRefused(' '.repeat(MAX_FILE_LENGTH + 1), 'file-too-large', '5,000,000');
    assertRefused('x '.repeat(MAX_TOKENS + 1), 'file-too-large', '1,200,000');
  });

  it('refuses a picture, and text in UTF-16', () => {
    assertRefused('\ufffdPNG\r\n\u001a\n\0\0\0\rIHDR', 'not-text', 'UTF-8');
    assertRefused(Buffer.from('\ufeffarcana "A" { }', 'utf16le').toString(), 'not-text', 'UTF-8');
  });

  it('stops listing problems after very many', () => {
    const { problems } = parse('wibble\n'.repeat(2 * MAX_PROBLEMS));
    assert.deepEqual([problems.length, problems.at(-1).code], [MAX_PROBLEMS + 1, 'too-many-problems']);
  });
});
