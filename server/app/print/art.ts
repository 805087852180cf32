/** Reads a card's picture, and brings it to the size that prints. */
import { readFile, stat } from 'node:fs/promises';
import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { methods as resizing } from '@jimp/plugin-resize';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { artPathOf } from '../../render/card/art.ts';
import { drawDeclaredCard, type Art, type DeclaredCard } from '../../render/card/from-record.ts';
import { ART_SIZE } from '../../render/card/layout.ts';
import type { Bitmap } from '../../render/drawing/shapes.ts';
import { DISK } from '../disk.ts';

export const MAX_ART_MEGABYTES: number = 30;
export const MAX_ART_MEGAPIXELS: number = 50;

/** About 400 dots an inch. */
const PIXELS_PER_MILLIMETRE: number = 16;
const MAX_REMEMBERED: number = 500;
const PNG_START: Buffer = Buffer.from([0x89, 0x50, 0x4e, 0x47]);
const JPEG_START: Buffer = Buffer.from([0xff, 0xd8, 0xff]);

const Jimp = createJimp({ formats: [png, jpeg], plugins: [resizing] });

const remembered = new Map<string, Art>();

function formatOf(bytes: Buffer): Bitmap['mime'] | null {
  if (bytes.subarray(0, PNG_START.length).equals(PNG_START)) return 'image/png';
  return bytes.subarray(0, JPEG_START.length).equals(JPEG_START) ? 'image/jpeg' : null;
}

/** Some programs leave bytes after a PNG's last chunk, which the decoder refuses. */
function upToEnd(picture: Buffer): Buffer {
  let end = 8;
  for (let chunk = ''; chunk !== 'IEND'; end += 12 + picture.readUInt32BE(end)) {
    chunk = picture.toString('latin1', end + 4, end + 8);
  }
  return picture.subarray(0, end);
}

/** Most JPEGs hold brightness and hue, and the decoder takes that for granted. Adobe's segment or the channels' names tell. */
function holdsRgb(picture: Buffer): boolean {
  const [ADOBE, SCAN] = [0xffee, 0xffda];
  let isRgb = false;
  for (
    let at = 2;
    at + 20 < picture.length && picture.readUInt16BE(at) !== SCAN;
    at += 2 + picture.readUInt16BE(at + 2)
  ) {
    const [marker, body] = [picture.readUInt16BE(at), picture.toString('latin1', at + 4, at + 20)];
    if (marker === ADOBE && body.startsWith('Adobe')) return body[11] === '\0';
    isRgb ||= marker >= 0xffc0 && marker <= 0xffc2 && /^.{6}R..G..B/s.test(body);
  }
  return isRgb;
}

async function decode(bytes: Buffer): Promise<Art> {
  const mime = formatOf(bytes);
  if (mime === null) return { problem: 'is not a PNG or JPEG picture' };
  const tooLarge = { problem: `has more than ${MAX_ART_MEGAPIXELS} million pixels, which is the limit` };
  try {
    // A PNG states its width and height first, and its decoder has no limit of its own.
    if (mime === 'image/png' && bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MAX_ART_MEGAPIXELS * 1e6) {
      return tooLarge;
    }
    const limits = { maxResolutionInMP: MAX_ART_MEGAPIXELS, maxMemoryUsageInMB: 1536 };
    // Jimp takes an animated PNG for another format. Its decoder gives the still picture.
    const image = await (mime === 'image/png'
      ? new Jimp(png().decode(upToEnd(bytes)))
      : Jimp.fromBuffer(bytes, { 'image/jpeg': { ...limits, ...(holdsRgb(bytes) && { colorTransform: false }) } }));
    const share = PIXELS_PER_MILLIMETRE * Math.max(ART_SIZE.width / image.width, ART_SIZE.height / image.height);
    if (share < 1) image.scale(share);
    const small = await (mime === 'image/png' ? image.getBuffer(mime) : image.getBuffer(mime, { quality: 92 }));
    const address = `data:${mime};base64,${small.toString('base64')}`;
    return { bitmap: { mime, address, width: image.width, height: image.height } };
  } catch (error) {
    return String(error).includes('maxResolutionInMP') ? tooLarge : { problem: 'is damaged, and cannot be read' };
  }
}

/** A file that has not changed is decoded once, so a panel may ask at each keystroke. */
export async function readArt(file: string): Promise<Art> {
  try {
    const found = await stat(file);
    if (!found.isFile()) return { problem: 'is not a file' };
    if (found.size > MAX_ART_MEGABYTES * 1e6) return { problem: `is over ${MAX_ART_MEGABYTES} MB, which is the limit` };
    const key = `${found.mtimeMs} ${found.size} ${file}`;
    const art = remembered.get(key) ?? (await decode(await readFile(file)));
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(key, art);
    return art;
  } catch (error) {
    return { problem: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'does not exist' : 'cannot be opened' };
  }
}

export async function drawWithArt(symbol: CardSymbol, file: CompiledFile): Promise<DeclaredCard> {
  const picture = artPathOf(symbol, DISK);
  return drawDeclaredCard(symbol, file, picture === null ? null : await readArt(picture));
}
