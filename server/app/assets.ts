import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { ASSETS, supplyAssets } from '../render/drawing/assets.ts';

/** Lets drawings read their fonts from beside a bundle, or else from the packages that the build copies them from. */
export function useShippedAssets(): void {
  supplyAssets((name) => {
    const bundled = new URL(`assets/${basename(ASSETS[name])}`, import.meta.url);
    return readFileSync(existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(ASSETS[name]));
  });
}
