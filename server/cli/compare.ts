import type { Command } from 'commander';
import { withBalanceOptions, type BalanceOptions } from './shared/balance-options.ts';
import { addName, formatOption } from './shared/options.ts';

export interface CompareOptions extends BalanceOptions {
  readonly only?: readonly string[];
}

const EXAMPLES: string = `
Examples:
  antehell compare old/winter.hell winter.hell        what did my changes do?
  antehell compare winter.hell "Black Ice" "Thaw"     which of these two is stronger?

Ctrl-C stops it, and gives the results so far.`;

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('play two versions of a set, or two cards, on the same deals')
    .argument('<old>', 'a .hell file or a folder')
    .argument('[new...]', 'its new version, or the names of two of its cards')
    .option('--only <name>', 'only this card; given twice with one file, the two cards', addName);
  withBalanceOptions(command, 'pairs of games for each card', 2)
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', EXAMPLES)
    .action(async (old: string, rest: string[], options: CompareOptions) =>
      (await import('./run/run-answers.ts')).runCompare(old, rest, options),
    );
}
