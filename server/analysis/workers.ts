import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { packagePath } from '../compiler/package-root.ts';

export type WorkerName = `${string}-worker`;

/** Starts the thread whose source is `NAME.ts` anywhere under server/, and whose bundle is `NAME.cjs`. */
export function startWorker(name: WorkerName, options: WorkerOptions = {}): Worker {
  const isBundled = !import.meta.url.endsWith('.ts');
  if (isBundled) return new Worker(new URL(`${name}.cjs`, import.meta.url), options);
  // An inherited `--import tsx` would be looked for from the working folder.
  return new Worker(sourceLoader(name), { ...options, execArgv: [] });
}

/** A thread does not inherit the TypeScript loader on Node 20, so this small module registers it first. */
function sourceLoader(name: WorkerName): URL {
  const files = readdirSync(packagePath('server'), { recursive: true, encoding: 'utf8' });
  const file = files.find((candidate) => path.basename(candidate) === `${name}.ts`);
  if (file === undefined) throw new Error(`There is no ${name}.ts under server/.`);
  const code = `
    import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))};
    register();
    await import(${JSON.stringify(pathToFileURL(packagePath('server', file)))});`;
  return new URL(`data:text/javascript,${encodeURIComponent(code)}`);
}
