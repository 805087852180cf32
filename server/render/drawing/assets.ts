/** The files that drawing needs at run time. The build copies each to `dist/assets/`. */
export const ASSETS = {
  title: '@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf',
  italic: '@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf',
  body: '@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf',
  bold: '@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf',
  fontLicence: '@expo-google-fonts/alegreya/LICENSE_FONT',
  rasteriser: '@resvg/resvg-wasm/index_bg.wasm',
} as const;

type AssetReader = (name: keyof typeof ASSETS) => Uint8Array;

let reader: AssetReader | undefined;

/** A program that draws calls this first. */
export function supplyAssets(given: AssetReader): void {
  reader = given;
}

export function readAsset(name: keyof typeof ASSETS): Uint8Array {
  if (reader === undefined) throw new Error(`Drawing needs ${ASSETS[name]}, and no assets have been supplied.`);
  return reader(name);
}
