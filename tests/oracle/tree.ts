/** The whole tree of play: every face of every die, every pick and every move. Only literally equal states are merged. */
import { finished, noted, NOTHING_UNFINISHED, type Unfinished } from './deeds.ts';
import {
  createState,
  defaultMove,
  inNextPhase,
  isBetweenPhases,
  openBlock,
  optionsOf,
  pendingDecision,
  scriptedAnswer,
  stepped,
} from './engine.ts';
import { Literal } from './literal.ts';
import { everyMove } from './moves.ts';

type Role = 'solver' | 'opponent' | 'script' | 'default';

export interface Course {
  setup;
  start: string;
  /** The phases that have a script, in order. */
  blocks: readonly { phase: string; lines: readonly unknown[] }[];
  roleOf(seat: number): Role;
  /** The seat whose moves are counted, if any. */
  solver: number | null;
  hasEnded(state, blocksPlayed: number): boolean;
}

interface Spot {
  state;
  open: Unfinished;
  /** Only where the solver follows a script: its moves so far. */
  made: string[];
  blocksPlayed: number;
  cursor;
  /** The targets of a script's line that have yet to be given. */
  aims: unknown[];
}

export interface Node {
  mover: 'solver' | 'opponent' | 'chance' | 'nobody';
  edges: { to: number; chance: number; made: string[] }[];
  state;
}

export interface Tree {
  nodes: Node[];
  /** The most times that a scripted solver makes each move. */
  counts: Map<string, number>;
  /** A default answer took the first of several options. */
  leansOnOrder: boolean;
}

const TAKES_FIRST = new Set(['choose', 'aim', 'reorder']);

/** Runs `play` once for each way that its questions can be answered. */
function everyOutcome(play): [state: unknown, chance: number][] {
  const [outcomes, waiting] = [[], [[]]];
  for (const path of waiting) {
    let [asked, chance] = [0, 1];
    const state = play((values) => {
      if (asked === path.length) {
        for (let other = 1; other < values.length; other++) waiting.push([...path, other]);
        path.push(0);
      }
      chance /= values.length;
      return values[path[asked++]];
    });
    outcomes.push([state, chance]);
  }
  return outcomes;
}

/** Steps that ask nothing need no node of their own. `most` keeps an endless run of them in bounds. */
function untilChanceOrChoice(start, oneOf, most: number) {
  let [state, hasAsked] = [start, false];
  const ask = (values) => ((hasAsked = true), oneOf(values));
  for (let steps = 0; steps < most && !hasAsked && !isBetweenPhases(state) && !pendingDecision(state); steps++)
    state = stepped(state, ask);
  return state;
}

/** Null if there are more than `most` nodes. */
export function treeOf(course: Course, most: number): Tree | null {
  const literal = new Literal();
  const tree: Tree = { nodes: [], counts: new Map(), leansOnOrder: false };
  const [numbers, spots] = [new Map<string, number>(), [] as Spot[]];
  const isTallied = course.solver !== null && course.roleOf(course.solver) === 'script';

  const linesOf = ({ state, blocksPlayed }) => {
    const block = course.blocks[blocksPlayed];
    return block?.phase === state.phase ? block.lines : [];
  };

  const edgeTo = (reached: Spot, chance = 1, completed: string[] = []): Node['edges'][number] => {
    const { state, blocksPlayed, cursor, aims } = reached;
    const [open, others] = finished(reached.open, isBetweenPhases(state) ? 'phase' : pendingDecision(state)?.kind);
    const made = [...completed, ...others];
    const spot = { ...reached, open, made: isTallied ? [...reached.made, ...made].sort() : reached.made };
    for (const name of isTallied ? made : [])
      tree.counts.set(name, Math.max(tree.counts.get(name) ?? 0, spot.made.filter((each) => each === name).length));
    const key = [
      literal.ofState(state),
      literal.of(open),
      spot.made,
      blocksPlayed,
      literal.of(cursor),
      literal.of(aims),
    ].join('|');
    if (!numbers.has(key)) numbers.set(key, spots.push(spot) - 1);
    return { to: numbers.get(key), chance, made };
  };

  const scripted = (spot: Spot, decision): [Spot, move: unknown] => {
    const { state, aims } = spot;
    if (aims.length > 0)
      return [
        { ...spot, aims: aims.slice(1) },
        { verb: 'choose', choice: aims[0] },
      ];
    const { cursor, move } = scriptedAnswer(linesOf(spot), spot.cursor, state, decision);
    if (move?.targets)
      return [
        { ...spot, cursor, aims: move.targets },
        { ...move, targets: [] },
      ];
    return [{ ...spot, cursor }, move];
  };

  const decide = (before: Spot, decision): Omit<Node, 'state'> => {
    const { state } = before;
    const role = course.roleOf(decision.seat);
    const [spot, written] = role === 'script' ? scripted(before, decision) : [before, null];
    const isFree = role === 'solver' || role === 'opponent';
    if (!isFree && !written && TAKES_FIRST.has(decision.kind))
      tree.leansOnOrder ||= optionsOf(state, decision).length > 1;
    const edges = (isFree ? everyMove(state, decision) : [written ?? defaultMove(state, decision)]).map((move) => {
      const [open, made] = decision.seat === course.solver ? noted(spot.open, state, decision, move) : [spot.open, []];
      return edgeTo({ ...spot, open, state: stepped(state, null, move) }, 1, made);
    });
    return { mover: isFree ? role : 'chance', edges };
  };

  const expand = (spot: Spot): Omit<Node, 'state'> => {
    const { state } = spot;
    if (isBetweenPhases(state)) {
      const blocksPlayed = spot.blocksPlayed + Number(course.blocks[spot.blocksPlayed]?.phase === state.phase);
      if (state.phase !== null && course.hasEnded(state, blocksPlayed)) return { mover: 'nobody', edges: [] };
      const next = { ...spot, state: inNextPhase(state, course.start), blocksPlayed };
      return { mover: 'chance', edges: [edgeTo({ ...next, cursor: openBlock(linesOf(next)) })] };
    }
    const decision = pendingDecision(state);
    if (decision !== null) return decide(spot, decision);
    const outcomes = everyOutcome((oneOf) => untilChanceOrChoice(state, oneOf, most));
    return { mover: 'chance', edges: outcomes.map(([next, chance]) => edgeTo({ ...spot, state: next }, chance)) };
  };

  edgeTo({
    state: createState(course.setup),
    open: NOTHING_UNFINISHED,
    made: [],
    blocksPlayed: 0,
    cursor: null,
    aims: [],
  });
  for (const spot of spots) {
    if (spots.length > most) return null;
    tree.nodes.push({ ...expand(spot), state: spot.state });
  }
  return tree;
}

export function scenarioCourse({ setup, statements }): Course {
  const blocks = statements.filter(({ kind }) => kind === 'phase');
  const hasEnded = (_, played) => played === blocks.length;
  return { setup, start: blocks[0].phase, blocks, roleOf: () => 'script', solver: null, hasEnded };
}

/** The solver follows the puzzle's solution if it has one, and is free otherwise. */
export function puzzleCourse({ setup, start, stop, solver, opponents, solution }): Course {
  const [own, others]: Role[] = [solution ? 'script' : 'solver', opponents === 'default' ? 'default' : 'opponent'];
  const hasEnded = ({ phase, turn, winner }) =>
    winner !== null ||
    (stop.after === 'phase' ? phase === stop.phase : phase === 'end' && turn === setup.turn + stop.turns - 1);
  return {
    setup,
    start,
    blocks: solution?.phases ?? [],
    roleOf: (seat) => (seat === solver ? own : others),
    solver,
    hasEnded,
  };
}
