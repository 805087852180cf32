/** Tries a card in one position after another, and returns to those that came nearest to something new. */
import { deriveSeed } from '../../../engine/chance/seeded.ts';
import type { CardSymbol } from '../../../compiler/names/kinds.ts';
import type { Instruction } from '../../../engine/model/program.ts';
import { companyOf, type Library } from './company.ts';
import { freshGenes, Luck, mutated, type Genes } from './genes.ts';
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

export class Search {
  readonly covered: Set<Instruction> = new Set();
  /** Other cards that fail by themselves, and would only cut trials short. */
  readonly shunned: Set<CardSymbol> = new Set();
  readonly #luck: Luck;
  readonly #goals: readonly Goal[];
  readonly #nearest: Map<Goal, { readonly distance: number; readonly genes: Genes }> = new Map();
  readonly #fruitful: Genes[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly library: Library,
    seed: number,
  ) {
    this.#luck = new Luck(seedFor(subject, seed));
    this.#goals = goalsOf(subject);
  }

  /** The best trial so far for each goal that has been approached and not met. */
  get leads(): Genes[] {
    return [...this.#nearest.values()].flatMap(({ distance, genes }) => (distance > 0 ? [genes] : []));
  }

  #nextGenes(): Genes {
    const luck = this.#luck;
    const parent = luck.pick(luck.pick([[], [], this.#fruitful, this.leads, this.leads]));
    let genes = parent === undefined ? freshGenes(luck) : mutated(parent, luck);
    while (companyOf(this.subject, this.library, new Luck(genes.company)).some((card) => this.shunned.has(card))) {
      genes = { ...genes, company: luck.seed() };
    }
    return genes;
  }

  next(): Attempt {
    const genes = this.#nextGenes();
    const seen = new Observer(this.subject, this.#goals);
    const recording = runTrial(trialOf(this.subject, this.library, genes), steeredHand(this.subject, genes), seen);
    const known = this.covered.size;
    for (const instruction of seen.covered) this.covered.add(instruction);
    if (this.covered.size > known) this.#fruitful.push(genes);
    for (const [goal, distance] of seen.distances) {
      if (distance <= (this.#nearest.get(goal)?.distance ?? Infinity)) this.#nearest.set(goal, { distance, genes });
    }
    return { genes, recording, seen };
  }
}
