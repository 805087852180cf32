/** Completion that knows the types and the position, with snippets for lines and declarations. */
import { CompletionItemKind as Icon, InsertTextFormat } from 'vscode-languageserver/node';
import type { Command, CompletionItem, Range } from 'vscode-languageserver/node';
import type { Referent } from '../../compiler/names/symbols.ts';
import { describe, describeForms, summaryOf } from '../descriptions.ts';
import type { Feature } from '../session.ts';
import { typedAt } from './cursor.ts';
import { offersAt, type Offer } from './offers.ts';

const ICONS: Partial<Record<Referent['kind'], Icon>> = {
  arcana: Icon.Class,
  hell: Icon.Event,
  daemon: Icon.Struct,
  lieutenant: Icon.Struct,
  circle: Icon.Enum,
  define: Icon.Function,
  function: Icon.Function,
  setup: Icon.Module,
  local: Icon.Variable,
  parameter: Icon.Variable,
  player: Icon.Variable,
  given: Icon.Variable,
  property: Icon.Property,
  counter: Icon.Property,
  type: Icon.TypeParameter,
  unit: Icon.TypeParameter,
};

interface Insertion {
  readonly range: Range;
  /** The quote mark that the writer opened the name with, or nothing. */
  readonly opening: string;
  /** False where the editor takes no snippets, or where the line goes on after the cursor. */
  readonly expands: boolean;
  /** Opens the list again, in an editor that is known to have such a command. */
  readonly goOn: Command | undefined;
}

function itemFor(offer: Offer, index: number, { range, opening, expands, goOn }: Insertion): CompletionItem {
  const { label, rank } = offer;
  const unquoted = label.replace(/^"(.*)"$/, '$1');
  const item = {
    label,
    sortText: `${rank}${String(index).padStart(5, '0')}`,
    filterText: opening + unquoted,
    textEdit: { range, newText: label },
    data: index,
  };
  if (offer.kind === 'name') {
    const { target, suffix = '' } = offer;
    const isCall = expands && target.kind === 'function';
    return {
      ...item,
      kind: ICONS[target.kind] ?? Icon.EnumMember,
      detail: summaryOf(target),
      command: suffix === '' ? undefined : goOn,
      insertTextFormat: isCall ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      textEdit: { range, newText: isCall ? `${label}($0)` : label + suffix },
    };
  }
  if (offer.kind !== 'keyword') return { ...item, kind: offer.kind === 'file' ? Icon.File : Icon.Folder };
  if (!offer.help || !expands) return { ...item, kind: Icon.Keyword, detail: offer.help?.form };
  const { form, snippet } = offer.help;
  return {
    ...item,
    kind: Icon.Keyword,
    detail: form,
    // The snippet leaves the cursor in a blank on its first line.
    command: /^[^$\n]* \$\d/.test(snippet) ? goOn : undefined,
    insertTextFormat: InsertTextFormat.Snippet,
    textEdit: { range, newText: snippet },
  };
}

function documentationOf(offer: Offer | undefined): string | undefined {
  if (offer?.kind === 'name') return describe(offer.target);
  return offer?.kind === 'keyword' && offer.help ? describeForms([offer.help]) : undefined;
}

export const completion: Feature = (session) => {
  const { connection, workspace } = session;
  // A card's text is written only for the item that the editor asks about.
  let latest: readonly Offer[] = [];

  connection.onCompletion(
    session.forFile((file, { position }) => {
      const { source } = file;
      const offset = source.offsetAt(position);
      const typed = typedAt(file, offset);
      if (typed === null) return [];
      const restOfLine = source.lineText(position.line).slice(typed.end - source.lineStart(position.line));
      const insertion = {
        range: source.rangeOf(typed),
        opening: typed.quoted ? source.text.charAt(typed.start) : '',
        expands:
          session.client.textDocument?.completion?.completionItem?.snippetSupport === true &&
          /^[\s})]*(\/\/.*)?$/.test(restOfLine),
        goOn: session.isWorkbench ? { title: 'Suggest', command: 'editor.action.triggerSuggest' } : undefined,
      };
      latest = offersAt(file, typed, offset, workspace);
      return latest.map((offer, index) => itemFor(offer, index, insertion));
    }),
  );
  connection.onCompletionResolve((item) => {
    const offer = latest[Number(item.data)];
    const value = offer?.label === item.label ? documentationOf(offer) : undefined;
    const formats = session.client.textDocument?.completion?.completionItem?.documentationFormat;
    return value === undefined ? item : { ...item, documentation: session.markup(value, formats) };
  });
  return { completionProvider: { triggerCharacters: ['.', '"', '“', '/'], resolveProvider: true } };
};
