#!/usr/bin/env -S node --import tsx
// Stands in for desktop VS Code's executable in @vscode/test-electron, and runs the same suite in code-server.
import { parseArgs } from 'node:util';
import { launchChromium } from '../../../tools/chromium.ts';
import { startCodeServer } from './code-server.ts';

/** The tests' output shares one log with the workbench's own start-up. */
const CHATTER =
  /^(Resolv\w+ connection|Creating a socket|Creation of workbench|\[reconnection|\[Service Worker|\w+ .*builtin extensions)/;

const { values, positionals } = parseArgs({ strict: false });
const server = await startCodeServer();
const browser = await launchChromium();
const page = await browser.newPage();
// The run as a whole has a time limit, and a busy machine can take minutes to load the workbench.
page.setDefaultTimeout(0);

await page.exposeFunction('codeAutomationLog', (_type: string, parts: unknown[]) => {
  if (!CHATTER.test(String(parts[0]))) console.log(...parts);
});
await page.exposeFunction('codeAutomationExit', async (code: number) => {
  await browser.close();
  process.exit(code);
});
page.on('crash', () => process.exit(1));
await page.goto(
  server.urlOf(String(positionals[0]), {
    extensionDevelopmentPath: server.remoteUri(String(values.extensionDevelopmentPath)),
    extensionTestsPath: server.remoteUri(String(values.extensionTestsPath)),
  }),
);
