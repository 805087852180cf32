/** Writes the tutorial's picture of its printed cards: `npx tsx tests/docs/printed-picture.ts`. It needs poppler. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const blocks = readFileSync(packagePath('docs', 'tutorial.md'), 'utf8').matchAll(
  /^```hell \w+=winter.hell$([^]*?)```/gm,
);
const cwd = scratchFolder({ 'winter.hell': [...blocks].map(([, text]) => text).join('') });
await runCommand(cwd, ['print', 'winter.hell']);
const picture = packagePath('docs', 'images', 'printed');
execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '96', '-H', '740', 'winter.pdf', picture], { cwd });
