/** Runs a built `antehell validate`, and gives its results with the time and memory that it took. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../server/app/package-root.ts';

const TELL_PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));`;

export function validateCommand(args: string[], root = PACKAGE_ROOT) {
  const command = [
    '--import',
    TELL_PEAK,
    path.join(root, 'dist', 'antehell.cjs'),
    'validate',
    ...args,
    '--format',
    'json',
  ];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const { validation } = JSON.parse(stdout);
  const found = validation.findings.map(({ cards, code }) => `${cards.join(' + ')}: ${code}`);
  return {
    ...validation,
    found,
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split('\n').at(-1)),
  };
}
