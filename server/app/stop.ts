/** Ends a job with a message that a user can act on: 1 for a fault in what was given, 2 for a wrong call. */
export class Stop extends Error {
  constructor(
    readonly exitCode: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}
