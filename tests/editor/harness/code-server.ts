import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { findChromium } from '../../../tools/chromium.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Where .ci/run installs conda-forge's code-server. */
const PREFIX = process.env.ANTEHELL_CODE_SERVER ?? path.join(homedir(), '.cache', 'antehell', 'code-server');
// The wrapper in bin/ takes whichever Node is on the PATH, which may be too old.
const NODE = path.join(PREFIX, 'bin', 'node');
const ENTRY = path.join(PREFIX, 'share', 'code-server', 'out', 'node', 'entry.js');

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'git.enabled': false,
  'files.autoSave': 'off',
};

export const HOW_TO_INSTALL =
  'This needs Chromium on the PATH, and code-server:\n' +
  `  micromamba create -y -p ${PREFIX} -c conda-forge code-server`;

export interface CodeServer {
  /** The address of a workbench on this folder. */
  urlOf(workspace: string, payload?: Record<string, string>): string;
  /** How the workbench names a file of this machine. */
  remoteUri(file: string): string;
  stop(): void;
}

export function hasCodeServer(): boolean {
  return existsSync(ENTRY) && findChromium() !== undefined;
}

/** Starts a VS Code with a profile of its own, that holds no extension but `vsix`. */
export async function startCodeServer(options: { vsix?: string; settings?: object } = {}): Promise<CodeServer> {
  if (!hasCodeServer()) throw new Error(HOW_TO_INSTALL);
  const home = scratchFolder({ 'data/User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...options.settings }) });
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const profile = [
    ENTRY,
    `--config=${home}/config.yaml`,
    `--user-data-dir=${home}/data`,
    `--extensions-dir=${home}/exts`,
  ];
  if (options.vsix) execFileSync(NODE, [...profile, '--install-extension', options.vsix], { env, stdio: 'pipe' });

  const disabled = ['telemetry', 'update-check', 'proxy', 'workspace-trust'].map((name) => `--disable-${name}`);
  const child = spawn(NODE, [...profile, '--auth=none', '--bind-addr=127.0.0.1:0', ...disabled], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const interrupted = (): never => process.exit(1);
  const stop = (): void => {
    process.off('exit', stop).off('SIGINT', interrupted).off('SIGTERM', interrupted);
    // The whole process group, so that no extension host is left behind.
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  process.prependListener('exit', stop).on('SIGINT', interrupted).on('SIGTERM', interrupted);

  const host = await new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.once('exit', () => reject(new Error(`code-server did not start:\n${output}`)));
  });

  return {
    urlOf(workspace, payload = {}) {
      const pairs = JSON.stringify(Object.entries({ skipWelcome: 'true', ...payload }));
      return `http://${host}/?folder=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(pairs)}`;
    },
    remoteUri: (file) => `vscode-remote://${host}${encodeURI(file)}`,
    stop,
  };
}
