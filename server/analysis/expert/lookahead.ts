/** Plays a move on a copy of what the player knows, and has the judge say what came of it. */
import {
  candidateMoves,
  copyState,
  defaultMove,
  framesAmong,
  isLegal,
  pendingDecision,
  Play,
  PlayError,
  traitsOf,
} from '../../engine/index.ts';
import type { Decision, Move, Seat, State } from '../../engine/index.ts';
import { bestBy } from '../bots/plans.ts';
import { shortlist } from '../bots/shortlist.ts';
import type { Judge } from '../judge/judge.ts';
import type { Effort } from './effort.ts';
import { meanOfOutcomes } from './outcomes.ts';
import { Stakes } from './stakes.ts';

/** Moves that a player makes in a row, and what they gain, in log odds of winning. */
export interface Line {
  readonly moves: readonly Move[];
  readonly gain: number;
}

/** A smaller gain is no reason to move, so no free gain is taken for ever. */
export const LEAST_GAIN: number = 0.004;
/** A move that stops play with an error is made for real, so that the card's author hears of it. */
const FAULTY: number = 1000;
const MOST_STEPS: number = 600;
/** How many of a card's own questions in a row are searched. */
const DEPTH: number = 2;
const NEVER: number = 1e-12;

export function logOdds(chances: readonly number[], seat: Seat): number {
  let others = NEVER;
  for (let other = 0; other < chances.length; other++) if (other !== seat) others += chances[other] ?? 0;
  return Math.log(((chances[seat] ?? 0) + NEVER) / others);
}

export function bestLine<Some extends Line>(lines: readonly Some[]): Some | undefined {
  return bestBy(lines, ({ gain }) => gain);
}

function isSearched(decision: Decision): boolean {
  if (decision.kind === 'choose') return !decision.secret;
  return decision.kind === 'aim' || decision.kind === 'may' || decision.kind === 'plot' || decision.kind === 'steer';
}

/** How far a trial goes. */
interface Bounds {
  /** The steps of the agenda that lie under the decision. */
  readonly floor: number;
  /** An answer to another's move goes on below them, to see that move through. */
  readonly isAnswer: boolean;
  readonly depth: number;
}

export class Lookahead {
  readonly seat: Seat;
  readonly #bounds: Bounds;
  #stakes: Stakes | null = null;
  #standing: number | null = null;
  /** Where the last line that was tried led, if chance had no say in it. */
  reached: State | null = null;

  /** The decision is on top of the agenda of `view`, which holds nothing that the player cannot see. */
  constructor(
    readonly view: State,
    readonly decision: Decision,
    readonly judge: Judge,
    readonly effort: Effort,
  ) {
    this.seat = decision.seat;
    const { role } = traitsOf(decision);
    this.#bounds = { floor: view.agenda.length - 1, isAnswer: role !== 'own' && role !== 'sequel', depth: DEPTH };
  }

  get stakes(): Stakes {
    return (this.#stakes ??= new Stakes(this.view, this.seat, this.judge.bids(this.view)));
  }

  /** The log odds of the position as it is. */
  get standing(): number {
    return (this.#standing ??= logOdds(this.judge.chances(this.view), this.seat));
  }

  /** The same player's view of a position that a line has reached, if it is that player's move. */
  at(state: State | null): Lookahead | null {
    const decision = state && pendingDecision(state);
    if (state === null || decision?.seat !== this.seat) return null;
    const next = new Lookahead(state, decision, this.judge, this.effort);
    next.#stakes = this.stakes.after(state);
    return next;
  }

  /** A few legal moves of these, the likeliest to matter first. */
  few(moves: readonly Move[], most: number = this.effort.options): Move[] {
    if (moves.length <= most) return moves.filter((move) => isLegal(this.view, this.decision, move));
    return shortlist(this.stakes, this.view, this.decision, moves, most);
  }

  /** The log odds after these moves, of which the first must be legal. One that proves illegal ends the line. */
  worth(moves: readonly Move[], outcomes: number = this.effort.outcomes): number {
    try {
      return logOdds(this.#expect(this.view, moves, this.#bounds, outcomes), this.seat);
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      this.reached = null;
      return FAULTY;
    }
  }

  #expect(start: State, moves: readonly Move[], bounds: Bounds, outcomes: number): readonly number[] {
    let tries = 0;
    const chances = meanOfOutcomes(outcomes, (driver) => {
      const play = new Play(copyState(start), driver);
      const judged = this.#playOut(play, moves, bounds);
      this.reached = play.state;
      tries++;
      return judged;
    });
    if (tries > 1) this.reached = null;
    return chances;
  }

  #playOut(play: Play, moves: readonly Move[], bounds: Bounds): readonly number[] {
    const { state } = play;
    let made = 0;
    let isPast = false;
    for (let steps = 0; steps < MOST_STEPS && state.agenda.length > 0; steps++) {
      isPast ||= state.agenda.length <= bounds.floor;
      if (isPast && !bounds.isAnswer) break;
      const { point } = play;
      if (point.kind !== 'decision') {
        if (isPast && point.kind === 'chance' && state.spells.length + framesAmong(state.agenda).length === 0) break;
        play.step();
        continue;
      }
      const { decision } = point;
      const move = moves[made];
      const isOwn = traitsOf(decision).role === 'own';
      if (
        move !== undefined &&
        (made === 0 || (isOwn && decision.seat === this.seat && isLegal(state, decision, move)))
      ) {
        play.answer(move);
        made++;
      } else if (isOwn || (isPast && decision.kind === 'flee' && state.battle !== null)) break;
      else if (bounds.depth > 0 && isSearched(decision)) return this.#bestAnswer(state, decision, bounds);
      else play.answer(offhand(play, decision));
    }
    return this.judge.chances(state);
  }

  /** Whoever a card asks is taken to answer in their own interest. */
  #bestAnswer(state: State, decision: Decision, bounds: Bounds): readonly number[] {
    const most = Math.min(this.effort.options, 2 + 2 * bounds.depth);
    const options = shortlist(this.stakes, state, decision, candidateMoves(state, decision), most);
    if (decision.kind === 'may' || decision.kind === 'plot' || options.length === 0)
      options.push(defaultMove(state, decision));
    const deeper = { ...bounds, depth: bounds.depth - 1 };
    const results = options.map((option) => this.#expect(state, [option], deeper, Math.min(4, this.effort.outcomes)));
    return bestBy(results, (chances) => logOdds(chances, decision.seat)) ?? this.judge.chances(state);
  }
}

/** A secret pick may be anything. */
function offhand({ state, driver }: Play, decision: Decision): Move {
  const moves = decision.kind === 'choose' && decision.secret ? candidateMoves(state, decision) : [];
  return moves[moves.length > 1 ? driver.pick(moves.length, () => null, false) : 0] ?? defaultMove(state, decision);
}
