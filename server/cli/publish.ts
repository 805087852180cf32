import type { Command } from 'commander';
import { budgetOption } from './shared/options.ts';

export interface PublishFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly budget?: number;
}

const EXAMPLES: string = `
Examples:
  antehell publish winter.hell               write winter.html
  antehell publish winter -o winter.html --force`;

export function addPublishCommand(program: Command): void {
  program
    .command('publish')
    .description('make one web page on which anyone can read the cards, try the puzzles and playtest')
    .argument('<file>', 'a .hell file, or a folder of them')
    .option('-o, --output <file>', 'the page to write')
    .option('--force', 'replace that file if it exists')
    .addOption(budgetOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, flags: PublishFlags) =>
      (await import('./run/run-publish.ts')).runPublish(file, flags),
    );
}
