/** Notices a loop that a player drives: a move that can be made again and again in one phase, at a profit. */
import { copyState, playerAt, type GameEvent, type Move, type Seat, type State } from '../../../engine/index.ts';
import { stocksOf } from './stocks.ts';

export const REPETITIONS: number = 100;

const GAINS = ['souls', 'favours', 'pieces'] as const;

export interface Repetition {
  readonly seat: Seat;
  readonly move: Move;
  readonly gain: (typeof GAINS)[number];
}

type Wealth = Readonly<Record<Repetition['gain'], number>>;

function wealthOf(state: State, seat: Seat): Wealth {
  const { souls, favours } = playerAt(state, seat);
  return { souls, favours, pieces: state.pieces.filter(({ owner }) => owner === seat).length };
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

export class RepetitionWatch {
  found: Repetition | null = null;
  readonly #tallies: Map<string, { count: number; earlier: State | null }> = new Map();

  constructor(private readonly state: State) {}

  hear(event: GameEvent): void {
    if (event.kind === 'phase') this.#tallies.clear();
    const title = event.kind === 'move' ? titleOf(event.move) : null;
    if (event.kind !== 'move' || title === null) return;
    const { seat } = event.decision;
    const tally = this.#tallies.get(`${seat} ${title}`) ?? { count: 0, earlier: null };
    this.#tallies.set(`${seat} ${title}`, tally);
    if (++tally.count % (REPETITIONS / 2) !== 0) return;
    // It looks again after each stretch, since the move may go on when a stock has run out.
    const { earlier } = tally;
    tally.earlier = copyState(this.state);
    if (earlier === null || usesSomethingUp(earlier, this.state)) return;
    const [before, now] = [wealthOf(earlier, seat), wealthOf(this.state, seat)];
    const gain = GAINS.find((each) => now[each] > before[each]);
    if (gain !== undefined) this.found = { seat, move: event.move, gain };
  }
}
