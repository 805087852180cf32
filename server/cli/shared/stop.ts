/** How a command ends early: with a message and an exit code, never a stack trace. */
import { getSystemErrorMap } from 'node:util';
import { Stop } from '../../app/stop.ts';
import { UnreadableFile } from '../../compiler/files/file-system.ts';

/** Shows the message of an error that a user can act on, and gives its exit code. Any other is thrown again. */
export function showStop(error: unknown): number {
  if (!(error instanceof Stop || error instanceof UnreadableFile)) throw error;
  console.error(error.message);
  return error instanceof Stop ? error.exitCode : 2;
}

/** Does a command's work, and sets the exit code. Work that gives false has failed, and has said why. */
export async function finish(work: () => unknown): Promise<void> {
  try {
    process.exitCode = (await work()) === false ? 1 : 0;
  } catch (error) {
    process.exitCode = showStop(error);
  }
}

/** Stops with the system's reason where the work fails. */
export function onDisk<Result>(doing: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Stop(2, `Cannot ${doing}: ${reason}.`) : error;
  }
}
