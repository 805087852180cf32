import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../analysis/validation/defaults.ts';
import { withBalanceOptions, type BalanceOptions } from './shared/balance-options.ts';
import { addName, formatOption, wholeNumber } from './shared/options.ts';

export interface ValidateOptions extends BalanceOptions {
  readonly strict?: boolean;
  readonly only?: readonly string[];
  readonly save?: string;
  readonly positions: number;
}

const EXAMPLES: string = `
Examples:
  antehell validate winter.hell                     is this set ready to print?
  antehell validate winter.hell --only "Black Ice"  what is this card worth?
  antehell validate winter.hell --html report.html  write a page with charts too
  antehell validate winter.hell --games 1000        measure balance more closely
  antehell validate winter.hell --strict --format sarif > winter.sarif

Ctrl-C stops it, and gives the results so far.`;

export function addValidateCommand(program: Command): void {
  const command = program
    .command('validate')
    .description("find an expansion's broken and unbalanced cards")
    .argument('<file>', 'a .hell file with the cards that it declares or imports, or a folder')
    .option('--strict', 'exit with 1 on a warning too, such as an unbalanced card')
    .option('--only <name>', 'only this card; may be given several times', addName)
    .option('--save <file>', "write the findings' scenarios to a new .hell file")
    .option(
      '--positions <n>',
      'the most generated positions for one card',
      wholeNumber(100, 1_000_000),
      DEFAULT_SETTINGS.positions,
    );
  withBalanceOptions(command, 'pairs of games for each card; 0 tries generated positions only', 0)
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: ValidateOptions) =>
      (await import('./run/run-validate.ts')).runValidate(file, options),
    );
}
