/** Ten renamed copies of the base spells whose worth is nearest to the middle must raise no warning. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { BASE_FIGURES } from '../../server/analysis/validation/balance/yardsticks.ts';
import { compileOne } from '../../server/app/inputs.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { report } from './measure.ts';
import { validateCommand } from './validate-command.ts';

const { file } = compileOne();
const ranked = BASE_FIGURES.cards
  .filter(({ kind }) => kind === 'arcana')
  .sort((one, other) => one.figures.win.mean - other.figures.win.mean);
const middling = ranked.slice(Math.floor(ranked.length / 2) - 5).slice(0, 10);
const copies = middling.map(({ name }, at) => {
  const { source, declaration } = file.lookup(name, ['arcana']);
  return source.text.slice(declaration.start, declaration.end).replace(`"${name}"`, `"Copy ${at + 1}"`);
});
const path = packagePath('.cache', 'bench', 'copies.hell');
writeFileSync(path, copies.join('\n\n'));

for (const seed of [1, 2, 3]) {
  const { found, seconds } = validateCommand([path, '--seed', String(seed)]);
  report(`seed ${seed}`, `${seconds.toFixed(0)} s, ${found.join(', ') || 'no finding'}`);
  assert.deepEqual(found, []);
}
