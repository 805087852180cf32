// npm run train [-- --seed N --rounds N --games N --out FILE]: makes the judge's weights again. Bundled, it plays faster.
import { spawnSync } from 'node:child_process';
import { packagePath } from '../server/app/package-root.ts';
import { NODE_MODULE_BUNDLE, writeBundles, type Bundle } from './bundles.ts';

const trainer: Bundle = { source: 'tools/training/trainer.ts', output: 'trainer.mjs', options: NODE_MODULE_BUNDLE };
await writeBundles([trainer], packagePath('.cache'));
const { status } = spawnSync(process.execPath, [packagePath('.cache', trainer.output), ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
