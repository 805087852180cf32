/** The declarations of some files, by name. */
import { isOfKind, KINDS } from './kinds.ts';
import type { GlobalSymbol, SymbolKind } from './symbols.ts';
import { addTerms, emptyVocabulary, type Vocabulary } from './vocabulary.ts';

export class NameTable {
  readonly #byKey: Map<string, GlobalSymbol[]> = new Map();
  readonly #byKind: Map<SymbolKind, GlobalSymbol[]> = new Map();
  #vocabulary: Vocabulary | undefined;

  /** Nearest first. */
  constructor(readonly symbols: readonly GlobalSymbol[]) {
    for (const symbol of symbols) {
      if (symbol.key === '') continue;
      append(this.#byKey, symbol.key, symbol);
      append(this.#byKind, symbol.kind, symbol);
      const label = symbol.kind === 'section' ? symbol.declaration.label : undefined;
      if (label) append(this.#byKey, label.key, symbol);
    }
  }

  /** Nearest first. A section also answers to its label. */
  named<Kind extends SymbolKind>(key: string, kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    return this.#byKey.get(key)?.filter((symbol) => isOfKind(symbol, kinds)) ?? [];
  }

  /** The nearest declaration that competes with this one for its name, which may be itself. */
  firstOfFamily(symbol: GlobalSymbol): GlobalSymbol {
    const { family } = KINDS[symbol.kind];
    return this.#byKey.get(symbol.key)?.find((other) => KINDS[other.kind].family === family) ?? symbol;
  }

  ofKind<Kind extends SymbolKind>(kind: Kind): readonly GlobalSymbol<Kind>[] {
    return (this.#byKind.get(kind) ?? []) as GlobalSymbol<Kind>[];
  }

  get vocabulary(): Vocabulary {
    if (this.#vocabulary === undefined) {
      this.#vocabulary = emptyVocabulary();
      for (const symbol of this.symbols) addTerms(symbol, this.#vocabulary);
    }
    return this.#vocabulary;
  }
}

function append<Key>(index: Map<Key, GlobalSymbol[]>, key: Key, symbol: GlobalSymbol): void {
  const list = index.get(key);
  if (list) list.push(symbol);
  else index.set(key, [symbol]);
}
