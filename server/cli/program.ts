/** Puts the `antehell` command together. */
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCheckCommand } from './check.ts';
import { addCompareCommand } from './compare.ts';
import { addExportCommand } from './export.ts';
import { addFmtCommand } from './fmt.ts';
import { addImportCommand } from './import.ts';
import { addInitCommand } from './init.ts';
import { addLspCommand } from './lsp.ts';
import { addPriceCommand } from './price.ts';
import { addPrintCommand } from './print.ts';
import { addPublishCommand } from './publish.ts';
import { addSimulateCommand } from './simulate.ts';
import { addSolveCommand } from './solve.ts';
import { addTestCommand } from './test.ts';
import { addValidateCommand } from './validate.ts';

const COMMANDS: readonly ((program: Command) => void)[] = [
  addInitCommand,
  addCheckCommand,
  addTestCommand,
  addSolveCommand,
  addSimulateCommand,
  addValidateCommand,
  addPriceCommand,
  addCompareCommand,
  addFmtCommand,
  addImportCommand,
  addExportCommand,
  addPrintCommand,
  addPublishCommand,
  addLspCommand,
];

const WRONG_CALL: number = 2;

const EXAMPLES: string = `
Examples:
  antehell init winter                  start an expansion in a new folder
  antehell test winter                  run its scenarios and puzzles
  antehell help test                    say more about one command

Exit codes: 0 all is well, 1 an error in a file or a failure, 2 a wrong call or nothing to run.
Set NO_COLOR to turn colour off.`;

export function createProgram(): Command {
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Add --help to see how it is called.')
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}

export async function runProgram(argv: readonly string[]): Promise<void> {
  // A reader such as `head` may close the pipe early. The exit code still has to be right.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  }
}
