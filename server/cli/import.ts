import { Option, type Command } from 'commander';

export interface ImportOptions {
  readonly output?: string;
  readonly force?: boolean;
  readonly update?: boolean;
  readonly encoding: string;
}

const EXAMPLES: string = `
The sheet needs a column headed "name". It may have cost, copies, minor, effect,
text, flavour and more. A row with prose and no code becomes a manual card.

Examples:
  antehell import cards.csv                  write cards.hell
  antehell import cards.csv --update         change the cards of cards.hell
  antehell import cards.csv -o winter.hell --update
  antehell import old.csv --encoding windows-1252`;

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('turn a spreadsheet of cards into a .hell file')
    .argument('<file>', 'a CSV file, or JSON from `antehell export`')
    .option('-o, --output <file>', 'the .hell file to write, or - for the terminal')
    .option('--force', 'replace that file if it exists')
    .addOption(new Option('--update', 'change and add cards in that file, and keep the rest').conflicts('force'))
    .option('--encoding <name>', 'the encoding of a file with no byte order mark', 'utf-8')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: ImportOptions) =>
      (await import('./run/run-import.ts')).runImport(file, options),
    );
}
