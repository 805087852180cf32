import type { Command } from 'commander';
import { formatOption, type OutputFormat } from './shared/options.ts';

const EXAMPLES: string = `
Examples:
  antehell check cards.hell          find the mistakes in one file, and in what it imports
  antehell check . --format sarif    check a folder, for a code scanner`;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('find mistakes in files, without running anything')
    .argument('<paths...>', '.hell files, or folders of them')
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], options: { format: OutputFormat }) =>
      (await import('./run/run-test.ts')).runCheck(paths, options.format),
    );
}
