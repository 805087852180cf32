/** The one way to advance a game. Scripts, odds, the solver, bots, play by hand and validation all drive this. */
import { pendingDecision, type Decision } from './model/decisions.ts';
import { newGame, type Driver, type Game, type Rolling } from './model/game.ts';
import type { Move } from './model/moves.ts';
import { copyState, type Phase, type State } from './model/state.ts';
import { flush, perform } from './run.ts';
import { beginPhase, nextPhase } from './turn.ts';

/** What a game needs next. A `rule` needs no answer, and `chance` may turn out to have only one outcome. */
export type Point =
  | { readonly kind: 'decision'; readonly decision: Decision }
  | { readonly kind: 'phase end'; readonly next: Phase }
  | { readonly kind: 'chance' | 'rule' | 'end' };

/** The phase to play once the last has ended, or null where play stops. */
export type Course = (state: State) => Phase | null;

export type Decide = (state: State, decision: Decision) => Move;

const [CHANCE, RULE, END]: readonly [Point, Point, Point] = [{ kind: 'chance' }, { kind: 'rule' }, { kind: 'end' }];

/** From the first phase, each in its turn, until somebody wins or `hasEnough` says to stop. */
export function courseFrom(first: Phase, hasEnough: (state: State) => boolean = () => false): Course {
  return (state) => {
    if (state.winner !== null || hasEnough(state)) return null;
    return state.phase === null ? first : nextPhase(state);
  };
}

export class Play {
  readonly #game: Rolling;

  /** It changes the state in place. With no course, it plays only what is pending. */
  constructor(
    readonly state: State,
    driver: Driver,
    private readonly course: Course = () => null,
  ) {
    this.#game = newGame(state, driver);
  }

  get point(): Point {
    const { state } = this;
    const step = state.agenda.at(-1);
    if (step === undefined) {
      const next = this.course(state);
      return next === null ? END : { kind: 'phase end', next };
    }
    const decision = pendingDecision(state);
    if (decision !== null) return { kind: 'decision', decision };
    return step.rule.mayRoll(step.data) ? CHANCE : RULE;
  }

  get driver(): Driver {
    return this.#game.driver;
  }

  set driver(driver: Driver) {
    this.#game.driver = driver;
  }

  /** A copy that goes its own way. */
  fork(driver: Driver = this.driver, state: State = copyState(this.state)): Play {
    const copy = new Play(state, driver, this.course);
    copy.#game.steps = this.#game.steps;
    return copy;
  }

  /** At the end of a phase. */
  begin(phase: Phase): void {
    this.#game.steps = 0;
    beginPhase(this.state, phase);
  }

  /** At a decision. The move must be legal. */
  answer(move: Move): void {
    perform(this.#game, move);
  }

  /** At a rule, or at chance, which the driver answers. */
  step(): void {
    perform(this.#game, null);
  }

  /** Runs on to the next point that needs an answer. */
  advance(): Point {
    let { point } = this;
    for (; point === RULE; point = this.point) this.step();
    return point;
  }

  /** Plays on with chance answered in place. A decision is pending while `decide` thinks, so a bot can try its moves. */
  finishPhase(decide: Decide, mostSteps: number = Infinity): void {
    const { state } = this;
    for (let steps = 0; steps < mostSteps && state.agenda.length > 0; steps++) {
      const decision = pendingDecision(state);
      perform(this.#game, decision && decide(state, decision));
    }
  }

  /** Changes the position from outside, as a card's effect would. What that sets off is pending afterwards. */
  intervene<Result>(change: (game: Game) => Result): Result {
    const result = change(this.#game);
    flush(this.#game);
    return result;
  }
}
