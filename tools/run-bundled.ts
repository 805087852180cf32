// Runs a tool that plays many games, with its arguments. Bundled as the product is, it plays faster.
import { spawnSync } from 'node:child_process';
import { packagePath } from '../server/app/package-root.ts';
import { NODE_MODULE_BUNDLE, WORKER_BUNDLE, writeBundles, type Bundle } from './bundles.ts';

const [source = '', ...rest] = process.argv.slice(2);
const folder = packagePath('.cache', 'tools');
const tool: Bundle = { source, output: 'tool.mjs', options: NODE_MODULE_BUNDLE };
await writeBundles([tool, WORKER_BUNDLE], folder);
const { status } = spawnSync(process.execPath, [`${folder}/${tool.output}`, ...rest], { stdio: 'inherit' });
process.exitCode = status ?? 1;
