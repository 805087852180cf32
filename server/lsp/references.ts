/** Find all references, and highlight those in the same file. */
import { DocumentHighlightKind } from 'vscode-languageserver/node';
import { identityOf, mentionsOf, occurrenceAt, occurrencesIn } from './occurrences.ts';
import type { Feature } from './session.ts';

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
