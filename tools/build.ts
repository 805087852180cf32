// npm run build [-- NAME...]: every bundle, or those whose output file has one of the names.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../server/app/package-root.ts';
import { writeWhole } from '../server/cli/shared/output.ts';
import { copyAssets, findFiles, productBundles, readerBundles, writeBundles, type Bundle } from './bundles.ts';
import { thirdPartyNotices } from './notices.ts';
import { selectByName } from './select-by-name.ts';

const [names, dist] = [process.argv.slice(2), packagePath('dist')];
const bundles = selectByName([...productBundles(), ...readerBundles()], names, (bundle) => bundle.output);
const isReader = ({ output }: Bundle): boolean => output.startsWith('page/');
const assets = copyAssets(dist);
const [inReader, inRest] = await Promise.all([
  writeBundles(bundles.filter(isReader), dist),
  writeBundles(
    bundles.filter((bundle) => !isReader(bundle)),
    dist,
  ),
]);

if (names.length === 0) {
  writeWhole(path.join(dist, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices([...assets, ...inRest, ...inReader]));
  const fonts = assets.filter((file) => file.endsWith('.ttf'));
  const own = `Antehell\n\n${readFileSync(packagePath('LICENSE'), 'utf8')}`;
  writeWhole(path.join(dist, 'page', 'NOTICES.txt'), `${own}\n${thirdPartyNotices([...fonts, ...inReader])}`);
  const current = new Set(bundles.map((bundle) => path.posix.join('dist', bundle.output)));
  const stale = findFiles('dist/**/*.{cjs,js}').filter((file) => !current.has(file));
  for (const file of stale) rmSync(packagePath(file), { force: true });
}
