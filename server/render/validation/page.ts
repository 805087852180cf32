export function renderPage(_: unknown): string {
  throw new Error('Being written.');
}
