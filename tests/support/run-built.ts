import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { packagePath } from '../../server/app/package-root.ts';

/** The command of the last build, in a process of its own. */
export function runBuilt(folder: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [packagePath('dist', 'antehell.cjs'), ...args], { cwd: folder, encoding: 'utf8' });
}
