/** Lines that pad a position with far pieces and cards. */
import fc from 'fast-check';

export const sometimes = (weight: number, texts: string[]) =>
  fc.oneof({ arbitrary: fc.constant(''), weight }, { arbitrary: fc.constantFrom(...texts), weight: 1 });

export const placing =
  (places: string[]) =>
  (...pieces: string[]) =>
    pieces.flatMap((piece) => places.map((at) => `place ${piece} at ${at}`));
