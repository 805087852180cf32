import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CARDS, FILES } from '../editor/reader/samples.ts';
import { runBuilt } from '../support/run-built.ts';
import { scratchFolder, writeFiles } from '../support/scratch.ts';

function parcelOf(folder, page, name) {
  const [, packed] = new RegExp(`id="parcel-${name}">([^<]*)`).exec(readFileSync(path.join(folder, page), 'utf8'));
  return gunzipSync(Buffer.from(packed, 'base64')).toString();
}

describe('antehell publish', () => {
  it('refuses a file with an error, and replaces no file unasked', () => {
    const folder = scratchFolder({
      'bad.hell': CARDS.replace('give 3', 'give'),
      'frost.hell': CARDS,
      'frost.html': 'Mine.',
    });
    assert.equal(runBuilt(folder, 'publish', 'bad.hell').status, 1);
    assert.ok(!existsSync(path.join(folder, 'bad.html')));
    assert.match(runBuilt(folder, 'publish', 'frost.hell').stderr, /exists already/);
    assert.equal(runBuilt(folder, 'publish', 'frost.hell', '-o', 'frost.hell', '--force').status, 2);
    assert.deepEqual(
      ['frost.html', 'frost.hell'].map((name) => readFileSync(path.join(folder, name), 'utf8')),
      ['Mine.', CARDS],
    );
  });

  it('takes a folder, and leaves out comments, scenarios and the machine’s paths', () => {
    const folder = scratchFolder();
    const secret = `import ${JSON.stringify(path.join(folder, 'set', 'frost.hell'))}\nscenario "A private test" { player Red { } }\n`;
    writeFiles(path.join(folder, 'set'), { ...FILES, 'secret.hell': secret });
    assert.match(runBuilt(folder, 'publish', 'set').stdout, /Wrote 3 cards and 2 puzzles to set\.html/);
    const held = ['edition', 'library'].map((name) => parcelOf(folder, 'set.html', name)).join();
    assert.ok(!/A private/.test(held) && !held.includes(folder));
  });

  it('keeps its version through a comment, and shows what an imported expansion leaves out', () => {
    const files = {
      'x.hell': 'expansion "X" { removes "Counter" }\n',
      'a.hell': 'import "x.hell"\narcana "A" { manual "Go." }\n',
    };
    const [plain, noted] = ['', '// A thought.\n\n'].map((comment) => {
      const folder = scratchFolder({ ...files, 'a.hell': comment + files['a.hell'] });
      runBuilt(folder, 'publish', 'a.hell');
      return JSON.parse(parcelOf(folder, 'a.html', 'edition'));
    });
    assert.deepEqual([noted.version, noted.removed], [plain.version, ['Counter']]);
  });

  it('says of a puzzle that it is impossible, or that its best play is no list of moves', () => {
    const puzzle = (name, favours) => `puzzle "${name}" {
      player Red {
        daemons Baal
        hand "Doors"
      }
      solver Red
      start action phase
      stop after action phase
      goal Red.favours == ${favours}
    }\n`;
    const doors = `arcana "Doors" {
      effect {
        let pips = d6
        choose one {
          option "Bold" { if d6 <= pips { give 1 favour to you } }
          option "Meek" { if d6 >= 4 { give 1 favour to you } }
        }
      }
    }\n`;
    const folder = scratchFolder({ 'a.hell': doors + puzzle('One', 1) + puzzle('Two', 2) });
    assert.match(runBuilt(folder, 'publish', 'a.hell').stderr, /no solution to "One"/);
    const [one, two] = JSON.parse(parcelOf(folder, 'a.html', 'edition')).puzzles;
    assert.match(one.standing, /wins 66.7%.*no one list of moves/);
    assert.deepEqual([one.flaw, two.flaw], [null, 'impossible']);
  });

  it('says of a puzzle that it is not proved', () => {
    const folder = scratchFolder(FILES);
    const { status, stderr } = runBuilt(folder, 'publish', 'both.hell', '--budget', '2');
    assert.deepEqual([status, /has not passed, "The last word": unknown/.test(stderr)], [0, true]);
    const { puzzles } = JSON.parse(parcelOf(folder, 'both.html', 'edition'));
    assert.match(puzzles[1].standing, /^This puzzle is not proved/);
  });
});
