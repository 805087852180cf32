import assert from 'node:assert/strict';
import fs, { readdirSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { mock } from 'node:test';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const CSV = 'name,cost,text\nSnö,2,It’s cold.\n';
const CARD = 'arcana "Snö" {\n  cost 2\n  manual "It’s cold."\n}\n';
const PUZZLE = `puzzle "Easy" {
  player Red { souls 1 }
  player Blue { souls 1 }
  solver Red
  start end phase
  stop after end phase
  goal Red.souls == 1
}`;

/** A folder with these files, and a way to run commands in it. */
function project(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder(files);
  async function run(...args: string[]) {
    const { code, output } = await runCommand(folder, args);
    return `${code}: ${output}`;
  }
  const read = (name: string) => readFileSync(path.join(folder, name), 'utf8');
  return { run, read, list: (inner = '') => readdirSync(path.join(folder, inner)).sort() };
}

describe('antehell import and export', () => {
  it('replaces no file unasked', async () => {
    const { run, read } = project({ 'a.csv': CSV, 'a.hell': '// mine' });
    assert.match(await run('import', 'a.csv'), /^2: a.hell exists already/);
    assert.equal(read('a.hell'), '// mine');
    assert.match(await run('import', 'a.csv', '-o', 'a.csv', '--force'), /^2: /);
    assert.match(await run('import', 'a.csv', '--force'), /^0: Wrote 1 row to a.hell/);
    assert.equal(read('a.hell'), CARD);
    assert.match(await run('export', 'a.hell', '-o', 'a.csv'), /^2: a.csv exists already/);
    assert.equal(read('a.csv'), CSV);
  });

  it('updates in place, and keeps a byte order mark', async () => {
    const main = '\ufeffimport "b.hell"\r\n// mine\r\narcana "A" {\r\n\tcost 1\r\n\tmanual "Go."\r\n}';
    const { run, read } = project({ 'a.hell': main, 'b.hell': CARD, 'new.csv': 'name,cost\nA,7\nSnö,8\n' });
    await run('export', 'a.hell', '-o', 'a.csv');
    assert.match(await run('import', 'a.csv', '--update'), /^0: Nothing to change/);
    assert.match(await run('import', 'new.csv', '--update'), /^2: There is no new.hell to update/);
    assert.match(
      await run('import', 'new.csv', '--update', '-o', 'a.hell'),
      /^0: Changed 2 cards[^]*b.hell: cost 2 → 8/,
    );
    assert.deepEqual([read('a.hell'), read('b.hell')], [main.replace('1', '7'), CARD.replace('2', '8')]);
  });

  it('updates no file if one would lose a letter', async () => {
    const main = `import "b.hell"\n${CARD}`;
    const western = Buffer.from('// Snö\narcana "B" { manual "Go." }', 'latin1');
    const { run, read } = project({ 'a.hell': main, 'b.hell': western, 'a.csv': 'name,cost\nSnö,8\nB,1\n' });
    assert.match(await run('import', 'a.csv', '--update'), /^2: Nothing was written: .*b.hell has a letter/);
    assert.equal(read('a.hell'), main);
  });

  it('reads each Unicode form, and another encoding when it is named', async () => {
    const western = Buffer.from(CSV.replace('’', '\x92'), 'latin1');
    const { run, read } = project({
      'a.csv': `\ufeff${CSV}`,
      'b.csv': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
      'c.csv': western,
    });
    assert.match(await run('import', 'c.csv'), /^1: c.csv, row 2, column A \(name\): error: .*\n.*--encoding/);
    for (const args of [['a.csv'], ['b.csv'], ['c.csv', '--encoding', 'windows-1252']]) await run('import', ...args);
    assert.deepEqual(['a.hell', 'b.hell', 'c.hell'].map(read), [CARD, CARD, CARD]);
  });

  it('goes out and back in both formats', async () => {
    const { run, read } = project({ 'a.hell': CARD });
    for (const name of ['b.csv', 'c.json']) {
      assert.match(await run('export', 'a.hell', '-o', name), /^0: /);
      assert.match(await run('import', name), /^0: /);
    }
    assert.deepEqual([read('b.hell'), read('c.hell'), JSON.parse(read('c.json')).cards[0].cost], [CARD, CARD, 2]);
  });

  it('writes what the name ends in, and updates from a workbook', async () => {
    const { run, read } = project({ 'a.hell': CARD, 'b.hell': CARD.replace('2', '9'), 'old.xlsx': CSV });
    for (const name of ['a.xlsx', 'a.tsv']) assert.match(await run('export', 'a.hell', '-o', name), /^0: /);
    assert.match(read('a.xlsx'), /^PK/);
    assert.match(read('a.tsv'), /kind\tname\tcost/);
    assert.match(await run('import', 'a.xlsx', '--sheet', 'cards', '-o', 'b.hell', '--update'), /cost 9 → 2/);
    assert.equal(read('b.hell'), CARD);
    for (const name of ['a.tsv', 'old.xlsx']) assert.equal(await run('import', name, '-o', '-'), `0: ${CARD}`);
    assert.match(await run('export', 'a.hell', '-o', 'a.ods'), /^2: .*\.xlsx/);
    assert.match(await run('import', 'a.tsv', '--column', 'cost=colour'), /^2: .*one of: kind, name/);
  });

  it("leads a picture's path from the folder of whichever file names it", async () => {
    const sheet = 'name,text,art\nA,Go.,Art\\ICE.png\nB,Go.,later.png\n';
    const { run, read } = project({ 'sheets/a.csv': sheet, 'sheets/art/ice.png': '' });
    await run('import', 'sheets/a.csv', '-o', 'set/a.hell');
    assert.deepEqual(read('set/a.hell').match(/art .*/g), ['art "../sheets/Art/ICE.png"', 'art "later.png"']);
    await run('export', 'set/a.hell', '-o', 'b.csv');
    assert.match(read('b.csv'), /,sheets\/Art\/ICE.png,[^]*,later.png,/);
    assert.match(await run('import', 'b.csv', '-o', 'set/a.hell', '--update'), /^0: Nothing to change/);
  });

  it('writes nothing where there is an error, or nothing to write', async () => {
    const files = {
      'bad.csv': 'name,copies\nA,x',
      'big.csv': 'x'.repeat(5e6 + 1),
      'empty.csv': 'name,cost\n',
      'x.hell': 'arcana {',
    };
    const { run, list } = project(files);
    assert.match(await run('import', 'bad.csv'), /^1: bad.csv, row 2, column B \(copies\): error: "x" is not a number/);
    assert.match(await run('import', 'big.csv'), /^1: big.csv is over 5 MB/);
    assert.match(await run('import', 'empty.csv'), /^2: There are no cards/);
    assert.match(await run('import', 'gone.csv'), /^2: Cannot read gone.csv: no such file/);
    assert.match(await run('export', 'x.hell', '-o', 'x.csv'), /^1: x.hell:1:/);
    assert.deepEqual(list(), Object.keys(files));
  });
});

describe('antehell print', () => {
  it('prints each copy of the cards of a file or a folder', async () => {
    const { run, read } = project({
      'set/a.hell': CARD.replace('cost', 'copies 10\ncost'),
      'set/b.hell': CARD.replace('Snö', '🔥'),
    });
    assert.match(
      await run('print', 'set/a.hell', '--backs'),
      /^0: Wrote 10 cards on 4 pages to set.a.pdf.\n.*long edge/,
    );
    assert.match(await run('print', 'set'), /^0: set.b.hell:1:8 warning missing-glyph.*Wrote 11 cards on 2 pages/s);
    assert.match(read('set.pdf'), /^%PDF/);
    assert.match(await run('print', 'set', '--only', 'Sno'), /^2: .*Did you mean "Snö"/);
  });

  it('refuses a missing picture, too many copies, and a name that is not a PDF', async () => {
    const many = Array.from({ length: 101 }, (_, at) => `arcana "C${at}" {\ncopies 50\nmanual "Go."\n}`).join('\n');
    const { run, list } = project({ 'a.hell': CARD.replace('cost 2', 'art "gone.png"'), 'b.hell': many });
    assert.match(await run('print', 'a.hell'), /^1: a.hell:2:7 error bad-art: The picture "gone.png" does not exist/);
    assert.match(await run('print', 'b.hell'), /^1: That is 5,050 cards .* limit is 5,000/);
    assert.match(await run('print', 'a.hell', '-o', 'b.hell'), /^2: /);
    assert.deepEqual(list(), ['a.hell', 'b.hell']);
  });

  it('prints past an unfinished scenario, unless that has swallowed a card', async () => {
    const draft = 'scenario "S" {\n  player Red { souls\n';
    const { run } = project({
      'a.hell': draft + CARD,
      'b.hell': `${CARD}${draft}/* soon\n${CARD.replace('Snö', 'Is')}`,
    });
    assert.match(
      await run('print', 'a.hell'),
      /^0: Passed over \d errors outside the cards\. a.hell:1:.*\nWrote 1 card/,
    );
    assert.match(await run('print', 'b.hell'), /^1: /);
  });

  it('asks the viewer for actual size, and for the edge to flip on', async () => {
    const { run, read } = project({ 'a.hell': CARD });
    const edges = { Simplex: [], DuplexFlipLongEdge: ['--backs'], DuplexFlipShortEdge: ['--backs', '--bleed'] };
    for (const [duplex, flags] of Object.entries(edges)) {
      await run('print', 'a.hell', ...flags);
      assert.ok(read('a.pdf').includes(`/PrintScaling /None\n/Duplex /${duplex}\n`), duplex);
    }
  });

  it('says to close a PDF that a viewer has locked', async () => {
    const { run, list } = project({ 'a.hell': CARD });
    await run('print', 'a.hell');
    const locked = mock.method(fs, 'renameSync', () => {
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
    });
    syncBuiltinESMExports();
    const output = await run('print', 'a.hell').finally(() => {
      locked.mock.restore();
      syncBuiltinESMExports();
    });
    assert.match(output, /^2: Cannot replace a.pdf: it seems to be open in another program\. Close it/);
    assert.deepEqual(list(), ['a.hell', 'a.pdf']);
  });

  it('refuses too many cards before it checks them', async () => {
    const cards = Array.from(
      { length: 51 },
      (_, at) => `arcana "C${at}" {\n  copies 100\n  effect { rout nobody }\n}\n`,
    );
    const output = await project({ 'a.hell': cards.join('') }).run('print', 'a.hell');
    assert.equal(output, '1: That is 5,100 cards with their copies, and the limit is 5,000.\n');
  });

  it('deletes its own old pictures from a deck, and no others', async () => {
    const mine = { 'out/a-arcana-1-abcdef.png': 'painted over', 'out/notes.txt': '' };
    const { run, list } = project({ 'a.hell': CARD, 'new/a.hell': CARD.replace('2', '3'), ...mine });
    await run('print', 'a.hell', '--format', 'tts', '-o', 'out');
    const before = list('out');
    await run('print', 'new/a.hell', '--format', 'tts', '-o', 'out');
    const gone = before.filter((name) => !list('out').includes(name));
    assert.deepEqual([list('out').length, gone.length, `out/${gone[0]}` in mine], [before.length, 1, false]);
  });

  it('prints a card of the base set, from its folder', async () => {
    const { run } = project({});
    assert.match(
      await run('print', packagePath('scenarios', 'base'), '--only', 'Baal'),
      /^0: Wrote 1 card .* base.pdf/,
    );
  });

  it('makes a saved object whose pictures are beside it', async () => {
    const { run, read, list } = project({ 'a.hell': CARD });
    assert.match(await run('print', 'a.hell', '--format', 'tts', '--url', 'https://example.org/set'), /^0: /);
    const { FaceURL, BackURL } = JSON.parse(read('a-tabletop/a.json')).ObjectStates[0].CustomDeck[1];
    assert.deepEqual(
      list('a-tabletop'),
      [FaceURL, BackURL, 'a.json'].map((url) => url.replace('https://example.org/set/', '')),
    );
  });

  it('prints the puzzles of a file that has no cards', async () => {
    const { run, read } = project({ 'a.hell': PUZZLE });
    assert.match(await run('print', 'a.hell'), /^0: Wrote 1 puzzle to a-puzzles.pdf/);
    assert.match(read('a-puzzles.pdf'), /\/Count 2\b/);
  });
});
