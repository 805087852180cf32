/** The cards of a validation, numbered alike in every thread: the expansion's first, then the rest of the base set. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { placeOf } from '../../compiler/names/board-names.ts';
import { DECK_KINDS, isOfKind, type CardSymbol } from '../../compiler/names/kinds.ts';
import type { Content } from '../../engine/index.ts';
import { contentWhere, entrantsOf, type Entrant } from './balance/entrants.ts';

/** A base section with no ability is only a part of the board. */
function isPlayed(card: CardSymbol): boolean {
  return card.kind !== 'section' || card.record.def.ability !== null || !card.module.isBase;
}

export class Roster {
  readonly expansion: readonly CardSymbol[];
  readonly cards: readonly CardSymbol[];

  constructor(readonly file: CompiledFile) {
    this.expansion = file.expansionCards
      .filter(isPlayed)
      .sort(
        (one, other) =>
          one.source.path.localeCompare(other.source.path, 'en') || one.declaration.start - other.declaration.start,
      );
    this.cards = [
      ...new Set([...this.expansion, ...entrantsOf(file.baseContent).flatMap((def) => file.symbolOf(def) ?? [])]),
    ];
  }

  /** It is the base set itself that is being validated. */
  get isBaseSet(): boolean {
    return this.expansion.every(({ module }) => module.isBase);
  }

  entrantAt(id: number): Entrant | null {
    const card = this.cards[id];
    return card !== undefined && isOfKind(card, DECK_KINDS) ? card.record.def : null;
  }

  /** The content without these cards. A section stays on the board, and loses its ability. */
  without(content: Content, ids: readonly number[]): Content {
    const benched = ids.flatMap((id) => this.cards[id] ?? []);
    const defs = new Set<unknown>(benched.map(({ record }) => record.def));
    const bare = benched.flatMap((card) => (card.kind === 'section' ? [placeOf(card)?.index] : []));
    const sections = content.sections.map((section, index) =>
      bare.includes(index) ? { ...section, ability: null } : section,
    );
    return { ...contentWhere(content, (def) => !defs.has(def)), sections };
  }

  /** Only the expansion's own cards. */
  get ownContent(): Content {
    const defs = new Set<unknown>(this.expansion.map(({ record }) => record.def));
    return contentWhere(this.file.fullContent, (def) => defs.has(def));
  }
}
