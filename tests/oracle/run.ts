/** The long run: npm run oracle -- [--cases 100000] [--seed 1] [--only "odds of battles"] [--nodes 1000] [--advice] */
import { parseArgs } from 'node:util';
import { SKIPPED } from './compare.ts';
import { FAMILIES, run } from './families.ts';

const { values } = parseArgs({
  options: {
    cases: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    nodes: { type: 'string', default: '1000' },
    advice: { type: 'boolean', default: false },
  },
});

const families = FAMILIES.filter(({ name }) => name.includes(values.only));
const shares = families.reduce((sum, { share }) => sum + share, 0);
const secondsSince = (start?) => (process.cpuUsage(start).user / 1e6).toFixed(1);
const total = { compared: 0, skipped: 0, failed: 0 };

for (const family of families) {
  const start = process.cpuUsage();
  const wanted = Math.ceil((Number(values.cases) * family.share) / shares);
  const options = { nodes: Number(values.nodes), advises: values.advice };
  const { seen, cases, failure } = run(family, wanted, Number(values.seed), options);
  const skipped = seen.get(SKIPPED) ?? 0;
  total.compared += cases - skipped;
  total.skipped += skipped;
  total.failed += Number(failure !== null);
  const kinds = [...seen].sort().map(([what, count]) => `${count} ${what}`);
  console.log(
    `${failure ? '✗' : '✓'} ${family.name}: ${cases} cases in ${secondsSince(start)} s (${kinds.join(', ')})`,
  );
  if (failure) console.log(`\n${failure}`);
}

console.log(
  `Seed ${values.seed}: ${total.compared} compared, ${total.skipped} skipped, ${total.failed} failed, in ${secondsSince()} CPU seconds.`,
);
process.exitCode = Number(total.failed > 0 || total.compared === 0);
