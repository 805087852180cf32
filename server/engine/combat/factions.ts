/** The sides in a place form two factions (C2). */
import type { Place } from '../model/board.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import type { Game } from '../model/game.ts';
import type { MoveOf } from '../model/moves.ts';
import { rankOf } from '../model/players.ts';
import type { Side, State } from '../model/state.ts';
import { battleOf, ownerOf, rankOfFaction, sidesAt, unitsOf } from './sides.ts';

function smallerFaction(state: State): number {
  const { place, factions } = battleOf(state);
  const [first, second] = factions;
  const lead = unitsOf(state, place, first).length - unitsOf(state, place, second).length;
  return (lead || rankOfFaction(state, first) - rankOfFaction(state, second)) <= 0 ? 0 : 1;
}

function enlist(state: State, side: Side, index: number): void {
  const battle = battleOf(state);
  const [first, second] = battle.factions;
  state.battle = { ...battle, factions: index === 0 ? [[...first, side], second] : [first, [...second, side]] };
}

function bySeat(one: Side | undefined, other: Side | undefined): number {
  return ownerOf(one ?? 0) - ownerOf(other ?? 0);
}

function chooseSides(game: Game, sides: readonly Side[]): void {
  const { state } = game;
  const [side, waiting] = [sides[0], sides.slice(1)];
  if (typeof side === 'number') return ask(game, { kind: 'side', seat: side, waiting });
  if (side !== undefined) {
    enlist(state, side, smallerFaction(state));
    return chooseSides(game, waiting);
  }
  const battle = battleOf(state);
  const [first = [], second = []] = battle.factions.map((faction) => faction.toSorted(bySeat));
  state.battle = { ...battle, factions: bySeat(first[0], second[0]) <= 0 ? [first, second] : [second, first] };
}

export function formFactions(game: Game, place: Place): void {
  const { state } = game;
  const sides = sidesAt(state, place);
  if (sides.length === 2 && typeof sides[0] === 'number') {
    state.battle = { place, factions: [sides.slice(0, 1), sides.slice(1)], champions: [], fought: false };
    return;
  }
  const byRank = sides.sort((one, other) => rankOf(state, ownerOf(one)) - rankOf(state, ownerOf(other)));
  const size = (side: Side): number => unitsOf(state, place, [side]).length;
  const leaders = byRank.toSorted((one, other) => size(other) - size(one)).slice(0, 2);
  state.battle = { place, factions: [leaders.slice(0, 1), leaders.slice(1)], champions: [], fought: false };
  const others = byRank.filter((side) => !leaders.includes(side));
  chooseSides(game, others);
}

function namedFaction(state: State, { owner, faction }: MoveOf<'side'>): number {
  if (faction !== null) return faction - 1;
  return battleOf(state).factions.findIndex((sides) => sides.some((side) => ownerOf(side) === owner));
}

/** By the owner of its leading side, unless independents lead both. */
function sideMove(state: State, index: number): MoveOf<'side'> {
  const byOwner = { verb: 'side', owner: ownerOf(battleOf(state).factions[index]?.[0] ?? 0), faction: null } as const;
  return namedFaction(state, byOwner) === index ? byOwner : { verb: 'side', owner: null, faction: index + 1 };
}

export const sideRule: DecisionRule<'side', 'side'> = {
  verbs: ['side'],
  compels: true,
  fallback: (state) => sideMove(state, smallerFaction(state)),
  candidates: (state) => [sideMove(state, 0), sideMove(state, 1)],
  check(state, _, move, refusals) {
    if (namedFaction(state, move) < 0) refusals.push({ rule: 'C2', reason: 'no such faction' });
  },
  apply(game, { seat, waiting }, move) {
    enlist(game.state, seat, namedFaction(game.state, move));
    chooseSides(game, waiting);
  },
};
