import { Option, type Command } from 'commander';

export const EXPORT_FORMATS = ['csv', 'tsv', 'xlsx', 'json'] as const;

export interface ExportOptions {
  readonly format?: (typeof EXPORT_FORMATS)[number];
  readonly output?: string;
  readonly force?: boolean;
}

const EXAMPLES: string = `
Examples:
  antehell export winter.hell -o cards.xlsx  for a spreadsheet
  antehell export winter.hell --format json  to the terminal`;

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write cards as a workbook, CSV or JSON, which `antehell import` reads back')
    .argument('<file>', 'a .hell file, or a folder of them')
    .addOption(new Option('--format <format>', 'by default what the output ends in, or csv').choices(EXPORT_FORMATS))
    .option('-o, --output <file>', 'the file to write, instead of the terminal')
    .option('--force', 'replace that file if it exists')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: ExportOptions) =>
      (await import('./run/run-export.ts')).runExport(file, options),
    );
}
