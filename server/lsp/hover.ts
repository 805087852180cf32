/** Hover: a card's rules text, a daemon's stats, a section's label and souls, a name's type, or a keyword's help. */
import type { Hover } from 'vscode-languageserver/node';
import type { Token } from '../../grammar/lexer/vocabulary.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { nodePathAt } from '../../grammar/walk.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { MOVE_WORDS } from '../compiler/scripts/move-words.ts';
import { PHASE_WORDS } from '../compiler/setups/word-sets.ts';
import { describe, describeForms } from './descriptions.ts';
import { innerHelp, lineHelp, settingAt, type Help } from './keyword-help.ts';
import { occurrenceAt, touches } from '../app/occurrences.ts';
import type { Feature, Session } from './session.ts';

/** A keyword inside a line, such as `to`, has the help of its line. */
function keywordHelp(token: Token, { syntax, source }: CompiledFile): Help[] {
  const inner = token.startsStatement ? [] : innerHelp(token.terminal);
  if (inner.length > 0) return inner;
  const path = nodePathAt(syntax.file, token.start);
  const line = path.findLast((node) => 'keyword' in node);
  if (line?.kind === 'moveLine') {
    return line.move.verb === 'missing' ? [] : [MOVE_WORDS[line.move.verb]];
  }
  if (line?.kind === 'phase') {
    const phase = PHASE_WORDS.symbols.find(({ name }) => name === line.phase.word);
    return phase ? [{ form: `${phase.name} phase [{ }]`, help: phase.help, snippet: '' }] : [];
  }
  const setting = settingAt(path, line?.start ?? token.start, source.text);
  const own = token.startsStatement || setting === 'file' ? lineHelp(token.image, setting) : [];
  return own.length > 0 || !line ? own : lineHelp(source.textOf(line.keyword), setting);
}

function languageHover(file: CompiledFile, offset: number): { readonly span: Span; readonly text: string } | null {
  const occurrence = occurrenceAt(file, offset);
  if (occurrence) return { span: occurrence.span, text: describe(occurrence.target) };
  const token = file.syntax.tokens.findLast(
    (each) => each.role === 'keyword' && /^\p{L}/u.test(each.image) && touches(each, offset),
  );
  const forms = token ? keywordHelp(token, file) : [];
  return token && forms.length > 0 ? { span: token, text: describeForms(forms) } : null;
}

function hoverAt(file: CompiledFile, offset: number, session: Session): Hover | null {
  const own = languageHover(file, offset);
  const parts = [own?.text, ...session.hoverSources.map((source) => source(file, offset))].filter(Boolean);
  if (parts.length === 0) return null;
  return {
    contents: session.markup(parts.join('\n\n---\n\n'), session.client.textDocument?.hover?.contentFormat),
    range: own ? file.source.rangeOf(own.span) : undefined,
  };
}

export const hover: Feature = (session) => {
  session.connection.onHover(
    session.forFile((file, { position }) => hoverAt(file, file.source.offsetAt(position), session)),
  );
  return { hoverProvider: true };
};
