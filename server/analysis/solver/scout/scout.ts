/** Looks for a good plan, and for a strong defence against a plan. Nothing that it finds is proved to be the best. */
import {
  controllerOf,
  daemonOf,
  sameMove,
  defaultMove,
  type Decision,
  type Move,
  type State,
} from '../../../engine/index.ts';
import { createBot } from '../../bots/bots.ts';
import { bestBy } from '../../bots/plans.ts';
import { firstStage, lastStage, phaseAt, type Stage } from '../course.ts';
import type { Side } from '../plan.ts';
import { lineOf } from '../strategy/lines.ts';
import type { Merge } from '../strategy/tidy.ts';
import { climb } from './climb.ts';
import type { Field, Lines } from './field.ts';
import { polish } from './polish.ts';

/** In the engine's steps, which are counted and never timed, so that a file gives one answer on any machine. */
const EFFORT = { plan: 500_000, defence: 250_000, polish: 150_000 } as const;
const MOST_PLANS: number = 3;
/** Of the expert's own play. Cards that can be cast again and again would have it go on, and trimming is quadratic. */
const MOST_LINES: number = 60;
const SLIGHT: number = 1e-4;
const GAMES: number = 100;
/** Other luck than the lines were chosen by. */
const OTHER_SEEDS: number = 1_000;

export interface Match {
  readonly plan: Lines;
  readonly defence: Lines;
  /** Of `GAMES`. */
  readonly wins: number;
}

function stagesOf({ puzzle }: Field, ...phases: readonly string[]): Stage[] {
  const first = firstStage(puzzle);
  return Array.from({ length: lastStage(puzzle) - first + 1 }, (_, at) => first + at).filter((stage) =>
    phases.includes(phaseAt(stage)),
  );
}

/** What the expert does for one side in one game, against the other's lines. */
function expertsLines(field: Field, side: Side, given: Lines, merge: Merge): Lines {
  const bot = createBot('master', 1);
  const lines: ReturnType<typeof lineOf>[] = [];
  const onOpen = (state: State, decision: Decision): Move | undefined => {
    if ((decision.seat === field.puzzle.solver) !== (side === 'solver') || decision.kind === 'target') return undefined;
    const move = lines.length < MOST_LINES ? bot(state, decision) : defaultMove(state, decision);
    if (sameMove(move, defaultMove(state, decision))) return move;
    const [earlier, line] = [lines.at(-1), lineOf(state, decision, move)];
    const [merged, apart] = earlier?.stage === line.stage ? merge([earlier, line]) : [];
    if (earlier && merged && !apart) lines[lines.length - 1] = { ...earlier, move: merged.move };
    else lines.push(line);
    return move;
  };
  field.play(field.blocksOf(given), 0, { onOpen });
  return lines;
}

/** A petition for each section at stake, which no single line would show to be worth it. */
function petitions(field: Field, stage: Stage): Lines {
  const { start, puzzle } = field;
  const decision: Decision = { kind: 'petition', seat: puzzle.solver };
  return field
    .stakes(start, false)
    .filter((section) => section.circle !== null && controllerOf(start, section) !== puzzle.solver)
    .map((section) => ({ ...lineOf(start, decision, { verb: 'petition', section }), stage }));
}

/** Without the lines that make no game go better. A legion more in a battle may show only in the promise. */
function trimmed(field: Field, side: Side, given: Lines, all: Lines, games: number = GAMES / 2): Lines {
  const sign = side === 'solver' ? 1 : -1;
  const winsOf = (lines: Lines): number => sign * field.wins([...given, ...lines], games);
  const promiseOf = (lines: Lines, stage: Stage): number =>
    field.promiseAfter([...given, ...lines], stage, field.start);
  let [lines, wins] = [all, winsOf(all)];
  for (const line of all.toReversed()) {
    // A battle that is won needs no petition, but a live defender may flee from it.
    if (line.move.verb === 'petition' && side === 'solver' && field.puzzle.opponents === 'best') continue;
    const fewer = lines.filter((each) => each !== line);
    const isMissed = side === 'solver' && promiseOf(fewer, line.stage) < promiseOf(lines, line.stage) * (1 - SLIGHT);
    const without = isMissed || (side === 'solver' && wins === 0) ? -Infinity : winsOf(fewer);
    if (without >= wins) [lines, wins] = [fewer, without];
  }
  return lines;
}

/** A few plans against opponents who do nothing, the best first. */
export function plansFor(field: Field, merge: Merge, allows: (lines: Lines) => boolean = () => true): Lines[] {
  const stages = stagesOf(field, 'summoning', 'action');
  const asking = stagesOf(field, 'petition')
    .flatMap((stage) => petitions(field, stage))
    .filter((line) => allows([line]));
  let plans: Lines[] = [asking];
  for (const stage of stages) {
    const [given = []] = plans;
    const steps = EFFORT.plan / stages.length;
    const allowed = (lines: Lines): boolean => allows([...given, ...lines]);
    plans = climb({ field, side: 'solver', given, stage, width: 2, steps, allows: allowed }).map((lines) => [
      ...lines,
      ...given,
    ]);
  }
  const verbsOf = (lines: Lines): string => [...new Set(lines.map(({ move }) => move.verb))].sort().join();
  const unlike = plans.filter((plan, at) => plans.findIndex((other) => verbsOf(other) === verbsOf(plan)) === at);
  const found: { plan: Lines; wins: number }[] = [];
  for (const rough of [...unlike.slice(0, MOST_PLANS), null]) {
    const lines = rough ?? expertsLines(field, 'solver', [], merge);
    if (!allows(lines)) continue;
    const plan = trimmed(
      field,
      'solver',
      [],
      polish({ field, side: 'solver', given: [], steps: EFFORT.polish, allows }, lines),
    );
    found.push({ plan, wins: field.wins(plan, 2 * GAMES, OTHER_SEEDS) });
    if (found.at(-1)?.wins === 2 * GAMES && field.puzzle.opponents === 'default') break;
  }
  return found.sort((one, other) => other.wins - one.wins).map(({ plan }) => plan);
}

/** One side's lines, with those that gain against the other's in each Action Phase. */
function extended(field: Field, side: Side, own: Lines, others: Lines): Lines {
  const stages = stagesOf(field, 'action');
  const steps = EFFORT.defence / stages.length;
  return stages.reduce((lines, stage) => {
    const given = side === 'solver' ? [...lines, ...others] : [...others, ...lines];
    return [...lines, ...(climb({ field, side, given, stage, width: 1, steps })[0] ?? [])];
  }, own);
}

/** The defence, with its last try at influence made again by each later defender who has nothing to do. */
function redoubled(field: Field, plan: Lines, defence: Lines): Lines {
  const last = defence.findLast(({ move }) => 'bribe' in move);
  if (last === undefined || !('bribe' in last.move)) return defence;
  const move = { ...last.move, bribe: 0 };
  const idle = field.start.track.filter(
    ({ def, owner }) =>
      owner !== field.puzzle.solver && !defence.some((line) => daemonOf(line.decision, line.move) === def),
  );
  const winsOf = (lines: Lines): number => field.wins([...plan, ...lines], 4 * GAMES);
  let [lines, wins] = [defence, idle.length > 0 ? winsOf(defence) : 0];
  for (const { def, owner } of idle) {
    const longer = [...lines, { ...last, decision: { kind: 'action', seat: owner, daemon: def } as const, move }];
    const fewer = winsOf(longer);
    if (fewer < wins) [lines, wins] = [longer, fewer];
  }
  return lines;
}

/** It may build on an `earlier` defence, which the plan is an answer to. */
export function defenceAgainst(field: Field, plan: Lines, merge: Merge, earlier: Lines = []): Match {
  const rated = (defence: Lines): Match => ({
    plan,
    defence,
    wins: field.wins([...plan, ...defence], GAMES, OTHER_SEEDS),
  });
  if (field.puzzle.opponents === 'default') return rated([]);
  const finished = (lines: Lines): Match =>
    rated(polish({ field, side: 'opponents', given: plan, steps: EFFORT.polish }, lines));
  const first = finished(extended(field, 'opponents', [], plan));
  const all = [first];
  if (first.wins > 0) all.push(finished(expertsLines(field, 'opponents', plan, merge)));
  if (first.wins > 0 && earlier.length > 0) all.push(finished(extended(field, 'opponents', earlier, plan)));
  const { defence } = bestBy(all, ({ wins }) => -wins) ?? first;
  // What is added to a defence that mostly works already shows in few games.
  if (earlier.length === 0) return rated(trimmed(field, 'opponents', plan, defence));
  return rated(redoubled(field, plan, trimmed(field, 'opponents', plan, defence, 4 * GAMES)));
}

/** The plan, with lines for where this defence spoils it. */
export function mended(field: Field, { plan, defence }: Match): Lines {
  const lines = extended(field, 'solver', plan, defence);
  return polish({ field, side: 'solver', given: defence, steps: EFFORT.polish }, lines);
}
