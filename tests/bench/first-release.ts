/** The first release, taken from git and built under .cache on first use, to be timed beside today's code. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PACKAGE_ROOT, packagePath } from '../../server/app/package-root.ts';
import { sideBySide, type Timing } from './measure.ts';
import type * as today from './today.ts';

const COMMIT = '0562d13';

const LIBRARY_SOURCE = `
  export { playGame } from './server/analysis/games/play-game.ts';
  export { investigate } from './server/analysis/scenario/investigate.ts';
  export { compileText } from './server/compiler/compile-text.ts';
  export { dealtSetup } from './server/compiler/setups/dealt-setup.ts';
  export { runScript } from './server/render/results/run-script.ts';
  import { Workspace } from './server/compiler/workspace.ts';
  export const openWorkspace = () => new Workspace();`;

/** The release's own tools bundle it. The library comes last, so that a build that is cut short is made again. */
const BUILD_SOURCE = `
  import { commandBundles, NODE_BUNDLE, writeBundles } from './tests/tools/bundles.ts';
  await writeBundles(commandBundles(), 'dist');
  await writeBundles([{ source: 'library.ts', output: 'library.cjs', options: NODE_BUNDLE }], 'dist');`;

const RECIPE = createHash('sha256')
  .update(LIBRARY_SOURCE + BUILD_SOURCE)
  .digest('hex')
  .slice(0, 8);
const FOLDER = packagePath('.cache', `release-${COMMIT}-${RECIPE}`);
const LIBRARY = path.join(FOLDER, 'dist', 'library.cjs');

function build(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  symlinkSync(packagePath('node_modules'), path.join(FOLDER, 'node_modules'), 'junction');
  execFileSync('git', ['archive', '--output', path.join(FOLDER, 'source.tar'), COMMIT], { cwd: PACKAGE_ROOT });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: FOLDER });
  writeFileSync(path.join(FOLDER, 'library.ts'), LIBRARY_SOURCE);
  writeFileSync(path.join(FOLDER, 'build.mts'), BUILD_SOURCE);
  execFileSync(process.execPath, ['--import', 'tsx', 'build.mts'], { cwd: FOLDER, stdio: 'inherit' });
}

export type Version = typeof today & { root: string };

/** Times the work that `prepare` gives for each version. The first release comes first. */
export function besideFirstRelease(
  name: string,
  prepare: (version: Version) => () => unknown,
  options?: Parameters<typeof sideBySide>[1],
): Promise<Timing[]> {
  if (!existsSync(LIBRARY)) build();
  // Both are bundled as the product is, since the form of a bundle bears on its speed.
  const load = createRequire(import.meta.url);
  const cases = {
    [`${name}, the first release`]: prepare({ ...load(LIBRARY), root: FOLDER }),
    [`${name}, today`]: prepare({ ...load('./today.cjs'), root: PACKAGE_ROOT }),
  };
  return sideBySide(cases, { clock: 'processor', ...options });
}

/** A file that both versions can read. */
export function releasedPath(...segments: string[]): string {
  return path.join(FOLDER, ...segments);
}
