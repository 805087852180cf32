/** Defends a puzzle against its reader, and judges the reader's moves apart from the dice. */
import Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { copyState, legalMoves, NO_CHANCE, Play, sameMove } from '../../engine/index.ts';
import type { Decision, Move, State } from '../../engine/index.ts';
import { Budget } from '../solver/budget.ts';
import { Deeds } from '../solver/deeds.ts';
import { bestMove } from '../solver/defence.ts';
import { Graph } from '../solver/graph.ts';
import { asChance, compare, greater, lesser, NEVER, type Bounds } from '../solver/position.ts';
import { Prover } from '../solver/prover.ts';
import { Referee } from '../solver/referee.ts';
import { Search } from '../solver/search.ts';
import { pageKey, type Book, type WrittenChance } from './book.ts';

/** One of the solver's moves, and the position that it was made in. */
export interface Choosing {
  readonly state: State;
  readonly decision: Decision;
  readonly move: Move;
  /** Chance has had a say before it. */
  readonly isAfterChance: boolean;
}

export type Grade =
  /** `impossible` where no plan had any chance, and `untried` where play ended before the first choice. */
  | { readonly kind: 'best' | 'unknown' | 'impossible' | 'untried' }
  /** The first move that gave up some of the chance, what there was before it, and what the line leaves of that. */
  | { readonly kind: 'slip'; readonly made: Choosing; readonly before: Bounds; readonly after: Bounds };

/** In positions: what can be searched while a reader waits. */
const AT_ONCE: number = 12_000;

function read(chance: WrittenChance | undefined): Bounds | null {
  const [low, high = low] = chance ? chance.split(' ').map((end) => asChance(new Fraction(end))) : [];
  return low && high ? { low, high } : null;
}

export class Coach {
  constructor(
    readonly puzzle: Puzzle,
    readonly book: Book,
  ) {}

  /** Null where it is not known. */
  defence(state: State, decision: Decision): Move | null {
    const page = this.book[pageKey(state)];
    return (
      (typeof page === 'number' && legalMoves(state, decision)[page]) ||
      bestMove(this.puzzle, copyState(state), AT_ONCE)
    );
  }

  #searched(state: State): Bounds {
    const budget = new Budget(AT_ONCE);
    const { root } = new Graph(new Referee(this.puzzle, new Deeds(), budget), state);
    return new Prover(new Search(budget), root).best(NEVER);
  }

  #weigh({ state, decision, move }: Choosing): { before: Bounds; after: Bounds } {
    const found = this.book[pageKey(state)];
    const page = typeof found === 'object' ? found : undefined;
    const before = read(page?.chance) ?? this.#searched(copyState(state));
    if (compare(before.high, NEVER) === 0) return { before, after: before };
    const known = read(page?.after[legalMoves(state, decision).findIndex((each) => sameMove(each, move))]);
    if (known && compare(known.low, known.high) === 0) return { before, after: known };
    const play = new Play(copyState(state), NO_CHANCE);
    play.answer(move);
    const { low, high } = this.#searched(play.state);
    return { before, after: { low: greater(low, known?.low ?? low), high: lesser(high, known?.high ?? before.high) } };
  }

  grade(choosings: readonly Choosing[], metChance: boolean = false): Grade {
    if (choosings.length === 0 && metChance) return { kind: 'untried' };
    let slip: (Grade & { kind: 'slip' }) | null = null;
    for (const made of choosings) {
      const { before, after } = this.#weigh(made);
      const isLost = compare(before.high, NEVER) === 0;
      if (isLost && slip === null && !made.isAfterChance) return { kind: 'impossible' };
      if (isLost) break;
      if (compare(after.low, before.high) >= 0) continue;
      if (slip === null && compare(after.high, before.low) >= 0) return { kind: 'unknown' };
      const first: Grade & { kind: 'slip' } = slip ?? { kind: 'slip', made, before, after };
      // What is given up after the dice have parted the ways is given up in one of them only.
      const isWhole: boolean = first.made === made || !made.isAfterChance;
      slip = {
        ...first,
        after: isWhole ? { ...after, high: lesser(after.high, first.after.high) } : { ...first.after, low: NEVER },
      };
    }
    return slip ?? { kind: 'best' };
  }
}
