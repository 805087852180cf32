/** Where a card's picture is, and what to say if it cannot be used. */
import path from '#path';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { FileSystem } from '../../compiler/files/file-system.ts';
import { followPath } from '../../compiler/files/folders.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';

/** It is found as an import is, from the folder of the file that names it. One that is missing has its path as written. */
export function artPathOf({ source, record: { art } }: CardSymbol, files: FileSystem): string | null {
  if (art === null) return null;
  return (
    followPath(files, source.path, art).found ?? path.resolve(path.dirname(source.path), art.replaceAll('\\', '/'))
  );
}

/** `problem` ends a sentence that starts with the picture's name. */
export function badArt({ source, record, declaration }: CardSymbol, problem: string): Diagnostic {
  return {
    code: 'bad-art',
    severity: 'error',
    title: `The picture "${record.art}" ${problem}`,
    hint: 'name a PNG or JPEG file, starting from the folder of this file.',
    ...source.locate(record.artSpan ?? declaration.name),
  };
}

/** They stand in the way of printing only, so they are warnings until then. */
export function missingArt(file: CompiledFile, files: FileSystem): Diagnostic[] {
  return file.cards.flatMap((card): Diagnostic[] => {
    const picture = artPathOf(card, files);
    if (picture === null || files.kindOf(picture) === 'file') return [];
    return [{ ...badArt(card, files.kindOf(picture) ? 'is not a file' : 'does not exist'), severity: 'warning' }];
  });
}
