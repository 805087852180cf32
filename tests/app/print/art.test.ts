import assert from 'node:assert/strict';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { readArt } from '../../../server/app/print/art.ts';
import { scratchFolder } from '../../support/scratch.ts';

const Jimp = createJimp({ formats: [png, jpeg] });
const picture = (width: number, height: number) => new Jimp({ width, height, color: 0x884422ff });
const artOf = (bytes: Uint8Array | string) => readArt(path.join(scratchFolder({ art: bytes }), 'art'));

describe('card art', () => {
  it('reads PNG and JPEG by their content, and scales a large picture down', async () => {
    const small = await artOf(await picture(40, 30).getBuffer('image/jpeg'));
    const large = await artOf(await picture(1824, 1200).getBuffer('image/png'));
    assert.deepEqual([small.bitmap.mime, small.bitmap.width], ['image/jpeg', 40]);
    assert.deepEqual([large.bitmap.mime, large.bitmap.width, large.bitmap.height], ['image/png', 912, 600]);
  });

  it('says what is wrong with a file', async () => {
    assert.deepEqual(await readArt(path.join(scratchFolder(), 'gone.png')), { problem: 'does not exist' });
    assert.deepEqual(await readArt(scratchFolder()), { problem: 'is not a file' });
    assert.deepEqual(await artOf('GIF89a'), { problem: 'is not a PNG or JPEG picture' });
    for (const mime of ['image/png', 'image/jpeg'] as const) {
      const whole = await picture(64, 64).getBuffer(mime);
      assert.deepEqual(await artOf(whole.subarray(0, whole.length / 2)), { problem: 'is damaged, and cannot be read' });
    }
  });

  it('refuses too many pixels before it decodes them', async () => {
    const bytes = await picture(4, 4).getBuffer('image/png');
    bytes.writeUInt32BE(100_000, 16);
    bytes.writeUInt32BE(100_000, 20);
    assert.deepEqual(await artOf(bytes), { problem: 'has more than 50 million pixels, which is the limit' });
  });
});

describe('pictures as programs save them', () => {
  const COLOURS = ['red', 'green', 'blue', 'yellow'];
  const colourOf = ([red, green, blue]) => (blue > 150 ? 'blue' : red < 100 ? 'green' : green > 150 ? 'yellow' : 'red');

  for (const name of ['animated.png', 'byte-after-end.png', 'rgb.jpg']) {
    it(`reads ${name} in its own colours`, async () => {
      const { bitmap } = await readArt(fileURLToPath(new URL(`pictures/${name}`, import.meta.url)));
      const { data, width } = (name.endsWith('png') ? png : jpeg)().decode(
        Buffer.from(bitmap.address.split(',')[1], 'base64'),
      );
      const quarters = [40, 120].flatMap((y) => [70, 210].map((x) => colourOf(data.subarray(4 * (y * width + x)))));
      assert.deepEqual(quarters, COLOURS);
    });
  }
});
