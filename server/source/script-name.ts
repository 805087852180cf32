import type { CompiledFile } from '../compiler/compiled-file.ts';

/** The title itself, or else "Title (2)" and so on, whichever no scenario or puzzle in sight has. */
export function freeScriptName(file: CompiledFile, title: string): string {
  let name = title;
  for (let count = 2; file.lookup(name, ['scenario', 'puzzle']) !== null; count++) name = `${title} (${count})`;
  return name;
}
