/** Which cards differ between two versions of a set. */
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { subjectOf } from './faults/subject.ts';
import type { Roster } from './roster.ts';

/** A card's numbers in the two rosters. Null where that version lacks it. */
export type Match = readonly [old: number | null, next: number | null];

/** Lines that change nothing in the card's own games. */
const COSMETIC: readonly unknown[] = ['flavour', 'text', 'art', 'waive', 'copies'];

function isCosmetic(line: unknown): boolean {
  return typeof line === 'object' && line !== null && 'kind' in line && COSMETIC.includes(line.kind);
}

/** The same for two cards whose code, with the `define`s that it runs, differs only in layout and comments. */
export function rulesOf(card: CardSymbol): string {
  return JSON.stringify(
    subjectOf(card).code.map(({ declaration }) => declaration),
    (field, value: unknown) =>
      field === 'start' || field === 'end'
        ? undefined
        : Array.isArray(value)
          ? value.filter((line) => !isCosmetic(line))
          : value,
  );
}

/** With those of the cards that it names, such as a unit that it creates. */
function allRulesOf(card: CardSymbol): string {
  return [card, ...subjectOf(card).clues.cards].map(rulesOf).join();
}

export function changedCards(old: Roster, next: Roster): Match[] {
  const numberIn = ({ expansion }: Roster, { kind, key }: CardSymbol): number =>
    expansion.findIndex((card) => card.kind === kind && card.key === key);
  const kept = next.expansion.flatMap((card, id): Match[] => {
    const earlier = old.expansion[numberIn(old, card)];
    if (earlier === undefined) return [[null, id]];
    return allRulesOf(earlier) === allRulesOf(card) ? [] : [[numberIn(old, card), id]];
  });
  return [...kept, ...old.expansion.flatMap((card, id): Match[] => (numberIn(next, card) < 0 ? [[id, null]] : []))];
}
