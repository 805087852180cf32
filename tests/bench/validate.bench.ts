/** The example expansion and the faulty one, validated with the defaults. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { passes } from '../../server/render/validation/report.ts';
import { validate } from '../../server/app/validation/validate.ts';
import { peakMegabytes, report } from './measure.ts';

const workers = Math.min(2, availableParallelism());
const start = performance.now();
const validation = await validate(openWorkspace(), packagePath('scenarios', 'examples', 'winter-expansion.hell'), {
  workers,
});
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage();

const { cards } = validation;
assert.equal(cards.length, 10);
assert.ok(passes(validation, true), 'The example expansion is not clean.');
const figures = JSON.stringify(cards.map(({ name, positions, balance }) => [name, positions, balance]));
report(`10 cards with the defaults, ${workers} workers`, `${seconds.toFixed(1)} s  (the aim is under 60 s)`);
report('processor time, and peak memory', `${((user + system) / 1e6).toFixed(1)} s, ${peakMegabytes().toFixed(0)} MB`);
report('checksum', createHash('sha256').update(figures).digest('hex').slice(0, 12));

const faulty = await validate(openWorkspace(), packagePath('tests', 'acceptance', 'faulty', 'expansion.hell'), {
  workers,
});
const found = faulty.findings.map(({ code }) => code);
assert.deepEqual(found, ['never-cast', 'division-by-zero', 'no-effect', 'endless-loop', 'too-strong']);
report(
  'the faulty expansion gives its five findings',
  `${((performance.now() - start) / 1000 - seconds).toFixed(1)} s`,
);
