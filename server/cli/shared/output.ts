/** Decides whether a file may be replaced, and writes it whole or not at all. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { Stop } from '../../app/stop.ts';
import { onDisk } from './stop.ts';

export interface Replacing {
  readonly force?: boolean;
  /** Knows what this command wrote on an earlier run, which needs no `--force`. */
  readonly isEarlier?: (contents: Buffer) => boolean;
  /** What a user can do about a file that is in the way. */
  readonly advice?: string;
}

const ADVICE: string = 'Add --force to replace it, or name another file with --output.';

/** Where a path will lead once its folders are made: `new/../cards.hell` is a file that exists. */
function destinationOf(file: string): string {
  const folder = path.dirname(file);
  const isThere = existsSync(folder) || folder === file;
  return path.join(isThere ? realpathSync.native(folder) : destinationOf(folder), path.basename(file));
}

/** The same by whatever link or spelling a file is reached. */
function identityOf(file: string): string | null {
  if (!existsSync(file)) return null;
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev} ${ino}`;
}

/** A command asks this of each of its outputs before it writes the first. Nothing lets it replace an input. */
export function refuseToReplace(output: string, inputs: readonly string[], replacing: Replacing = {}): void {
  const { force = false, isEarlier, advice = ADVICE } = replacing;
  onDisk(`write ${output}`, () => {
    const file = destinationOf(output);
    if (lstatSync(file, { throwIfNoEntry: false }) === undefined) return;
    const identity = identityOf(file);
    if (identity !== null) {
      if (!statSync(file).isFile()) throw notAFile(output);
      if (inputs.some((input) => identityOf(input) === identity)) {
        throw new Stop(2, `${output} is one of the files that are being read. Name another file.`);
      }
    }
    if (force || (identity !== null && isEarlier?.(readFileSync(file)))) return;
    throw new Stop(2, `${output} exists already. ${advice}`);
  });
}

function notAFile(file: string): Stop {
  return new Stop(2, `Cannot write ${file}: it is not a file.`);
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
    if (!old.isFile()) throw notAFile(file);
    accessSync(file, constants.W_OK);
    try {
      replaceWith(realpathSync(file), contents, old.mode);
    } catch (error) {
      // Windows gives either for a file that a program has open.
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (syscall !== 'rename' || (code !== 'EBUSY' && code !== 'EPERM')) throw error;
      throw new Stop(
        2,
        `Cannot replace ${file}: it seems to be open in another program. Close it there, and try again.`,
      );
    }
  });
}
