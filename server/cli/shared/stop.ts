/** How a command ends early: with a message and an exit code, never a stack trace. */
import { getSystemErrorMap } from 'node:util';
import { UnreadableFile } from '../../compiler/files/file-system.ts';

export class Stop extends Error {
  constructor(
    readonly exitCode: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}

/** Shows the message of an error that a user can act on, and gives its exit code. Any other is thrown again. */
export function showStop(error: unknown): number {
  if (!(error instanceof Stop || error instanceof UnreadableFile)) throw error;
  console.error(error.message);
  return error instanceof Stop ? error.exitCode : 2;
}

export async function exitCodeOf(work: () => Promise<void> | void): Promise<number> {
  try {
    await work();
    return 0;
  } catch (error) {
    return showStop(error);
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
