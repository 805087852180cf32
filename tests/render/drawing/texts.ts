import type { Shape, Text } from '../../../server/render/drawing/shapes.ts';

/** Each text of a drawing, with its place and size on the page. */
export function textsIn(shapes: readonly Shape[]): Text[] {
  return shapes.flatMap((shape): Text[] => {
    if (shape.kind !== 'group') return shape.kind === 'text' ? [shape] : [];
    const { at = { x: 0, y: 0 }, scale = 1 } = shape;
    return textsIn(shape.shapes).map((text) => {
      return { ...text, x: at.x + text.x * scale, y: at.y + text.y * scale, size: text.size * scale };
    });
  });
}
