import assert from 'node:assert/strict';
import { CATALOGUE, CODE_GROUPS } from '../../server/compiler/diagnostics/catalogue.ts';
import { assertSnapshot } from '../support/snapshot.ts';
import { exampleProject } from './support.ts';

describe('the catalogue of diagnostics', () => {
  for (const [code, entry] of Object.entries(CATALOGUE).filter(([, { example }]) => example)) {
    it(`gives ${code} for its example, with a hint and nothing else`, () => {
      const example = exampleProject(entry);
      const found = example.compile('example.hell').diagnostics;
      assert.deepEqual([...new Set(found.map((each) => each.code))], [code]);
      assert.ok(found.every(({ hint, severity }) => hint && severity === entry.severity));
      assertSnapshot(import.meta.url, code, example.report('example.hell'));
    });
  }

  it('has each code once', () => {
    assert.equal(Object.values(CODE_GROUPS).flatMap(Object.keys).length, Object.keys(CATALOGUE).length);
  });
});
