export async function validate(..._: unknown[]): Promise<never> {
  throw new Error('Being written.');
}
