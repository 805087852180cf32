/** What `import`, `export` and `print` have in common: a sound file in, and whole files out. */
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import picocolors from 'picocolors';
import writeFileAtomic from 'write-file-atomic';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { DISK, UnreadableFile } from '../../compiler/files/file-system.ts';
import { Workspace } from '../../compiler/workspace.ts';
import { renderDiagnostic } from '../../render/diagnostics.ts';

/** Ends a command with a message. */
export class Stop extends Error {
  constructor(
    readonly exitCode: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}

export interface Input {
  readonly workspace: Workspace;
  readonly file: CompiledFile;
  /** The given path without its extension, for naming what is made from it. */
  readonly stem: string;
}

export async function exitCodeOf(work: () => Promise<void> | void): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    if (!(error instanceof Stop || error instanceof UnreadableFile)) throw error;
    console.error(error.message);
    return error instanceof Stop ? error.exitCode : 2;
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function stopOnErrors(count: number): void {
  if (count > 0) throw new Stop(1, `Nothing was written, because of ${counted(count, 'error')}.`);
}

/** Shows them, and stops if any is an error. */
export function report(diagnostics: readonly Diagnostic[], workspace: Workspace): void {
  const style = { textOf: (file: string) => workspace.textOf(file), colour: picocolors.isColorSupported };
  for (const diagnostic of diagnostics) console.error(`${renderDiagnostic(diagnostic, style)}\n`);
  stopOnErrors(diagnostics.filter(isError).length);
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - path.extname(file).length);
}

/** A folder stands for a file in it that imports all of it. */
export function readSound(given: string): Input {
  const workspace = new Workspace();
  const isFolder = DISK.kindOf(given) === 'folder';
  if (isFolder && workspace.filesUnder(given).length === 0) throw new Stop(2, `No .hell files were found in ${given}.`);
  const folder = path.resolve(given);
  const file = isFolder ? workspace.tryOut(path.join(folder, '*'), 'import "."') : workspace.compile(given);
  report([...file.importedDiagnostics, ...file.diagnostics.filter(isError)], workspace);
  return { workspace, file, stem: isFolder ? path.basename(folder) : withoutExtension(given) };
}

/** Gives the system's reason, in place of a stack trace. */
export function onDisk<Result>(doing: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Stop(2, `Cannot ${doing}: ${reason}.`) : error;
  }
}

export function refuseToReplace(output: string, input: string, force: boolean = false): void {
  if (path.resolve(output) === path.resolve(input)) throw new Stop(2, `${output} is the file that is being read.`);
  if (!force && existsSync(output)) {
    throw new Stop(2, `${output} exists already. Add --force to replace it, or name another file with --output.`);
  }
}

export function writeWhole(file: string, contents: string | Buffer): void {
  onDisk(`write ${file}`, () => {
    if (existsSync(file)) {
      // A rename would replace a device, and get past a file's being read-only.
      if (!statSync(file).isFile()) throw new Stop(2, `Cannot write ${file}: it is not a file.`);
      accessSync(file, constants.W_OK);
    }
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileAtomic.sync(file, contents);
  });
}
