/** The kinds of declaration: what they are called, and which of them compete for a name. */
import type { GlobalSymbol, Referent, SymbolKind } from './symbols.ts';

interface KindFacts {
  readonly noun: string;
  /** Two kinds with one family cannot share a name. */
  readonly family: string;
  readonly quoted: boolean;
}

export const KINDS: Readonly<Record<SymbolKind, KindFacts>> = {
  arcana: { noun: 'Arcana card', family: 'card', quoted: true },
  hell: { noun: 'Hell card', family: 'card', quoted: true },
  variant: { noun: 'variant', family: 'card', quoted: true },
  daemon: { noun: 'daemon', family: 'figure', quoted: false },
  lieutenant: { noun: 'lieutenant', family: 'figure', quoted: false },
  unit: { noun: 'unit', family: 'figure', quoted: false },
  circle: { noun: 'circle', family: 'figure', quoted: false },
  section: { noun: 'section', family: 'section', quoted: false },
  define: { noun: 'defined effect', family: 'define', quoted: false },
  setup: { noun: 'setup', family: 'setup', quoted: true },
  scenario: { noun: 'scenario', family: 'script', quoted: true },
  puzzle: { noun: 'puzzle', family: 'script', quoted: true },
  expansion: { noun: 'expansion', family: 'expansion', quoted: true },
};

/** What a deal brings to the table. */
export const DECK_KINDS = ['arcana', 'hell', 'variant', 'daemon', 'lieutenant'] as const;
export const CARD_KINDS = [...DECK_KINDS, 'unit', 'section'] as const;
export type CardSymbol = GlobalSymbol<(typeof CARD_KINDS)[number]>;
export type DeckSymbol = GlobalSymbol<(typeof DECK_KINDS)[number]>;

/** The kinds that another declaration can name. */
export const NAMEABLE_KINDS = [...CARD_KINDS, 'circle', 'define', 'setup'] as const;

export function isOfKind<Kind extends SymbolKind>(
  symbol: Pick<GlobalSymbol, 'kind'>,
  kinds: readonly Kind[],
): symbol is GlobalSymbol<Kind> {
  return (kinds as readonly SymbolKind[]).includes(symbol.kind);
}

export function isGlobal(target: Referent): target is GlobalSymbol {
  return 'declaration' in target;
}

export function kindsInFamily(kind: SymbolKind): SymbolKind[] {
  return (Object.keys(KINDS) as SymbolKind[]).filter((other) => KINDS[other].family === KINDS[kind].family);
}
