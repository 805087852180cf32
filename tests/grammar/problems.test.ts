import assert from 'node:assert/strict';
import { parse } from '../../server/compiler/syntax.ts';
import { assertSnapshot } from '../support/snapshot.ts';
import { inEffect, inPhase, inScenario, lineOf } from './support.ts';

const MISTAKES = {
  'unknown-keyword': [
    'arcna "A" { }',
    'arcana "A" {\n  efect { }\n}',
    'arcana "A" {\n  wibble 3 {\n    more\n  }\n}',
    inEffect('gvie 1 soul to you'),
    inEffect('take 1 soul form foe'),
    inEffect('x = 3'),
    inEffect('destroy x\nelse { }'),
    inPhase('Baal: mrach 1 legion Limbo.A -> Limbo.B'),
    inPhase('Baal: dance'),
    inPhase('nonsense'),
    inScenario('action phaze { }'),
  ],
  'misplaced-line': [
    'cost 3',
    'arcana "A" {\n  rank 3\n}',
    'arcana "A" {\n  give 1 soul to you\n}',
    inScenario('Baal: atone'),
    'setup "S" {\n  action phase\n}',
    'expansion "E" {\n  arcana "A" { }\n}',
  ],
  'missing-part': [
    'arcana { }',
    'arcana "A"',
    'arcana "A" {\n  cost\n}',
    'arcana "A" {\n  requires turn >=\n  effect { }\n}',
    'arcana "A" {\n  effect\n    destroy x\n  }\n}',
    'arcana "A" {\n  target spot\n}',
    inEffect('give 3 to you'),
    inEffect('give 3 souls'),
    inEffect('if x destroy y'),
    inEffect('destroy enemy'),
    inEffect('let x = max(1 2)'),
    inEffect('on destroyed legion { }'),
    inScenario('player Red {\n  daemons Baal,\n  souls 3\n}'),
    inScenario('player Red { souls many }'),
    inScenario('player Red { place 3 legions in Limbo.A }'),
    inScenario('action { }'),
    inPhase('Baal atone'),
    inPhase('Baal:'),
    inPhase('Baal: march 1 legion Limbo.A to Limbo.B'),
  ],
  'unexpected-text': [
    inScenario('player Red { souls 3 favours 1 }'),
    inScenario('player Red { controls Limbo.A Limbo.B }'),
    inPhase('dice 5 2'),
  ],
  'reserved-word': [
    inEffect('let card = 1'),
    inEffect('for legion in legions { }'),
    inScenario('player Test { }'),
    inEffect('let d6 = 1'),
  ],
  'wrong-operator': [inEffect('if x = 1 { }'), inEffect('if x && y { }'), inEffect('if x => 1 { }')],
  'wrong-quotes': [
    "arcana 'Rain of Fire' { }",
    'arcana Rain of Fire { }',
    inPhase('Baal: cast Rain of Fire on Limbo.A'),
    'arcana "A" {\n  flavour Bring an umbrella\n}',
  ],
  'unknown-character': [
    inEffect('destroy x; destroy y'),
    '# a note',
    inEffect('destroy @x'),
    inEffect('destroy \u0007x'),
    'daemon Andr\ufffd { }',
  ],
  'unclosed-brace': [
    'arcana "A" {\n  effect {\n    if x {\n      destroy y\n    destroy z\n  }\n}',
    'arcana "A" {\n  effect { destroy y\n  cost 1\n}',
    'arcana "A" {\ncost 1',
  ],
  'unclosed-bracket': [
    inEffect('let x = (1 + 2\ndestroy y'),
    inEffect('if count(legions > 2 { }'),
    inEffect('let x = [1,\n  2'),
  ],
  'unclosed-quote': ['arcana "A {\n  cost 1\n}', 'scenario "A from "B" { }', inScenario('player Red { hand "A }')],
  'unclosed-comment': ['/* a note'],
  'stray-brace': ['arcana "A" { }\n}', 'arcana "A" {\n  effect { }}\n  cost 1\n}'],
};

function describeProblem(text, { start, end, title, explanation, hint, replacement }) {
  const lines = text.slice(0, start).split('\n');
  const source = text.split('\n')[lines.length - 1].replace(/\p{Cc}/gu, '?');
  const marks = ' '.repeat(lines.at(-1).length) + '^'.repeat(end - start);
  const fix = replacement === undefined ? undefined : `Fix: ${JSON.stringify(replacement)}`;
  return [source, marks, title, explanation, hint && `Hint: ${hint}`, fix].filter(Boolean).join('\n');
}

describe('syntax problems', () => {
  for (const [code, texts] of Object.entries(MISTAKES)) {
    it(`${code}: each mistake gives one message, which says what to do`, () => {
      const messages = texts.map((text) => {
        const { problems } = parse(text);
        assert.deepEqual(
          problems.map((problem) => problem.code),
          [code],
          text,
        );
        return describeProblem(text, problems[0]);
      });
      assertSnapshot(import.meta.url, code, messages.join('\n\n'));
    });

    it(`${code}: hides no later declaration or mistake`, () => {
      for (const text of texts) {
        const longer = `${text}\ndaemon Later {\n  rank 1\n  stars\n}\n`;
        const { file, problems } = parse(longer);
        assert.equal(problems.length, 2, text);
        assert.equal(lineOf(longer, problems[1].start), lineOf(longer, longer.lastIndexOf('stars')), text);
        assert.equal(file.declarations.at(-1).body.lines[0].value.value, 1, text);
      }
    });
  }

  it('offers only replacements that mend the mistake', () => {
    for (const text of Object.values(MISTAKES).flat()) {
      const [{ start, end, replacement }] = parse(text).problems;
      if (replacement === undefined) continue;
      assert.deepEqual(parse(text.slice(0, start) + replacement + text.slice(end)).problems, [], text);
    }
  });
});
