/** Parameters that say what a `define` counts in: `do spread(plague)`, `do vote(1, disfavour)`. */
import { wordKey } from '../../../grammar/keys.ts';
import type { Binding, Expression as Syntax } from '../../../grammar/syntax/index.ts';
import type { Expression } from '../../engine/index.ts';
import { typed } from '../expressions/compile.ts';
import { findLocal } from '../expressions/environment.ts';
import { counterSymbol } from '../expressions/members.ts';
import { requireWord } from '../expressions/require-word.ts';
import type { Meaning } from '../expressions/term.ts';
import type { Module } from '../module.ts';
import { fitting } from '../names/unknown-names.ts';
import { RESOURCE_WORDS } from '../words/choices.ts';
import { isHeapType, type HeapType } from '../words/types.ts';
import type { Site } from './site.ts';

/** A declared unit of that name wins. */
export function heapTypeOf({ type: { name, list } }: Binding, module: Module): HeapType | null {
  const type = name.word as HeapType;
  if (list || !isHeapType(type)) return null;
  return module.visible(['unit']).some((unit) => wordKey(unit.name) === type) ? null : type;
}

export function heapArgument({ env, card }: Site, node: Syntax, type: HeapType, what: string): Expression {
  const { context, terms } = env.compilation;
  if (node.kind !== 'name' || findLocal(env, node.name)?.type === type) return typed(env, node, type, what).run;
  const { name } = node;
  const passing = (value: string, meaning: Meaning): Expression => {
    terms.set(node, { type, run: () => value, meaning, chance: false });
    return () => value;
  };
  if (type === 'resource') {
    const word = requireWord(env, name, RESOURCE_WORDS, 'resource');
    return word ? passing(word.value, { is: 'word', word }) : (): null => null;
  }
  const counters = context.vocabulary('counter');
  const text = counters.get(name.word);
  if (text !== undefined) context.refer(name, counterSymbol(text));
  else {
    context.unknown(name, {
      what: 'counter',
      code: 'unknown-word',
      candidates: () => fitting([...counters.values()].map(counterSymbol)),
      hint: `declare it in a card with \`counter ${name.text}\`.`,
    });
  }
  if (!card.counters.includes(name.word)) card.counters.push(name.word);
  return passing(name.word, { is: 'counter', text: text ?? name.text });
}
