/** The names that cards introduce in passing, and that any file in sight may use. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Span, Text } from '../../../grammar/syntax/index.ts';
import { codeLinesIn } from '../cards/counter-names.ts';
import type { GlobalSymbol } from './symbols.ts';

export type TermKind = 'counter' | 'tag' | 'option' | 'action';

export interface Term {
  readonly name: string;
  readonly span: Span;
  readonly owner: GlobalSymbol;
}

/** Counters and tags go by `wordKey`, options and actions by `nameKey`. */
export type Vocabulary = Readonly<Record<TermKind, Map<string, Term>>>;

export function emptyVocabulary(): Vocabulary {
  return { counter: new Map(), tag: new Map(), option: new Map(), action: new Map() };
}

export function addTerms(owner: GlobalSymbol, vocabulary: Vocabulary): void {
  const add = (kind: TermKind, key: string, span: Text): void => {
    if (key !== '' && !vocabulary[kind].has(key)) vocabulary[kind].set(key, { name: span.text, span, owner });
  };
  for (const line of codeLinesIn(owner.declaration)) {
    if (line.kind === 'counter') add('counter', line.name.word, line.name);
    else if (line.kind === 'tags') for (const tag of line.tags) add('tag', tag.word, tag);
    else if (line.kind === 'option') add('option', nameKey(line.label.text), line.label);
    else if (line.kind === 'action') add('action', line.name.key, line.name);
  }
}
