/** Where battles are, in what order (C1), and who is in the one under way. */
import type { Place } from '../model/board.ts';
import { firstIndexAt, isOnSide, isUnit, piecesAt, sideOf } from '../model/pieces.ts';
import { findDaemon, rankOf } from '../model/players.ts';
import type { Battle, Daemon, Side, State } from '../model/state.ts';
import { NEUTRAL, type Owner, type Piece, type Seat } from '../model/values.ts';
import { daemonStat, isProtected } from '../stats.ts';

export function ownerOf(side: Side): Owner {
  return typeof side === 'number' ? side : NEUTRAL;
}

export function battleOf({ battle }: State): Battle {
  if (battle === null) throw new RangeError('No battle is under way');
  return battle;
}

/** The sides that have units in a place, players by seat and then independents. */
export function sidesAt(state: State, place: Place): Side[] {
  const sides: Side[] = [];
  for (const piece of piecesAt(state, place)) {
    if (!isUnit(piece) || isInFaction(piece, sides)) continue;
    // Only a wild hellhound's side lives and dies with one piece.
    sides.push(piece.owner === NEUTRAL && piece.kind !== 'hellhound' ? { ...piece, id: 0 } : sideOf(piece));
  }
  return sides;
}

export function isInFaction(piece: Piece, faction: readonly Side[]): boolean {
  for (const side of faction) if (isOnSide(piece, side)) return true;
  return false;
}

export function unitsOf(state: State, place: Place, faction: readonly Side[]): Piece[] {
  return piecesAt(state, place).filter((piece) => isUnit(piece) && isInFaction(piece, faction));
}

/** G4: the rank of a faction's best player. */
export function rankOfFaction(state: State, faction: readonly Side[]): number {
  let best = Infinity;
  for (const side of faction) best = Math.min(best, rankOf(state, ownerOf(side)));
  return best;
}

/** A card that protects a place from battle makes a truce there. */
function hasBattle(state: State, place: Place): boolean {
  return sidesAt(state, place).length > 1 && !isProtected(state, place, 'battle');
}

/** In the order that they are fought. */
export function battlePlaces(state: State): Place[] {
  const places: Place[] = [];
  let before: Piece | undefined;
  for (const piece of state.pieces) {
    const meets = before?.place === piece.place && (before.owner !== piece.owner || piece.owner === NEUTRAL);
    if (meets && places.at(-1) !== piece.place && hasBattle(state, piece.place)) places.push(piece.place);
    before = piece;
  }
  if (places.length < 2) return places;
  const battles = places.map((place) => {
    const sides = sidesAt(state, place);
    const betweenPlayers = Number(typeof sides[1] === 'number');
    return { place, betweenPlayers, units: unitsOf(state, place, sides).length, rank: rankOfFaction(state, sides) };
  });
  battles.sort(
    (one, other) => other.betweenPlayers - one.betweenPlayers || other.units - one.units || one.rank - other.rank,
  );
  return battles.map(({ place }) => place);
}

export function hasUnits(state: State, place: Place, faction: readonly Side[]): boolean {
  for (let at = firstIndexAt(state, place.index); ; at++) {
    const piece = state.pieces[at];
    if (piece?.place !== place) return false;
    if (isUnit(piece) && isInFaction(piece, faction)) return true;
  }
}

export function isContested(state: State): boolean {
  const { place, factions } = battleOf(state);
  return hasUnits(state, place, factions[0]) && hasUnits(state, place, factions[1]);
}

export function factionAt(state: State, index: number): readonly Side[] {
  return battleOf(state).factions[index] ?? [];
}

/** In rank order. */
export function seatsIn(state: State, faction: readonly Side[]): Seat[] {
  return state.rankOrder.filter((seat) => faction.includes(seat));
}

/** A faction's daemons, while they are able and in Hell. */
export function daemonsWith(state: State, faction: readonly Side[]): Daemon[] {
  const daemons: Daemon[] = [];
  for (const champion of battleOf(state).champions) {
    const daemon = findDaemon(state, champion.daemon);
    if (daemon !== null && faction.includes(daemon.owner) && !daemon.incapacitated && !daemon.onEarth)
      daemons.push(daemon);
  }
  return daemons;
}

/** The Skulls of a faction's best daemon, or null if it has none. */
export function skullsOf(state: State, faction: readonly Side[]): number | null {
  if (battleOf(state).champions.length === 0) return null;
  const skulls = daemonsWith(state, faction).map(({ def }) => daemonStat(state, def, 'skulls'));
  return skulls.length === 0 ? null : Math.max(...skulls);
}

/** The index of the faction with more Skulls (C5, C10). */
export function mightierFaction(state: State): number {
  const [first, second] = battleOf(state).factions;
  const lead = (skullsOf(state, first) ?? -1) - (skullsOf(state, second) ?? -1);
  return (lead || rankOfFaction(state, second) - rankOfFaction(state, first)) >= 0 ? 0 : 1;
}
