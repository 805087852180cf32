/** What a search can leave out in a puzzle's last turn, once souls have been collected and spent on legions. */
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { createState, isA, PHASES, subjectOf, sureBribe } from '../../../engine/index.ts';
import type { Decision, Move, Phase, Piece, Place, Player, Seat, State } from '../../../engine/index.ts';
import { lastStage, stageAt } from '../course.ts';
import type { Budget } from '../budget.ts';
import type { Plan } from '../plan.ts';
import { bystandersOf } from './bystanders.ts';
import { contestedPlaces, Elsewhere } from './elsewhere.ts';
import { isHopeless } from './hope.ts';
import { leewayAt, type Moment } from './leeway.ts';
import { needsOf, type Needs } from './needs.ts';
import { footprintOf, isBlindToBattles, isDormant } from './powers.ts';

const POSITIONS_A_SURVEY: number = 0.25;
const LATE_PHASES: readonly Phase[] = PHASES.slice(PHASES.indexOf('action'));

/** The searches that share a budget are of one puzzle, and share what is known of its battles. */
const ELSEWHERES: WeakMap<Budget, Elsewhere> = new WeakMap();

function remove(state: State, isGone: (piece: Piece) => boolean): void {
  state.pieces.splice(0, Infinity, ...state.pieces.filter((piece) => !isGone(piece)));
}

/** Where the piece stands that a move sends off, sways or has take a section. */
function scene(decision: Decision, move: Move): Place | null {
  if (move.verb === 'continue' && decision.kind === 'route') return decision.journey.leader.place;
  if (move.verb === 'march') return move.from;
  return 'bribe' in move ? move.target.place : move.verb === 'petition' ? move.section : null;
}

export class Relevance {
  readonly #needs: Needs;

  readonly #elsewhere: Elsewhere;
  /** Where the solver follows lines, they are tried in all play, and not only where that could reach the goal. */
  readonly #isSolverFree: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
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

  #bystanders(moment: Moment): Piece[] {
    const { puzzle, plan } = this;
    const { state, phase } = moment;
    const { sight, landmarks } = this.#needs;
    if (sight === null || !this.#isLate(state, phase)) return [];
    const isFree = (seat: Seat): boolean =>
      seat === puzzle.solver
        ? this.#isSolverFree
        : puzzle.opponents === 'best' && (plan?.side ?? 'solver') === 'solver';
    const leeway = leewayAt(moment, isFree, plan?.linesFrom(stageAt({ turn: state.turn, phase })) ?? []);
    if (leeway === null) return [];
    this.budget.spend(POSITIONS_A_SURVEY);
    const counted = plan?.counts ? puzzle.solver : null;
    return bystandersOf(state, leeway, [...landmarks, ...sight], counted);
  }

  /**
   * Takes the bystanders off the board, so that positions which differ only in them are one. It gives whether the
   * decision was about them. Where the solver is free they stay, since lines and hints are made from those positions.
   */
  dismissBystanders(moment: Moment): boolean {
    const { state, phase, decision } = moment;
    const isInBattle = decision?.kind === 'flee' && phase === 'combat';
    const at = isInBattle ? decision.place : decision?.kind === 'claim' ? decision.section : null;
    if (this.#isSolverFree || (at === null && decision?.kind !== 'action')) return false;
    const bystanders = this.#bystanders(moment);
    if (bystanders.length > 0) remove(state, (piece) => bystanders.includes(piece));
    return bystanders.some(({ place }) => place === at);
  }

  /** Before the Combat Phase: takes the pieces that would fight off the board, if none of its battles can matter. */
  skipFarBattles(state: State): void {
    const { ways, others } = this.#needs;
    if (!this.#isLate(state, 'combat')) return;
    const battles = contestedPlaces(state);
    const isIdle = battles.length === 0 && this.#isSolverFree;
    const apart = isIdle ? [] : this.#bystanders({ state, phase: 'combat', decision: null });
    remove(state, (piece) => apart.includes(piece) && (!this.#isSolverFree || battles.includes(piece.place)));
    const contested = battles.filter((battle) => !apart.some(({ place }) => place === battle));
    if (contested.length === 0 || others.length > 0 || ways[0]?.length === 0) return;
    if (!state.effects.list.every(isBlindToBattles)) return;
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
    remove(state, ({ place }) => contested.includes(place));
  }

  /** The default stays first. Whatever is done with a bystander, doing nothing is as good. */
  withoutWaste(state: State, decision: Decision, moves: Move[]): Move[] {
    const { phase } = state;
    const scenes = moves.map((move, at) => (at === 0 ? null : scene(decision, move)));
    const bystanders = phase && scenes.some(Boolean) ? this.#bystanders({ state, phase, decision }) : [];
    const isIdle = (at: Place | null | undefined): boolean =>
      bystanders.some(({ place }) => place === at) &&
      state.pieces.every((piece) => piece.place !== at || bystanders.includes(piece));
    return this.#withoutLavishBribes(
      state,
      decision,
      moves.filter((_, at) => !isIdle(scenes[at])),
    );
  }

  /** A soul more than makes a roll sure is wasted, where no card and no goal could make a burden of souls. */
  #withoutLavishBribes(state: State, decision: Decision, moves: Move[]): Move[] {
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
