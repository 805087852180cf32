import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../../server/app/package-root.ts';
import { packedExtension } from '../editor/harness/packed-extension.ts';
import { commandBundles, findFiles, productBundles } from '../../tools/bundles.ts';

const FOR_DEVELOPERS = /^(tests|docs|node_modules)\/|(^|\/)\.|\.(ts|map|vsix|tgz)$|lock|config\.js|tsconfig/;
const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';

const outputsOf = (bundles) => bundles.map(({ output }) => `dist/${output}`);
const dataFiles = () => [...findFiles('scenarios/base/**'), ...findFiles('dist/assets/*')];

function assertHoldsOnlyWhatItNeeds(files, needed) {
  assert.deepEqual(
    needed.filter((file) => !files.includes(file)),
    [],
  );
  assert.deepEqual(
    files.filter((file) => !needed.includes(file) && FOR_DEVELOPERS.test(file)),
    [],
  );
}

describe('the npm package', () => {
  it('holds the command, its workers and its data, and no source', () => {
    const packed = execSync('npm pack --dry-run --json', { cwd: PACKAGE_ROOT, encoding: 'utf8', stdio: 'pipe' });
    const [{ files }] = Object.values(JSON.parse(packed));
    const needed = [manifest.bin.antehell, 'LICENSE', NOTICES, ...outputsOf(commandBundles()), ...dataFiles()];
    assertHoldsOnlyWhatItNeeds(
      files.map((file) => file.path),
      needed,
    );
  });
});

describe('the .vsix', () => {
  let files;
  before(async () => {
    const entries = Object.entries(unzipSync(readFileSync(await packedExtension())));
    files = new Map(entries.map(([name, bytes]) => [name.replace(/^extension\//, ''), Buffer.from(bytes)]));
  });

  it('holds every bundle, its data and each file that the manifest names, and no source', () => {
    const named = [...JSON.stringify(manifest.contributes).matchAll(/"\.\/([^"]+)"/g)].map((match) => match[1]);
    const needed = ['LICENSE.txt', NOTICES, ...named, ...outputsOf(productBundles()), ...dataFiles()];
    assertHoldsOnlyWhatItNeeds([...files.keys()], needed);
  });

  it('has a details page that needs no other file', () => {
    const page = files.get('readme.md').toString();
    assert.match(page, /unofficial/);
    assert.doesNotMatch(page, /\]\(|<img/);
  });

  it('has a PNG icon, 256 pixels square', () => {
    const icon = files.get(manifest.icon);
    assert.deepEqual([icon.toString('ascii', 1, 4), icon.readUInt32BE(16), icon.readUInt32BE(20)], ['PNG', 256, 256]);
  });

  it('gives the licences of the packages that it bundles', () => {
    const notices = files.get(NOTICES).toString();
    assert.match(notices, /^chevrotain [\d.]+ \(Apache-2\.0\).*\s+Source: .*\s+Apache License/m);
    assert.match(notices, /^@resvg.*\s+Source: https:\/\/github.com\/yisibl\/resvg-js.*\s+Mozilla Public License/m);
    assert.match(notices, /^vscode-languageclient [\d.]+ \(MIT\)/m);
  });
});
