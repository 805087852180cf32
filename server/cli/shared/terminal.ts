/** How diagnostics reach the terminal. */
import path from 'node:path';
import { compileOne, type Input } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import { renderDiagnostic, type DiagnosticStyle } from '../../render/diagnostics.ts';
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

export function stopOnErrors(count: number): void {
  if (count > 0) throw new Stop(1, `Nothing was written, because of ${counted(count, 'error')}.`);
}

/** Shows them, and stops if any is an error. */
export function report(diagnostics: readonly Diagnostic[], workspace: Workspace): void {
  for (const diagnostic of diagnostics)
    console.error(`${renderDiagnostic(diagnostic, styleOf(workspace, process.stderr))}\n`);
  stopOnErrors(diagnostics.filter(isError).length);
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - path.extname(file).length);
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
