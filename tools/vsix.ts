import { createVSIX } from '@vscode/vsce';
import { PACKAGE_ROOT } from '../server/app/package-root.ts';

/** Packs what the last build left in dist/, with the other files that .vscodeignore lets through. */
export async function packExtension(vsix: string): Promise<void> {
  const { log } = console;
  // vsce lists every file that it packs, and has no quiet mode.
  console.log = (): void => undefined;
  try {
    await createVSIX({
      cwd: PACKAGE_ROOT,
      packagePath: vsix,
      dependencies: false,
      allowMissingRepository: true,
      // The project's own README links to files that an installed extension does not have.
      readmePath: 'extension/README.md',
    });
  } finally {
    console.log = log;
  }
}
