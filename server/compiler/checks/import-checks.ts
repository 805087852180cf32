/** Mistakes in a file's `import` lines. */
import path from '#path';
import { closest } from '../../../grammar/closest.ts';
import { quote } from '../../../grammar/quoting.ts';
import { diagnose } from '../diagnostics/catalogue.ts';
import type { Diagnostic, Message } from '../diagnostics/diagnostic.ts';
import type { Import } from '../files/file-store.ts';
import { isInside } from '../files/overlay.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import type { Module } from '../module.ts';
import type { Overrun } from '../names/imported.ts';
import { kindsInFamily } from '../names/kinds.ts';
import { figure } from '../../text/english.ts';
import { clashMessage } from '../names/unknown-names.ts';

const OVERRUNS: Readonly<Record<Overrun['limit'], (most: string) => string>> = {
  importedFiles: (most) => `This import brings in more than ${most} files`,
  importDepth: (most) => `This import leads through more than ${most} files, each importing the next`,
  folderEntries: (most) => `This import searches a folder of more than ${most} entries`,
};

/** How `importer` names `target` in an import line. */
export function importPath(importer: string, target: string): string {
  return path.relative(path.dirname(importer), target).replaceAll(path.sep, '/');
}

function missingMessage(module: Module, { declaration, followed }: Import): Message {
  const title = `There is no file or folder called ${quote(declaration.path.text)}`;
  const entries = followed.found === null ? followed.entries : [];
  const stem = (name: string): string => name.replace(/\.hell$/i, '');
  const near = followed.found === null && closest(stem(followed.missing), entries, stem);
  if (!near) return { title, hint: `a path starts from the folder that ${path.basename(module.source.path)} is in.` };
  const text = quote(importPath(module.source.path, path.join(followed.folder, near, followed.rest)));
  return { title, hint: `did you mean ${text}?`, fixes: [{ kind: 'replace', title: `Change to ${text}`, text }] };
}

/** Files that each import their own folder only mean to see one another, which is no cycle. */
function filesBehind(module: Module, { followed, files }: Import): readonly string[] {
  return followed.found !== null && isInside(followed.found, module.source.path) ? [] : files;
}

/** The files through which an import leads back, ending with the importer. */
function cycleThrough(module: Module, entry: Import): string[] | null {
  const home = module.source.path;
  if (!module.imported.reached.has(home)) return null;
  const trails = new Map(filesBehind(module, entry).map((file) => [file, [file]]));
  for (const [file, trail] of trails) {
    if (file === home) return trail;
    const next = module.imported.arrivals.get(file)?.module;
    for (const further of next?.imports.flatMap((each) => filesBehind(next, each)) ?? []) {
      if (!trails.has(further)) trails.set(further, [...trail, further]);
    }
  }
  return null;
}

function checkImport(module: Module, entry: Import, line: number): Diagnostic[] {
  const { imported, source } = module;
  const location = source.locate(entry.declaration.path);
  if (entry.declaration.broken) return [];
  if (entry.followed.found === null) return [diagnose('missing-file', location, missingMessage(module, entry))];
  if (imported.overrun?.line === line) {
    const hint = 'import only the files or the folder that hold your cards.';
    const { limit } = imported.overrun;
    return [diagnose('import-limit', location, { title: OVERRUNS[limit](figure(COMPILE_LIMITS[limit])), hint })];
  }
  if (entry.files.length === 0) {
    const hint = 'only files whose names end in .hell are imported from a folder.';
    return [diagnose('empty-import', location, { title: 'This folder holds no .hell file', hint })];
  }
  const cycle = cycleThrough(module, entry);
  if (cycle === null) return [];
  const names = cycle.map((file) => importPath(source.path, file));
  return [
    diagnose('import-cycle', location, {
      title: 'This import leads back to this file',
      explanation: `${path.basename(source.path)} imports ${names.join(', which imports ')}.`,
      hint: 'move what the files share into a file of its own, and import that from each.',
    }),
  ];
}

export function checkImports(module: Module): Diagnostic[] {
  const { imported, imports, source } = module;
  const found = imports.flatMap((entry, line) => checkImport(module, entry, line));
  const atLine = (code: 'missing-file' | 'name-clash', line: number, message: Message): void => {
    const entry = imports[line];
    if (entry) found.push(diagnose(code, source.locate(entry.declaration.path), message));
  };
  for (const { error, line } of imported.unreadable) {
    atLine('missing-file', line, {
      title: `${importPath(source.path, error.path)} cannot be read: ${error.reason}`,
      hint: 'check that you may open it.',
    });
  }
  for (const [first, second] of imported.clashes) {
    const [one, other] = [first, second].map((symbol) => imported.arrivals.get(symbol.source.path));
    // Where both come through one file, it is that file's error.
    if (!one || !other || one.through === other.through) continue;
    if (module.names.named(first.key, kindsInFamily(first.kind)).length > 0) continue;
    atLine('name-clash', other.line, clashMessage(first, second));
  }
  return found;
}
