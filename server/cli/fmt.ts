import type { Command } from 'commander';

const EXAMPLES: string = `
Examples:
  antehell fmt cards.hell    tidy one file
  antehell fmt --check .     list the files in this folder that need it, and change none`;

export function addFmtCommand(program: Command): void {
  program
    .command('fmt')
    .description('tidy the indentation and spacing of files')
    .argument('<paths...>', '.hell files, or folders of them')
    .option('--check', 'change nothing, and exit 1 if a file is not formatted')
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], options: { check?: boolean }) => {
      const { runFmt } = await import('./run/run-fmt.ts');
      process.exitCode = runFmt(paths, options.check === true);
    });
}
