import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { unzipSync } from 'fflate';
import { packagePath } from '../../../server/app/package-root.ts';
import { bundlesOf, NODE_BUNDLE, writeBundles } from '../../../tools/bundles.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { hasCodeServer, HOW_TO_INSTALL } from './code-server.ts';
import type { SuitePlan } from './suite.ts';

const LAUNCHER = packagePath('tests/editor/harness/launcher.ts');
// Inside the checkout, where the bundles can find mocha.
const BUNDLE_FOLDER = packagePath('.cache', 'editor');
const TIME_LIMIT_MINUTES = 10;

async function findEditor(): Promise<string> {
  if (process.env.ANTEHELL_EDITOR === 'code-server') return LAUNCHER;
  try {
    return await downloadAndUnzipVSCode();
  } catch (cause) {
    if (!hasCodeServer()) throw new Error(`VS Code could not be downloaded. ${HOW_TO_INSTALL}`, { cause });
    console.log('VS Code could not be downloaded, so the suite runs in code-server.');
    return LAUNCHER;
  }
}

/** Runs test files inside the extension host of a real VS Code, against the contents of the .vsix. */
export async function runHostSuite(files: string[], vsix: string): Promise<void> {
  const options = { ...NODE_BUNDLE, external: ['vscode', 'mocha'] };
  const tests = files.flatMap((file) => bundlesOf(file, 'NAME.cjs', options));
  await writeBundles([...tests, ...bundlesOf('tests/editor/harness/suite.ts', 'NAME.cjs', options)], BUNDLE_FOLDER);

  const profile = scratchFolder();
  const plan: SuitePlan = {
    files: tests.map((test) => path.join(BUNDLE_FOLDER, test.output)),
    marker: path.join(profile, 'passed'),
  };
  const vscodeExecutablePath = await findEditor();
  const timer = setTimeout(() => {
    console.error(`The editor's tests did not end within ${TIME_LIMIT_MINUTES} minutes.`);
    process.exitCode = 1;
    // runTests closes the editor on this event.
    process.emit('SIGINT');
  }, TIME_LIMIT_MINUTES * 60_000);
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: path.join(scratchFolder(unzipSync(readFileSync(vsix))), 'extension'),
    extensionTestsPath: path.join(BUNDLE_FOLDER, 'suite.cjs'),
    extensionTestsEnv: { ANTEHELL_SUITE: JSON.stringify(plan) },
    launchArgs: [scratchFolder(), `--user-data-dir=${profile}/data`, `--extensions-dir=${profile}/extensions`],
  }).finally(() => clearTimeout(timer));
  if (!existsSync(plan.marker)) throw new Error('The editor closed before its tests had ended.');
}
