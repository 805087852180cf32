import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

/** Where .ci/run installs conda-forge's Neovim. */
const PREFIX = process.env.ANTEHELL_NEOVIM ?? path.join(homedir(), '.cache', 'antehell', 'nvim');

export const NEOVIM = path.join(PREFIX, 'bin', 'nvim');
export const HOW_TO_INSTALL_NEOVIM = `This needs Neovim:\n  micromamba create -y -p ${PREFIX} -c conda-forge nvim=0.11`;

export function hasNeovim(): boolean {
  return existsSync(NEOVIM);
}
