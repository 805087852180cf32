// npm run test:editor [-- NAME...]
import { spawnSync } from 'node:child_process';
import { packagePath } from '../../../server/app/package-root.ts';
import { findFiles } from '../../../tools/bundles.ts';
import { findChromium } from '../../../tools/chromium.ts';
import { selectByName } from '../../../tools/select-by-name.ts';
import { hasCodeServer, HOW_TO_INSTALL } from './code-server.ts';
import { runHostSuite } from './host-suite.ts';
import { hasNeovim, HOW_TO_INSTALL_NEOVIM } from './neovim.ts';
import { packedExtension } from './packed-extension.ts';

const names = process.argv.slice(2);
const files = selectByName(findFiles('tests/editor/{,clicks/,neovim/,reader/}*.test.ts'), names, (file) => file);
const clickTests = files.filter((file) => file.includes('/clicks/'));
const neovimTests = files.filter((file) => file.includes('/neovim/'));
const readerTests = files.filter((file) => file.includes('/reader/'));
const hostTests = files.filter((file) => ![...clickTests, ...neovimTests, ...readerTests].includes(file));
const vsix = await packedExtension();

function fail(reason: unknown): void {
  console.error(reason instanceof Error ? reason.message : reason);
  process.exitCode = 1;
}

function runMocha(tests: string[], what: string, isInstalled: boolean, howToInstall: string): void {
  if (tests.length === 0) return;
  if (!isInstalled) {
    const notice = `The tests ${what} did not run. ${howToInstall}`;
    return process.env.CI || names.length > 0 ? fail(notice) : console.warn(notice);
  }
  // Each wait within a test has a limit of its own, which fails with a better message than this one.
  const options = ['--exit', '--slow=20000', '--timeout=360000'];
  const mocha = [packagePath('node_modules/mocha/bin/mocha.js'), ...options, ...tests];
  if (spawnSync(process.execPath, mocha, { stdio: 'inherit' }).status !== 0) fail(`A test ${what} failed.`);
}

if (hostTests.length > 0) await runHostSuite(hostTests, vsix).catch(fail);
runMocha(neovimTests, 'in Neovim', hasNeovim(), HOW_TO_INSTALL_NEOVIM);
runMocha(readerTests, 'of a published page', findChromium() !== undefined, 'This needs Chromium on the PATH.');
runMocha(clickTests, 'with real clicks', hasCodeServer(), HOW_TO_INSTALL);
