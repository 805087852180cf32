/** First moves that look good and are not the best, each with its chance and what refutes it. */
import type Fraction from 'fraction.js';
import { pendingDecision, traitsOf } from '../../engine/index.ts';
import type { MoveMade } from '../games/replay.ts';
import { finishDeeds, NOTHING_UNFINISHED, type Deed } from './deeds.ts';
import type { Visit } from './graph.ts';
import { branchesOf, highest, playedOn } from './lines-of-play.ts';
import { CERTAIN, compare, isExact } from './position.ts';
import type { PuzzlePosition } from './puzzle-position.ts';
import { Restriction } from './restriction.ts';
import type { Solver } from './solver.ts';

export interface Temptation {
  /** The small moves of one line. */
  readonly moves: readonly MoveMade[];
  /** With the best play after it. */
  readonly chance: Fraction;
  /** The same, if the opponents gave default answers. */
  readonly unopposed: Fraction;
  /** The defence that spoils it. Empty if the dice do. */
  readonly refutation: readonly MoveMade[];
}

export interface Temptations {
  readonly found: readonly Temptation[];
  readonly isComplete: boolean;
}

interface Opening {
  readonly moves: readonly MoveMade[];
  readonly visit: Visit;
}

const MOST_SHOWN: number = 5;

function goesOn({ position, moment }: Visit, mover: PuzzlePosition['mover']): boolean {
  const decision = pendingDecision(moment.state);
  return position.mover === mover && decision !== null && traitsOf(decision).sharesLine === true;
}

class Tempter {
  isComplete: boolean = true;
  readonly #unopposed: Restriction;

  constructor(readonly solver: Solver) {
    this.#unopposed = new Restriction(solver.budget, 'opponent');
  }

  #chance(position: PuzzlePosition): Fraction {
    const bounds = this.solver.search.chanceAt(position);
    this.isComplete &&= isExact(bounds);
    return bounds.low;
  }

  #hope(position: PuzzlePosition): Fraction {
    return this.#chance(this.#unopposed.viewOf(position, 0));
  }

  /** The first decision where doing nothing would cost the solver something, along the likeliest best play. */
  crossroads(): Visit | null {
    const seen = new Set<PuzzlePosition>();
    for (let visit = this.solver.graph.visit(); this.isComplete && visit.position.width > 0;) {
      const { position } = visit;
      if (seen.size === seen.add(position).size) break;
      if (position.mover === 'solver' && compare(this.#chance(position.after(0)), this.#chance(position)) < 0)
        return visit;
      const branch = highest(position, (next, at) => {
        if (position.mover === 'solver') return position.chanceOf(at).mul(Number(at === 0));
        return position.mover === 'chance'
          ? this.#chance(next).mul(position.chanceOf(at))
          : CERTAIN.sub(this.#chance(next));
      });
      visit = this.solver.graph.follow(visit, branch);
    }
    return null;
  }

  *#openings(visit: Visit, moves: readonly MoveMade[]): Generator<Opening> {
    for (const branch of branchesOf(visit.position).slice(moves.length === 0 ? 1 : 0)) {
      const longer = [...moves, ...playedOn(this.solver.graph, visit, branch)];
      const next = this.solver.graph.follow(visit, branch);
      if (goesOn(next, 'solver')) yield* this.#openings(next, longer);
      else yield { moves: longer, visit: next };
    }
  }

  /** A move tempts if it does better than doing nothing, against the best defence or against none. */
  temptationsAt(crossroads: Visit): Temptation[] {
    const { position } = crossroads;
    const [best, idle, idleHope] = [
      this.#chance(position),
      this.#chance(position.after(0)),
      this.#hope(position.after(0)),
    ];
    const rated = new Map<Deed | undefined, Omit<Temptation, 'refutation'> & Opening>();
    for (const opening of this.#openings(crossroads, [])) {
      const [chance, unopposed] = [this.#chance(opening.visit.position), this.#hope(opening.visit.position)];
      if (!this.isComplete) break;
      const name = this.#deedOf(opening.moves);
      const rival = rated.get(name);
      if (!rival || (compare(chance, rival.chance) || compare(unopposed, rival.unopposed)) > 0)
        rated.set(name, { ...opening, chance, unopposed });
    }
    return [...rated.values()]
      .filter(({ chance }) => compare(chance, best) < 0)
      .filter(({ chance, unopposed }) => compare(chance, idle) > 0 || compare(unopposed, idleHope) > 0)
      .sort((one, other) => compare(other.unopposed, one.unopposed) || compare(other.chance, one.chance))
      .slice(0, MOST_SHOWN)
      .map(({ visit, ...temptation }) => ({ ...temptation, refutation: this.#refutation(visit) }));
  }

  /** Routes and bribes do not make another move. */
  #deedOf(moves: readonly MoveMade[]): Deed | undefined {
    const { deeds } = this.solver.graph.referee;
    const done: Deed[] = [];
    const unfinished = moves.reduce(
      (soFar, { decision, move }) => deeds.note(soFar, null, decision, move, false, done),
      NOTHING_UNFINISHED,
    );
    finishDeeds(unfinished, 'phase', done);
    return done[0];
  }

  /** Follows the play that the solver hopes for, up to the first answer that the opponents have to find. */
  #refutation(start: Visit): MoveMade[] {
    const seen = new Set<PuzzlePosition>();
    const defence: MoveMade[] = [];
    for (let visit = start; this.isComplete && visit.position.width > 0;) {
      const { position } = visit;
      if (seen.size === seen.add(position).size || (defence.length > 0 && !goesOn(visit, 'opponent'))) break;
      const branch = highest(position, (next, at) => {
        if (position.mover === 'opponent') return CERTAIN.sub(this.#chance(next));
        if (position.mover === 'solver') return this.#hope(next).add(this.#chance(next));
        return this.#hope(next).sub(this.#chance(next)).mul(position.chanceOf(at));
      });
      if (position.mover === 'opponent') defence.push(...playedOn(this.solver.graph, visit, branch));
      visit = this.solver.graph.follow(visit, branch);
    }
    return this.isComplete ? defence : [];
  }
}

export function findTemptations(solver: Solver): Temptations {
  const tempter = new Tempter(solver);
  const crossroads = tempter.crossroads();
  return { found: crossroads ? tempter.temptationsAt(crossroads) : [], isComplete: tempter.isComplete };
}
