/** Writes a file whole or not at all. */
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { onDisk, Stop } from './stop.ts';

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
