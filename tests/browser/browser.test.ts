import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { useShippedAssets } from '../../server/app/assets.ts';
import { PACKAGE_ROOT, packagePath } from '../../server/app/package-root.ts';
import { ASSETS } from '../../server/render/drawing/assets.ts';
import { findFiles, PAGE_BUNDLE } from '../../tools/bundles.ts';
import { visit } from './page.ts';

const OPTIONS = { ...PAGE_BUNDLE, absWorkingDir: PACKAGE_ROOT, bundle: true, write: false, logLevel: 'silent' };

const read = (file) => readFileSync(packagePath(file), 'utf8');
const readFont = (name) => readFileSync(packagePath('node_modules', ASSETS[name]));
const TEXTS = {
  ...Object.fromEntries(findFiles('scenarios/base/*.hell').map((file) => [`/base/${path.basename(file)}`, read(file)])),
  '/set/cards/first.hell': read('scenarios/examples/first-card.hell'),
  '/set/main.hell': `import "Cards\\\\First"
    scenario "A skirmish" {
      player Red { place 2 legions at Limbo.A }
      player Blue { place 1 legion at Limbo.A }
      combat phase
      expect odds(count(legions of Blue) == 0) > 0
    }`,
};

describe('the layers from grammar to render, in a browser', () => {
  after(useShippedAssets);

  it('bundle whole, with nothing of Node', async () => {
    const files = findFiles('{grammar,server/{text,engine,compiler,analysis,source,render}}/**/*.ts');
    const contents = files.map((file) => `import './${file}';`).join('\n');
    const { errors } = await build({ ...OPTIONS, stdin: { contents, resolveDir: PACKAGE_ROOT } });
    assert.deepEqual(errors, []);
  });

  it('run a scenario, play a game and draw a card, just as under Node', async () => {
    const { outputFiles } = await build({ ...OPTIONS, entryPoints: ['tests/browser/page.ts'], globalName: 'page' });
    const page = runInNewContext(`${outputFiles[0].text}; page`, { TextDecoder, TextEncoder, atob });
    const seen = page.visit(TEXTS, readFont);
    const { reports, game, svg, mistakes } = JSON.parse(seen);
    assert.deepEqual([reports[0].verdict, reports[0].method, game.fault], ['passed', 'exact', null]);
    assert.ok(game.turns > 1);
    assert.match(svg, /^<svg .*<use href="#title-\d+"/s);
    assert.match(mistakes[0], /^wrong\.hell:1:8 [^]*did you mean "cards\/first\.hell"/);
    if (path.sep === '/') assert.equal(seen, visit(TEXTS, readFont));
  });
});
