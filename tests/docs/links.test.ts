import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { findFiles } from '../../tools/bundles.ts';

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^ *```[^]*?^ *```$/gm, '');

function anchorsOf(file) {
  const headings = [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

describe('the links of the manual', () => {
  for (const page of [...findFiles('README.md'), ...findFiles('docs/*.md')]) {
    it(`all lead somewhere in ${page}`, () => {
      const prose = proseOf(packagePath(page)).replace(/`[^`\n]*`/g, '');
      const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
      const broken = links.filter((link) => {
        const [name, anchor] = link.split('#');
        const target = name ? packagePath(path.dirname(page), name) : packagePath(page);
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      });
      assert.deepEqual(broken, []);
    });
  }
});
