import assert from 'node:assert/strict';
import { Ajv } from 'ajv';
import { drawCard } from '../../../server/render/card/layout.ts';
import { toPdf } from '../../../server/render/drawing/pdf.ts';
import { cardSheets, gridFor } from '../../../server/render/print/card-sheets.ts';
import { tabletopFiles } from '../../../server/render/print/tabletop.ts';
import { textsIn } from '../drawing/texts.ts';
import { SAVED_OBJECT_SCHEMA } from './saved-object-schema.ts';

function printed(name: string, copies = 1, kind = 'arcana') {
  return { kind, copies, description: 'Words', drawing: drawCard({ kind, name, typeLine: '', paragraphs: [] }) };
}

const PLAIN = { paper: 'a4', bleed: false, backs: false };
const cornersOf = (page) => page.shapes.flatMap((shape) => shape.at ?? []);

describe('sheets of cards', () => {
  it('fits as many as the paper takes', () => {
    const counts = ['a4', 'letter'].flatMap((paper) =>
      [false, true].map((bleed) => gridFor({ ...PLAIN, paper, bleed })).map(({ columns, rows }) => columns * rows),
    );
    assert.deepEqual(counts, [9, 8, 9, 6]);
  });

  it('keeps each crop mark out of the quarter inch that printers cannot reach', () => {
    for (const paper of ['a4', 'letter']) {
      for (const bleed of [false, true]) {
        const [{ width, height, shapes }] = cardSheets([printed('A')], { ...PLAIN, paper, bleed });
        for (const mark of shapes.at(-1).outline.split('M').slice(1)) {
          const [x1, y1, x2, y2] = mark.match(/[\d.]+/g).map(Number);
          const room = Math.min(x1, x2, y1, y2, width - x1, width - x2, height - y1, height - y2);
          assert.ok(room > 6.34 && Math.hypot(x1 - x2, y1 - y2) > 2.99, `${paper} ${mark}`);
        }
      }
    }
  });

  it('sets each copy 63 by 88 mm from the next', () => {
    const pages = cardSheets([printed('Ten', 10), printed('None', 0)], PLAIN);
    assert.deepEqual(
      pages.map((page) => cornersOf(page).length),
      [9, 1],
    );
    assert.deepEqual(cornersOf(pages[0]).slice(0, 4), [
      { x: 10.5, y: 16.5 },
      { x: 73.5, y: 16.5 },
      { x: 136.5, y: 16.5 },
      { x: 10.5, y: 104.5 },
    ]);
  });

  for (const options of [{ paper: 'a4' }, { paper: 'letter' }, { bleed: true }]) {
    it(`puts each back behind its front with ${JSON.stringify(options)}`, () => {
      const [front, back] = cardSheets([printed('A'), printed('B', 3, 'hell')], { ...PLAIN, ...options, backs: true });
      for (const [at, { x, y }] of cornersOf(front).entries()) {
        assert.ok(Math.abs(cornersOf(back)[at].x + 63 + x - front.width) < 1e-9);
        assert.equal(cornersOf(back)[at].y, y);
      }
      assert.deepEqual(
        textsIn(back.shapes).map(({ text }) => text),
        ['Arcana', 'Hell', 'Hell', 'Hell'],
      );
    });
  }

  it('writes a PDF of the right size, with its fonts embedded', async () => {
    const pdf = Buffer.from(
      await toPdf('Cards', cardSheets([printed('Żar Ωμέγα')], { ...PLAIN, paper: 'letter' })),
    ).toString('latin1');
    assert.match(pdf, /\/MediaBox \[0 0 612 792\]/);
    assert.equal(pdf.match(/\/FontFile2/g).length, pdf.match(/\/Type \/FontDescriptor/g).length);
    assert.doesNotMatch(pdf, /Helvetica/);
  });
});

describe('Tabletop Simulator', () => {
  const options = { title: 'Winter', stem: 'winter', addressOf: (name) => `https://example.org/${name}` };

  it('writes the documented format, and numbers each card by its sheet and its place there', async () => {
    const many = Array.from({ length: 70 }, (_, at) => ({
      ...printed('Card', at === 0 ? 2 : 1),
      drawing: { title: `[b]${at}`, shapes: [] },
    }));
    const files = await tabletopFiles([...many, printed('Alone', 1, 'hell')], options);
    const [saved, ajv] = [JSON.parse(files.at(-1).contents), new Ajv()];
    assert.ok(ajv.validate(SAVED_OBJECT_SCHEMA, saved), ajv.errorsText());
    const [deck, single] = saved.ObjectStates;
    assert.equal(deck.Name, 'DeckCustom');
    assert.deepEqual(deck.DeckIDs, [100, ...Array.from({ length: 69 }, (_, at) => 100 + at), 200]);
    assert.deepEqual(
      deck.ContainedObjects.map(({ CardID }) => CardID),
      deck.DeckIDs,
    );
    assert.doesNotMatch(deck.ContainedObjects[0].Nickname, /\[b\]/);
    assert.deepEqual([single.Name, single.CardID, Object.keys(single.CustomDeck)], ['Card', 300, ['3']]);

    const sheets = Object.values({ ...deck.CustomDeck, ...single.CustomDeck });
    assert.deepEqual(
      sheets.map(({ NumWidth, NumHeight }) => `${NumWidth}x${NumHeight}`),
      ['10x7', '2x2', '2x2'],
    );
    for (const { FaceURL, BackURL, NumWidth, NumHeight } of sheets) {
      const [face, back] = [FaceURL, BackURL].map((url) =>
        Buffer.from(files.find(({ name }) => options.addressOf(name) === url).contents),
      );
      const [width, height] = [face.readUInt32BE(16), face.readUInt32BE(20)];
      assert.ok(width <= 4096 && height <= 4096);
      assert.ok(Math.abs(width / NumWidth / (height / NumHeight) - 63 / 88) < 0.001);
      assert.deepEqual([back.readUInt32BE(16), back.readUInt32BE(20)], [630, 880]);
    }
  });
});
