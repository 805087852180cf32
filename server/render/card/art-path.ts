import path from '#path';
import type { CardSymbol } from '../../compiler/names/kinds.ts';

/** A picture is found from the folder of the file that names it. */
export function artPathOf({ source, record }: CardSymbol): string | null {
  return record.art === null ? null : path.resolve(path.dirname(source.path), record.art);
}
