import assert from 'node:assert/strict';
import { globSync } from 'tinyglobby';
import { readFileSync } from 'node:fs';
import { GRAMMAR, parse } from '../../server/compiler/syntax.ts';
import { assertSnapshot } from '../support/snapshot.ts';
import { EVERY_FORM, inEffect, inPhase, inScenario, lineOf, meaningOf, parseCleanly } from './support.ts';

/** A node on one line, as `(kind field:value …)`. Each line of a block starts a new one. */
function outline(node, indent = '') {
  if (Array.isArray(node)) return `[${node.map((item) => outline(item, indent)).join(' ')}]`;
  if (typeof node !== 'object') return String(node);
  const { kind, ...fields } = node;
  if (kind === 'name') return node.name;
  if (kind === 'number') return node.digits + (node.percent ? '%' : '');
  if (kind === 'member') return `${outline(node.object)}.${node.member}`;
  if (kind === 'binary') return `(${outline(node.left)} ${node.operator} ${outline(node.right)})`;
  if (kind === 'unary') return `(${node.operator} ${outline(node.operand)})`;
  if (kind === 'block') return `{${node.lines.map((line) => `\n${indent}  ${outline(line, `${indent}  `)}`).join('')}}`;
  if (!kind && node.word) return node.word;
  const parts = Object.entries(fields).filter(([, value]) => value !== false && value?.length !== 0);
  return `(${[kind, ...parts.map(([field, value]) => `${field}:${outline(value, indent)}`)].filter(Boolean).join(' ')})`;
}

const statementsOf = (file) => file.declarations[0].body.lines[0].body.lines;
const outlineOf = (node) => outline(meaningOf(node));

describe('parse', () => {
  it('reads every form of the language', () => {
    assertSnapshot(import.meta.url, 'every form', parseCleanly(EVERY_FORM).file.declarations.map(outlineOf).join('\n'));
  });

  it('reads the acceptance files', () => {
    const files = globSync('../acceptance/**/*.hell', { cwd: import.meta.dirname, absolute: true });
    assert.ok(files.length >= 10);
    for (const file of files) assert.notEqual(parseCleanly(readFileSync(file, 'utf8')).file.declarations.length, 0);
  });

  it('reads a file with nothing in it', () => {
    for (const text of ['', '\ufeff', '\n\n', '// a note', '/* a\nnote */'])
      assert.deepEqual(parseCleanly(text).file.declarations, []);
  });

  it('gives the benchmark the same tree', () =>
    assert.deepEqual(GRAMMAR.bareParse(EVERY_FORM), parse(EVERY_FORM).file));

  const expressions = {
    '1 + 2 * 3 - 4': '((1 + (2 * 3)) - 4)',
    '-a * b': '((- a) * b)',
    '-a.b / 2 / 3': '(((- a.b) / 2) / 3)',
    'not a == b and c or d': '(((not (a == b)) and c) or d)',
    'a or b and not c in d': '(a or (b and (not (c in d))))',
    '7/2': '(7 / 2)',
    '12.5 %': '12.5%',
    '4633400233523029123456789 / 3': '(4633400233523029123456789 / 3)',
    'legions at a.b == c': '((selection what:legions at:a.b) == c)',
    'legions at a of b': '(selection what:legions of:b at:a)',
    'your legions where a or b': '(selection side:your what:legions where:(a or b))',
    '(legions where a) where b': '(filter source:(selection what:legions where:a) where:b)',
    'test a.b and c': '((test against:a.b) and c)',
    'roll a + 1 dice': '(roll count:(a + 1))',
    'if a then b else c + 1': '(conditional condition:a whenTrue:b whenFalse:(c + 1))',
    'top - hell * this': '(top - (hell * this))',
    'max(\n1,\n(2\n+ 3)\n)': '(call callee:max args:[1 (2 + 3)])',
    'a +\n// a note\n\nb': '(a + b)',
    'a\nand b': '(a and b)',
    'a +\ngive': '(a + give)',
  };
  for (const [text, expected] of Object.entries(expressions)) {
    it(`groups ${JSON.stringify(text)}`, () => {
      assert.equal(outlineOf(statementsOf(parseCleanly(inEffect(`let x = ${text}`)).file)[0].value), expected);
    });
  }

  it('gives positions in the text as it was saved', () => {
    const text = '\ufeffdefine 😈 {\r\n\tgive (1 + 2) * 3 souls to “Zoë”\r\n}';
    const [give] = parseCleanly(text).file.declarations[0].body.lines;
    assert.deepEqual(
      [give, give.keyword, give.quantity.amount, give.to].map(({ start, end }) => text.slice(start, end)),
      ['give (1 + 2) * 3 souls to “Zoë”', 'give', '(1 + 2) * 3', '“Zoë”'],
    );
  });
});

describe('recovery', () => {
  it('keeps what it could read of a broken line, and its block', () => {
    const [line] = statementsOf(parse(inEffect('for x in {\n  destroy x\n}')).file);
    assert.equal(outlineOf(line), '(for name:x list:(missing) body:{\n  (destroy subject:x)})');
    assert.deepEqual([line.broken, line.body.lines[0].broken], [true, false]);
  });

  it('does not let an unfinished line swallow the next statement', () => {
    const texts = [
      inEffect('let x = 1 +\ndestroy y'),
      inEffect('let x = max(1,\ndestroy y'),
      inPhase('Baal: march Limbo.A ->\nBaal: atone'),
      inScenario('player Red {\n  hand "A",\n  souls 3\n}'),
    ];
    for (const text of texts)
      assert.deepEqual(
        statementsOf(parse(text).file).map((line) => line.broken),
        [true, false],
        text,
      );
  });

  it('reports a mistake in a statement of several lines once', () => {
    assert.equal(parse(inEffect('let x = max(1 2,\n  3,\n  4\n)\ndestroy y')).problems.length, 1);
  });

  it('marks a block that lost a line', () => {
    const [card] = parse('arcana "A" {\n  wibble\n  effect { }\n}').file.declarations;
    assert.deepEqual([card.body.incomplete, card.body.lines[0].body.incomplete], [true, false]);
  });

  it('loses no statement, and gives one problem, where any one brace is left out', () => {
    const countLines = (file) => JSON.stringify(file).split('"broken"').length;
    const expected = countLines(parse(EVERY_FORM).file);
    for (const { index } of EVERY_FORM.matchAll(/\{$|\}$/gm)) {
      const text = `${EVERY_FORM.slice(0, index)} ${EVERY_FORM.slice(index + 1)}`;
      const { file, problems } = parse(text);
      assert.deepEqual([problems.length, countLines(file)], [1, expected], `line ${lineOf(text, index)}`);
    }
  });
});
