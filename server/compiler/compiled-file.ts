/** All that the compiler knows about one file. Each part is worked out when it is first asked for. */
import { nameKey } from '../../grammar/keys.ts';
import type { ParseResult } from '../../grammar/parse.ts';
import type { Content, Setup } from '../engine/index.ts';
import { diagnosticsOf } from './checks/file-diagnostics.ts';
import { isSound } from './checks/soundness.ts';
import { checkVariants, clashesAmong } from './checks/variant-checks.ts';
import { isError, type Diagnostic } from './diagnostics/diagnostic.ts';
import {
  baseContent,
  contentFor,
  dealtCards,
  dealtContent,
  expansionsInSight,
  fullContent,
  unitsForSale,
} from './expansions/content.ts';
import type { Expansion } from './expansions/expansion.ts';
import type { Location, SourceText } from './files/source-text.ts';
import type { Module } from './module.ts';
import { boardOf } from './names/board-names.ts';
import { CARD_KINDS, isOfKind, type CardSymbol } from './names/kinds.ts';
import type { GlobalSymbol, SymbolKind } from './names/symbols.ts';
import type { Puzzle, Scenario } from './scripts/model.ts';
import { finishSetup } from './setups/finish.ts';

export interface NamedSetup {
  readonly name: string;
  readonly location: Location;
  readonly nameLocation: Location;
  readonly runnable: boolean;
  readonly setup: Setup;
  readonly seed: number | null;
}

/** What every setup holds: the board, and the units that are for sale on it. */
function hasSoundBoard(module: Module): boolean {
  const { circles, sections } = module.once(boardOf);
  return [...circles, ...sections, ...module.once(unitsForSale)].every(
    (symbol) => symbol !== undefined && isSound(symbol),
  );
}

function hasSoundDecks(module: Module): boolean {
  const isUnrivalled = (card: GlobalSymbol): boolean => module.nearest(card.key, [card.kind]).length === 1;
  const cards = module.once(dealtCards);
  return (
    module.imported.complete &&
    module.once(checkVariants).length === 0 &&
    [...expansionsInSight(module), ...cards].every(isSound) &&
    cards.every(isUnrivalled)
  );
}

function canRun(symbol: GlobalSymbol, setup: Setup): boolean {
  const { module } = symbol;
  return isSound(symbol) && module.once(hasSoundBoard) && (!setup.dealt || module.once(hasSoundDecks));
}

function scriptsOf(module: Module): (Scenario | Puzzle)[] {
  return module.names.symbols
    .filter((symbol) => symbol.kind === 'scenario' || symbol.kind === 'puzzle')
    .map((symbol) => ({ ...symbol.record, runnable: canRun(symbol, symbol.record.setup) }));
}

function setupsOf(module: Module): NamedSetup[] {
  return module.names.ofKind('setup').map((symbol): NamedSetup => {
    const { name, source, declaration, record } = symbol;
    const setup = finishSetup(record, contentFor(module, record.dealt));
    const [location, nameLocation] = [source.locate(declaration), source.locate(declaration.name)];
    return { name, location, nameLocation, runnable: canRun(symbol, setup), setup, seed: record.seed };
  });
}

export class CompiledFile {
  readonly path: string;
  readonly source: SourceText;
  readonly syntax: ParseResult;

  constructor(readonly module: Module) {
    this.path = module.source.path;
    this.source = module.source;
    this.syntax = module.syntax;
  }

  /** Of this file alone, in order of place. */
  get diagnostics(): readonly Diagnostic[] {
    return this.module.once(diagnosticsOf);
  }

  /** The files that it imports, directly or not. */
  get importedFiles(): string[] {
    return [...this.module.imported.arrivals.keys()].filter((file) => file !== this.path);
  }

  /** The errors in the files that it imports. */
  get importedDiagnostics(): Diagnostic[] {
    return [...this.module.imported.arrivals.values()]
      .filter(({ module }) => module.source.path !== this.path)
      .flatMap(({ module }) => module.once(diagnosticsOf).filter(isError));
  }

  get hasErrors(): boolean {
    return this.diagnostics.some(isError) || this.importedDiagnostics.length > 0;
  }

  get symbols(): readonly GlobalSymbol[] {
    return this.module.names.symbols;
  }

  get scripts(): readonly (Scenario | Puzzle)[] {
    return this.module.once(scriptsOf);
  }

  get scenarios(): Scenario[] {
    return this.scripts.filter((script) => script.kind === 'scenario');
  }

  get puzzles(): Puzzle[] {
    return this.scripts.filter((script) => script.kind === 'puzzle');
  }

  get setups(): readonly NamedSetup[] {
    return this.module.once(setupsOf);
  }

  get cards(): CardSymbol[] {
    return this.symbols.filter((symbol) => isOfKind(symbol, CARD_KINDS));
  }

  /** The cards that it declares or imports, less those that are hidden, replaced or removed. */
  get expansionCards(): CardSymbol[] {
    const content = this.fullContent;
    const inDecks = new Set<unknown>([
      ...content.arcana,
      ...content.hell,
      ...content.variants,
      ...content.daemons,
      ...content.lieutenants,
    ]);
    const isUsed = (card: CardSymbol): boolean =>
      card.kind === 'unit' || card.kind === 'section'
        ? this.module.lookup(card.key, [card.kind]) === card
        : inDecks.has(card.record.def);
    // Not `imported.names`, which leaves out the files of the base set even where they are asked for.
    const imported = [...this.module.imported.arrivals.values()].flatMap(({ module }) =>
      module.names.symbols.filter((symbol) => isOfKind(symbol, CARD_KINDS)),
    );
    return [...new Set([...this.cards, ...imported])].filter(isUsed);
  }

  /** What keeps a file or a folder that is no expansion from being dealt as one. */
  get dealDiagnostics(): Diagnostic[] {
    if (this.hasErrors) return [];
    return clashesAmong(
      this.expansionCards.filter((card) => card.kind === 'variant'),
      this.module,
    );
  }

  get expansion(): Expansion | null {
    return this.module.names.ofKind('expansion')[0]?.record ?? null;
  }

  /** What `deal` uses in this file: the base set and each expansion in sight. */
  get content(): Content {
    return this.module.once(dealtContent);
  }

  /** The base set with every card that this file declares or imports. */
  get fullContent(): Content {
    return this.module.once(fullContent);
  }

  get baseContent(): Content {
    return this.module.once(baseContent);
  }

  lookup<Kind extends SymbolKind>(name: string, kinds: readonly Kind[]): GlobalSymbol<Kind> | null {
    return this.module.lookup(nameKey(name), kinds);
  }

  visible<Kind extends SymbolKind>(kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    return this.module.visible(kinds);
  }

  /** The declaration behind an engine definition, even one that a nearer name hides. */
  symbolOf(def: { readonly type: CardSymbol['kind']; readonly key: string }): CardSymbol | null {
    const { names, imported, base } = this.module;
    const named: CardSymbol[] = [names, imported.names, base].flatMap((table) => table.named(def.key, [def.type]));
    return named.find((symbol) => (symbol.record.def as unknown) === def) ?? named[0] ?? null;
  }

  isSound(symbol: GlobalSymbol): boolean {
    return isSound(symbol);
  }
}
