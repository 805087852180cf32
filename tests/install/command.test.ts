import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../server/app/package-root.ts';
import { scratchFolder } from '../support/scratch.ts';

// Baal and Moloch come from the base set.
const scenario = (expectedSouls) => `scenario "A full purse" {
  player Red {
    souls 7
    daemons Baal
  }
  player Blue { daemons Moloch }
  expect Red.souls == ${expectedSouls}
}
`;

const CARD = `arcana "Windfall" {
  cost 1
  minor pass 1 cost 1
  effect { give 2 souls to you }
}
`;

const npm = (command, cwd) => execSync(`npm ${command} --no-audit --no-fund`, { cwd, stdio: 'pipe' });
const gitUrl = () => `git+${pathToFileURL(PACKAGE_ROOT).href}`;

function tarball() {
  const folder = scratchFolder();
  npm(`pack --pack-destination "${folder}"`, PACKAGE_ROOT);
  return path.join(folder, readdirSync(folder)[0]);
}

function installGlobally(source) {
  const prefix = scratchFolder();
  npm(`install --global --prefix "${prefix}" "${source}"`, prefix);
  return path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'antehell');
}

function installInProject(source) {
  const project = scratchFolder({ 'package.json': '{}' });
  npm(`install "${source}"`, project);
  return path.join(project, 'node_modules', '.bin', 'antehell');
}

function assertWorks(command) {
  const cwd = scratchFolder({ 'right.hell': scenario(7), 'wrong.hell': scenario(8), 'card.hell': CARD });
  const run = (words) => spawnSync(`"${command}" ${words}`, { cwd, shell: true, encoding: 'utf8' });
  const right = run('test right.hell');
  assert.equal(right.status, 0, right.stdout + right.stderr);
  const wrong = run('test wrong.hell');
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /A full purse/);
  assert.ok(run('--version').stdout.includes(manifest.version));

  // Printing reads fonts and tables that a bundle can easily leave behind.
  const printed = run('print card.hell -o cards.pdf');
  assert.equal(printed.status, 0, printed.stderr);
  assert.match(readFileSync(path.join(cwd, 'cards.pdf'), 'latin1'), /^%PDF/);
}

describe("the antehell command tests a user's file with the base set", function () {
  this.timeout(10 * 60_000);

  it('installed from the packed tarball', () => assertWorks(installGlobally(tarball())));
  // A git URL gives the last commit, not the working tree.
  it('installed from a git URL in a project', () => assertWorks(installInProject(gitUrl())));
  it('installed from a git URL globally', () => assertWorks(installGlobally(gitUrl())));
});
