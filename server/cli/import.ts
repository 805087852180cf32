import { InvalidArgumentError, Option, type Command } from 'commander';
import { COLUMN_NAMES, columnHeaded } from '../sheets/columns.ts';
import type { Choices } from '../sheets/sheet.ts';
import { addName } from './shared/options.ts';

export interface ImportOptions {
  readonly output?: string;
  readonly force?: boolean;
  readonly update?: boolean;
  readonly encoding: string;
  readonly sheet?: readonly string[];
  readonly column?: Choices;
}

const EXAMPLES: string = `
The sheet needs a column headed "name". It may have cost, copies, minor, effect,
text, flavour and more. A row with prose and no code becomes a manual card.

Examples:
  antehell import cards.csv                  write cards.hell
  antehell import cards.csv --update         change the cards of cards.hell
  antehell import cards.csv -o winter.hell --update
  antehell import cards.xlsx --sheet Arcana  read only that sheet
  antehell import cards.xlsx --column "What it does=effect" --column B=name
  antehell import old.csv --encoding windows-1252`;

function addChoice(text: string, earlier: Choices = {}): Choices {
  const [, key, meaning = ''] = /^\s*(.*\S)\s*=\s*(.*\S)\s*$/s.exec(text) ?? [];
  const column = /^comments?$/i.test(meaning) ? 'comments' : columnHeaded(meaning)?.column;
  if (key && column) return { ...earlier, [key]: column };
  throw new InvalidArgumentError(
    `Write a heading or a letter, then =, then comments or one of: ${COLUMN_NAMES.join(', ')}.`,
  );
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('turn a spreadsheet of cards into a .hell file')
    .argument('<file>', 'an .xlsx workbook, a CSV file, or JSON from `antehell export`')
    .option('-o, --output <file>', 'the .hell file to write, or - for the terminal')
    .option('--force', 'replace that file if it exists')
    .addOption(new Option('--update', 'change and add cards in that file, and keep the rest').conflicts('force'))
    .option('--sheet <name>', 'read only this sheet of a workbook; may be repeated', addName)
    .option('--column <heading=part>', 'say what a column holds; may be repeated', addChoice)
    .option('--encoding <name>', 'the encoding of a file with no byte order mark', 'utf-8')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: ImportOptions) =>
      (await import('./run/run-import.ts')).runImport(file, options),
    );
}
