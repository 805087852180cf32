import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../../server/app/package-root.ts';
import { BAN_WORDS, CAUSE_WORDS } from '../../../server/compiler/words/choices.ts';
import { VOCABULARY } from '../../../server/compiler/words/vocabulary.ts';
import { FORBIDDABLE } from '../../../server/engine/model/moves.ts';
import { CAUSES } from '../../../server/engine/model/program.ts';
import { TABLES, withTables } from './reference-tables.ts';

describe('the language reference', () => {
  const file = packagePath('docs', 'language.md');

  it('has tables that are up to date', () => {
    const { page } = withTables(readFileSync(file, 'utf8'));
    if (process.env.UPDATE_SNAPSHOTS === '1') writeFileSync(file, page);
    assert.equal(readFileSync(file, 'utf8'), page, 'docs/language.md is stale. Run this test with UPDATE_SNAPSHOTS=1.');
  });

  it('has every table', () => {
    assert.deepEqual(withTables(readFileSync(file, 'utf8')).names.toSorted(), Object.keys(TABLES).toSorted());
  });

  it('explains each word in whole sentences', () => {
    for (const { name, help } of VOCABULARY) assert.match(help, /^[A-Z`].*\.$/, name);
  });

  it('has a word for each cause and each ban that the engine knows', () => {
    assert.deepEqual(CAUSE_WORDS.map(({ value }) => value).toSorted(), CAUSES.toSorted());
    assert.deepEqual(BAN_WORDS.map(({ value }) => value).toSorted(), FORBIDDABLE.toSorted());
  });
});
