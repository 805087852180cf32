/** Renames a user's name wherever it is used, and refuses where that would change what some name means. */
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import type { Position, TextEdit, WorkspaceEdit } from 'vscode-languageserver/node';
import { nameKey, wordKey } from '../../grammar/keys.ts';
import { quote, writeName } from '../../grammar/quoting.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { declarationOf, occurrenceAt, type Occurrence } from '../app/occurrences.ts';
import { codeLinesIn } from '../compiler/cards/counter-names.ts';
import { isGapName } from '../compiler/cards/wording.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isGlobal, KINDS, kindsInFamily } from '../compiler/names/kinds.ts';
import type { Reference, Referent } from '../compiler/names/symbols.ts';
import { withArticle } from '../text/english.ts';
import { mentionsOf, type Mention } from './references.ts';
import type { Feature, Session } from './session.ts';

function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

/** Of a section, only the label can change. */
function isLetter({ span, target }: Occurrence): boolean {
  return target.kind === 'section' && span.end - span.start === 1;
}

function renamableAt(file: CompiledFile, position: Position, session: Session): Occurrence {
  const occurrence = occurrenceAt(file, file.source.offsetAt(position));
  const home = occurrence && declarationOf(occurrence.target, file.module);
  if (!occurrence || !home || isLetter(occurrence)) refuse('Only a name that a file declares can be renamed.');
  if (occurrence.target.kind === 'word') {
    refuse('Several cards may share the name of an action or an option, so change it with Find and Replace.');
  }
  if (session.isReadOnly(home.file)) {
    refuse(`${occurrence.target.name} belongs to the base set, and cannot be renamed.`);
  }
  return occurrence;
}

function currentName(target: Referent): string {
  return target.kind === 'section' ? (target.declaration.label?.text ?? '') : target.name;
}

function spelling(target: Referent, name: string): string {
  return isGlobal(target) && (KINDS[target.kind].quoted || target.kind === 'section') ? quote(name) : writeName(name);
}

function isInWording({ symbols }: CompiledFile, { start }: Span): boolean {
  return symbols
    .flatMap(({ declaration }) =>
      declaration.start < start && start < declaration.end ? codeLinesIn(declaration) : [],
    )
    .some(
      (line) => (line.kind === 'worded' || line.kind === 'wording') && line.text.start < start && start < line.text.end,
    );
}

/** Inside a wording's quotes, a name has none of its own. */
function gapName(name: string): string {
  return isGapName(name) ? name : refuse('A wording uses this name, so it must be one word.');
}

/** What is in sight under the new name already. */
function rivalIn(file: CompiledFile, target: Referent, name: string): string | null {
  if (target.kind === 'counter' || target.kind === 'tag') {
    return wordKey(name) !== wordKey(target.name) && file.module.term(target.kind, wordKey(name)) ? target.kind : null;
  }
  const rival = isGlobal(target) ? file.lookup(name, kindsInFamily(target.kind)) : null;
  return rival && rival !== target ? KINDS[rival.kind].noun : null;
}

/** Whether a declaration that mentions the old name also uses the new one, for something else. */
function wouldCapture(file: CompiledFile, mentions: readonly Mention[], name: string): boolean {
  const key = nameKey(name);
  const starts = new Set(mentions.map(({ span }) => span.start));
  return file.symbols.some(({ compilation: { references } }) => {
    const isOther = ({ span, target }: Reference): boolean =>
      !starts.has(span.start) && target.kind !== 'property' && target.kind !== 'type' && nameKey(target.name) === key;
    return references.some(({ span }) => starts.has(span.start)) && references.some(isOther);
  });
}

function editsFor(from: CompiledFile, target: Referent, name: string, session: Session): WorkspaceEdit {
  const byFile = new Map<CompiledFile, Mention[]>();
  for (const mention of mentionsOf(target, from, session).filter((each) => !isLetter(each))) {
    const inFile = byFile.get(mention.file) ?? [];
    inFile.push(mention);
    byFile.set(mention.file, inFile);
  }
  const changes: Record<string, TextEdit[]> = {};
  for (const [file, mentions] of byFile) {
    const rival = rivalIn(file, target, name);
    if (rival !== null) refuse(`There is already ${withArticle(rival)} called ${name}.`);
    if (wouldCapture(file, mentions, name)) refuse(`${name} already means something else where this name is used.`);
    changes[session.uriOf(file.path)] = mentions.map(({ span }) => ({
      range: file.source.rangeOf(span),
      newText: isInWording(file, span) ? gapName(name) : spelling(target, name),
    }));
  }
  return { changes };
}

export const rename: Feature = (session) => {
  session.connection.onPrepareRename(
    session.forFile((file, { position }) => {
      const { span, target } = renamableAt(file, position, session);
      return { range: file.source.rangeOf(span), placeholder: currentName(target) };
    }),
  );
  session.connection.onRenameRequest(
    session.forFile((file, { position, newName }) => {
      const name = newName.trim().replace(/^["“](.*)["”]$/, '$1');
      if (nameKey(name) === '') refuse('A name cannot be empty.');
      return editsFor(file, renamableAt(file, position, session).target, name, session);
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
