/** The positions of a puzzle, found as the search asks for them, with one object for all that have one future. */
import Fraction from 'fraction.js';
import { candidateMoves, isCutShort, Keyer, pendingDecision } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Outcomes } from '../explore/branching.ts';
import type { Budget } from './budget.ts';
import { idsOf, NOTHING_UNFINISHED, type Deed } from './deeds.ts';
import { CERTAIN, NEVER, asChance, type Mover } from './position.ts';
import { MISSED, NO_DEEDS, PuzzlePosition, REACHED } from './puzzle-position.ts';
import type { Arrival, Standing, Onlooker, Referee } from './referee.ts';

/** A step's outcomes are all held at once, so one with more than this is left unknown. */
const MOST_OUTCOMES: number = 100_000;
const TOO_MANY_OUTCOMES: Error = new Error('The step has too many outcomes.');
const POSITIONS_AN_OUTCOME: number = 0.25;
const PIECES_A_POSITION: number = 10;

/** A crowded board takes longer to play on, and counts for more of the budget. */
function sizeOf({ pieces }: State): number {
  return Math.max(1, pieces.length / PIECES_A_POSITION);
}

/** It keeps its state only while a branch is still to be played, since states are most of a search's memory. */
abstract class Fork extends PuzzlePosition {
  readonly #next: PuzzlePosition[] = [];
  #deeds: (readonly Deed[])[] | null = null;
  #played: number = 0;

  constructor(
    readonly graph: Graph,
    protected moment: Standing | null,
  ) {
    super();
  }

  protected abstract play(moment: Standing, branch: number): Arrival;
  protected abstract get knownWidth(): number | undefined;

  after(branch: number): PuzzlePosition {
    const known = this.#next[branch];
    if (known !== undefined || this.moment === null) return known ?? MISSED;
    const arrival = this.play(this.moment, branch);
    if (arrival.done.length > 0) (this.#deeds ??= [])[branch] = arrival.done;
    this.#played++;
    return (this.#next[branch] = this.graph.positionOf(arrival));
  }

  deedsOn(branch: number): readonly Deed[] {
    this.after(branch);
    return this.#deeds?.[branch] ?? NO_DEEDS;
  }

  override close(): void {
    super.close();
    if (this.#played === this.knownWidth) this.moment = null;
  }
}

class ChoicePosition extends Fork {
  #moves: readonly Move[] | null = null;
  #reputations: readonly Deed[] | null = null;
  #isCutShort: boolean = false;

  constructor(
    graph: Graph,
    moment: Standing,
    readonly mover: Mover,
  ) {
    super(graph, moment);
  }

  get width(): number {
    return this.#listed().length;
  }

  protected get knownWidth(): number | undefined {
    return this.#reputations?.length;
  }

  override get isCutShort(): boolean {
    return this.#isCutShort;
  }

  chanceOf(): Fraction {
    return CERTAIN;
  }

  reputationOf(branch: number): Deed | undefined {
    return this.#listed()[branch];
  }

  override close(): void {
    super.close();
    this.#moves = null;
  }

  protected play(moment: Standing, branch: number): Arrival {
    const move = branch === 0 ? null : this.#movesAt(moment)[branch];
    return this.graph.referee.afterMove(moment, move ?? null);
  }

  #movesAt({ state }: Standing): readonly Move[] {
    const decision = pendingDecision(state);
    if (this.#moves !== null || decision === null) return this.#moves ?? [];
    const candidates = candidateMoves(state, decision);
    this.#isCutShort = isCutShort(candidates);
    return (this.#moves = this.graph.referee.movesAt(state, candidates));
  }

  #listed(): readonly Deed[] {
    if (this.#reputations !== null || this.moment === null) return this.#reputations ?? NO_DEEDS;
    return (this.#reputations = this.#movesAt(this.moment).map((move) => this.graph.referee.deeds.of(move)));
  }
}

class ChancePosition extends Fork {
  readonly mover: Mover = 'chance';
  #outcomes: readonly Standing[] | null = null;
  #chances: readonly Fraction[] | null = null;

  get width(): number {
    return this.#listed().length;
  }

  protected get knownWidth(): number | undefined {
    return this.#chances?.length;
  }

  chanceOf(branch: number): Fraction {
    return this.#listed()[branch] ?? NEVER;
  }

  reputationOf(): undefined {
    return undefined;
  }

  override close(): void {
    super.close();
    this.#outcomes = null;
  }

  protected play(moment: Standing, branch: number): Arrival {
    return this.graph.referee.afterOutcome((this.#outcomes ?? this.#roll(moment))[branch] ?? moment);
  }

  #listed(): readonly Fraction[] {
    if (this.#chances === null && this.moment !== null) this.#roll(this.moment);
    return this.#chances ?? [];
  }

  #roll(moment: Standing): readonly Standing[] {
    const { outcomes, total } = this.graph.outcomes(moment);
    this.#chances ??= outcomes.map(({ weight }) => this.graph.budget.reckoned(asChance(new Fraction(weight, total))));
    return (this.#outcomes = outcomes.map(({ result }) => result));
  }
}

/** A position together with its state, which is played again for whoever wants to tell of it. */
export interface Visit {
  readonly position: PuzzlePosition;
  readonly moment: Standing;
}

export class Graph {
  readonly root: PuzzlePosition;
  readonly budget: Budget;
  readonly #keyer: Keyer = new Keyer();
  readonly #positions: Map<string, PuzzlePosition> = new Map();

  constructor(
    readonly referee: Referee,
    readonly state: State,
  ) {
    this.budget = referee.budget;
    this.root = this.positionOf(referee.start(state));
  }

  positionOf(arrival: Arrival): PuzzlePosition {
    const { state, unfinished, place, secrets, mover, isLost } = arrival;
    this.budget.spend(sizeOf(state));
    if (mover === 'nobody') return !isLost && this.referee.puzzle.goal.holds(state) ? REACHED : MISSED;
    const remembered = unfinished === NOTHING_UNFINISHED && place === null ? null : [idsOf(unfinished), place];
    const key = this.#keyer.key(state, secrets.length === 0 ? remembered : [remembered, secrets]);
    let position = this.#positions.get(key);
    if (position === undefined) {
      position = mover === 'chance' ? new ChancePosition(this, arrival) : new ChoicePosition(this, arrival, mover);
      this.#positions.set(key, position);
    }
    return position;
  }

  outcomes(moment: Standing, onlooker?: Onlooker): Outcomes<Standing> {
    let runs = 0;
    const onRun = (): void => {
      this.budget.spend(POSITIONS_AN_OUTCOME * sizeOf(moment.state));
      if (++runs > MOST_OUTCOMES) throw TOO_MANY_OUTCOMES;
    };
    try {
      return this.referee.outcomes(moment, onRun, onlooker);
    } catch (error) {
      if (error === TOO_MANY_OUTCOMES) return { outcomes: [], total: 1n };
      throw error;
    }
  }

  visit(root: PuzzlePosition = this.root, onlooker?: Onlooker): Visit {
    return { position: root, moment: this.referee.start(this.state, onlooker) };
  }

  follow({ position, moment }: Visit, branch: number, onlooker?: Onlooker): Visit {
    this.budget.spend(1);
    const next = position.after(branch);
    if (position.mover === 'chance') {
      const outcome = this.outcomes(moment, onlooker).outcomes[branch]?.result ?? moment;
      return { position: next, moment: this.referee.afterOutcome(outcome, onlooker) };
    }
    const move = branch === 0 ? null : this.referee.movesAt(moment.state)[branch];
    return { position: next, moment: this.referee.afterMove(moment, move ?? null, onlooker) };
  }
}
