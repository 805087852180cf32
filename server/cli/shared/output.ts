/** Writes a file whole or not at all. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { onDisk, Stop } from './stop.ts';

export function refuseToReplace(output: string, input: string, force: boolean = false): void {
  if (path.resolve(output) === path.resolve(input)) throw new Stop(2, `${output} is the file that is being read.`);
  if (!force && existsSync(output)) {
    throw new Stop(2, `${output} exists already. Add --force to replace it, or name another file with --output.`);
  }
}

/** write-file-atomic will not do: on a full disk it takes a short write for a whole one, and puts that in place. */
function replaceWith(file: string, contents: string | Uint8Array, mode?: number): void {
  const draft = path.join(path.dirname(file), `.antehell-${randomUUID()}`);
  try {
    writeFileSync(draft, contents, { flag: 'wx', flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A link stays a link, and a file keeps its permissions. */
export function writeWhole(file: string, contents: string | Uint8Array): void {
  onDisk(`write ${file}`, () => {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old === undefined) {
      mkdirSync(path.dirname(file), { recursive: true });
      return replaceWith(file, contents);
    }
    // A rename would replace a device, and get past a file's being read-only.
    if (!old.isFile()) throw new Stop(2, `Cannot write ${file}: it is not a file.`);
    accessSync(file, constants.W_OK);
    replaceWith(realpathSync(file), contents, old.mode);
  });
}
