import assert from 'node:assert/strict';
import fc from 'fast-check';
import { KINDS, OPERATORS, RESERVED_WORDS, softKeywords } from '../../grammar/lexer/vocabulary.ts';
import { quote, writeName } from '../../grammar/quoting.ts';
import { childrenOf, namesOf, walk } from '../../grammar/walk.ts';
import { format, keywordsAt, parse } from '../../server/compiler/syntax.ts';
import { EVERY_FORM, inEffect, inPhase, inScenario, meaningOf, parseCleanly } from './support.ts';

// For a long run: FUZZ_RUNS=50000 FUZZ_SEED=7 npx mocha --timeout 0 tests/grammar/fuzz.test.ts
const OPTIONS = { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: Number(process.env.FUZZ_SEED ?? 1) };

const SIGNS = [
  ...OPERATORS,
  ...'{}()[],:."“”„«»\'\\#;!→',
  '->',
  '//',
  '/*',
  '*/',
  '/* a */',
  '/* a\n b */',
  '// a\n',
  '\n',
  '\r\n',
  '\r',
  '\t',
];
const fragment = fc.oneof(
  fc.constantFrom(...softKeywords(), ...KINDS, ...RESERVED_WORDS),
  fc.constantFrom(...SIGNS),
  fc.constantFrom('x', 'Limbo.A', '"A"', '“B”', '3', '2nd', '12.5%', '2d6', 'Zoë', '😈', '\ud83d'),
);

const DECLARATIONS = EVERY_FORM.split('\n\n');
const WRAPPERS = [
  (text) => text,
  inEffect,
  inScenario,
  inPhase,
  (text) => inPhase(`Baal: ${text}`),
  (text) => inEffect(`let x = ${text}`),
];

const soup = fc
  .tuple(fc.constantFrom(...WRAPPERS), fc.array(fragment, { maxLength: 25 }), fc.constantFrom(' ', ' ', ''))
  .map(([wrap, fragments, glue]) => wrap(fragments.join(glue)));

const mutated = fc
  .tuple(
    fc.oneof(fc.constantFrom(...DECLARATIONS), fc.constantFrom(...DECLARATIONS.filter((text) => text.length > 500))),
    fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.option(fragment)), { minLength: 1, maxLength: 4 }),
  )
  .map(([text, edits]) => {
    const words = text.split(/(?<=[\s.(])/);
    for (const [place, count, added] of edits)
      words.splice(place % (words.length + 1), count, added === null ? '' : `${added} `);
    return words.join('');
  });

/** A file that parses, with its spacing, line breaks and comments changed at random. */
const respaced = fc
  .tuple(fc.constantFrom(...DECLARATIONS), fc.array(fc.nat(40), { minLength: 1, maxLength: 60 }))
  .map(([text, picks]) => {
    let count = 0;
    const pick = (choices, usual) => choices[picks[count++ % picks.length]] ?? usual;
    return text.replace(/"(?:\\.|[^"\n])*"|\/\/.*\n|\/\*.*?\*\/|\n *| (?=\{|else)|(?<=[{,(]) ?| /g, (match, offset) => {
      if (/\S/.test(match)) return match;
      if (match.startsWith('\n') || /[{,(]/.test(text[offset - 1]) || text[offset + 1] === '{') {
        return pick(['\n', '\n\n\n\t', ' // a \n', '\n/* b */', '/* c\n */', '\n  // d\n\n'], match);
      }
      return pick(['   ', '\t', '\u00a0', ' /* e */'], match);
    });
  });

function assertSoundTree(text, { file, problems }) {
  for (const { start, end } of problems) assert.ok(start >= 0 && start <= end && end <= text.length);
  walk(file, (node) => {
    for (const part of [...childrenOf(node), ...namesOf(node).map(({ name }) => name)]) {
      assert.ok(
        node.start <= part.start && part.start <= part.end && part.end <= node.end,
        `${part.kind} in ${node.kind}`,
      );
    }
    if (node.broken || node.incomplete || node.kind === 'missing') assert.notEqual(problems.length, 0);
  });
}

function assertSoundFormat(text, parsed) {
  const formatted = format(text);
  if (parsed.problems.length > 0) return assert.equal(formatted, text);
  const reparsed = parseCleanly(formatted);
  const commentsOf = (source, { comments }) => comments.map(({ start, end }) => source.slice(start, end).trimEnd());
  assert.deepEqual(meaningOf(reparsed.file), meaningOf(parsed.file));
  assert.deepEqual(commentsOf(formatted, reparsed), commentsOf(text, parsed));
  assert.equal(format(formatted), formatted);
}

function assertSound(text) {
  const parsed = parse(text);
  assertSoundTree(text, parsed);
  assertSoundFormat(text, parsed);
}

describe('any text gets a sound tree, and formatting keeps its meaning and its comments', () => {
  it('random characters', () => fc.assert(fc.property(fc.string({ unit: 'binary' }), assertSound), OPTIONS));
  it('random words and signs', () => fc.assert(fc.property(soup, assertSound), OPTIONS));
  it('mutated files', () => fc.assert(fc.property(mutated, assertSound), OPTIONS));

  it('files with other spacing, which all parse', () => {
    const check = (text) => {
      assertSoundFormat(text, parseCleanly(text));
      assert.doesNotMatch(format(text), /\t|\u00a0|\n\n\n| \n/);
    };
    fc.assert(fc.property(respaced, check), OPTIONS);
  });

  it('files that are cut short, as while typing', () => {
    const check = (length) => {
      assertSound(EVERY_FORM.slice(0, length));
      for (const { keyword } of keywordsAt(EVERY_FORM, length)) assert.match(keyword, /^[a-z ]+$/i);
    };
    fc.assert(fc.property(fc.noBias(fc.nat(EVERY_FORM.length)), check), { ...OPTIONS, numRuns: OPTIONS.numRuns / 4 });
  });
});

describe('quoting', () => {
  it('writes any text and any name so that it reads back the same', () => {
    const anyText = fc
      .array(fc.oneof(fragment, fc.constantFrom(' ', 'n'), fc.string()))
      .map((parts) => parts.join('').replace(/\r\n?/g, '\n'));
    const check = (text) => {
      const [daemon] = parseCleanly(`daemon ${writeName(text)} { flavour ${quote(text)} }`).file.declarations;
      assert.deepEqual([daemon.name.text, daemon.body.lines[0].text.text], [text, text]);
    };
    fc.assert(fc.property(anyText, check), OPTIONS);
  });
});
