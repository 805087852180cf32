/** Which cards a fault in play is laid to. */
import type { CompiledFile } from '../../../compiler/compiled-file.ts';
import { CARD_KINDS, type CardSymbol } from '../../../compiler/names/kinds.ts';
import type { Origin } from '../../../engine/model/program.ts';
import { playsSubject, subjectOf } from './subject.ts';
import type { Recording, TrialFault } from './trial.ts';

export type PlayFaultCode = 'fails-in-play' | 'endless-loop' | 'broken-invariant';

export interface Blame {
  readonly code: PlayFaultCode;
  readonly cards: readonly CardSymbol[];
  /** The same for two faults that are one. */
  readonly signature: string;
}

export class Blamer {
  readonly #cards: Map<string, CardSymbol>;

  constructor(file: CompiledFile) {
    this.#cards = new Map(file.visible(CARD_KINDS).map((card) => [`${card.source.path} ${card.name}`, card]));
  }

  /** The code of a `define` belongs to no card. */
  cardsOf(origins: Iterable<Origin | null>): CardSymbol[] {
    const cards = [...origins].flatMap((origin) => this.#cards.get(`${origin?.file} ${origin?.card}`) ?? []);
    return [...new Set(cards)];
  }

  #culprits(fault: TrialFault, { ran, chain, steps }: Recording): CardSymbol[] {
    if (fault.kind === 'invariant') return this.cardsOf(ran.keys());
    if (fault.kind === 'repetition')
      return this.cardsOf(ran.keys()).filter((card) => playsSubject(subjectOf(card), fault.move));
    // A loop is made of what was still running at the end, and not of what led into it.
    if (fault.error.fault === 'chain') return this.cardsOf(chain.slice(0, chain.length / 2));
    if (fault.error.fault === 'steps')
      return this.cardsOf([...ran].flatMap(([origin, step]) => (step > steps * 0.9 ? origin : [])));
    return this.cardsOf([fault.error.origin, ...chain]).slice(0, 1);
  }

  blame(recording: Recording): Blame | null {
    const { fault } = recording;
    if (fault === null) return null;
    const cards = this.#culprits(fault, recording);
    const names = cards
      .map(({ kind, key }) => `${kind} ${key}`)
      .sort()
      .join();
    if (fault.kind === 'invariant')
      return { code: 'broken-invariant', cards, signature: `invariant ${fault.broken[0]?.invariant}` };
    if (fault.kind === 'repetition' || fault.error.fault === 'chain' || fault.error.fault === 'steps') {
      return { code: 'endless-loop', cards, signature: `loop ${names}` };
    }
    return { code: 'fails-in-play', cards, signature: `${fault.error.fault} ${names} ${fault.error.origin?.line}` };
  }
}
