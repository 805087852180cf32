import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { CardFace } from '../../../server/render/card/face.ts';
import { drawCard } from '../../../server/render/card/layout.ts';
import { toSvg } from '../../../server/render/drawing/svg.ts';
import { widthOf } from '../../../server/render/drawing/typeset.ts';
import { textsIn } from '../drawing/texts.ts';

const SENTENCE = 'Roll a die for each enemy legion: on 5 or 6 it is destroyed. ';

function card(face: Partial<CardFace>) {
  return drawCard({ kind: 'arcana', name: 'Rain', typeLine: 'Arcana', paragraphs: [], ...face });
}

const codesOf = (face: Partial<CardFace>) => card(face).warnings.map(({ code }) => code);
const bodyOf = (text: string) => textsIn(card({ paragraphs: [{ text }] }).shapes).filter(({ font }) => font === 'body');

describe('card layout', () => {
  it('shrinks long text and keeps every word', () => {
    const [short, long] = [bodyOf(SENTENCE), bodyOf(SENTENCE.repeat(16))];
    assert.ok(long[0].size < short[0].size);
    assert.equal(long.map(({ text }) => text).join(' '), SENTENCE.repeat(16).trim());
    assert.deepEqual(codesOf({ paragraphs: [{ text: SENTENCE.repeat(16) }] }), []);
  });

  it('warns of text that overflows at 6 points', () => {
    assert.deepEqual(codesOf({ paragraphs: [{ text: SENTENCE.repeat(40) }] }), ['text-overflow']);
    assert.equal(bodyOf(SENTENCE.repeat(40))[0].size, 2.12);
    assert.deepEqual(codesOf({ name: 'Long '.repeat(40) }), ['text-overflow']);
    assert.deepEqual(codesOf({ flavour: 'w'.repeat(1_000_000) }), ['text-overflow']);
  });

  it('has the letters of Polish, Swedish, Greek and Russian in every font', () => {
    for (const text of [
      'ąćęłńóśźż ĄĆĘŁŃÓŚŹŻ',
      'åäöé ÅÄÖÉ',
      'Ωμέγα ΐϋς ΆΈΉΊΌΎΏ',
      'Съешь же ёлку ЇҐЄ',
      'e\u0301\u00ad\t',
    ]) {
      assert.deepEqual(codesOf({ name: text, paragraphs: [{ heading: text, text }], flavour: text }), [], text);
    }
  });

  it('names a glyph that the fonts lack', () => {
    assert.deepEqual(card({ name: 'Fire 🔥' }).warnings, [
      { code: 'missing-glyph', message: 'The fonts lack 🔥 (U+1F525), so a box is printed instead' },
    ]);
  });

  it('keeps markup in a name as text', () => {
    const svg = toSvg(card({ name: '<img src=x onerror="alert(1)">' }));
    assert.doesNotMatch(svg, /<img|onerror="/);
    assert.match(svg, /&#60;img src=x onerror=&#34;alert\(1\)&#34;&#62;/);
  });

  it('never sets text outside the card', () => {
    const text = fc.oneof(fc.lorem({ maxCount: 200, size: 'max' }), fc.string({ unit: 'grapheme', maxLength: 80 }));
    const faces = fc.record({
      name: text,
      typeLine: text,
      flavour: text,
      paragraphs: fc.array(fc.record({ text }), { maxLength: 3 }),
    });
    fc.assert(
      fc.property(faces, (face) => {
        for (const set of textsIn(card(face).shapes)) {
          assert.ok(set.x >= 3 && set.x + widthOf(set.text, set) <= 60 && set.y <= 84, set.text);
        }
      }),
      { seed: 8, numRuns: 25 },
    );
  });
});
