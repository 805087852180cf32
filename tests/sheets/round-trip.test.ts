import assert from 'node:assert/strict';
import path from 'node:path';
import fc from 'fast-check';
import { quote } from '../../grammar/quoting.ts';
import { openWorkspace } from '../../server/app/disk.ts';
import { compileText } from '../support/compile-text.ts';
import { exportRows } from '../../server/sheets/export-rows.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { readJson } from '../../server/sheets/read-json.ts';
import { applyEdits } from '../../server/sheets/rewrite-code.ts';
import { updateFromSheet } from '../../server/sheets/update-sheet.ts';
import { writeCsv, writeJson } from '../../server/sheets/write-sheet.ts';
import { writeCards } from '../compiler/cards/generated-cards.ts';
import { importSheet } from './support.ts';

// For a long run: FUZZ_RUNS=2000 FUZZ_SEED=7 npx mocha tests/sheets/round-trip.test.ts
const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 3),
  numRuns: Number(process.env.FUZZ_RUNS ?? 30),
  endOnFailure: true,
};

const FORMATS = [(rows) => readCsv(writeCsv(rows).slice(1)), (rows) => readJson(writeJson(rows))];

const prose = fc
  .constantFrom(
    'Pay 3 souls.',
    'Then draw.',
    ' spaced ',
    '=1+1',
    '-',
    'a, "b"; c',
    'Snö\nand ice',
    '#N/A',
    '4.00',
    'draw 1 card',
  )
  .map(quote);
const said = (word) => prose.map((text) => `${word} ${text}`);
const numbered = (write) => fc.integer({ min: 1, max: 3 }).map(write);
const lasting = numbered((n) => `on start of soul phase { give ${n} souls to players }`);
const effect = (opening) =>
  numbered(
    (n) =>
      `${opening} ${n === 1 ? '{ give 1 soul to players }' : `{\n    // why ${n}\n    give ${n} souls to players\n  }`}`,
  );
const ANY_CARD = [said('manual'), said('manual'), said('text'), said('flavour')];

/** Its needed lines and some others, in any order, with comments among them. */
function card(opening, needed, optional) {
  const lines = fc.tuple(...needed, ...[...optional, ...ANY_CARD].map((line) => fc.option(line, { freq: 2 })));
  const shuffled = lines
    .map((all) => all.filter(Boolean))
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  const endings = fc.array(fc.constantFrom('', '', ' // aside', '\n', '\n  /* note */'), {
    minLength: 14,
    maxLength: 14,
  });
  return fc
    .tuple(shuffled, endings)
    .map(([all, ends]) => `// Above.\n${opening} {\n${all.map((line, at) => `  ${line}${ends[at]}\n`).join('')}}\n`);
}

const shuffledCards = fc
  .tuple(
    card(
      'arcana "Spell"',
      [fc.oneof(effect('effect'), said('manual'))],
      [
        numbered((n) => `cost ${n}`),
        numbered((n) => `minor pass ${n} cost 2`),
        numbered((n) => `requires you.souls > ${n}`),
        fc.constant('target foe: player'),
        fc.constant('target spot: section'),
      ],
    ),
    card(
      'hell "Omen"',
      [fc.oneof(effect('event'), effect('event permanent earth'))],
      [effect('phenomenon'), numbered((n) => `copies ${n}`)],
    ),
    card(
      'lieutenant Aide',
      [numbered((n) => `bonus ${n}`), fc.constant('capacity 2')],
      [lasting, lasting.map((line) => `skill "Knack" { ${line} }`)],
    ),
  )
  .map((cards) => cards.join('\n'));

const generatedCards = fc.array(fc.nat(9999), { minLength: 400, maxLength: 400 }).map((picks) => {
  const left = picks.values();
  return writeCards((count) => (left.next().value ?? 0) % count);
});

const saved = (texts) =>
  fc
    .tuple(texts, fc.boolean())
    .map(([text, windows]) => (windows ? text.replace(/^ +/gm, '\t').replaceAll('\n', '\r\n') : text));
const files = saved(fc.oneof(shuffledCards, shuffledCards, generatedCards));

/** Each card's lines without their places, and the text that it prints, which shows their order. */
function cardsOf(text) {
  const file = compileText(text);
  assert.deepEqual(
    file.diagnostics.filter(({ severity }) => severity === 'error').map(({ title }) => title),
    [],
    text,
  );
  const bare = (line) =>
    JSON.stringify(line, (key, value) => (['start', 'end', 'keyword', 'quoted'].includes(key) ? undefined : value));
  const { rows } = exportRows(file);
  return file.symbols.map(({ name, declaration }, at) => [
    name,
    declaration.body.lines.map(bare).sort(),
    rows[at].printed,
  ]);
}

const workspace = openWorkspace();

function update(text, sheet) {
  const file = path.resolve('/cards/main.hell');
  workspace.setText(file, text);
  const { files, problems } = updateFromSheet(sheet, file, workspace);
  assert.deepEqual(
    problems.filter(({ title }) => !title.includes('loses its code')),
    [],
  );
  return applyEdits(text, files[0]?.edits ?? []);
}

const rowsOf = (text) => exportRows(compileText(text)).rows;

describe('a round trip through a sheet', function () {
  this.timeout(0);

  it('keeps two manual lines in order', () => {
    const text = 'arcana "Two steps" {\n  manual "First, pay 3 souls."\n  manual "Then draw a card."\n}\n';
    for (const through of FORMATS) assert.equal(importSheet(through(rowsOf(text))).source, text);
  });

  it('gives the same cards and text', () => {
    const property = fc.property(files, (text) => {
      for (const through of FORMATS) {
        const { source, problems } = importSheet(through(rowsOf(text)));
        assert.deepEqual(problems, []);
        assert.deepEqual(cardsOf(source), cardsOf(text));
      }
    });
    fc.assert(property, RUNS);
  });

  it('changes no byte in an update, even where each name is retyped', () => {
    const property = fc.property(files, (text) => {
      const retyped = rowsOf(text).map((row) => ({ ...row, name: row.name.toUpperCase() }));
      for (const through of FORMATS)
        for (const rows of [rowsOf(text), retyped]) assert.equal(update(text, through(rows)), text);
    });
    fc.assert(property, RUNS);
  });

  it("makes one file's cards into another's in an update", () => {
    const property = fc.property(saved(shuffledCards), shuffledCards, (text, other) => {
      const sheet = FORMATS[0](rowsOf(other));
      const blanks = ['cost', 'minor', 'requires', 'target', 'effect', 'permanent', 'phenomenon', 'code', 'manual'];
      const rows = sheet.rows.map((row) => ({ ...row, blanks: [...row.blanks, ...blanks] }));
      const updated = update(text, { ...sheet, rows });
      assert.deepEqual(cardsOf(updated), cardsOf(other));
      assert.equal(updated.includes('\r') && /(?<!\r)\n/.test(updated), false);
    });
    fc.assert(property, RUNS);
  });
});
