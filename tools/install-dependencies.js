// Plain JavaScript with no imports from packages: this runs first, on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);

function readManifest(folder) {
  const file = new URL(`${folder}/package.json`, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const isInstalled = ([name, version]) => readManifest(`node_modules/${name}`).version === version;

if (!Object.entries(readManifest('.').devDependencies).every(isInstalled)) {
  console.error('Installing the packages that Antehell is built with…');
  // `npm install --global GIT-URL` passes its own settings down to here, so the target is spelled out.
  const command =
    'npm install --global=false --location=project --prefix . --include=dev --dry-run=false ' +
    '--no-save --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', process.stderr, 'inherit'] });
  process.exitCode = status ?? 1;
}
