/** The example expansion and the faulty one, validated with the defaults. */
import assert from 'node:assert/strict';
import { packagePath } from '../../server/app/package-root.ts';
import { report } from './measure.ts';
import { validateCommand } from './validate-command.ts';

const winter = validateCommand([packagePath('scenarios', 'examples', 'winter-expansion.hell')]);
report('the ten cards of the example', `${winter.seconds.toFixed(0)} s, ${winter.megabytes.toFixed(0)} MB`);
assert.deepEqual(winter.found, []);
assert.deepEqual(
  winter.cards.map(({ status }) => status),
  new Array(10).fill('sound'),
);

const faulty = validateCommand([packagePath('tests', 'acceptance', 'faulty', 'expansion.hell')]);
report('the faulty expansion', `${faulty.seconds.toFixed(0)} s`);
assert.deepEqual(
  faulty.findings.map(({ code }) => code),
  ['never-cast', 'division-by-zero', 'no-effect', 'endless-loop', 'too-strong'],
);
