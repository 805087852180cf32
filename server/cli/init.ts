import path from 'node:path';
import type { Command } from 'commander';
import { Stop } from '../app/stop.ts';
import { expansionFileName, expansionNameFault, newExpansion } from '../source/new-expansion.ts';
import { capital } from '../text/english.ts';
import { refuseToReplace, writeWhole } from './shared/output.ts';
import { finish } from './shared/stop.ts';

const EXAMPLES: string = `
It writes one file, with a card and a scenario to start from, and replaces nothing.

Examples:
  antehell init winter                    write winter/winter.hell
  antehell init --name "Winter in Hell"   write winter-in-hell.hell here`;

function nameFromFolder(folder: string): string {
  const words = path.basename(path.resolve(folder)).replace(/[-_\s]+/g, ' ');
  return capital(words.trim());
}

function runInit(folder: string, name: string = nameFromFolder(folder)): Promise<void> {
  return finish(() => {
    const fault = expansionNameFault(name);
    if (fault !== null) throw new Stop(2, `${fault} Give another with --name.`);
    const file = path.join(folder, expansionFileName(name));
    refuseToReplace(file, [], { advice: 'Give another folder, or another --name.' });
    writeWhole(file, newExpansion(name));
    console.log(`Wrote ${file}. Open it in VS Code, or run its scenario with antehell test.`);
  });
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('start a new expansion')
    .argument('[folder]', 'where to put it', '.')
    .option('--name <name>', "the expansion's name, if not the folder's")
    .addHelpText('after', EXAMPLES)
    .action((folder: string, { name }: { readonly name?: string }) => runInit(folder, name));
}
