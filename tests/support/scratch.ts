import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

let scratchRoot: string | undefined;

function createRoot(): string {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'antehell-')));
  process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  return root;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
}

/** A new folder outside the checkout, holding these files. It is deleted when the process ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  scratchRoot ??= createRoot();
  const folder = mkdtempSync(path.join(scratchRoot, 'folder-'));
  writeFiles(folder, files);
  return folder;
}
