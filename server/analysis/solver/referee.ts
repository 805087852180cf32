/** Plays a puzzle on the engine, from one point where play can branch to the next. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { copyState, defaultMove, legalMoves, NO_CHANCE, pendingDecision, Play, traitsOf } from '../../engine/index.ts';
import type { Course, Decision, Driver, Move, State } from '../../engine/index.ts';
import { Branching, branchingDriver, eachOutcome, type Outcomes } from '../explore/branching.ts';
import type { Budget } from './budget.ts';
import { phaseToPlay } from './course.ts';
import { finishDeeds, NOTHING_UNFINISHED, type Deed, type Deeds, type Unfinished } from './deeds.ts';
import type { Plan, PlanPlace } from './plan.ts';
import type { Mover } from './position.ts';
import { Relevance } from './relevance/relevance.ts';
import { NO_SECRETS, Secrecy, type Secrets } from './secrets.ts';

/** A state, with what the puzzle has to remember beside it. */
export interface Standing {
  readonly state: State;
  readonly unfinished: Unfinished;
  /** Null unless a side follows a plan. */
  readonly place: PlanPlace | null;
  readonly secrets: Secrets;
}

export interface Arrival extends Standing {
  readonly mover: Mover;
  /** The goal is missed, whatever the state says. */
  readonly isLost: boolean;
  /** The solver's deeds on the way here. */
  readonly done: readonly Deed[];
}

/** Hears of each decision that has only one answer, idle ones included. */
export type Onlooker = (state: State, decision: Decision) => void;

const HEARING_IDLE: Driver = { ...NO_CHANCE, hearsIdle: true };

export class Referee {
  readonly secrecy: Secrecy = new Secrecy((state, decision) => this.#isWeighed(state, decision));

  readonly #course: Course = (state) => phaseToPlay(this.puzzle, state);

  readonly #relevance: Relevance;

  /** A side that a plan speaks for has no choices: its lines answer, or else the default does. */
  constructor(
    readonly puzzle: Puzzle,
    readonly deeds: Deeds,
    readonly budget: Budget,
    readonly plan: Plan | null = null,
  ) {
    this.#relevance = new Relevance(puzzle, budget, plan);
  }

  /** The moves that are searched, with the default first. */
  movesAt(state: State, candidates?: readonly Move[]): Move[] {
    const decision = pendingDecision(state);
    if (decision === null) return [];
    const moves = legalMoves(state, decision, candidates);
    return this.#relevance.withoutWaste(state, decision, moves);
  }

  start(state: State, onlooker?: Onlooker): Arrival {
    const place = this.plan?.start ?? null;
    return this.#playOn({ state, unfinished: NOTHING_UNFINISHED, place, secrets: NO_SECRETS }, null, onlooker);
  }

  /** A null move is the default. */
  afterMove(moment: Standing, move: Move | null, onlooker?: Onlooker): Arrival {
    return this.#playOn(moment, { move }, onlooker);
  }

  /** `onRun` is called before each try, and may throw to give up. */
  outcomes(moment: Standing, onRun: () => void, onlooker?: Onlooker): Outcomes<Standing> {
    const play = new Play(moment.state, this.#driver(moment.place, onlooker));
    return eachOutcome((chance) => {
      onRun();
      const next = play.fork(branchingDriver(chance, play.driver));
      const { unfinished, place, secrets } = moment;
      return { state: next.state, unfinished, place, secrets: this.secrecy.step(secrets, next, true) };
    });
  }

  afterOutcome(outcome: Standing, onlooker?: Onlooker): Arrival {
    return this.#playOn(outcome, null, onlooker);
  }

  #driver(place: PlanPlace | null, onlooker: Onlooker | undefined): Driver {
    const hearsIdle = onlooker !== undefined || (place !== null && this.plan?.hasMovesLeft(place) === true);
    return hearsIdle ? HEARING_IDLE : NO_CHANCE;
  }

  #isBound(isSolver: boolean): boolean {
    return this.plan !== null && this.plan.side !== (isSolver ? 'opponents' : 'solver');
  }

  #isChoice(state: State, decision: Decision): boolean {
    const isSolver = decision.seat === this.puzzle.solver;
    if (this.#isBound(isSolver) || (!isSolver && this.puzzle.opponents === 'default')) return false;
    // A wide decision is a position even where only the default is legal: that is cheaper than finding out.
    return decision.idle !== true && (traitsOf(decision).isWide === true || legalMoves(state, decision).length > 1);
  }

  /** Whether a player has more than one move, and is not bound to the default. A plan's author has weighed its moves. */
  #isWeighed(state: State, decision: Decision): boolean {
    if (decision.seat !== this.puzzle.solver && this.puzzle.opponents === 'default') return false;
    return decision.idle !== true && legalMoves(state, decision).length > 1;
  }

  #playOn(from: Standing, chosen: { readonly move: Move | null } | null, onlooker: Onlooker | undefined): Arrival {
    const { puzzle, plan, deeds } = this;
    let { unfinished, place, secrets } = from;
    const done: Deed[] = [];
    let play = new Play(copyState(from.state), NO_CHANCE, this.#course);
    const arrive = (mover: Mover, isLost: boolean = Boolean(place?.faults)): Arrival => {
      place &&= plan?.counting(place, done) ?? null;
      return { state: play.state, unfinished, place, secrets, mover, isLost, done };
    };
    for (let given = chosen; ; given = null) {
      const { state, point } = play;
      const decision = point.kind === 'decision' ? point.decision : null;
      unfinished = finishDeeds(unfinished, state.agenda.length === 0 ? 'phase' : decision, done);
      if (plan && place) place = plan.questioned(place, state);
      if (plan && place && !place.faults && state.agenda.length === 0) place = plan.endPhase(place, state);
      if (place?.faults || point.kind === 'end') return arrive('nobody');
      play.driver = this.#driver(place, onlooker);
      if (point.kind === 'phase end') {
        if (this.#relevance.isLostBefore(state, point.next)) return arrive('nobody', true);
        if (point.next === 'combat') this.#relevance.skipFarBattles(state);
        play.begin(point.next);
        if (plan && place) place = plan.beginPhase(place, state);
      } else if (point.kind === 'chance') {
        const chance = new Branching();
        const rolled = play.fork(branchingDriver(chance, play.driver));
        const after = this.secrecy.step(secrets, rolled, false);
        if (chance.hasBranched) return arrive('chance');
        [play, secrets] = [rolled, after];
      } else if (decision === null && place === null && secrets.length === 0) play.advance();
      else if (decision === null) secrets = this.secrecy.step(secrets, play, false);
      else {
        const isSolver = decision.seat === puzzle.solver;
        if (given === null) secrets = this.secrecy.asked(secrets, state, decision);
        if (given === null && this.#isChoice(state, decision)) {
          if (this.#relevance.isLostAt(state, decision)) return arrive('nobody', true);
          const isOver = state.phase && this.#relevance.dismissBystanders({ state, phase: state.phase, decision });
          if (!isOver) return arrive(isSolver ? 'solver' : 'opponent');
        }
        if (given === null) onlooker?.(state, decision);
        let move = given?.move ?? null;
        let counted = move;
        if (this.#isBound(isSolver) && plan && place) ({ place, move, counted } = plan.answer(place, state, decision));
        if (place?.faults) return arrive('nobody');
        move ??= defaultMove(state, decision);
        if (isSolver) unfinished = deeds.note(unfinished, state, decision, counted ?? move, counted === null, done);
        play.driver = this.#driver(place, onlooker);
        secrets = this.secrecy.answered(secrets, state, decision, move);
        play.answer(move);
      }
    }
  }
}
