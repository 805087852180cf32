/**
 * Turns a proved strategy into standing orders alone, for play that comes back to the same decisions. Each decision is
 * a lesson in which moves keep the chance. The orders are played against every defence and outcome, the lessons that
 * they fail are added, and they are written again.
 */
import { answers as fits, daemonOf, isLegal, pendingDecision, type Move } from '../../../engine/index.ts';
import { stageAt } from '../course.ts';
import type { Graph, Visit } from '../graph.ts';
import { branchesOf } from '../lines-of-play.ts';
import { ListedMoves } from '../listed-moves.ts';
import { compare, NEVER } from '../position.ts';
import type { PuzzlePosition } from '../puzzle-position.ts';
import { Search } from '../search.ts';
import { distinguish, passes } from './facts.ts';
import { lineOf, type StrategyLine } from './lines.ts';
import { Replay, type Question } from './replay.ts';

interface Lesson extends Question {
  /** With the default first. */
  readonly moves: readonly Move[];
  /** Of a move however it is spelt, or -1 if that is not legal. */
  readonly branchOf: (move: Move) => number;
  readonly keeps: (branch: number) => boolean;
}

const MOST_LESSONS: number = 300;
const POSITIONS_A_STEP: number = 0.25;

function remembered<Input, Output>(work: (input: Input) => Output): (input: Input) => Output {
  const known = new Map<Input, Output>();
  return (input) => {
    if (!known.has(input)) known.set(input, work(input));
    return known.get(input) as Output;
  };
}

/** The branch that an order takes, whatever its tests, or -1 where it is passed over. */
function branchFor({ stage, decision, move }: StrategyLine, lesson: Lesson): number {
  const isAsked = stage === stageAt(lesson.state) && daemonOf(decision, move) === daemonOf(lesson.decision, move);
  return isAsked ? lesson.branchOf(move) : -1;
}

function answers(line: StrategyLine, lesson: Lesson): boolean {
  return branchFor(line, lesson) >= 0 && line.tests.every((test) => passes(test, lesson.state));
}

/** An order to make this move wherever that is right, or else at least in this lesson, and nowhere that it is wrong. */
function orderFor(lesson: Lesson, move: Move, open: readonly Lesson[]): StrategyLine | null {
  const { state, decision } = lesson;
  const bare = { ...lineOf(state, decision, move), repeats: true };
  const asked = open.filter((each) => branchFor(bare, each) >= 0);
  const misplaced = asked.filter((each) => !each.keeps(branchFor(bare, each))).map((each) => each.state);
  const needy = asked.filter((each) => each.keeps(branchFor(bare, each)) && !each.keeps(0)).map((each) => each.state);
  for (const wanted of [[state, ...needy], [state]]) {
    const tests = distinguish(wanted, misplaced);
    if (tests !== null) return { ...bare, tests, wanted, misplaced };
  }
  return null;
}

/** An earlier order takes its lessons from the later ones, as a better way to flee does from a worse. */
function ordersFor(lessons: readonly Lesson[]): StrategyLine[] | null {
  const lines: StrategyLine[] = [];
  const next = (open: readonly Lesson[]): StrategyLine | null => {
    // A default is written out only where it stands in the way of another order.
    for (const lesson of open.toSorted((one, other) => Number(one.keeps(0)) - Number(other.keeps(0))))
      for (const [branch, move] of lesson.moves.entries()) {
        const line = lesson.keeps(branch) && orderFor(lesson, move, open);
        if (line) return line;
      }
    return null;
  };
  for (let open = lessons; open.some(({ keeps }) => !keeps(0));) {
    const line = next(open);
    if (line === null) return null;
    lines.push(line);
    open = open.filter((lesson) => !answers(line, lesson));
  }
  return lines;
}

/** The root must be proved to reach its floor. Null where no test tells two decisions apart, or time runs out. */
export function standingOrders(graph: Graph, root: PuzzlePosition): StrategyLine[] | null {
  const [replay, search, listed] = [new Replay(graph, root), new Search(graph.budget), new ListedMoves()];
  const lessonAt = (visit: Visit): Lesson | null => {
    const { position, moment } = visit;
    const decision = position.mover === 'solver' ? pendingDecision(moment.state) : null;
    if (decision === null) return null;
    const [{ state }, need] = [moment, position.low];
    const branchOf = (move: Move): number => {
      if (!fits(state, decision, move) || !isLegal(state, decision, move)) return -1;
      const spelt = replay.branchOf(visit, move) >= 0 ? move : listed.spelling(state, decision, move);
      return spelt === null ? 0 : replay.branchOf(visit, spelt);
    };
    const keeps = (branch: number): boolean => search.reaches(position.after(branch), need) === true;
    return { state, decision, moves: replay.moves(visit), branchOf: remembered(branchOf), keeps: remembered(keeps) };
  };
  const lessons: Lesson[] = [];
  for (let lines: StrategyLine[] | null = []; lines !== null; lines = ordersFor(lessons)) {
    const learnt = lessons.length;
    const visits = new Set([replay.first.visit]);
    for (const visit of visits) {
      graph.budget.spend(POSITIONS_A_STEP);
      const lesson = lessonAt(visit);
      const line = lesson && lines.find((each) => answers(each, lesson));
      const taken = lesson && line ? branchFor(line, lesson) : 0;
      if (lesson && !lesson.keeps(taken)) lessons.push(lesson);
      else
        for (const branch of lesson ? [taken] : branchesOf(visit.position))
          if (compare(visit.position.after(branch).low, NEVER) > 0) visits.add(replay.step(visit, branch).visit);
      if (graph.budget.isSpent || lessons.length > MOST_LESSONS) return null;
    }
    if (lessons.length === learnt) return lines;
  }
  return null;
}
