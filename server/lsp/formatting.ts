/** Formats a whole file. One with a syntax problem is left as it is. */
import type { TextEdit } from 'vscode-languageserver/node';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { format } from '../compiler/syntax.ts';
import type { Feature } from './session.ts';

function formatted({ source, syntax }: CompiledFile): TextEdit[] {
  const newText = format(source.text, syntax);
  return newText === source.text ? [] : [{ range: source.rangeOf({ start: 0, end: source.text.length }), newText }];
}

export const formatting: Feature = (session) => {
  session.connection.onDocumentFormatting(session.forFile(formatted));
  return { documentFormattingProvider: true };
};
