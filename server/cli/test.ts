import type { Command } from 'commander';
import { budgetOption, formatOption, wholeNumber, workersOption, type OutputFormat } from './shared/options.ts';

export interface TestOptions {
  readonly name?: string;
  readonly verbose?: boolean;
  readonly budget?: number;
  readonly workers?: number;
  readonly samples?: number;
  readonly format: OutputFormat;
}

const EXAMPLES: string = `
Examples:
  antehell test cards.hell                    run one file's scenarios and puzzles
  antehell test . --name "rain" --verbose     run some of them, and tell what happens at each line
  antehell test . --format junit > tests.xml  write the results for a CI service`;

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description('check files, and run their scenarios and puzzles')
    .argument('<paths...>', '.hell files, or folders of them')
    .option('--name <text>', 'run only those with this text in their name')
    .option('--verbose', 'tell what happens at each line, and why cards did not fire')
    .addOption(budgetOption())
    .addOption(workersOption('solve puzzles'))
    .option('--samples <runs>', 'how many runs to make of a scenario that is sampled', wholeNumber(1, 100_000_000))
    .addOption(formatOption())
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], options: TestOptions) =>
      (await import('./run/run-test.ts')).runTest(paths, options),
    );
}
