import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compileText } from '../support/compile-text.ts';
import { COLUMN_NAMES } from '../../server/sheets/columns.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { writeCsv } from '../../server/sheets/write-sheet.ts';
import { importSheet } from './support.ts';

// For a long run: FUZZ_RUNS=20000 FUZZ_SEED=7 npx mocha tests/sheets/fuzz.test.ts
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

const SAMPLE = `Cards;;;
Kind;Name;Cost;Minor;Effect;Flavour;Rank;Code
arcana;Żar;4;Pass 3 (2);"target v: legion
if d6 >= 5 { destroy v }";"Say ""when""; then go.";;
hell;Snow;;;It snows.;'=1+1;;
daemon;Mammon;;;;;13;"skulls 1
stars 1
hearts 1"
`;

const scrap = fc.constantFrom(
  ...[
    '"',
    '""',
    ',',
    ';',
    '\t',
    '\n',
    '\r',
    '\r\n',
    '{',
    '}',
    '\\',
    '//',
    '/*',
    '*/',
    '“',
    '”',
    "'",
    '=',
    '-',
    '@',
    ' ',
  ],
  ...[
    '1',
    '99999999999999999999',
    '1.5',
    'pass 3',
    'hell',
    'define',
    'section',
    'stop',
    'Go.',
    'effect {',
    '🔥',
    '\u2028',
  ],
);
const text = fc
  .array(fc.oneof(scrap, fc.string({ unit: 'grapheme', maxLength: 3 })), { maxLength: 5 })
  .map((parts) => parts.join(''));

/** It is refused with a reason, or it gives a file that checks and has one declaration a row. */
function assertSound(csv: string) {
  const { source, problems, count } = importSheet(readCsv(csv));
  if (source === null) return assert.ok(problems.some(({ severity, title }) => severity === 'error' && title));
  const file = compileText(source);
  assert.deepEqual([file.hasErrors, file.syntax.file.declarations.length], [false, count], source);
}

describe('fuzzing the CSV reader', function () {
  this.timeout(0);

  it('survives a damaged file', () => {
    const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(6), text), { maxLength: 4 });
    const damaged = edits.map((list) =>
      list.reduce((csv, [at, cut, put]) => csv.slice(0, at) + put + csv.slice(at + cut), SAMPLE),
    );
    assert.equal(importSheet(readCsv(SAMPLE)).count, 3);
    fc.assert(fc.property(damaged, assertSound), RUNS);
  });

  it('survives anything in any column', () => {
    const row = fc.tuple(text, fc.dictionary(fc.constantFrom(...COLUMN_NAMES), text, { maxKeys: 2 }));
    const rows = fc.array(
      row.map(([name, cells]) => ({ name, text: 'Go.', ...cells })),
      { maxLength: 2 },
    );
    fc.assert(fc.property(rows.map(writeCsv), assertSound), RUNS);
  });

  it('reads back each cell that it writes, and none starts a formula', () => {
    const cell = text.map((each) => each.replace(/\r\n?/g, '\n').trim()).filter((each) => /^[^\0\ufffd]+$/.test(each));
    fc.assert(
      fc.property(cell, cell, (name, flavour) => {
        const csv = writeCsv([{ kind: 'arcana', name, flavour }]).slice(1);
        assert.deepEqual(readCsv(csv).rows[0].cells, { kind: 'arcana', name, flavour });
        assert.doesNotMatch(csv.split('\r\n')[1], /^arcana,"?[=+\-@]/);
      }),
      RUNS,
    );
  });
});
