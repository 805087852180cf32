/** A drawing as SVG. Letters are outlines, so it looks as it prints and loads no font. It has no style or script. */
import { fontNamed, setText } from './fonts.ts';
import { INKS } from './inks.ts';
import { rounded } from './outlines.ts';
import type { Drawing, Group, Paint, Shape, Text } from './shapes.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** The outlines of the letters used so far, by id. An id means the same in every drawing, so a page may hold many. */
export type Letters = Map<string, string>;

function escaped(text: string): string {
  return text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, content: string = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function painted({ fill, stroke, weight }: Paint): Attributes {
  return {
    class: [fill && `fill-${fill}`, stroke && `stroke-${stroke}`].filter(Boolean).join(' '),
    fill: fill ? INKS[fill] : 'none',
    stroke: stroke && INKS[stroke],
    'stroke-width': weight,
  };
}

function textSvg({ text, font, size, ink, x, y, turn }: Text, letters: Letters): string {
  const uses = setText(text, font).glyphs.map((glyph) => {
    const id = `${font}-${glyph.id}`;
    if (!letters.has(id)) letters.set(id, fontNamed(font).getGlyph(glyph.id).path.toSVG());
    return element('use', { href: `#${id}`, x: glyph.x || undefined, y: glyph.y || undefined });
  });
  const scale = Number((size / fontNamed(font).unitsPerEm).toPrecision(4));
  const transform = `translate(${rounded(x)} ${rounded(y)})${turn ? ` rotate(${rounded(turn)})` : ''}`;
  return element(
    'g',
    { ...painted({ fill: ink }), transform: `${transform} scale(${scale} -${scale})` },
    uses.join(''),
  );
}

function groupSvg({ shapes, at, scale = 1, title, attributes }: Group, letters: Letters): string {
  const transform = at && `translate(${rounded(at.x)} ${rounded(at.y)}) scale(${rounded(scale)})`;
  const content = shapes.map((shape) => shapeSvg(shape, letters)).join('');
  if (title === undefined) return element('g', { transform, ...attributes }, content);
  const named = { transform, role: 'img', 'aria-label': title, ...attributes };
  return element('g', named, element('title', {}, escaped(title)) + content);
}

function shapeSvg(shape: Shape, letters: Letters): string {
  switch (shape.kind) {
    case 'path':
      return element('path', { d: shape.outline, ...painted(shape), 'fill-rule': shape.fill && 'evenodd' });
    case 'text':
      return textSvg(shape, letters);
    case 'group':
      return groupSvg(shape, letters);
    case 'image': {
      const { x, y, width, height, bitmap } = shape;
      return element('image', { x, y, width, height, preserveAspectRatio: 'xMidYMid slice', href: bitmap.address });
    }
  }
}

function outlinesSvg(letters: Letters): string {
  return element('defs', {}, [...letters].map(([id, d]) => element('path', { id, d })).join(''));
}

/** The letters that several drawings of one page share. */
export function sharedLettersSvg(letters: Letters): string {
  return element('svg', { width: 0, height: 0 }, outlinesSvg(letters));
}

/** Given `shared`, it adds its letters to those, and holds none itself. */
export function toSvg({ width, height, title, shapes }: Drawing, shared?: Letters): string {
  const letters: Letters = shared ?? new Map<string, string>();
  const content = shapes.map((shape) => shapeSvg(shape, letters)).join('');
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    width: `${rounded(width)}mm`,
    height: `${rounded(height)}mm`,
    'stroke-linejoin': 'round',
    role: 'group',
    'aria-label': title,
  };
  return element('svg', root, (shared ? '' : outlinesSvg(letters)) + content);
}
