import type { Command } from 'commander';
import { budgetOption, workersOption } from './shared/options.ts';

export interface SolveOptions {
  readonly name?: string;
  readonly budget?: number;
  readonly workers?: number;
}

const EXAMPLES: string = `
Examples:
  antehell solve riddles.hell                     solve each puzzle in a file
  antehell solve riddles.hell --name "purse"      solve one of them
  antehell solve riddles.hell --budget 10000000   search for longer

Press Ctrl-C to stop a long search.`;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('find the best play in puzzles, with their cooks, tempting moves and idle pieces')
    .argument('<paths...>', '.hell files, or folders of them')
    .option('--name <text>', 'solve only those with this text in their name')
    .addOption(budgetOption())
    .addOption(workersOption('solve puzzles'))
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], options: SolveOptions) =>
      (await import('./run/run-test.ts')).runTest(paths, { ...options, verbose: true, format: 'text' }, 'puzzle'),
    );
}
