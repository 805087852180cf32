import assert from 'node:assert/strict';
import path from 'node:path';
import { openWorkspace } from '../../server/app/disk.ts';
import { compileText } from '../support/compile-text.ts';
import { renderDiagnostic } from '../../server/render/diagnostics.ts';
import { scratchFolder } from '../support/scratch.ts';

let shared;

/** Writes the files to a new folder. All such projects share one workspace, and so one reading of the base set. */
export function project(files) {
  const workspace = (shared ??= openWorkspace());
  const folder = scratchFolder(files);
  const at = (name) => path.join(folder, name);
  const compile = (name) => workspace.compile(at(name));
  const report = (name) =>
    compile(name)
      .diagnostics.map((each) => renderDiagnostic(each, { textOf: (file) => workspace.textOf(file), cwd: folder }))
      .join('\n\n');
  return { workspace, folder, at, compile, report };
}

export function codesIn(file) {
  return (typeof file === 'string' ? compileText(file) : file).diagnostics.map(({ code }) => code);
}

/** Compiles a text that must have no error or warning. */
export function clean(text) {
  const file = compileText(text);
  assert.deepEqual(
    file.diagnostics.filter(({ severity }) => severity !== 'hint').map(({ title }) => title),
    [],
  );
  return file;
}

export function arcana(name, souls = 1) {
  return `arcana "${name}" { effect { give ${souls} souls to you } }\n`;
}

/** For an entry of the catalogue of diagnostics. */
export function exampleProject({ example, beside }) {
  return project({ 'example.hell': `${example}\n`, ...beside });
}
