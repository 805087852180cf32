import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../analysis/validation/defaults.ts';
import { formatOption, wholeNumber, type OutputFormat } from './shared/options.ts';

export interface ValidateOptions {
  readonly strict?: boolean;
  readonly html?: string;
  readonly positions: number;
  readonly games: number;
  readonly players: number;
  readonly seed: number;
  readonly workers?: number;
  readonly format: OutputFormat;
}

const EXAMPLES: string = `
Examples:
  antehell validate winter.hell                     is this set ready to print?
  antehell validate winter.hell --html report.html  write a page with charts too
  antehell validate winter.hell --games 1000        measure balance more closely
  antehell validate winter.hell --strict --format sarif > winter.sarif

Ctrl-C stops it, and gives the results so far.`;

export function addValidateCommand(program: Command): void {
  const { positions, games, players, seed } = DEFAULT_SETTINGS;
  program
    .command('validate')
    .description("find an expansion's broken and unbalanced cards")
    .argument('<file>', 'a .hell file with the cards that it declares or imports, or a folder')
    .option('--strict', 'exit with 1 on a warning too, such as an unbalanced card')
    .option('--html <file>', 'also write the report as one page with charts')
    .option('--positions <n>', 'the most generated positions for one card', wholeNumber(100, 1_000_000), positions)
    .option(
      '--games <n>',
      'pairs of games for each card; 0 tries generated positions only',
      wholeNumber(0, 1_000_000),
      games,
    )
    .option('--players <n>', 'how many play the games that measure balance, from 2 to 6', wholeNumber(2, 6), players)
    .option('--seed <n>', 'the same seed gives the same report', wholeNumber(0, 2 ** 32 - 1), seed)
    .option('--workers <n>', 'how many threads play (default: one a core)', wholeNumber(1, 256))
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: ValidateOptions) =>
      (await import('./run/run-validate.ts')).runValidate(file, options),
    );
}
