/** What a search can leave out in a puzzle's last turn, once souls have been collected and spent on legions. */
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { createState, isA, PHASES, subjectOf, sureBribe } from '../../../engine/index.ts';
import type { Decision, Move, Phase, Player, Seat, State } from '../../../engine/index.ts';
import { lastStage, stageAt } from '../course.ts';
import type { Budget } from '../budget.ts';
import type { Plan } from '../plan.ts';
import { contestedPlaces, Elsewhere } from './elsewhere.ts';
import { isHopeless } from './hope.ts';
import { needsOf, type Needs } from './needs.ts';
import { footprintOf, isBlindToBattles, isDormant } from './powers.ts';

const LATE_PHASES: readonly Phase[] = PHASES.slice(PHASES.indexOf('action'));

/** The searches that share a budget are of one puzzle, and share what is known of its battles. */
const ELSEWHERES: WeakMap<Budget, Elsewhere> = new WeakMap();

export class Relevance {
  readonly #needs: Needs;

  readonly #elsewhere: Elsewhere;
  /** Where the solver follows lines, they are tried in all play, and not only where that could reach the goal. */
  readonly #isSolverFree: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    budget: Budget,
    private readonly plan: Plan | null,
  ) {
    this.#needs = needsOf(puzzle, createState(puzzle.setup));
    this.#isSolverFree = plan === null || plan.side === 'opponents';
    this.#elsewhere = ELSEWHERES.get(budget) ?? new Elsewhere(puzzle.solver, budget);
    ELSEWHERES.set(budget, this.#elsewhere);
  }

  #isLate({ turn }: State, phase: Phase | null): phase is Phase {
    return phase !== null && LATE_PHASES.includes(phase) && lastStage(this.puzzle) <= stageAt({ turn, phase: 'end' });
  }

  isLostBefore(state: State, phase: Phase): boolean {
    return (
      this.#isSolverFree &&
      this.#isLate(state, phase) &&
      isHopeless(state, this.puzzle.solver, this.#needs, phase, null)
    );
  }

  isLostAt(state: State, decision: Decision): boolean {
    const { solver } = this.puzzle;
    const isMarching = decision.seat === solver && (decision.kind === 'march' || decision.kind === 'route');
    if ((decision.kind !== 'action' && !isMarching) || state.phase !== 'action') return false;
    return (
      this.#isSolverFree && this.#isLate(state, 'action') && isHopeless(state, solver, this.#needs, 'action', decision)
    );
  }

  /** Before the Combat Phase: takes the pieces that would fight off the board, if none of its battles can matter. */
  skipFarBattles(state: State): void {
    const { ways, others } = this.#needs;
    if (!this.#isLate(state, 'combat') || others.length > 0 || ways[0]?.length === 0) return;
    const contested = contestedPlaces(state);
    if (contested.length === 0 || !state.effects.list.every(isBlindToBattles)) return;
    const later = this.plan?.linesFrom(stageAt({ turn: state.turn, phase: 'combat' })) ?? [];
    const asked = later.map((line) =>
      line.kind === 'move' && line.guard === null && line.move.verb === 'petition' ? line.move.section : null,
    );
    const area = asked.includes(null) ? null : this.#elsewhere.areaOf(state, this.#needs, contested);
    if (area === null || asked.some((section) => section !== null && area.has(section))) return;
    const mayInterfere = ({ hand }: Player, seat: Seat): boolean => {
      const isThere = state.pieces.some(({ owner, place }) => owner === seat && area.has(place));
      return hand.some(({ def }) => def.reactsTo !== null || (isThere && def.timing === 'combat'));
    };
    if (state.players.some(mayInterfere)) return;
    state.pieces.splice(0, Infinity, ...state.pieces.filter(({ place }) => !contested.includes(place)));
  }

  /** A soul more than makes a roll sure is wasted, where no card and no goal could make a burden of souls. */
  withoutWaste(state: State, decision: Decision, moves: Move[]): Move[] {
    if (decision.kind !== 'action' || decision.seat !== this.puzzle.solver || this.#needs.readsSouls) return moves;
    // A daemon on Earth may bring cards into play, and has other Hearts once it is back.
    if (!this.#isSolverFree || !this.#isLate(state, state.phase) || state.track.some(({ onEarth }) => onEarth))
      return moves;
    const held = state.players.flatMap(({ hand }) => hand.map(({ def }) => footprintOf(def.spell.effect)));
    const inForce = state.effects.list.filter((lasting) => !isDormant(lasting)).map(({ def }) => footprintOf(def));
    if ([...held, ...inForce].some(({ isWild, mindsBribes }) => isWild || mindsBribes)) return moves;
    return moves.filter((move) => {
      const target = 'bribe' in move && move.bribe > 0 ? subjectOf(state, decision, move) : null;
      return !('bribe' in move) || !isA('piece', target) || move.bribe <= sureBribe(state, decision.daemon, target);
    });
  }
}
