// npm run bench [-- NAME...]: each benchmark is bundled as the product is, and runs alone in a new process.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { bundlesOf, NODE_BUNDLE, NODE_MODULE_BUNDLE, WORKER_BUNDLE, writeBundles } from '../../tools/bundles.ts';
import { selectByName } from '../../tools/select-by-name.ts';

const FOLDER = packagePath('.cache', 'bench');

const all = bundlesOf('tests/bench/*.bench.ts', 'NAME.mjs', NODE_MODULE_BUNDLE);
const benchmarks = selectByName(all, process.argv.slice(2), (bundle) => bundle.source);
await writeBundles(
  [...benchmarks, ...bundlesOf('tests/bench/today.ts', 'NAME.cjs', NODE_BUNDLE), WORKER_BUNDLE],
  FOLDER,
);

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const { source, output } of benchmarks) {
  console.log(`\n${path.basename(source, '.bench.ts')}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', path.join(FOLDER, output)], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exitCode = 1;
}
