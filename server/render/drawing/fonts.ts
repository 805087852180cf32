import { create, type Font } from 'fontkit';
import { readAsset } from './assets.ts';

export type FontName = 'title' | 'italic' | 'body' | 'bold';

/** The fonts' own figures are old-style, in which 0 looks like o. */
export const FONT_FEATURES = ['lnum'] as const;

/** As shares of the size, the same in all four fonts. */
export const CAP_HEIGHT: number = 0.64;

/** In the font's units, with y upward. */
export interface SetGlyph {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface SetText {
  readonly glyphs: readonly SetGlyph[];
  /** As a share of the size. */
  readonly width: number;
}

const MAX_REMEMBERED: number = 20_000;
const fonts = new Map<FontName, Font>();
const remembered = new Map<string, SetText>();

export function fontNamed(name: FontName): Font {
  const font = fonts.get(name) ?? (create(readAsset(name)) as Font);
  fonts.set(name, font);
  return font;
}

/** Text with its ligatures, kerning and accents in place. */
export function setText(text: string, name: FontName): SetText {
  const key = `${name} ${text}`;
  const known = remembered.get(key);
  if (known) return known;
  const font = fontNamed(name);
  const run = font.layout(withBoxes(text, name), [...FONT_FEATURES]);
  let pen = 0;
  const glyphs = run.positions.map(({ xAdvance, xOffset, yOffset }, at) => {
    pen += xAdvance;
    return { id: run.glyphs[at]?.id ?? 0, x: pen - xAdvance + xOffset, y: yOffset };
  });
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const set = { glyphs, width: pen / font.unitsPerEm };
  remembered.set(key, set);
  return set;
}

/** The text with accents composed, and without the characters that are never meant to be seen. */
export function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?![\n\u00a0])[\s\p{Cc}]/gu, ' ');
}

export function hasGlyph(character: string, name: FontName): boolean {
  return fontNamed(name).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** A box stands for each character that the font lacks, since its own sign for that is blank. */
export function withBoxes(text: string, name: FontName): string {
  return text.replace(/[^ -~]/gu, (character) => (hasGlyph(character, name) ? character : '□'));
}
