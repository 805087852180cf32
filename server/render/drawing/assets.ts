import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

/** The files that drawing needs at run time. The build copies each to `dist/assets/`. */
export const ASSETS = {
  title: '@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf',
  italic: '@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf',
  body: '@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf',
  bold: '@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf',
  fontLicence: '@expo-google-fonts/alegreya/LICENSE_FONT',
  rasteriser: '@resvg/resvg-wasm/index_bg.wasm',
} as const;

export function readAsset(name: keyof typeof ASSETS): Buffer {
  const bundled = new URL(`assets/${basename(ASSETS[name])}`, import.meta.url);
  return readFileSync(existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(ASSETS[name]));
}
