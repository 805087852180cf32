import type { Command } from 'commander';
import { withBalanceOptions, type BalanceOptions } from './shared/balance-options.ts';
import { addName, formatOption } from './shared/options.ts';

export interface PriceOptions extends BalanceOptions {
  readonly only?: readonly string[];
}

const EXAMPLES: string = `
Examples:
  antehell price winter.hell --only "Black Ice"     what should this spell cost?

Ctrl-C stops it, and gives the results so far.`;

export function addPriceCommand(program: Command): void {
  const command = program
    .command('price')
    .description('find what a spell is worth at each cost')
    .argument('<file>', 'a .hell file with the cards that it declares or imports, or a folder')
    .option('--only <name>', 'the Arcana card to price; needed where there are several', addName);
  withBalanceOptions(command, 'pairs of games for each cost', 2)
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: PriceOptions) =>
      (await import('./run/run-answers.ts')).runPrice(file, options),
    );
}
