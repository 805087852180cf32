// npm run test:editor [-- NAME...]
import { spawnSync } from 'node:child_process';
import { packagePath } from '../../../server/app/package-root.ts';
import { findFiles } from '../../../tools/bundles.ts';
import { selectByName } from '../../../tools/select-by-name.ts';
import { hasCodeServer, HOW_TO_INSTALL } from './code-server.ts';
import { runHostSuite } from './host-suite.ts';
import { packedExtension } from './packed-extension.ts';

const names = process.argv.slice(2);
const files = selectByName(findFiles('tests/editor/{,clicks/}*.test.ts'), names, (file) => file);
const clickTests = files.filter((file) => file.includes('/clicks/'));
const hostTests = files.filter((file) => !clickTests.includes(file));
const vsix = await packedExtension();

function fail(reason: unknown): void {
  console.error(reason instanceof Error ? reason.message : reason);
  process.exitCode = 1;
}

function runClickTests(): void {
  if (!hasCodeServer()) {
    const notice = `The tests with real clicks did not run. ${HOW_TO_INSTALL}`;
    return process.env.CI || names.length > 0 ? fail(notice) : console.warn(notice);
  }
  // Each wait within a test has a limit of its own, which fails with a better message than this one.
  const options = ['--exit', '--slow=20000', '--timeout=360000'];
  const mocha = [packagePath('node_modules/mocha/bin/mocha.js'), ...options, ...clickTests];
  if (spawnSync(process.execPath, mocha, { stdio: 'inherit' }).status !== 0) fail('A test with real clicks failed.');
}

if (hostTests.length > 0) await runHostSuite(hostTests, vsix).catch(fail);
if (clickTests.length > 0) runClickTests();
