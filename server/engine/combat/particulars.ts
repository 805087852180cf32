/** A battle's round, attacker and defender. A game keeps track of them only as far as its cards can ask. */
import type { Place } from '../model/board.ts';
import { cardZones } from '../model/card-zones.ts';
import { isUnit, piecesAt } from '../model/pieces.ts';
import { controllerOf } from '../model/players.ts';
import type { Curiosity, LastingDef } from '../model/program.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { battleOf, seatsIn } from './sides.ts';

export const INCURIOUS: Curiosity = { rounds: 0, sides: false };

export function jointCuriosity(all: readonly (Curiosity | undefined)[]): Curiosity {
  const rounds = all.reduce((most, each) => Math.max(most, each?.rounds ?? 0), 0);
  return { rounds, sides: all.some((each) => each?.sides) };
}

/** That of all the cards that are in this game, or that it can bring in. */
export function curiosityOf(state: State): Curiosity {
  const { daemonDeck: deck, eliminated, boxes, reserve, effects } = state;
  const daemons = [...deck.top, ...deck.bag, ...deck.bottom, ...deck.discards, ...eliminated.map(({ def }) => def)];
  const blocks: LastingDef[] = [
    ...effects.list.map(({ def }) => def),
    ...[...daemons, ...boxes.flat(), ...reserve, ...state.table.content.units].flatMap(({ skills }) => skills),
  ];
  const programs = cardZones(state).flatMap((zone) =>
    zone.map(({ def }) => (def.type === 'arcana' ? def.spell.effect : def.type === 'hell' ? def.event : def.lasting)),
  );
  return jointCuriosity([...blocks, ...programs].map(({ curiosity }) => curiosity?.()));
}

/** Whoever last brought a first unit to where others stand is the attacker there. Independents take that from all. */
export function noteInvasion(state: State, invaders: readonly Piece[], place: Place): void {
  const units = piecesAt(state, place).filter(isUnit);
  const standing = units.filter((unit) => !invaders.includes(unit));
  const invader = invaders.find((piece) => isUnit(piece) && standing.every(({ owner }) => owner !== piece.owner));
  if (invader === undefined || standing.length === 0) return;
  for (const [seat, player] of state.players.entries()) {
    const others = player.invasions.filter((each) => each !== place);
    player.invasions =
      seat === invader.owner ? [...others, place].sort((one, other) => one.index - other.index) : others;
  }
}

/** With no invader among them, the section's controller defends, or else the first player in rank order. */
function roles(state: State): { attacker: Seat | null; defender: Seat | null } {
  const { place, factions } = battleOf(state);
  const seats = seatsIn(state, factions.flat());
  const foesOf = (seat: Seat): Seat[] => seatsIn(state, factions.find((faction) => !faction.includes(seat)) ?? []);
  const holderAmong = (some: readonly Seat[]): Seat | null =>
    some.find((seat) => seat === controllerOf(state, place)) ?? some[0] ?? null;
  const invader = seats.find((seat) => state.players[seat]?.invasions.includes(place));
  if (invader !== undefined) return { attacker: invader, defender: holderAmong(foesOf(invader)) };
  const defender = holderAmong(seats);
  return { attacker: defender === null ? null : (foesOf(defender)[0] ?? null), defender };
}

export function noteRoles(state: State): void {
  if (state.table.curiosity.sides) state.battle = { ...battleOf(state), ...roles(state) };
}

/** The count stops where no card can tell later rounds apart, so that a battle's positions still repeat. */
export function countRound(state: State): void {
  const battle = battleOf(state);
  const { round = 0 } = battle;
  if (round < state.table.curiosity.rounds) state.battle = { ...battle, round: round + 1 };
}
