/**
 * Plain exhaustive search, to check the solver by. It shares only the engine with it: every step is a node, every die
 * is rolled alone, nothing is pruned, and chances are doubles that rise to the least fixed point.
 */
import { eachOutcome } from '../../../server/analysis/explore/branching.ts';
import { openBlock, scriptedAnswer, type Cursor } from '../../../server/analysis/scenario/cursor.ts';
import type { BlockLine, Puzzle } from '../../../server/compiler/scripts/model.ts';
import { Keyer } from '../../../server/engine/key.ts';
import { defaultMove, legalMoves, sameMove } from '../../../server/engine/legality.ts';
import { pendingDecision } from '../../../server/engine/model/decisions.ts';
import { newGame } from '../../../server/engine/model/game.ts';
import type { Move } from '../../../server/engine/model/moves.ts';
import { copyState, type State } from '../../../server/engine/model/state.ts';
import { answer, runStep } from '../../../server/engine/run.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { beginPhase, nextPhase } from '../../../server/engine/turn.ts';
import { writeBareMove } from '../../../server/render/play/moves.ts';

interface Spot {
  state: State;
  /** The places of the solver's last march, once for each legion in it. It is counted when no more can be added. */
  marches: string[][];
  /** Only where the solver follows its script: the moves so far, and how far the script has been used. */
  made: string[];
  phases: number;
  cursor: Cursor | null;
}

interface Node {
  mover: 'solver' | 'opponent' | 'chance' | 'won' | 'lost';
  edges: { to: number; chance: number; made: string[] }[];
}

export interface Tree {
  nodes: Node[];
  /** The most times that the script makes each move. */
  counts: Map<string, number>;
}

function nameOf(state: State, move: Move): string {
  const blank = { bribe: 0, cards: [], squads: [], via: [], playing: null, souls: 1 };
  return writeBareMove(state.table, { ...move, ...blank } as Move);
}

function hasEnded({ stop, setup }: Puzzle, { phase, turn, winner }: State): boolean {
  if (phase === null) return false;
  return (
    winner !== null ||
    (stop.after === 'phase' ? phase === stop.phase : phase === 'end' && turn === setup.turn + stop.turns - 1)
  );
}

function marchNames({ marches }: Spot): string[] {
  return marches.map((places) => `march ${places[0]} ${places.at(-1)}`);
}

function counted(spot: Spot, move: Move): [marches: string[][], made: string[]] {
  const route = 'route' in move ? move.route.map(({ to }) => String(to.index)) : [];
  if (move.verb === 'continue') return [spot.marches.map(([from]) => [from, route.at(-1)]), []];
  if (move.verb !== 'march') return [spot.marches, [nameOf(spot.state, move)]];
  return [Array.from({ length: move.squad.count }, () => [String(move.from.index), route.at(-1)]), marchNames(spot)];
}

/** Null if there are more than `most` nodes. With `isScripted`, the solver follows the written solution. */
export function exhaust(puzzle: Puzzle, isScripted: boolean, most: number): Tree | null {
  const keyer = new Keyer();
  const [numbers, spots, counts] = [new Map<string, number>(), [] as Spot[], new Map<string, number>()];
  const edge = (from: Spot, change: Partial<Spot>, chance = 1, made: string[] = []): Node['edges'][number] => {
    const spot = { ...from, ...change, made: isScripted ? [...from.made, ...made].sort() : [] };
    for (const name of made)
      counts.set(name, Math.max(counts.get(name) ?? 0, spot.made.filter((each) => each === name).length));
    const key = keyer.key(spot.state, JSON.stringify({ ...spot, state: null }));
    if (!numbers.has(key)) numbers.set(key, spots.push(spot) - 1);
    return { to: numbers.get(key), chance, made };
  };
  const linesOf = ({ state, phases }: Spot): readonly BlockLine[] => {
    const statement = puzzle.solution?.phases[phases];
    return isScripted && statement?.phase === state.phase ? statement.lines : [];
  };
  const played = (state: State, chance, move?: Move): State => {
    const game = newGame(copyState(state), {
      die: (grain) => chance.die(grain),
      pick: (count, name) => chance.pick(count, name, false),
      explorer: { takesBatches: () => false, weigh: (weights) => chance.weigh(weights) },
      decide: defaultMove,
      hearsIdle: true,
    });
    if (move) answer(game, move);
    else runStep(game);
    return game.state;
  };
  const expand = (spot: Spot): Node => {
    const { state } = spot;
    if (state.agenda.length === 0) {
      if (spot.marches.length > 0)
        return { mover: 'chance', edges: [edge(spot, { marches: [] }, 1, marchNames(spot))] };
      if (hasEnded(puzzle, state)) return { mover: puzzle.goal.holds(state) ? 'won' : 'lost', edges: [] };
      const phases = spot.phases + Number(isScripted && puzzle.solution?.phases[spot.phases]?.phase === state.phase);
      const next = copyState(state);
      beginPhase(next, state.phase === null ? puzzle.start : nextPhase(state));
      const cursor = openBlock(linesOf({ ...spot, state: next, phases }));
      return { mover: 'chance', edges: [edge(spot, { state: next, phases, cursor })] };
    }
    const decision = pendingDecision(state);
    if (decision === null) {
      const { outcomes, total } = eachOutcome((chance) => played(state, chance));
      const edges = outcomes.map(({ result, weight }) => edge(spot, { state: result }, Number(weight) / Number(total)));
      return { mover: 'chance', edges };
    }
    const fallback = defaultMove(state, decision);
    if (decision.seat !== puzzle.solver) {
      const moves = puzzle.opponents === 'default' ? [fallback] : legalMoves(state, decision);
      return { mover: 'opponent', edges: moves.map((move) => edge(spot, { state: played(state, null, move) })) };
    }
    const { cursor, move: written } = scriptedAnswer(linesOf(spot), spot.cursor, state, decision);
    const edges = (isScripted ? [written ?? fallback] : legalMoves(state, decision)).map((move) => {
      const [marches, made] = sameMove(move, fallback) ? [spot.marches, []] : counted(spot, move);
      return edge(spot, { state: played(state, null, move), marches, cursor }, 1, made);
    });
    return { mover: 'solver', edges };
  };
  edge({ state: createState(puzzle.setup), marches: [], made: [], phases: 0, cursor: null }, {});
  const nodes: Node[] = [];
  for (const spot of spots) if (nodes.push(expand(spot)) > most) return null;
  return { nodes, counts };
}

/** The chance of the goal, where the solver may make the named move only so often. */
export function valueOf({ nodes }: Tree, rationed: string = '', times: number = 0): number {
  const values = Array.from({ length: times + 1 }, () => new Float64Array(nodes.length));
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (const [left, layer] of values.entries()) {
      for (let at = nodes.length - 1; at >= 0; at--) {
        const { mover, edges } = nodes[at];
        let value = Number(mover === 'won' || mover === 'opponent');
        for (const { to, chance, made } of edges) {
          const worth = values[left - made.filter((name) => name === rationed).length]?.[to] ?? 0;
          value = mover === 'chance' ? value + chance * worth : Math[mover === 'solver' ? 'max' : 'min'](value, worth);
        }
        change = Math.max(change, value - layer[at]);
        layer[at] = value;
      }
    }
  }
  return values[times][0];
}
