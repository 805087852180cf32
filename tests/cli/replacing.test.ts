import assert from 'node:assert/strict';
import { appendFileSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder, writeFiles } from '../support/scratch.ts';

function project() {
  const folder = scratchFolder({
    'cards.hell': 'import "set"\narcana "Gift" { effect { give 1 soul to you } }\n',
    'set/more.hell': 'arcana "Alms" {\n  art "art.png"\n  effect { give 2 souls to you }\n}\n',
    'set/empty.hell': '',
    'set/art.png': readFileSync(packagePath('extension/media/icon.png')),
    'sheet.csv': 'name,cost\nGift,1\n',
  });
  const at = (name) => path.join(folder, name);
  symlinkSync(at('set'), at('linked'), 'junction');
  const run = (call) => runCommand(folder, call.split(' '));
  const contents = () =>
    ['.', 'set'].flatMap((inner) =>
      readdirSync(at(inner)).map((name) => {
        const file = at(path.join(inner, name));
        return [name, statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file, 'latin1')];
      }),
    );
  const refuses = async (call, message) => {
    const before = contents();
    const { code, output } = await run(call);
    assert.equal(code, 2, `${call}\n${output}`);
    assert.match(output, message, call);
    assert.deepEqual(contents(), before, call);
  };
  const does = async (call) => assert.equal((await run(call)).code, 0, call);
  return { folder, at, refuses, does };
}

describe('replacing files', () => {
  const sources = ['cards.hell', 'set/more.hell', 'set/empty.hell', 'set/art.png'];
  for (const [call, inputs] of [
    ['export cards.hell --force -o', sources],
    ['export set --force -o', sources.slice(1)],
    ['simulate cards.hell --turns 1 --force --save', sources],
    ['simulate linked --turns 1 --force --save', sources.slice(1)],
    ['validate cards.hell --games 0 --html', sources],
    ['validate set --games 0 --html', sources.slice(1)],
    ['print cards.hell --force -o', sources],
    ['import sheet.csv --force -o', ['sheet.csv']],
  ]) {
    it(`${call} spares each input, however it is reached`, async () => {
      for (const input of inputs) {
        const { at, refuses } = project();
        symlinkSync(at(input), at('soft.pdf'));
        linkSync(at(input), at('hard.pdf'));
        const named = call.startsWith('print') ? [] : [input, input.replace('set/', 'linked/')];
        const ways = input === inputs[0] ? ['soft.pdf', 'hard.pdf', 'new/../soft.pdf', ...named] : ['soft.pdf'];
        for (const output of ways) {
          await refuses(`${call} ${output}`, /being read/);
        }
      }
    });
  }

  it('writes no part of a deck where an export is in the way, unless it is forced', async () => {
    const { at, refuses, does } = project();
    await does('export cards.hell -o cards.json');
    await refuses('print cards.hell --format tts -o .', /cards.json exists already/);
    await does('print cards.hell --format tts -o . --force');
    assert.ok(JSON.parse(readFileSync(at('cards.json'), 'utf8')).ObjectStates);
  });

  it('replaces an earlier deck, but not a picture that was touched up, and never an input', async () => {
    const { folder, at, refuses, does } = project();
    await does('print cards.hell --format tts -o .');
    await does('print cards.hell --format tts -o .');
    const back = readdirSync(folder).find((name) => name.includes('-back-'));
    writeFiles(folder, { 'set/empty.hell': `arcana "Veil" {\n  copies 0\n  art "../${back}"\n  manual "Hide."\n}` });
    await refuses('print cards.hell --format tts -o . --force', /being read/);
    writeFiles(folder, { 'set/empty.hell': '' });
    appendFileSync(at(back), 'touched up');
    await refuses('print cards.hell --format tts -o .', /\.png exists already/);
  });

  it('replaces an earlier PDF, but no other and none with notes', async () => {
    const { folder, at, refuses, does } = project();
    writeFiles(folder, { 'cards.pdf': '%PDF-1.3\nthe rulebook\n%%EOF\n' });
    await refuses('print cards.hell', /cards.pdf exists already/);
    await does('print cards.hell --force');
    await does('print cards.hell');
    appendFileSync(at('cards.pdf'), '99 0 obj\n(A note)\nendobj\n%%EOF\n');
    await refuses('print cards.hell', /cards.pdf exists already/);
  });

  it('sees a link that leads nowhere, and a file behind a folder that is not there yet', async () => {
    const { at, refuses } = project();
    symlinkSync(at('unplugged/cards.csv'), at('away.csv'));
    await refuses('export cards.hell -o away.csv', /exists already/);
    await refuses('export cards.hell -o new/../sheet.csv', /exists already/);
    await refuses('init new/.. --name Cards', /exists already/);
  });
});
