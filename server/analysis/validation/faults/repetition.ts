/** Notices a loop that a player drives: a move that can be made again and again in one phase, at a profit. */
import { copyState, traitsOf, type GameEvent, type Move, type Seat, type State } from '../../../engine/index.ts';
import { holdingsOf, type Holdings } from '../wealth.ts';
import { stocksOf } from './stocks.ts';

export const REPETITIONS: number = 100;

const GAINS = ['souls', 'favours', 'pieces'] as const;

export interface Repetition {
  readonly seat: Seat;
  readonly move: Move;
  readonly round: string;
  readonly gain: (typeof GAINS)[number];
  /** Whether there is a profit since the first round, and not only in the last stretch. `from` is the amount then. */
  readonly isOverall: boolean;
  readonly from: number;
}

/** A trade of one thing for another runs out, whoever's it is. */
function usesSomethingUp(before: State, now: State): boolean {
  const left = stocksOf(now);
  return [...stocksOf(before)].some(([name, held]) => (left.get(name) ?? 0) < held);
}

/** What a move plays, where it plays a card or an action. */
export function titleOf(move: Move): string | null {
  if (move.verb === 'use') return move.action;
  return move.verb === 'cast' || move.verb === 'counter' ? move.card.key : null;
}

/** The same for moves that are rounds of one loop. An answer to a question is no round. */
export function roundOf(event: GameEvent): string | null {
  if (event.kind !== 'move') return null;
  return titleOf(event.move) ?? (traitsOf(event.decision).role === 'own' ? event.move.verb : null);
}

export class RepetitionWatch {
  found: Repetition | null = null;
  readonly #tallies: Map<string, { count: number; first: Holdings; earlier: State | null }> = new Map();

  constructor(private readonly state: State) {}

  hear(event: GameEvent): void {
    if (event.kind === 'phase') this.#tallies.clear();
    const title = roundOf(event);
    if (event.kind !== 'move' || title === null) return;
    const { seat } = event.decision;
    const tally = this.#tallies.get(`${seat} ${title}`) ?? {
      count: 0,
      first: holdingsOf(this.state, seat),
      earlier: null,
    };
    this.#tallies.set(`${seat} ${title}`, tally);
    if (++tally.count % (REPETITIONS / 2) !== 0) return;
    // It looks again after each stretch, since the move may go on when a stock has run out.
    const { earlier } = tally;
    tally.earlier = copyState(this.state);
    if (earlier === null || usesSomethingUp(earlier, this.state)) return;
    const [before, now] = [holdingsOf(earlier, seat), holdingsOf(this.state, seat)];
    // A legion that is raised for nothing must still be paid each turn, so that alone is a matter of balance.
    const gains = GAINS.filter(
      (each) => now[each] > before[each] && (each !== 'pieces' || titleOf(event.move) !== null),
    );
    // What has also grown since the first round can be shown in a short scenario.
    const overall = gains.find((each) => now[each] > tally.first[each]);
    const gain = overall ?? gains[0];
    if (gain === undefined) return;
    const isOverall = overall !== undefined;
    this.found = {
      seat,
      move: event.move,
      round: title,
      gain,
      isOverall,
      from: (isOverall ? tally.first : before)[gain],
    };
  }
}
