import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT, packagePath } from '../../server/app/package-root.ts';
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

const GIT_URL = pathToFileURL(PACKAGE_ROOT).href;
/** Each npm, on a Node that it supports. CI gives the folder of those. */
const NPMS = { 10: null, 11: 'node22', 12: 'node24' };

/** A shell in an empty folder, with that installer first on its path, and a place of its own for global commands. */
function shellWith(installer, node = null) {
  const [tools, prefix, cwd] = [scratchFolder({ 'package.json': '{}' }), scratchFolder(), scratchFolder()];
  const nodes = node && process.env.ANTEHELL_NODES ? [path.join(process.env.ANTEHELL_NODES, node, 'bin')] : [];
  execSync(`npm install ${installer} --no-audit --no-fund`, { cwd: tools, stdio: 'pipe' });
  const own = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name));
  const PATH = [path.join(tools, 'node_modules', '.bin'), ...nodes, process.env.PATH].join(path.delimiter);
  const env = { ...Object.fromEntries(own), PATH, npm_config_prefix: prefix };
  const run = (lines) => execSync(lines.join(' && '), { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  return { run, cwd, command: path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'antehell') };
}

/** A clone has the last commit, not the working tree. */
function manualsLines() {
  const [, block] = /## Installing[^]*?```text\n([^]*?)\n```/.exec(
    readFileSync(packagePath('docs', 'commands.md'), 'utf8'),
  );
  return block.replace('ADDRESS', `"${GIT_URL}"`).split('\n');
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

  for (const [version, node] of Object.entries(NPMS)) {
    it(`installed by the manual's lines with npm ${version}`, () => {
      const { run, command } = shellWith(`npm@${version}`, node);
      assert.match(run(['npm --version']), new RegExp(`^${version}\\.`));
      run(manualsLines());
      assertWorks(command);
    });
  }

  it('installed straight from a git URL with npm 10', () => {
    const { run, command } = shellWith('npm@10');
    run([`npm install --global "git+${GIT_URL}"`]);
    assertWorks(command);
  });

  it('built by pnpm, which hides the packages that are not declared', () => {
    const { run, cwd } = shellWith('pnpm@10');
    run([`git clone "${GIT_URL}" .`, 'pnpm install --no-frozen-lockfile']);
    assertWorks(path.join(cwd, manifest.bin.antehell));
  });
});
