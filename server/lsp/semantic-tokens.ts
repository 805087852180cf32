/** Colours each name by what it means, and each soft keyword only where the parser took it as one. */
import { SemanticTokensBuilder, type SemanticTokens } from 'vscode-languageserver/node';
import type { Span } from '../../grammar/syntax/index.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isGlobal } from '../compiler/names/kinds.ts';
import type { Referent } from '../compiler/names/symbols.ts';
import { occurrencesIn, type Occurrence } from '../app/occurrences.ts';
import type { Feature } from './session.ts';

const TYPES = [
  'keyword',
  'class',
  'struct',
  'enum',
  'enumMember',
  'function',
  'namespace',
  'variable',
  'parameter',
  'property',
  'type',
] as const;
const MODIFIERS = ['declaration', 'readonly', 'defaultLibrary'] as const;

type TokenType = (typeof TYPES)[number];

const TYPE_OF: Readonly<Record<Referent['kind'], TokenType>> = {
  arcana: 'class',
  hell: 'class',
  variant: 'class',
  daemon: 'struct',
  lieutenant: 'struct',
  unit: 'type',
  circle: 'enum',
  section: 'enumMember',
  define: 'function',
  setup: 'namespace',
  scenario: 'namespace',
  puzzle: 'namespace',
  expansion: 'namespace',
  local: 'variable',
  parameter: 'parameter',
  player: 'variable',
  keyword: 'keyword',
  given: 'variable',
  function: 'function',
  property: 'property',
  type: 'type',
  word: 'enumMember',
  counter: 'property',
  tag: 'enumMember',
};

interface Coloured {
  readonly span: Span;
  readonly type: TokenType;
  readonly modifiers: number;
}

function coloured({ span, target, declares }: Occurrence): Coloured {
  const isBuiltIn = isGlobal(target) ? target.module.isBase : target.kind === 'given' || target.kind === 'function';
  const flags = [declares, target.kind === 'given' || target.kind === 'player', isBuiltIn];
  return {
    span,
    type: TYPE_OF[target.kind],
    modifiers: flags.reduce((bits, isSet, index) => bits | (Number(isSet) << index), 0),
  };
}

function tokensOf(file: CompiledFile): SemanticTokens {
  const keywords = file.syntax.tokens
    .filter(({ role, image }) => role === 'keyword' && /^\p{L}/u.test(image))
    .map((span): Coloured => ({ span, type: 'keyword', modifiers: 0 }));
  const builder = new SemanticTokensBuilder();
  let reached = 0;
  for (const { span, type, modifiers } of [...occurrencesIn(file).map(coloured), ...keywords].sort(
    (one, other) => one.span.start - other.span.start,
  )) {
    const { start, end } = file.source.rangeOf(span);
    if (span.start < reached || start.line !== end.line) continue;
    builder.push(start.line, start.character, span.end - span.start, TYPES.indexOf(type), modifiers);
    reached = span.end;
  }
  return { data: builder.build().data };
}

export const semanticTokens: Feature = (session) => {
  const { connection } = session;
  connection.languages.semanticTokens.on((params) => session.forFile(tokensOf)(params) ?? { data: [] });
  return { semanticTokensProvider: { legend: { tokenTypes: [...TYPES], tokenModifiers: [...MODIFIERS] }, full: true } };
};
