/** The first release, taken from git and built under .cache on first use, to be timed beside today's code. */
import { execFileSync, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PACKAGE_ROOT, packagePath } from '../../server/app/package-root.ts';
import { CLOCKS, reportMedian, timeCalls, type Timing } from './measure.ts';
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

/**
 * Times the work that `prepare` gives for each version, the first release first. The two take turns, each in a process
 * of its own, since V8 runs the second of two like programs in one process slower. That process runs the benchmark's
 * file again as far as this call.
 */
export async function besideFirstRelease(
  name: string,
  prepare: (version: Version) => () => unknown,
  { warmUps = 0, rounds = 5, clock = 'processor' as keyof typeof CLOCKS } = {},
): Promise<Timing[]> {
  const versions = { 'the first release': [LIBRARY, FOLDER], today: ['./today.cjs', PACKAGE_ROOT] };
  if (process.send) {
    const [library, root] = versions[process.argv[2]];
    const run = prepare({ ...createRequire(import.meta.url)(library), root });
    process.on('message', async () => process.send(await timeCalls(name, run, 1, CLOCKS[clock])));
    await once(process, 'disconnect');
    process.exit(0);
  }
  if (!existsSync(LIBRARY)) build();
  const entrants = Object.keys(versions).map((version) => ({
    version,
    child: fork(process.argv[1], [version]),
    timings: [],
  }));
  for (const { child } of entrants) child.on('exit', (code) => code === 0 || process.exit(1));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { child, timings } of entrants) {
      child.send('run');
      const [timing] = await once(child, 'message');
      if (round >= 0) timings.push(timing);
    }
  }
  for (const { child } of entrants) child.disconnect();
  return entrants.map(({ version, timings }) => reportMedian(`${name}, ${version}`, timings));
}

/** A file that both versions can read. */
export function releasedPath(...segments: string[]): string {
  if (!existsSync(LIBRARY)) build();
  return path.join(FOLDER, ...segments);
}
