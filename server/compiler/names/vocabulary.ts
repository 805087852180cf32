/** The names that cards introduce in passing, and that any file in sight may use. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Block, CardLine, ChoiceOption, Span, Statement, TableRow } from '../../../grammar/syntax/index.ts';
import { CARD_KINDS, isOfKind } from './kinds.ts';
import type { GlobalSymbol } from './symbols.ts';

export type TermKind = 'counter' | 'tag' | 'option' | 'action';

export interface Term {
  readonly name: string;
  readonly span: Span;
  readonly owner: GlobalSymbol;
}

/** Counters and tags go by `wordKey`, options and actions by `nameKey`. */
export type Vocabulary = Readonly<Record<TermKind, Map<string, Term>>>;

type InnerLine = CardLine | Statement | ChoiceOption | TableRow;

export function emptyVocabulary(): Vocabulary {
  return { counter: new Map(), tag: new Map(), option: new Map(), action: new Map() };
}

function collect(block: Block<InnerLine>, owner: GlobalSymbol, vocabulary: Vocabulary): void {
  const add = (kind: TermKind, key: string, span: Span & { text: string }): void => {
    if (key !== '' && !vocabulary[kind].has(key)) vocabulary[kind].set(key, { name: span.text, span, owner });
  };
  for (const line of block.lines) {
    if (line.kind === 'counter') add('counter', line.name.word, line.name);
    else if (line.kind === 'tags') for (const tag of line.tags) add('tag', tag.word, tag);
    else if (line.kind === 'option') add('option', nameKey(line.label.text), line.label);
    else if (line.kind === 'action') add('action', line.name.key, line.name);
    else if (line.kind === 'chooseOne') collect(line.options, owner, vocabulary);
    else if (line.kind === 'table') collect(line.rows, owner, vocabulary);
    if ('body' in line) collect(line.body, owner, vocabulary);
    if ('otherwise' in line && line.otherwise) collect(line.otherwise, owner, vocabulary);
  }
}

export function addTerms(symbol: GlobalSymbol, vocabulary: Vocabulary): void {
  if (isOfKind(symbol, [...CARD_KINDS, 'define'])) collect(symbol.declaration.body, symbol, vocabulary);
}
