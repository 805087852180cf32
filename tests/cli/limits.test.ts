import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { DEFAULT_BUDGET } from '../../server/analysis/scenario/limits.ts';
import { DEFAULT_SEARCH_BUDGET } from '../../server/analysis/solver/budget.ts';
import { MAX_PRINTED_CARDS } from '../../server/app/print/print.ts';
import { COMPILE_LIMITS } from '../../server/compiler/limits.ts';
import { figure } from '../../server/text/english.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { MAX_ART_MEGABYTES, MAX_ART_MEGAPIXELS } from '../../server/app/print/art.ts';
import { HEADER_SEARCH } from '../../server/sheets/header.ts';
import { MAX_COLUMNS, MAX_ROWS, MAX_SHEET_MEGABYTES } from '../../server/sheets/sheet.ts';
import {
  MAX_UNPACKED_MEGABYTES,
  MAX_WORKBOOK_CELLS,
  MAX_WORKBOOK_MEGABYTES,
} from '../../server/sheets/workbook-tabs.ts';
import { LONGEST_CELL } from '../../server/sheets/write-workbook.ts';
import { scratchFolder } from '../support/scratch.ts';
import { MANY_FILES, OVER_LIMITS } from './over-limits.ts';

const CAP = { heapMegabytes: 400, seconds: 100 };

const ROWS = [...readFileSync(packagePath('docs', 'limits.md'), 'utf8').matchAll(/^\| (.*?) +\| ([\d,]+) +\|(.*)/gm)];
const rowOf = (opening) => ROWS.find(([, what]) => what.startsWith(opening)) ?? assert.fail(`No row: ${opening}`);

/** The built command, in a process that dies if it passes the cap. */
function capped(cwd, ...args) {
  const { status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${CAP.heapMegabytes}`, packagePath('dist', 'antehell.cjs'), ...args],
    { cwd, encoding: 'utf8', timeout: CAP.seconds * 1000, env: { ...process.env, NO_COLOR: '1' } },
  );
  assert.equal(signal, null, stderr);
  assert.doesNotMatch(stderr, /^ +at /m);
  return { status, output: stdout + stderr };
}

describe('docs/limits.md', () => {
  it('gives each limit as the code has it', () => {
    const limits = {
      ...Object.fromEntries(Object.entries(OVER_LIMITS).map(([opening, [limit]]) => [opening, limit])),
      'Files and folders': COMPILE_LIMITS.folderEntries,
      'Characters in such': COMPILE_LIMITS.caseCharacters,
      'States in': DEFAULT_BUDGET,
      'Positions in': DEFAULT_SEARCH_BUDGET,
      'Megabytes of a CSV': MAX_SHEET_MEGABYTES,
      'Megabytes of a workbook,': MAX_WORKBOOK_MEGABYTES,
      'Megabytes of a workbook once': MAX_UNPACKED_MEGABYTES,
      'Cells from A1': MAX_WORKBOOK_CELLS,
      'Characters in all': MAX_SHEET_MEGABYTES * 1e6,
      'Characters in a cell': LONGEST_CELL,
      'Rows with': MAX_ROWS,
      Columns: MAX_COLUMNS,
      'Filled rows': HEADER_SEARCH - 1,
      'Cards in one print': MAX_PRINTED_CARDS,
      'Megabytes of a picture': MAX_ART_MEGABYTES,
      'Millions of pixels': MAX_ART_MEGAPIXELS,
    };
    for (const [opening, limit] of Object.entries(limits)) assert.equal(rowOf(opening)[2], figure(limit), opening);
    assert.equal(ROWS.length, Object.keys(limits).length);
  });
});

describe('under a cap on memory and time, antehell test', () => {
  const cases = Object.entries(OVER_LIMITS).flatMap(([opening, [limit, ...texts]], row) =>
    texts.map((text, at) => ({ opening, limit, text, file: `over/${row}-${at}.hell` })),
  );
  let messagesOn;
  before(() => {
    const picture = Buffer.from(Array.from({ length: 3_000_000 }, (_, at) => (at * at) % 251));
    const files = Object.fromEntries(cases.map(({ file, text }) => [file, text]));
    const { status, output } = capped(
      scratchFolder({ ...files, ...MANY_FILES, 'over/x.hell': picture }),
      'test',
      'over',
    );
    assert.equal(status, 1);
    const messages = output.replaceAll('\\', '/').match(/^over\/.*(\n +.*)*/gm);
    messagesOn = (file) => messages.filter((message) => message.startsWith(`${file}:`));
  });

  for (const { opening, limit, file } of cases) {
    it(`refuses too many of "${opening}…" with its code and its limit (${file})`, () => {
      const code = /`(.*)`/.exec(rowOf(opening)[3])[1];
      const message = messagesOn(file).find((each) => each.includes(` error ${code}: `));
      assert.match(message ?? messagesOn(file).join('\n'), new RegExp(`${code}: [^]* ${figure(limit)}(?![\\d,]\\d)`));
    });
  }

  it('refuses a binary file in one line', () => {
    assert.deepEqual(messagesOn('over/x.hell'), [
      'over/x.hell:1:1 error not-text: This is not a plain text file: save it as text, in the UTF-8 encoding',
    ]);
  });
});

describe('under a cap on memory and time, antehell import', () => {
  const sheets = {
    '10,000 rows': `name,cost\n${'A,1\n'.repeat(1_000_000)}`,
    '1,024 columns': `name${',x'.repeat(2_000_000)}`,
    'quotation marks': `name,text\nA,${' "a'.repeat(1_500_000)},"`,
  };
  for (const [words, text] of Object.entries(sheets)) {
    it(`refuses a sheet of megabytes for its ${words}`, () => {
      const { status, output } = capped(scratchFolder({ 'a.csv': text }), 'import', 'a.csv');
      assert.deepEqual([status, output.includes(words)], [1, true], output);
    });
  }
});
