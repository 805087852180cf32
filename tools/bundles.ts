import { chmodSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { globSync } from 'tinyglobby';
import { writeWhole } from '../server/cli/shared/output.ts';
import { PACKAGE_ROOT } from '../server/app/package-root.ts';
import { ASSETS } from '../server/render/drawing/assets.ts';

export interface Bundle {
  /** The entry point, from the package root. */
  source: string;
  /** The file to write, from the output folder. */
  output: string;
  options: esbuild.BuildOptions;
}

export const NODE_BUNDLE: esbuild.BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: ['vscode'],
  // `import.meta.resolve` is called only when running from source.
  define: { 'import.meta.url': 'bundleUrl', 'import.meta.resolve': 'undefined' },
  banner: { js: `'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
  logOverride: { 'empty-import-meta': 'error' },
};

/** A module, so that a benchmark or a tool can await at its top level. Bundled CommonJS packages still call `require`. */
export const NODE_MODULE_BUNDLE: esbuild.BuildOptions = {
  platform: 'node',
  format: 'esm',
  target: 'node20',
  banner: {
    js: `const require = (await import('node:module')).createRequire(import.meta.url);
      const { filename: __filename, dirname: __dirname } = import.meta;`,
  },
};

/** Fonts, pictures, encodings and the protocol are most of the command's code. Kept apart, they do not slow the start of the rest. */
const HEAVY_PARTS: esbuild.Plugin = {
  name: 'heavy parts',
  setup(build): void {
    build.onResolve({ filter: /\/run-(import|export|print|publish|lsp)\.ts$/ }, (part) => ({
      path: `./${path.basename(part.path, '.ts')}.cjs`,
      external: true,
    }));
  },
};

const COMMAND_BUNDLE: esbuild.BuildOptions = {
  ...NODE_BUNDLE,
  banner: { js: `#!/usr/bin/env node\n${NODE_BUNDLE.banner?.js}` },
  plugins: [HEAVY_PARTS],
  // The parts are loaded by `require`, as `import()` would first scan all their text for exports.
  supported: { 'dynamic-import': false },
  // Less to read at each start. Names are kept, for the report of a crash.
  minifyWhitespace: true,
  lineLimit: 200,
};
export const PAGE_BUNDLE: esbuild.BuildOptions = { platform: 'browser', format: 'iife', target: 'es2022' };

/** Under Node, fontkit and unicode-properties read tables from beside themselves. Their builds for browsers hold them. */
const SELF_CONTAINED_BUILDS: esbuild.Plugin = {
  name: 'self-contained builds',
  setup(build): void {
    const fontkit = path.join(createRequire(import.meta.url).resolve('fontkit'), '../../browser/index.js');
    build.onResolve({ filter: /^fontkit$/ }, () => ({ path: fontkit }));
    // Found from the package that asks for it, wherever an installer has put that.
    build.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: path.join(resolveDir, 'binaryTrie.browser.js'),
    }));
  },
};

export function findFiles(pattern: string): string[] {
  return globSync(pattern, { cwd: PACKAGE_ROOT, ignore: '**/node_modules' }).sort();
}

/** One bundle for each file that matches; NAME in `output` stands for the file's own name. */
export function bundlesOf(pattern: string, output: string, options: esbuild.BuildOptions): Bundle[] {
  return findFiles(pattern).map((source) => ({
    source,
    output: output.replace('NAME', path.basename(source, '.ts')),
    options,
  }));
}

export const WORKER_BUNDLE: Bundle = {
  source: 'server/app/pool/worker.ts',
  output: 'worker.cjs',
  options: NODE_BUNDLE,
};

export function commandBundles(): Bundle[] {
  return [
    { source: 'server/cli/main.ts', output: 'antehell.cjs', options: COMMAND_BUNDLE },
    ...bundlesOf('server/cli/run/run-{import,export,print,publish,lsp}.ts', 'NAME.cjs', NODE_BUNDLE),
    WORKER_BUNDLE,
  ];
}

/** What `antehell publish` puts into every page. */
export function readerBundles(): Bundle[] {
  const options = { ...PAGE_BUNDLE, minify: true, legalComments: 'none' } as const;
  return [
    { source: 'extension/reader/main.ts', output: 'page/reader.js', options },
    { source: 'extension/reader/engine-worker.ts', output: 'page/engine.js', options },
    { source: 'extension/reader/reader.css', output: 'page/reader.css', options },
  ];
}

export function productBundles(): Bundle[] {
  return [
    ...commandBundles(),
    { source: 'server/lsp/main.ts', output: 'server.cjs', options: NODE_BUNDLE },
    { source: 'extension/main.ts', output: 'extension.cjs', options: NODE_BUNDLE },
    ...bundlesOf('extension/webview/*-page.ts', 'webview/NAME.js', PAGE_BUNDLE),
  ];
}

/** Copies the fonts and other files that bundles read at run time, and gives where they came from. */
export function copyAssets(folder: string): string[] {
  return Object.values(ASSETS).map((specifier) => {
    const file = createRequire(import.meta.url).resolve(specifier);
    writeWhole(path.join(folder, 'assets', path.basename(file)), readFileSync(file));
    return `node_modules/${specifier}`;
  });
}

async function writeBundle({ source, output, options }: Bundle, folder: string): Promise<string[]> {
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [source],
    outfile: path.join(folder, output),
    bundle: true,
    plugins: [...(options.plugins ?? []), SELF_CONTAINED_BUILDS],
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  for (const file of outputFiles) {
    writeWhole(file.path, file.contents);
    if (file.text.startsWith('#!')) chmodSync(file.path, 0o755);
  }
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/** Writes every bundle that builds, and gives the files that went into them. Ends the process if one does not. */
export async function writeBundles(bundles: Bundle[], folder: string): Promise<string[]> {
  const results = await Promise.allSettled(bundles.map((bundle) => writeBundle(bundle, folder)));
  return results.flatMap((result) => {
    if (result.status === 'fulfilled') return result.value;
    // esbuild has printed its own errors, with their source lines.
    if (!('errors' in result.reason)) throw result.reason;
    return process.exit(1);
  });
}
