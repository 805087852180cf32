/** A picture's path starts at the folder of the file that names it, be that a sheet or a `.hell` file. */
import path from 'node:path';
import type { FileSystem } from '../compiler/files/file-system.ts';
import { followPath } from '../compiler/files/folders.ts';
import type { Cells } from './sheet.ts';

/** A picture's path as one file writes it, for another file to write. */
export function artFrom(writer: string, reader: string, art: string): string {
  const [from, to] = [path.dirname(writer), path.dirname(reader)];
  if (from === to || path.isAbsolute(art)) return art;
  return path.relative(to, path.join(from, art.replaceAll('\\', '/'))).replaceAll('\\', '/');
}

/** A path that leads to nothing stays as it is: it may be meant for the other folder. */
export function withArtFrom(writer: string, reader: string, cells: Cells, files: FileSystem): Cells {
  const [from, to] = [path.resolve(writer), path.resolve(reader)];
  if (cells.art === undefined || followPath(files, from, cells.art).found === null) return cells;
  return { ...cells, art: artFrom(from, to, cells.art) };
}
