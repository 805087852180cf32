/** Which cards a fault in play is laid to. */
import type { CompiledFile } from '../../../compiler/compiled-file.ts';
import { CARD_KINDS, type CardSymbol } from '../../../compiler/names/kinds.ts';
import type { Move, Origin, Stat } from '../../../engine/index.ts';
import { playsSubject, subjectOf } from './subject.ts';
import type { Evidence, TrialFault } from './trial.ts';

export interface Blame {
  readonly fault: TrialFault;
  readonly isLoop: boolean;
  readonly cards: readonly CardSymbol[];
  /** The same for two faults that are one. */
  readonly signature: string;
}

/** What a card may have changed, to make a move cheap. */
const PRICES: Readonly<Partial<Record<Move['verb'], Stat>>> = {
  raise: 'legion_cost',
  buy: 'arcana_cost',
  cast: 'spell_cost',
};

export class Blamer {
  readonly #cards: Map<string, CardSymbol>;
  /** One with no skill runs no code, and can still be raised. */
  readonly #units: readonly CardSymbol[];

  constructor(file: CompiledFile) {
    this.#units = file.visible(['unit']);
    this.#cards = new Map(file.visible(CARD_KINDS).map((card) => [`${card.source.path} ${card.name}`, card]));
  }

  /** The code of a `define` belongs to no card. */
  cardsOf(origins: Iterable<Origin | null>): CardSymbol[] {
    const cards = [...origins].flatMap((origin) => this.#cards.get(`${origin?.file} ${origin?.card}`) ?? []);
    return [...new Set(cards)];
  }

  #culprits(fault: TrialFault, { ran, chain, steps, end }: Evidence): CardSymbol[] {
    if (fault.kind === 'invariant') return this.cardsOf(ran.keys());
    // A loop is made of what was still running at the end, and not of what led into it.
    const running = [...ran].flatMap(([origin, step]) => (step > steps * 0.9 ? origin : []));
    if (fault.kind === 'repetition') {
      const played = [...this.cardsOf(ran.keys()), ...this.#units].filter((card) =>
        playsSubject(subjectOf(card), fault.move),
      );
      const pricing = end.effects.topics.get(PRICES[fault.move.verb] ?? '') ?? [];
      return [...new Set([...played, ...this.cardsOf([...pricing.map(({ def }) => def.origin), ...running])])];
    }
    if (fault.error.fault === 'steps') return this.cardsOf(running);
    if (fault.error.isRunaway) return this.cardsOf(chain.slice(0, chain.length / 2));
    return this.cardsOf([fault.error.origin, ...chain]).slice(0, 1);
  }

  blame(evidence: Evidence): Blame | null {
    const { fault } = evidence;
    if (fault === null) return null;
    const cards = this.#culprits(fault, evidence);
    const names = cards
      .map(({ kind, key }) => `${kind} ${key}`)
      .sort()
      .join();
    if (fault.kind === 'invariant')
      return { fault, isLoop: false, cards, signature: `invariant ${fault.broken[0]?.invariant}` };
    if (fault.kind === 'repetition' || fault.error.isRunaway) {
      return { fault, isLoop: true, cards, signature: `loop ${names}` };
    }
    return { fault, isLoop: false, cards, signature: `${fault.error.fault} ${names} ${fault.error.origin?.line}` };
  }
}
