/** What is tried on a puzzle that a first look does not decide: a plan, a defence, and the bounds that they prove. */
import { dequal } from 'dequal';
import type Fraction from 'fraction.js';
import { daemonOf, type Move } from '../../engine/index.ts';
import { approximate } from '../explore/approximate.ts';
import { floorOf } from './errands.ts';
import { Graph } from './graph.ts';
import { Plan, type Blocks } from './plan.ts';
import { CERTAIN, compare, greater, NEVER, type Bounds } from './position.ts';
import { Prover } from './prover.ts';
import { Referee } from './referee.ts';
import { Restriction, type Ration } from './restriction.ts';
import { Field, type Lines } from './scout/field.ts';
import { boundsOf, oddsWithin, sampledOdds, shareOf, type Prospect } from './scout/prospect.ts';
import { defenceAgainst, mended, plansFor, type Match } from './scout/scout.ts';
import { Search } from './search.ts';
import type { Solver } from './solver.ts';
import { draftLines } from './strategy/draft.ts';
import type { Strategy } from './strategy/lines.ts';
import { isLike, simplified, type Merge } from './strategy/tidy.ts';
import { proverOfPlan } from './trial.ts';

/** The most of the budget that each may take. */
const SHARES = { match: 0.4, plan: 0.1, floor: 0.02, defence: 0.2, reply: 0.05, draft: 0.01, cook: 0.3 } as const;
const NOISE: number = 0.001;
const MOST_DEFENDED: number = 3;
const FEW_MOVES: readonly number[] = [0, 2];
const MOST_ROUNDS: number = 3;

function movesOf(lines: Lines): Move[] {
  return lines.map(({ move }) => move);
}

/** A reply is made for one defence, and the earlier lines serve against the others. Each actor's lines stay together. */
function joined(reply: Lines, earlier: Lines): Lines {
  const all = [...reply, ...earlier.filter((line) => !reply.some((other) => isLike(line, other)))];
  const actors = all.map(({ stage, decision, move }) => `${stage} ${daemonOf(decision, move)?.key}`);
  return [...new Set(actors)].flatMap((actor) => all.filter((_, at) => actors[at] === actor));
}

/** A defence that the written solution was tried against, and the most that the solution then reaches. */
export interface Refutation {
  readonly defence: Lines;
  readonly high: Fraction;
}

export class Expedition {
  /** The best so far. */
  found: Prospect | null = null;
  /** The scout's own, though the written solution may do better. */
  plan: Lines = [];
  /** A plan that is proved to reach this chance against every defence. */
  proved: { readonly plan: Lines; readonly chance: Fraction } | null = null;

  /** `onFound` is told whenever `found` changes. */
  constructor(
    private readonly solver: Solver,
    private readonly merge: Merge,
    private readonly onFound: (found: Prospect) => void = () => undefined,
  ) {}

  #field(written?: Blocks): Field {
    const { puzzle, budget } = this.solver;
    return new Field(puzzle, () => budget.report(), written);
  }

  #within<Result>(task: keyof typeof SHARES, work: () => Result): Result {
    const { budget } = this.solver;
    return budget.within(SHARES[task] * budget.most, work);
  }

  #keep(prospect: Prospect): void {
    this.found = prospect;
    this.onFound(prospect);
    this.solver.budget.report();
  }

  /** Tells of a sampled chance at once, and of the exact one if there is time for it. */
  #weigh(field: Field, plan: Lines | null, defence: Lines): Bounds {
    const lines = [...(plan ?? []), ...defence];
    const sampled = sampledOdds(field, lines);
    const isBest = this.found === null || this.found.plan !== null || shareOf(sampled) > shareOf(this.found.odds);
    if (isBest) this.#keep({ plan, defence, odds: sampled });
    const bounds = this.#within('match', () => boundsOf(field, lines, this.solver.budget));
    if (isBest) this.#keep({ plan, defence, odds: oddsWithin(bounds, () => sampled) });
    return bounds;
  }

  refute(written: Blocks): Refutation {
    const field = this.#field(written);
    const { defence } = defenceAgainst(field, [], this.merge);
    return { defence, high: this.#weigh(field, null, defence).high };
  }

  #bestMatch(field: Field): Match | undefined {
    let best: Match | undefined;
    const tried = (plan: Lines): void => {
      const match = defenceAgainst(field, plan, this.merge);
      if (best !== undefined && match.wins <= best.wins) return;
      best = match;
      if (this.found?.plan !== null) this.#keep({ ...match, odds: sampledOdds(field, [...plan, ...match.defence]) });
    };
    plansFor(field, this.merge)
      .slice(0, field.puzzle.opponents === 'best' ? MOST_DEFENDED : 1)
      .forEach(tried);
    const longer = best !== undefined && best.defence.length > 0 ? mended(field, best) : [];
    if (longer.length > (best?.plan.length ?? 0)) tried(longer);
    return best;
  }

  /** A plan is a floor for `best`, as far as it is proved against every defence. `known` is such a floor already. */
  #raiseFloor(field: Field, plan: Lines, bounds: Bounds, known: Fraction): void {
    const { budget } = this.solver;
    const isDefended = field.puzzle.opponents === 'best';
    if (compare(bounds.high, known) <= 0 || (isDefended && budget.isSpent)) return;
    this.takeFloor(plan, isDefended ? this.#within('floor', () => floorOf(field.puzzle, plan, budget)) : bounds.low);
  }

  /** The plan is proved to reach this chance against every defence. */
  takeFloor(plan: Lines, chance: Fraction): void {
    if (compare(chance, this.proved?.chance ?? NEVER) > 0) this.proved = { plan, chance };
  }

  /** The best play against one defence is a ceiling. Its lines are given if they do better than the best plan so far. */
  #lowerCeiling(field: Field, defence: Lines, known: Fraction): Lines | null {
    const { puzzle, deeds, budget, graph } = this.solver;
    if (defence.length === 0 || budget.isSpent || compare(known, CERTAIN) === 0) return null;
    const plan = new Plan(field.blocksOf(defence), 'opponents');
    const defended = new Graph(new Referee(puzzle, deeds, budget, plan), field.start);
    const prover = new Prover(new Search(budget), defended.root);
    const { low, high } = this.#within('defence', () => prover.best(known));
    graph.root.narrow(NEVER, greater(low, high));
    if (compare(low, known) <= 0 || !this.isOutdoneBy(low)) return null;
    const reaches = (lines: Lines): boolean => compare(boundsOf(field, [...lines, ...defence], budget).low, low) >= 0;
    return this.#within('reply', () => {
      const view = prover.reaching(low);
      return view ? simplified(draftLines(defended, view, low), this.merge, reaches) : null;
    });
  }

  /** Plan and defence answer each other in turn, for as long as a defence leaves room for a better plan. */
  explore(known: Fraction): void {
    const field = this.#field();
    const { plan = [], defence: first = [] } = this.#bestMatch(field) ?? {};
    this.plan = plan;
    this.#raiseFloor(field, plan, this.#weigh(field, plan, first), known);
    let [lines, defence] = [plan, this.found?.defence ?? first];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const reply = this.#lowerCeiling(field, defence, greater(known, this.proved?.chance ?? NEVER));
      if (reply === null) return;
      lines = joined(reply, lines);
      const earlier = defence;
      defence = this.#answer(field, lines, earlier);
      if (dequal(movesOf(defence), movesOf(earlier))) return;
    }
  }

  /** Whether the best plan found may prove twice as much. If not, the main search is doing well by itself. */
  farOutdoes({ low }: Bounds): boolean {
    return this.found !== null && shareOf(this.found.odds) > 2 * approximate(low);
  }

  isOutdoneBy(chance: Fraction): boolean {
    return shareOf({ method: 'exact', chance }) > (this.found ? shareOf(this.found.odds) + NOISE : 0);
  }

  /** Gives the strongest defence found against the plan, which is kept if it then does better than the best so far. */
  #answer(field: Field, plan: Lines, earlier: Lines = []): Lines {
    const { defence } = defenceAgainst(field, plan, this.merge, earlier);
    const odds = sampledOdds(field, [...plan, ...defence]);
    if (this.found !== null && shareOf(odds) <= shareOf(this.found.odds)) return defence;
    const { budget } = this.solver;
    this.found = null;
    budget.aside(SHARES.plan * budget.most, () => this.#weigh(field, plan, defence));
    return defence;
  }

  /** Takes the lines of a strategy that the search has proved in the place of the scout's plan. */
  adopt(plan: Lines): void {
    this.#answer(this.#field(), plan);
  }

  /** The same for the written solution. */
  adoptWritten(written: Blocks): void {
    const { budget } = this.solver;
    this.found = null;
    budget.aside(SHARES.plan * budget.most, () => this.refute(written));
  }

  /** The best play on this ration against opponents who make only so many moves, which is far less to search. */
  #againstFew(moves: number, chance: Fraction, ration: Ration): Lines | null {
    const { budget, graph, search } = this.solver;
    const start = new Restriction(budget, 'opponent').viewOf(this.solver.startOn(ration), moves);
    const prover = new Prover(search, start);
    if (!prover.reaching(chance)) return null;
    const { low } = prover.best(chance);
    const view = prover.reaching(low);
    return view ? draftLines(graph, view, low) : null;
  }

  /** One defence is enough for that, where a proof has to try them all. */
  #isRefuted(field: Field, plan: Lines, chance: Fraction): boolean {
    const { puzzle, budget } = this.solver;
    const { search, root } = proverOfPlan(puzzle, field.blocksOf(plan), budget);
    const answer = this.#within('draft', () => search.reaches(root, chance));
    if (answer !== null) return !answer;
    const { defence } = defenceAgainst(field, plan, this.merge);
    return compare(this.#within('plan', () => boundsOf(field, [...plan, ...defence], budget)).high, chance) < 0;
  }

  /** Lines that are proved to reach the chance on this ration, if the scout or a smaller search finds some. */
  cook(chance: Fraction, ration: Ration): Strategy | null {
    const { solver, merge } = this;
    const allows = (lines: Lines): boolean =>
      lines.filter(({ move }) => solver.deeds.of(move) === ration.deed).length <= ration.times;
    const field = this.#field();
    const drafts = [(): Lines | null => plansFor(field, merge, allows)[0] ?? null];
    for (const moves of solver.puzzle.opponents === 'best' ? FEW_MOVES : [])
      drafts.push(() => this.#within('draft', () => this.#againstFew(moves, chance, ration)));
    for (const draft of drafts) {
      const plan = draft();
      if (plan === null) continue;
      const proved = this.#isRefuted(field, plan, chance)
        ? null
        : this.#within('cook', () => solver.proved(plan, chance, ration));
      if (proved) return solver.tidied(proved, chance, merge, ration);
    }
    return null;
  }
}
