/**
 * Turns a proved strategy into lines. The draft is played against every defence and outcome, and the first thing that
 * goes wrong is mended: a default that is not good enough gets a line, and a line taken in the wrong place gets an `if`.
 */
import { dequal } from 'dequal';
import type Fraction from 'fraction.js';
import { defaultMove, isLegal, pendingDecision, type Move, type State } from '../../../engine/index.ts';
import { advanced, lineFor, openBlock, type Cursor } from '../../scenario/cursor.ts';
import { stageAt, type Stage } from '../course.ts';
import type { Graph, Visit } from '../graph.ts';
import type { PuzzlePosition } from '../puzzle-position.ts';
import type { Blocks } from '../plan.ts';
import { compare, NEVER } from '../position.ts';
import { Search } from '../search.ts';
import { distinguish, type Test } from './facts.ts';
import { blocksOf, indexOfLine, lineOf, type StrategyLine } from './lines.ts';
import { Replay, type Question, type Step } from './replay.ts';

/** The decisions on one line of play that got their default, latest first. */
interface Trail extends Question {
  readonly earlier: Trail | null;
}

interface DraftLine extends StrategyLine {
  tests: readonly Test[];
  repeats: boolean;
  /** Where it was found to be needed. */
  readonly origin: Trail;
  readonly misplaced: State[];
}

interface Walker {
  readonly step: Step;
  /** The chance that the strategy must keep from here. */
  readonly need: Fraction;
  stage: Stage;
  cursor: Cursor;
  trail: Trail | null;
}

/** More than anyone would read. */
const MOST_LINES: number = 60;
const POSITIONS_A_STEP: number = 0.25;

/** What a decision came to: a branch to go on by, a change to the draft, or a line of play that the draft gives up. */
type Result = number | 'mended' | 'dropped';

function onTrail(trail: Trail | null, state: State): Trail | null {
  return trail === null || trail.state === state ? trail : onTrail(trail.earlier, state);
}

class Draft {
  readonly lines: DraftLine[] = [];
  readonly #replay: Replay;
  readonly #search: Search;
  #blocks: Blocks = new Map();

  constructor(
    readonly graph: Graph,
    root: PuzzlePosition,
    readonly chance: Fraction,
  ) {
    this.#replay = new Replay(graph, root);
    this.#search = new Search(graph.budget);
  }

  /** False once nothing more can be mended. */
  mend(): boolean {
    const { budget, referee } = this.graph;
    this.#blocks = blocksOf(this.lines, referee.puzzle);
    const seen = new Map<PuzzlePosition, Set<string>>();
    const walkers: Walker[] = [
      { step: this.#replay.first, need: this.chance, stage: -1, cursor: openBlock([]), trail: null },
    ];
    for (const walker of walkers) {
      budget.spend(POSITIONS_A_STEP);
      if (budget.isSpent) return false;
      const { forced, visit } = walker.step;
      if (forced.some((question) => this.#put(walker, question, null) === 'mended')) return true;
      const marks = seen.get(visit.position) ?? new Set();
      seen.set(visit.position, marks);
      if (marks.size === marks.add(`${walker.stage} ${walker.cursor.used.join('')} ${walker.need.toFraction()}`).size)
        continue;
      const branches = this.#branches(walker, visit);
      if (branches === 'mended') return true;
      for (const branch of branches) {
        const need = visit.position.mover === 'chance' ? visit.position.after(branch).low : walker.need;
        if (compare(need, NEVER) > 0) walkers.push({ ...walker, step: this.#replay.step(visit, branch), need });
      }
    }
    return false;
  }

  #branches(walker: Walker, visit: Visit): number[] | 'mended' {
    const { position, moment } = visit;
    const decision = position.mover === 'solver' ? pendingDecision(moment.state) : null;
    if (decision === null) return Array.from({ length: position.width }, (_, branch) => branch);
    const result = this.#put(walker, { state: moment.state, decision }, visit);
    return result === 'mended' ? result : result === 'dropped' ? [] : [result];
  }

  #keeps({ position }: Visit, branch: number, need: Fraction): boolean {
    return branch >= 0 && branch < position.width && this.#search.reaches(position.after(branch), need) === true;
  }

  /** Puts a decision to the draft. It has no visit if it is forced. */
  #put(walker: Walker, question: Question, visit: Visit | null): Result {
    const { state, decision } = question;
    const block = this.#blocks.get(stageAt(state)) ?? [];
    if (walker.stage !== stageAt(state)) Object.assign(walker, { stage: stageAt(state), cursor: openBlock(block) });
    const at = lineFor(block, walker.cursor, state, decision);
    const written = block[at];
    const line = written && this.lines[indexOfLine(written)];
    if (line === undefined) {
      walker.trail = { ...question, earlier: walker.trail };
      return visit === null || this.#keeps(visit, 0, walker.need) ? 0 : this.#supply(walker.trail, visit, walker.need);
    }
    if (!line.repeats) walker.cursor = advanced(walker.cursor, at);
    const tooEarly = state === line.origin.state ? null : onTrail(line.origin.earlier, state);
    if (tooEarly !== null) return this.#keepOut(line, state) ? 'mended' : this.#spellOut(tooEarly, line);
    if (!isLegal(state, decision, line.move)) return this.#put(walker, question, visit);
    if (visit === null) return 0;
    const branch = this.#replay.branchOf(visit, line.move);
    if (this.#keeps(visit, branch, walker.need)) return branch;
    return this.#keepOut(line, state) ? 'mended' : 'dropped';
  }

  #keepOut(line: DraftLine, state: State): boolean {
    const tests = distinguish(line.wanted, [...line.misplaced, state]);
    if (tests === null) return false;
    line.misplaced.push(state);
    line.tests = tests;
    return true;
  }

  /** Where no `if` can keep a line from an earlier decision, that decision gets its default in writing. */
  #spellOut(origin: Trail, later: DraftLine): Result {
    // In a loop the decision comes round again, and no number of lines would do.
    if (this.lines.some((line) => line.origin.state === origin.state)) return 'dropped';
    return this.#insert(this.lines.indexOf(later), origin, defaultMove(origin.state, origin.decision));
  }

  #supply(origin: Trail, visit: Visit, need: Fraction): Result {
    const moves = this.#replay.moves(visit);
    const again = this.lines.find((line) => line.origin.state === origin.state && !dequal(line.move, moves[0]));
    if (again !== undefined && this.#canReturn(visit, again.move)) {
      if (again.repeats) return 'dropped';
      again.repeats = true;
      return 'mended';
    }
    const move = moves[this.#search.branchReaching(visit.position, need)];
    return move === undefined ? 'dropped' : this.#insert(this.lines.length, origin, move);
  }

  /** Whether play within the phase can come back here after this move. */
  #canReturn(visit: Visit, move: Move): boolean {
    const stage = stageAt(visit.moment.state);
    const reached = new Set([this.#replay.step(visit, this.#replay.branchOf(visit, move)).visit]);
    for (const next of reached) {
      if (next === visit) return true;
      if (stageAt(next.moment.state) === stage) for (const later of this.#replay.taken(next)) reached.add(later);
    }
    return false;
  }

  #insert(at: number, origin: Trail, move: Move): Result {
    if (this.lines.length >= MOST_LINES) return 'dropped';
    const { state, decision } = origin;
    this.lines.splice(at, 0, { ...lineOf(state, decision, move), origin, wanted: [state], misplaced: [] });
    return 'mended';
  }
}

/** The root must be proved to reach the chance. */
export function draftLines(graph: Graph, root: PuzzlePosition, chance: Fraction): StrategyLine[] {
  const draft = new Draft(graph, root, chance);
  while (draft.mend());
  return draft.lines;
}
