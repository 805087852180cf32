/** Finds a kind of thing by its name: one of the language's, or a declared unit. */
import { wordKey } from '../../../grammar/keys.ts';
import type { Name, TypeName } from '../../../grammar/syntax/index.ts';
import type { Context } from '../names/context.ts';
import type { Candidate, GlobalSymbol } from '../names/symbols.ts';
import { KINDS, KIND_WORDS, pieceKind, type Kind } from '../words/kinds.ts';
import { fits, type BaseType } from '../words/types.ts';
import { symbolOf } from '../words/word.ts';
import type { Environment } from './environment.ts';

export function unitKind(symbol: GlobalSymbol<'unit'>): Kind {
  const word = { name: symbol.name, help: 'A unit of a declared kind.' };
  return pieceKind(word, 'creature', (piece) => piece.kind === 'creature' && piece.def?.key === symbol.key);
}

/** A declared unit, by its name in the singular or the plural. */
export function findUnit(context: Context, name: Name): GlobalSymbol<'unit'> | null {
  const exact = context.find(name, ['unit']);
  if (exact !== null || KINDS.has(name.word)) return exact;
  const key = context.visible(['unit']).find((unit) => wordKey(unit.name) === name.word)?.key;
  return key === undefined ? null : context.find({ ...name, key }, ['unit']);
}

export function findUnitKind(env: Environment, name: Name): Kind | null {
  const symbol = findUnit(env.compilation.context, name);
  return symbol === null ? null : unitKind(symbol);
}

/** The kind after a colon, or null after a report. */
export function requireKind(env: Environment, { name }: TypeName, wanted: BaseType = 'unknown'): Kind | null {
  const { context } = env.compilation;
  const declared = findUnitKind(env, name);
  if (declared !== null) return declared;
  const kind = KINDS.get(name.word);
  if (kind !== undefined) context.refer(name, symbolOf('type', kind));
  else {
    const candidates = (): Candidate[] => [
      ...KIND_WORDS.map((each) => ({ target: symbolOf('type', each), fits: fits(each.type, wanted) })),
      ...context.visible(['unit']).map((target) => ({ target, fits: fits('creature', wanted) })),
    ];
    const hint = `the types are ${KIND_WORDS.map((each) => each.name).join(', ')}.`;
    context.unknown(name, { what: 'type', code: 'unknown-word', candidates, kinds: ['unit'], hint });
  }
  return kind ?? null;
}
