/** Tries a card in one position after another, and returns to those that came nearest to something new. */
import { deriveSeed, type Instruction } from '../../../engine/index.ts';
import type { CardSymbol } from '../../../compiler/names/kinds.ts';
import { companyOf, withoutVariants, type Library } from './company.ts';
import { differences, freshGenes, Whim, mutated, type Aspect, type Genes } from './genes.ts';
import { goalsOf, type Goal } from './goals.ts';
import { Observer } from './observer.ts';
import { trialOf } from './positions.ts';
import { steeredHand } from './steering.ts';
import type { Subject } from './subject.ts';
import { runTrial, type Recording } from './trial.ts';

export interface Attempt {
  readonly genes: Genes;
  readonly recording: Recording;
  readonly seen: Observer;
}

/** By its name, so that adding a card to a set does not change what is tried on the others. */
function seedFor({ card }: Subject, seed: number): number {
  return deriveSeed(seed, ...[...card.key].map((letter) => letter.codePointAt(0) ?? 0));
}

/** The trial that came nearest to a goal. */
interface Lead {
  readonly distance: number;
  readonly genes: Genes;
  /** The aspects that were changed whenever the distance did. */
  readonly telling: Aspect[];
}

const MOST_TELLING: number = 40;

export class Search {
  readonly covered: Set<Instruction> = new Set();
  /** Other cards that fail by themselves, and would only cut trials short. */
  readonly shunned: Set<CardSymbol> = new Set();
  /** The trials since one ran something new, or came nearer to a goal. */
  stalled: number = 0;
  readonly #luck: Whim;
  readonly #goals: readonly Goal[];
  readonly #nearest: Map<Goal, Lead> = new Map();
  readonly #fruitful: Lead[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly library: Library,
    seed: number,
  ) {
    this.#luck = new Whim(seedFor(subject, seed));
    this.#goals = goalsOf(subject);
  }

  /** Of the goals that have been approached and not met. */
  get leads(): Lead[] {
    return [...this.#nearest.values()].filter(({ distance }) => distance > 0);
  }

  #genesAfter(parent: Lead | undefined): Genes {
    const luck = this.#luck;
    let genes = parent === undefined ? freshGenes(luck) : mutated(parent.genes, luck, parent.telling);
    while (companyOf(this.subject, this.library, genes.company).some((card) => this.shunned.has(card))) {
      const shunsVariant = [...this.shunned].some(({ kind }) => kind === 'variant');
      genes = { ...genes, company: shunsVariant ? withoutVariants(luck.seed()) : luck.seed() };
    }
    return genes;
  }

  next(): Attempt {
    const parent = this.#luck.pick(this.#luck.pick([[], [], this.#fruitful, this.leads, this.leads]));
    const genes = this.#genesAfter(parent);
    const seen = new Observer(this.subject, this.#goals);
    const recording = runTrial(trialOf(this.subject, this.library, genes), steeredHand(this.subject, genes), seen);
    const known = this.covered.size;
    for (const instruction of seen.covered) this.covered.add(instruction);
    if (this.covered.size > known) this.#fruitful.push({ distance: 0, genes, telling: [] });
    this.stalled = this.covered.size > known ? 0 : this.stalled + 1;
    for (const [goal, distance] of seen.distances) {
      const lead = this.#nearest.get(goal);
      const telling = lead?.telling ?? [];
      if (lead !== undefined && lead === parent && distance !== lead.distance) {
        telling.push(...differences(genes, lead.genes));
        telling.splice(0, telling.length - MOST_TELLING);
      }
      if (distance < (lead?.distance ?? Infinity)) this.stalled = 0;
      if (distance <= (lead?.distance ?? Infinity)) this.#nearest.set(goal, { distance, genes, telling });
    }
    return { genes, recording, seen };
  }
}
