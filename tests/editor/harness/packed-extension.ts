import path from 'node:path';
import { scratchFolder } from '../../support/scratch.ts';
import { packExtension } from '../../../tools/vsix.ts';

/** The .vsix of the last build. It is packed once, and child processes inherit it. */
export async function packedExtension(): Promise<string> {
  if (process.env.ANTEHELL_VSIX) return process.env.ANTEHELL_VSIX;
  const vsix = path.join(scratchFolder(), 'antehell.vsix');
  await packExtension(vsix);
  process.env.ANTEHELL_VSIX = vsix;
  return vsix;
}
