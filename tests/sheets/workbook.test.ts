import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readWorkbook } from '../../server/sheets/read-workbook.ts';
import { importReport } from '../../server/sheets/reports.ts';
import { cleanCell } from '../../server/sheets/sheet.ts';
import { writeWorkbook } from '../../server/sheets/write-workbook.ts';
import { importSheet } from './support.ts';

const SAVED = readFileSync(new URL('cases/saved-by-libreoffice.xlsx', import.meta.url));
const TAB = 'xl/worksheets/sheet1.xml';

const told = ({ problems }) => problems.map(({ place, title }) => `${place}: ${title}`);

/** A workbook of one card, with more rows after it. */
async function withRows(rows, more = {}) {
  const parts = unzipSync(await writeWorkbook([{ name: 'A', text: 'Go.' }]));
  const tab = strToU8(strFromU8(parts[TAB]).replace('</sheetData>', `${rows}$&`));
  return readWorkbook(zipSync({ ...parts, [TAB]: tab, ...more }, { level: 1 }));
}

describe('a workbook', () => {
  it('gives the cards of each tab that has some, and says which were passed over', async () => {
    const imported = importSheet(await readWorkbook(SAVED));
    assert.equal(
      imported.source.replace(/\s+/g, ' '),
      'arcana "Żar" { cost 3 copies 2 manual "Burn all.\\nThen rest." } ' +
        'arcana "Frost" { cost 1 copies 1 effect { give 2 souls to you } } hell "Thaw" { manual "Event: It melts." } ',
    );
    assert.deepEqual(
      imported.problems.map(({ place }) => place),
      ['sheet "Read me"', 'sheet "Testers"', 'sheet "Drafts"', 'sheet "Spells", row 6'],
    );
  });

  it('gives only the tabs that are picked', async () => {
    const { rows, problems } = await readWorkbook(SAVED, {}, ['hell CARDS']);
    assert.deepEqual([rows.map(({ cells }) => cells.name), problems], [['Thaw'], []]);
    assert.match((await readWorkbook(SAVED, {}, ['Hel'])).problems[0].hint, /"Spells", "Hell cards"/);
    assert.match((await readWorkbook(SAVED, {}, ['Drafts'])).problems[0].hint, /--column Draft=name/);
  });

  it('never takes a date, a broken formula or one with no result for a value', async () => {
    assert.deepEqual(told(importSheet(await readWorkbook(SAVED, { Draft: 'name' }, ['Drafts']))), [
      'sheet "Drafts", row 2, column B (Cost): "2026-01-02" is a date, not a number',
      'sheet "Drafts", row 3, column C (Effect): "#DIV/0!" is what a spreadsheet shows for a broken formula',
    ]);
    const sheet = await withRows('<row r="3"><c r="B3"><v>7</v></c><c r="C3"><f>1+1</f><v></v></c></row>');
    assert.deepEqual(told(importSheet(sheet)), [
      'sheet "Cards", row 3, column C (copies): This formula was saved without its result',
    ]);
  });

  it('leaves out words that are struck out, and says so', async () => {
    const run = (text, isStruck) => `<r><rPr><strike val="${isStruck}"/></rPr><t xml:space="preserve">${text}</t></r>`;
    const name = `<is>${run('Old ', true)}${run('New', false)}</is>`;
    const sheet = await withRows(`<row r="3"><c r="B3" t="inlineStr">${name}</c></row>`);
    assert.equal(sheet.rows[1].cells.name, 'New');
    assert.deepEqual(told(sheet), [': Words that are struck out within a cell, such as "Old", are left out']);
  });

  it('gives a merged cell to each of its rows', async () => {
    const rows = [{ kind: 'hell', name: 'A', copies: '3' }, { name: 'B' }, {}, { name: 'C' }];
    const parts = unzipSync(await writeWorkbook(rows));
    const merges = '<mergeCells><mergeCell ref="A2:A5"/><mergeCell ref="C2:C3"/><mergeCell ref="B3:B4"/></mergeCells>';
    parts[TAB] = strToU8(strFromU8(parts[TAB]).replace('</sheetData>', `$&${merges}`));
    assert.deepEqual(
      (await readWorkbook(zipSync(parts))).rows.map(({ cells }) => Object.values(cells).join()),
      ['hell,A,3', 'hell,B,3', 'hell,C'],
    );
  });

  it('passes over a chart and a hidden tab, and knows a kind by any word of a tab', async () => {
    const parts = unzipSync(SAVED);
    const edit = (part, from, to) => (parts[part] = strToU8(strFromU8(parts[part]).replace(from, to)));
    edit('xl/_rels/workbook.xml.rels', /worksheet(?=" Target="worksheets\/sheet1)/, 'chartsheet');
    edit('xl/workbook.xml', /(name="Spells"[^>]*)visible/, '$1hidden');
    edit('xl/workbook.xml', 'Hell cards', 'Winter Hell Deck (v2)');
    const imported = importSheet(await readWorkbook(zipSync(parts)));
    assert.equal(told(imported)[0], 'sheet "Spells": This sheet is passed over: it is hidden');
    assert.match(importReport(imported, 'a.hell'), /1 row to a.hell.\nThey make 1 Hell card\./);
  });

  it('keeps any text as text', async () => {
    const tricky = fc.constantFrom('=1+1', "'=x", '_x0041_', '<&>', '\x01', '\n', '007', '1-2', '\ufffe', '😈', ' ');
    const texts = fc.array(fc.oneof(tricky, fc.string({ unit: 'binary' })), { maxLength: 4 });
    const rows = fc
      .sample(texts, { seed: 1, numRuns: 300 })
      .map((parts) => cleanCell(parts.join('')))
      .filter(Boolean)
      .map((flavour) => ({ name: 'A', flavour }));
    const bytes = await writeWorkbook(rows);
    assert.deepEqual(
      (await readWorkbook(bytes)).rows.map(({ cells }) => cells),
      rows,
    );
    assert.doesNotMatch(strFromU8(unzipSync(bytes)[TAB]), /<f\b/);
  });

  it('is refused past a limit, but not for its pictures', async () => {
    const large = new Uint8Array(51e6);
    assert.match(told(await withRows('', { 'xl/big.xml': large })).join(), /unpacks to more than 50 MB/);
    assert.deepEqual(told(await withRows('', { 'xl/media/big.png': large })), []);
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    assert.match(told(await withRows(far)).join(), /more than 20,000,000 cells/);
    const long = strToU8(`<sst>${`<si><t>${'x'.repeat(1e6)}</t></si>`.repeat(9)}</sst>`);
    assert.match(told(await withRows('', { 'xl/sharedStrings.xml': long })).join(), /more than 5,000,000 characters/);
    assert.match(told(await readWorkbook(SAVED.subarray(0, 2000))).join(), /damaged/);
  });
});
