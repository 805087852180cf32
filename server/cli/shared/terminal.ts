/** How diagnostics reach the terminal. */
import path from 'node:path';
import { DISK } from '../../app/disk.ts';
import { compileOne, type Input } from '../../app/inputs.ts';
import { isWithin, type SCRIPT_KINDS } from '../../app/script-errors.ts';
import { Stop } from '../../app/stop.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import {
  nothingWritten,
  printable,
  renderDiagnostic,
  renderPlace,
  type DiagnosticStyle,
} from '../../render/diagnostics.ts';
import { counted } from '../../text/english.ts';

/** Only a terminal gets colour, unless FORCE_COLOR asks for it. NO_COLOR turns it off anywhere. */
export function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return stream.isTTY ? stream.hasColors() : Boolean(FORCE_COLOR) && FORCE_COLOR !== '0';
}

export function styleOf(workspace: Workspace, stream?: NodeJS.WriteStream): DiagnosticStyle {
  return { textOf: (file) => workspace.textOf(file), colour: hasColour(stream) };
}

/** Shows them, and stops if any is an error. */
export function report(diagnostics: readonly Diagnostic[], workspace: Workspace): void {
  for (const diagnostic of diagnostics)
    console.error(`${renderDiagnostic(diagnostic, styleOf(workspace, process.stderr))}\n`);
  const errors = diagnostics.filter(isError);
  if (errors[0]) throw new Stop(1, nothingWritten(errors.length, renderPlace(errors[0]), errors[0].title));
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - path.extname(file).length);
}

/** The start of the name of what is made from a file or a folder. */
export function stemOf(given: string): string {
  return DISK.kindOf(given) === 'folder' ? path.basename(path.resolve(given)) : withoutExtension(given);
}

/** What keeps a command from working on the file. */
export function obstaclesIn(file: Input['file']): Diagnostic[] {
  return [...file.importedDiagnostics, ...file.diagnostics.filter(isError)];
}

/** For a command that has nothing to do unless its input is free of errors. */
export function readSound(given?: string): Input {
  const { workspace, file } = compileOne(given);
  report(obstaclesIn(file), workspace);
  return { workspace, file };
}

/** For a command that has no use for declarations of these kinds. Their errors are counted, and do not stop it. */
export function requireSound({ workspace, file }: Input, unused: typeof SCRIPT_KINDS): void {
  const errors = obstaclesIn(file);
  const aside = new Set(errors.filter((error) => isWithin(unused, error, workspace)));
  report(
    errors.filter((error) => !aside.has(error)),
    workspace,
  );
  const [first] = aside;
  if (first)
    console.error(
      `Passed over ${counted(aside.size, 'error')} outside the cards. ${renderPlace(first)}: ${printable(first.title)}`,
    );
}
