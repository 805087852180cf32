import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { assertSnapshot } from '../support/snapshot.ts';

const FOLDER = packagePath('tests', 'acceptance');
const CORE = readFileSync(`${FOLDER}/core.hell`, 'utf8');

const SAVED_AS = {
  'a BOM and CRLF': `\uFEFF${CORE.replaceAll('\n', '\r\n')}`,
  tabs: CORE.replaceAll('  ', '\t'),
  capitals: CORE.toUpperCase(),
  'curly quotes': CORE.replace(/"([^"]*)"/g, '“$1”'),
  'US spellings': CORE.replaceAll('favour', 'favor').replaceAll('daemon', 'demon'),
  'no last line break': CORE.trimEnd(),
};

async function told(text, name = 'core.hell') {
  const { code, output } = await runCommand(scratchFolder({ [name]: text }), ['test', name, '--verbose']);
  assert.equal(code, 0, output);
  return output;
}

/** What came of each line, without the line itself, which is quoted as it was typed. */
function resultsOf(output) {
  return output.toLowerCase().match(/(?<= → ).*|passed.*/g);
}

describe('the files with known answers', () => {
  for (const [name, count] of Object.entries({ core: 6, rules: 15, odds: 10, proofs: 9, twins: 21 })) {
    it(`${name}.hell passes`, async () => {
      const { code, output } = await runCommand(FOLDER, ['test', `${name}.hell`]);
      assert.deepEqual([code, output.trim().split('\n').at(-1)], [0, `${count} passed.`], output);
    });
  }

  for (const name of ['unused-move', 'unused-die', 'illegal-march', 'lucky-pass']) {
    it(`${name}.hell fails, and says why`, async () => {
      const { code, output } = await runCommand(`${FOLDER}/must-fail`, ['test', `${name}.hell`]);
      assert.equal(code, 1);
      assertSnapshot(import.meta.url, name, output);
    });
  }

  it('a question about the order of a shuffled deck is an error, and never an answer by name', async () => {
    const text = `
      arcana "Apple" { effect { give 1 soul to you } }
      arcana "Zebra" { effect { give 1 soul to you } }
      scenario "Top" {
        player Red { }
        deck arcana shuffled "Zebra", "Apple"
        action phase
        expect odds(first(arcana deck) == "Apple") == 1
      }`;
    const { code, output } = await runCommand(scratchFolder({ 'top.hell': text }), ['test', 'top.hell']);
    assert.equal(code, 1);
    assert.match(output, /top\.hell:8:\d+ error chance-in-question: .* the order of a shuffled deck/);
  });

  it('a defence with more ways to flee than are listed leaves a puzzle unknown', async () => {
    const marks = Array.from({ length: 15 }, (_, at) => `counter relic ${at + 1} on ${at + 4}th legion of Blue`);
    const text = `
      arcana "Relic" {
        counter relic
        effect { give 1 soul to you }
      }
      puzzle "Crowd" {
        player Red { place 1 legion at Fraud.A }
        player Blue { place 18 legions at Fraud.A }
        ${marks.join('\n')}
        solver Red
        start combat phase
        stop after combat phase
        goal true
      }`;
    const { code, output } = await runCommand(scratchFolder({ 'a.hell': text }), [
      'test',
      'a.hell',
      '--budget',
      '3000',
    ]);
    assert.equal(code, 1);
    assert.match(output, /Crowd +unknown/);
  });

  it('core.hell is told line by line', async () => {
    assertSnapshot(import.meta.url, 'core', await told(CORE));
  });

  for (const [how, text] of Object.entries(SAVED_AS)) {
    it(`core.hell gives the same with ${how}`, async () => {
      assert.deepEqual(resultsOf(await told(text)), resultsOf(await told(CORE)));
    });
  }

  it('core.hell gives the same with accents and emoji, in names and in its path', async () => {
    const renamed = (text) => text.replace(/\bRed\b/g, 'Röd').replaceAll('Rain of Fire', 'Pluie brûlante 🔥');
    const output = await told(renamed(CORE), 'mina kört 🎲/cœur.hell');
    assert.deepEqual(resultsOf(output), resultsOf(renamed(await told(CORE))));
  });

  it('100,000 nested parentheses get one line, which states the limit', async () => {
    const text = `scenario "Deep" { show ${'('.repeat(100_000)}1${')'.repeat(100_000)} }`;
    const { code, output } = await runCommand(scratchFolder({ 'deep.hell': text }), ['check', 'deep.hell']);
    assert.equal(code, 1);
    assert.match(output, /^deep\.hell:1:\d+ error [^\n]{0,120}\b100\b[^\n]{0,120}\n\nChecked 1 file: 1 error\.\n$/);
  });
});
