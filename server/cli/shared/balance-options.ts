/** The options of the commands that measure balance. */
import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import { wholeNumber, workersOption, type OutputFormat } from './options.ts';

export interface BalanceOptions {
  readonly html?: string;
  readonly games: number;
  readonly players: number;
  readonly seed: number;
  readonly workers?: number;
  readonly format: OutputFormat;
}

export function withBalanceOptions(command: Command, aboutGames: string, fewestGames: number): Command {
  const { games, players, seed } = DEFAULT_SETTINGS;
  return command
    .option('--html <file>', 'also write the report as one page with charts')
    .option('--games <n>', aboutGames, wholeNumber(fewestGames, 1_000_000), games)
    .option('--players <n>', 'how many play the games that measure balance, from 2 to 6', wholeNumber(2, 6), players)
    .option('--seed <n>', 'the same seed gives the same report', wholeNumber(0, 2 ** 32 - 1), seed)
    .addOption(workersOption('play'));
}
