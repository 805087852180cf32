/** Find all references, and highlight those in the same file. */
import { DocumentHighlightKind } from 'vscode-languageserver/node';
import { declarationOf, identityOf, occurrenceAt, occurrencesIn, type Occurrence } from '../app/occurrences.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Referent } from '../compiler/names/symbols.ts';
import type { Feature, Session } from './session.ts';

export interface Mention extends Occurrence {
  readonly file: CompiledFile;
}

/** In the whole workspace, closed files included. Only players, of all local names, can be named from another file. */
export function mentionsOf(target: Referent, from: CompiledFile, session: Session): Mention[] {
  const identity = identityOf(target);
  const home = declarationOf(target, from.module);
  const isPrivate = home === null || target.kind === 'local' || target.kind === 'parameter';
  const paths = isPrivate ? [from.path] : [from.path, home.file, ...from.importedFiles, ...session.allFiles];
  return [...new Set(paths)].flatMap((path) => {
    const file = session.workspace.compileIfThere(path);
    if (file === null) return [];
    const found = occurrencesIn(file).filter(
      (each) => each.target.kind === target.kind && identityOf(each.target) === identity,
    );
    return found.map((occurrence) => ({ ...occurrence, file }));
  });
}

export const references: Feature = (session) => {
  session.connection.onReferences(
    session.forFile((file, { position, context }) => {
      const occurrence = occurrenceAt(file, file.source.offsetAt(position));
      return (occurrence ? mentionsOf(occurrence.target, file, session) : [])
        .filter(({ declares }) => context.includeDeclaration || !declares)
        .map((mention) => session.locationOf(mention.file.source.locate(mention.span)));
    }),
  );
  session.connection.onDocumentHighlight(
    session.forFile((file, { position }) => {
      const occurrence = occurrenceAt(file, file.source.offsetAt(position));
      const identity = occurrence && identityOf(occurrence.target);
      return occurrencesIn(file)
        .filter(({ target }) => identityOf(target) === identity)
        .map(({ span, declares }) => ({
          range: file.source.rangeOf(span),
          kind: declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
        }));
    }),
  );
  return { referencesProvider: true, documentHighlightProvider: true };
};
