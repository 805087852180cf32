import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const UNTIDY = 'daemon A{\nrank   1\n}';
const TIDY = 'daemon A {\n  rank 1\n}\n';

const fmt = (...args) => runCommand(process.cwd(), ['fmt', ...args]);

const read = (...steps) => readFileSync(path.join(...steps), 'utf8');

describe('antehell fmt', () => {
  it('formats the .hell files under a folder, and no others', async () => {
    const folder = scratchFolder({ 'a.hell': TIDY, 'Zoë 😈/b.hell': UNTIDY, 'notes.txt': UNTIDY });
    const { code, output } = await fmt(folder);
    assert.deepEqual([code, read(folder, 'Zoë 😈/b.hell'), read(folder, 'notes.txt')], [0, TIDY, UNTIDY]);
    assert.match(output, /b\.hell\.\n1 file formatted, 1 file already formatted\.\n$/);
    assert.deepEqual(readdirSync(path.join(folder, 'Zoë 😈')), ['b.hell']);
    assert.equal((await fmt('--check', folder)).code, 0);
  });

  it('with --check, names an untidy file and leaves it', async () => {
    const folder = scratchFolder({ 'a.hell': UNTIDY });
    const { code, output } = await fmt('--check', folder);
    assert.deepEqual([code, read(folder, 'a.hell')], [1, UNTIDY]);
    assert.match(output, /a\.hell is not formatted/);
  });

  it('keeps a byte order mark and CRLF', async () => {
    const asOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const folder = scratchFolder({ 'a.hell': asOnWindows(UNTIDY) });
    assert.deepEqual([(await fmt(folder)).code, read(folder, 'a.hell')], [0, asOnWindows(TIDY)]);
    assert.equal((await fmt('--check', folder)).code, 0);
  });

  it('shows a syntax error, leaves that file, and formats the rest', async () => {
    const folder = scratchFolder({ 'a.hell': 'daemon A{\nrnak 1\n}', 'b.hell': UNTIDY });
    const { code, output } = await fmt(folder);
    assert.deepEqual([code, read(folder, 'a.hell'), read(folder, 'b.hell')], [1, 'daemon A{\nrnak 1\n}', TIDY]);
    assert.match(output, /a\.hell:2:1.*unknown-keyword[^]*did you mean `rank`/);
  });

  it('leaves a file that is not in UTF-8', async () => {
    const bytes = Buffer.from(`// café\n${UNTIDY}`, 'latin1');
    const folder = scratchFolder({ 'a.hell': bytes });
    const { code, output } = await fmt(folder);
    assert.deepEqual([code, readFileSync(path.join(folder, 'a.hell'))], [1, bytes]);
    assert.match(output, /not saved as UTF-8/);
  });

  it('keeps a link and the permissions of a file', async function () {
    if (process.platform === 'win32') this.skip();
    const folder = scratchFolder({ 'a.hell': UNTIDY });
    const [file, link] = [path.join(folder, 'a.hell'), path.join(folder, 'link.hell')];
    chmodSync(file, 0o640);
    symlinkSync(file, link);
    assert.equal((await fmt(link)).code, 0);
    assert.deepEqual([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777, read(file)], [true, 0o640, TIDY]);
  });

  it('leaves a read-only file', async function () {
    if (process.getuid?.() === 0) this.skip();
    const folder = scratchFolder({ 'a.hell': UNTIDY });
    chmodSync(path.join(folder, 'a.hell'), 0o444);
    const { code, output } = await fmt(folder);
    assert.deepEqual([code, read(folder, 'a.hell')], [2, UNTIDY]);
    assert.match(output, /Cannot write .*a\.hell/);
  });

  it('exits 2 for a path that is missing, and for a folder with no .hell file', async () => {
    const folder = scratchFolder();
    const [missing, empty] = [await fmt(path.join(folder, 'gone.hell')), await fmt(folder)];
    assert.deepEqual([missing.code, empty.code], [2, 2]);
    assert.match(missing.output, /Cannot read .*gone\.hell/);
    assert.match(empty.output, /No \.hell files/);
  });
});
