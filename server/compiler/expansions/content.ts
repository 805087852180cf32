/** The board that a file plays on, and the cards that a deal puts into its decks. */
import type { Content, SectionDef, UnitDef } from '../../engine/index.ts';
import { hasStat } from '../cards/card-lines.ts';
import { replacedBy } from '../checks/name-checks.ts';
import type { Module } from '../module.ts';
import { boardOf } from '../names/board-names.ts';
import { DECK_KINDS, isOfKind, type DeckSymbol } from '../names/kinds.ts';
import type { NameTable } from '../names/name-table.ts';
import type { GlobalSymbol } from '../names/symbols.ts';

const BARE_SECTION: SectionDef = { label: '', souls: 0, ability: null };

/** A section that is declared again without a label keeps the one that it had. */
function sectionDef(symbol: GlobalSymbol<'section'> | undefined): SectionDef {
  if (symbol === undefined) return BARE_SECTION;
  const { def } = symbol.record;
  if (symbol.declaration.label) return def;
  const label = symbol.module.base.named(symbol.key, ['section'])[0]?.declaration.label;
  return label ? { ...def, label: label.text } : def;
}

/** U6: the units in sight that have a cost, each in the version that this file sees. */
export function unitsForSale(module: Module): GlobalSymbol<'unit'>[] {
  const all = [module.base, module.imported.names, module.names].flatMap((names) => names.ofKind('unit'));
  const replaced = new Set(all.map((unit) => (unit.declaration.replaces ? replacedBy(unit) : null)));
  return [...new Set(all)].filter(
    (unit) => hasStat(unit.declaration, 'cost') && !replaced.has(unit) && module.lookup(unit.key, ['unit']) === unit,
  );
}

/** With no deal the decks are empty, so no card that the file does not name need be compiled. */
export function boardContent(module: Module): Content {
  const { circles, sections } = module.once(boardOf);
  return {
    circles: circles.map((circle, depth) => circle?.name ?? `Circle${depth + 1}`),
    sections: sections.map(sectionDef),
    daemons: [],
    lieutenants: [],
    units: module.once(unitsForSale).map(({ record }): UnitDef => record.def),
    arcana: [],
    hell: [],
    variants: [],
  };
}

function contentWith(board: Content, cards: readonly DeckSymbol[]): Content {
  return {
    ...board,
    daemons: cards.flatMap((card) => (card.kind === 'daemon' ? card.record.def : [])),
    lieutenants: cards.flatMap((card) => (card.kind === 'lieutenant' ? card.record.def : [])),
    arcana: cards.flatMap((card) => (card.kind === 'arcana' ? card.record.def : [])),
    hell: cards.flatMap((card) => (card.kind === 'hell' ? card.record.def : [])),
    variants: cards.flatMap((card) => (card.kind === 'variant' ? card.record.def : [])),
  };
}

function deckCardsIn(names: NameTable): DeckSymbol[] {
  return names.symbols.filter((symbol) => symbol.key !== '' && isOfKind(symbol, DECK_KINDS)) as DeckSymbol[];
}

export function expansionsInSight(module: Module): GlobalSymbol<'expansion'>[] {
  return [...module.imported.names.ofKind('expansion'), ...module.names.ofKind('expansion')];
}

function declaredOrImported(module: Module): DeckSymbol[] {
  return [...deckCardsIn(module.names), ...deckCardsIn(module.imported.names)];
}

function gatherCards(module: Module, contributors: readonly Module[]): DeckSymbol[] {
  const removed = new Set(expansionsInSight(module).flatMap((expansion) => expansion.record.removes));
  const successors = new Map<GlobalSymbol | null, DeckSymbol>();
  for (const card of declaredOrImported(module).reverse()) {
    if (card.declaration.replaces) successors.set(replacedBy(card), card);
  }
  const latest = (first: DeckSymbol): DeckSymbol => {
    const line = new Set([first]);
    for (const card of line) line.add(successors.get(card) ?? module.lookup(card.key, [card.kind]) ?? card);
    return [...line].at(-1) ?? first;
  };
  const cards = [...deckCardsIn(module.base), ...contributors.flatMap(declaredOrImported)];
  const kept = cards.filter((card) => !removed.has(card)).map(latest);
  return [...new Set(kept)].filter((card) => !removed.has(card));
}

/** The base set and each expansion in sight, with each card in the version that this file sees. */
export function dealtCards(module: Module): DeckSymbol[] {
  return gatherCards(
    module,
    expansionsInSight(module).map((expansion) => expansion.module),
  );
}

export function dealtVariants(module: Module): GlobalSymbol<'variant'>[] {
  return module.once(dealtCards).filter((card) => card.kind === 'variant');
}

export function dealtContent(module: Module): Content {
  return contentWith(module.once(boardContent), module.once(dealtCards));
}

export function contentFor(module: Module, dealt: boolean): Content {
  return module.once(dealt ? dealtContent : boardContent);
}

/** As if the file were an expansion. */
export function fullContent(module: Module): Content {
  return contentWith(module.once(boardContent), gatherCards(module, [module]));
}

export function baseContent(module: Module): Content {
  const home = module.base.ofKind('circle')[0]?.module ?? module;
  return contentWith(home.once(boardContent), deckCardsIn(module.base));
}
