/** Go to definition: of a name, or of the files behind an import. */
import type { Location } from 'vscode-languageserver/node';
import { declarationOf, occurrenceAt, touches } from '../app/occurrences.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Feature, Session } from './session.ts';

const TOP = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

function definitionsAt(file: CompiledFile, offset: number, session: Session): Location[] {
  const imported = file.module.imports.find(({ declaration }) => touches(declaration.path, offset));
  if (imported) return imported.files.map((path) => ({ uri: session.uriOf(path), range: TOP }));
  const occurrence = occurrenceAt(file, offset);
  const home = occurrence && declarationOf(occurrence.target, file.module);
  return home ? [session.locationOf(home)] : [];
}

export const definition: Feature = (session) => {
  session.connection.onDefinition(
    session.forFile((file, { position }) => definitionsAt(file, file.source.offsetAt(position), session)),
  );
  return { definitionProvider: true };
};
