import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * Compares `actual` with `snapshots/TEST/NAME.txt` beside the test file, given as its `import.meta.url`.
 * A name with an extension keeps it. A missing snapshot is written, except in CI; UPDATE_SNAPSHOTS=1 rewrites all.
 */
export function assertSnapshot(testUrl: string, name: string, actual: string): void {
  const testFile = fileURLToPath(testUrl);
  const fileName = name.toLowerCase().replace(/[^\p{L}\p{N}.]+/gu, '-');
  const file = path.join(
    path.dirname(testFile),
    'snapshots',
    path.basename(testFile, '.test.ts'),
    /\.[a-z]+$/.test(fileName) ? fileName : `${fileName}.txt`,
  );
  const text = actual.endsWith('\n') ? actual : `${actual}\n`;

  if (process.env.UPDATE_SNAPSHOTS === '1' || (!existsSync(file) && !process.env.CI)) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  assert.ok(existsSync(file), `${file} is missing. Write it with UPDATE_SNAPSHOTS=1, read it, and commit it.`);
  assert.equal(text, readFileSync(file, 'utf8'), `${file} differs. If the change is right, set UPDATE_SNAPSHOTS=1.`);
}
