/** The other cards that a trial holds beside its subject. */
import type { CompiledFile } from '../../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../../compiler/names/kinds.ts';
import type { Content } from '../../../engine/index.ts';
import { Whim } from './genes.ts';
import type { Subject } from './subject.ts';

export interface Library {
  readonly content: Content;
  /** The base set's cards, which fill hands and decks, and the base set's board. */
  readonly plain: Content;
  readonly expansion: readonly CardSymbol[];
  /** Every card that answers events, and so could loop with another. */
  readonly reactive: readonly CardSymbol[];
}

function isReactive(card: CardSymbol): boolean {
  const plainPrograms = card.kind === 'arcana' ? 1 : card.kind === 'hell' ? 2 : 0;
  return card.record.programs.length > plainPrograms || (card.kind === 'arcana' && card.record.def.timing !== 'action');
}

export function libraryOf(file: CompiledFile): Library {
  const { fullContent: content, baseContent: base, expansionCards: expansion } = file;
  const kept = <Def>(old: readonly Def[], all: readonly Def[]): readonly Def[] => {
    const left = old.filter((def) => all.includes(def));
    return left.length > 0 ? left : all;
  };
  const dealt = [...content.arcana, ...content.hell, ...content.daemons, ...content.lieutenants];
  const cards = new Set([...expansion, ...dealt.flatMap((def) => file.symbolOf(def) ?? [])]);
  const plain: Content = {
    ...base,
    arcana: kept(base.arcana, content.arcana),
    hell: kept(base.hell, content.hell),
    daemons: kept(base.daemons, content.daemons),
    lieutenants: kept(base.lieutenants, content.lieutenants),
  };
  return { content, plain, expansion, reactive: [...cards].filter(isReactive) };
}

/** The gene of a company that the expansion's variants do not join as a matter of course. */
export function withoutVariants(gene: number): number {
  return gene < 0 ? gene : -1 - gene;
}

/** The subject comes first. It is often alone but for the variants, so that another's fault cannot hide what it does. */
export function companyOf(
  { card, clues, partner }: Subject,
  { expansion, reactive }: Library,
  gene: number,
): CardSymbol[] {
  const luck = new Whim(gene < 0 ? -1 - gene : gene);
  const variants = gene < 0 ? [] : expansion.filter(({ kind }) => kind === 'variant');
  if (partner !== undefined) return [...new Set([card, partner.card, ...variants])];
  const named = clues.cards.filter(() => !luck.oneIn(3));
  const kin = expansion.filter((other) => reactive.includes(other));
  const others = luck.oneIn(3)
    ? []
    : [
        ...luck.some(kin, luck.between(0, 2)),
        ...luck.some(reactive, luck.between(0, 2)),
        ...luck.some(expansion, luck.between(0, 1)),
      ];
  return [...new Set([card, ...variants, ...named, ...others])];
}

type DefOf<Kind> = Extract<CardSymbol, { kind: Kind }>['record']['def'];

export function defsOf<Kind extends CardSymbol['kind']>(cards: readonly CardSymbol[], kind: Kind): DefOf<Kind>[] {
  return cards.flatMap((card) => (card.kind === kind ? [card.record.def as DefOf<Kind>] : []));
}
