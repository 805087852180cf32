import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readAsset } from './assets.ts';
import type { Drawing } from './shapes.ts';
import { toSvg } from './svg.ts';

let started: Promise<void> | undefined;

export async function toPng(drawing: Drawing, pixelsWide: number): Promise<Uint8Array<ArrayBuffer>> {
  await (started ??= initWasm(readAsset('rasteriser')));
  const renderer = new Resvg(toSvg(drawing), { fitTo: { mode: 'width', value: pixelsWide }, dpi: 254 });
  const image = renderer.render();
  const bytes = image.asPng().slice();
  image.free();
  renderer.free();
  return bytes;
}
