/** What makes a search large: the parts of a position by the moves that they add, and which to cut to have it decided. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import {
  candidateMoves,
  daemonOf,
  daemonStat,
  isQuery,
  type Decision,
  type Setup,
  type State,
} from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import type { Budget } from './budget.ts';
import type { Part } from './idle.ts';
import { compare, isExact, NEVER, type Bounds } from './position.ts';
import { Field, type Lines } from './scout/field.ts';
import { Solver } from './solver.ts';
import { blocksOf } from './strategy/lines.ts';

export interface Bulk {
  /** The largest first. A piece stands for its whole stack. */
  readonly parts: readonly Part[];
  /** Each of these is enough to cut, and gives this `best`. */
  readonly cuts: readonly { readonly parts: readonly Part[]; readonly best: Bounds }[];
}

const MOST_SHOWN: number = 5;
const SINGLE_TRIES: number = 4;
const TRIES: number = 8;
/** How many ways a march goes on, for each first step. */
const ROUTES: number = 3;

function without(puzzle: Puzzle, parts: readonly Part[]): Puzzle {
  const { pieces, daemons, track, players } = puzzle.setup;
  const isCut = (kind: Part['kind'], test: (part: Part) => boolean): boolean =>
    parts.some((part) => part.kind === kind && test(part));
  const isGone = (def: unknown): boolean => isCut('daemon', (part) => 'daemon' in part && part.daemon === def);
  const setup: Setup = {
    ...puzzle.setup,
    pieces: pieces.filter((piece) => !isCut('piece', (part) => 'piece' in part && part.piece === piece)),
    daemons: daemons.filter(({ def }) => !isGone(def)),
    track: track.filter((def) => !isGone(def)),
    players: players.map((player, seat) => ({
      ...player,
      hand: player.hand.filter(
        (card) => !isCut('card', (part) => part.kind === 'card' && part.seat === seat && part.card === card),
      ),
    })),
  };
  return { ...puzzle, setup, solution: null };
}

/** Those that the plan does not use, and that do not stand where the goal is decided. */
function partsOf(field: Field, plan: Lines): Part[] {
  const { pieces, daemons, players } = field.puzzle.setup;
  const used = new Set<unknown>(field.stakes(field.start, false));
  for (const { decision, move } of plan) {
    used.add(daemonOf(decision, move));
    if ('card' in move) used.add(move.card);
    if (move.verb === 'march') used.add(move.from);
    if ('bribe' in move && isQuery(move.target)) used.add(move.target.place);
  }
  const isHandling = (piece: (typeof pieces)[number]): boolean =>
    piece.kind === 'legion' &&
    pieces.some(({ kind, owner, place }) => kind === 'hellhound' && owner === piece.owner && place === piece.place);
  return [
    ...pieces.flatMap((piece): Part[] =>
      used.has(piece.place) || isHandling(piece) ? [] : [{ kind: 'piece', piece, isStack: true }],
    ),
    ...daemons.flatMap(({ def, owner, eliminated }): Part[] =>
      used.has(def) || eliminated ? [] : [{ kind: 'daemon', seat: owner, daemon: def }],
    ),
    ...players.flatMap(({ hand }, seat) =>
      [...new Set(hand)].flatMap((card): Part[] => (used.has(card) ? [] : [{ kind: 'card', seat, card }])),
    ),
  ];
}

function logOfChoices(state: State, decision: Decision): number {
  const moves = candidateMoves(state, decision);
  const starts = moves.filter(({ verb }) => verb === 'march').length;
  const own = state.pieces.filter(({ owner }) => owner === decision.seat).length;
  const marches = decision.kind === 'action' ? Math.min(own, daemonStat(state, decision.daemon, 'skulls')) : 0;
  return Math.log(1 + moves.length - starts + (starts > 0 ? (ROUTES * starts) ** marches : 0));
}

/** A rough logarithm of the number of ways to play, along one game in which nobody does anything. */
function sizeOf(puzzle: Puzzle): number {
  const isFree = ({ seat }: Decision): boolean => seat === puzzle.solver || puzzle.opponents === 'best';
  const openings = unlessFaulty(() => new Field(puzzle, () => undefined).openings([], 0)) ?? [];
  return openings.reduce((sum, { state, decision }) => sum + (isFree(decision) ? logOfChoices(state, decision) : 0), 0);
}

/** `positions` is for all its tries together. */
export function findBulk(puzzle: Puzzle, plan: Lines, budget: Budget, positions: number): Bulk {
  const whole = sizeOf(puzzle);
  const parts = partsOf(new Field(puzzle, () => undefined), plan)
    .map((part) => (budget.report(), { part, size: sizeOf(without(puzzle, [part])) }))
    .filter(({ size }) => size < whole)
    .sort((one, other) => one.size - other.size)
    .map(({ part }) => part);
  const cutOf = (cut: readonly Part[]): Bulk['cuts'] =>
    budget.aside(positions / TRIES, () => {
      const best = unlessFaulty(() => {
        const solver = new Solver(without(puzzle, cut), budget);
        const trial = budget.within(positions / TRIES / 2, () => solver.try(blocksOf(plan, puzzle)));
        return solver.best(trial.chance.low);
      });
      return best && isExact(best) && compare(best.low, NEVER) > 0 ? [{ parts: cut, best }] : [];
    });
  const cuts = parts.slice(0, SINGLE_TRIES).flatMap((part) => cutOf([part]));
  for (
    let [count, tries] = [2, SINGLE_TRIES];
    cuts.length === 0 && count < 2 * parts.length && tries < TRIES;
    count *= 2, tries++
  )
    cuts.push(...cutOf(parts.slice(0, count)));
  // Of a few that are enough together, some may not be needed.
  for (const part of cuts.length === 1 && (cuts[0]?.parts.length ?? 0) <= MOST_SHOWN
    ? parts.slice(0, SINGLE_TRIES).toReversed()
    : []) {
    const fewer = cuts[0]?.parts.filter((each) => each !== part) ?? [];
    if (fewer.length > 1 && fewer.length < (cuts[0]?.parts.length ?? 0))
      cuts.splice(0, 1, ...[...cutOf(fewer), ...cuts].slice(0, 1));
  }
  return { parts: parts.slice(0, MOST_SHOWN), cuts };
}
