// npm run build [-- NAME...]: every bundle, or those whose output file has one of the names.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../server/cli/shared/output.ts';
import { packagePath } from '../server/app/package-root.ts';
import { copyAssets, findFiles, productBundles, writeBundles } from './bundles.ts';
import { selectByName } from './select-by-name.ts';
import { thirdPartyNotices } from './notices.ts';

const names = process.argv.slice(2);
const bundles = selectByName(productBundles(), names, (bundle) => bundle.output);
const bundledFiles = [...copyAssets(packagePath('dist')), ...(await writeBundles(bundles, packagePath('dist')))];

if (names.length === 0) {
  writeWhole(packagePath('dist', 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(bundledFiles));
  const current = new Set(bundles.map((bundle) => path.posix.join('dist', bundle.output)));
  const stale = findFiles('dist/**/*.{cjs,js}').filter((file) => !current.has(file));
  for (const file of stale) rmSync(packagePath(file), { force: true });
}
