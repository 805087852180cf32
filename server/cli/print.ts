import { InvalidArgumentError, Option, type Command } from 'commander';
import { PAPERS, type PaperName } from '../render/print/paper.ts';
import { addName } from './shared/options.ts';

export interface PrintOptions {
  readonly format?: 'pdf' | 'tts' | 'puzzles';
  readonly output?: string;
  readonly force?: boolean;
  readonly paper: PaperName;
  readonly bleed?: boolean;
  readonly backs?: boolean;
  readonly only?: readonly string[];
  readonly url?: string;
}

const EXAMPLES: string = `
Examples:
  antehell print winter.hell                   write winter.pdf, on A4
  antehell print winter.hell --paper letter --bleed --backs
  antehell print winter.hell --only "Black Ice"
  antehell print winter.hell --format tts      decks for Tabletop Simulator
  antehell print winter.hell --format puzzles  with each solution overleaf`;

function paperNamed(text: string): string {
  if (Object.hasOwn(PAPERS, text.toLowerCase())) return text.toLowerCase();
  throw new InvalidArgumentError('Choose a4 or letter.');
}

function webFolder(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text.replaceAll(' ', '%20').replace(/\/?$/, '/');
  throw new InvalidArgumentError('Give an address that starts with https://.');
}

export function addPrintCommand(program: Command): void {
  program
    .command('print')
    .description('make a PDF of cards or puzzles, or decks for Tabletop Simulator')
    .argument('<file>', 'a .hell file, or a folder of them')
    .addOption(new Option('--format <format>', 'pdf, unless there are only puzzles').choices(['pdf', 'tts', 'puzzles']))
    .option('-o, --output <path>', 'the PDF to write, or the folder for tts')
    .option('--force', 'replace a file that is not an earlier print')
    .option('--paper <size>', 'a4 or letter', paperNamed, 'a4')
    .option('--bleed', 'run each frame 3 mm past the cut')
    .option('--backs', 'follow each page with its backs, for printing on both sides')
    .option('--only <name>', 'only this card or puzzle; may be given several times', addName)
    .option('--url <address>', 'for tts: the web folder where the pictures will be', webFolder)
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: PrintOptions) =>
      (await import('./run/run-print.ts')).runPrint(file, options),
    );
}
