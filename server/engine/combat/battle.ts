/** The Combat Phase: battles, their rounds, and their ends (C1, C10). */
import { countDownRounds } from '../cards/lasting.ts';
import { announce, closeSpan } from '../cards/triggers.ts';
import { destroyPieces } from '../changes/pieces.ts';
import type { Place } from '../model/board.ts';
import { proceed, rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import { isAmongEnemyUnits, isLone, isUnit, livePiece, piecesAt } from '../model/pieces.ts';
import { playerAt } from '../model/players.ts';
import { playerRef, type Piece, type Seat } from '../model/values.ts';
import { canFlee, forgetFlightChances, offerFlight } from '../movement/flight.ts';
import { joinOffer } from './champions.ts';
import { openSpells } from './combat-spells.ts';
import { formFactions } from './factions.ts';
import { countRound, noteRoles } from './particulars.ts';
import { isQuiet, quietRounds } from './quiet-rounds.ts';
import {
  battleOf,
  battlePlaces,
  factionAt,
  hasUnits,
  isContested,
  mightierFaction,
  ownerOf,
  seatsIn,
} from './sides.ts';
import { attacks } from './targeting.ts';

const strandedLieutenant: StepMaker<Piece> = rule('stranded lieutenant', (game, seen) => {
  const { state } = game;
  const piece = livePiece(state, seen);
  if (piece?.place !== seen.place || !isLone(state, piece) || !isAmongEnemyUnits(state, piece)) return;
  forgetFlightChances(state);
  if (canFlee(state, piece))
    offerFlight(game, { seat: piece.owner, place: piece.place, invaderFrom: null, only: [piece] });
  else destroyPieces(game, [piece], 'flight');
});

function driveOutLieutenants(game: Game, pieces: readonly Piece[]): void {
  const { state } = game;
  for (const piece of pieces) {
    if (!isUnit(piece) && isAmongEnemyUnits(state, piece) && isLone(state, piece))
      schedule(game, strandedLieutenant(piece));
  }
}

const aftermath: StepMaker<Place> = rule('aftermath', (game, place) => {
  closeSpan(game, 'end of battle');
  game.state.battle = null;
  driveOutLieutenants(game, piecesAt(game.state, place));
});

function endBattle(game: Game): void {
  const { state } = game;
  const { place, factions, fought } = battleOf(state);
  const winners = [...factions[0], ...factions[1]].filter((side) => hasUnits(state, place, [side]));
  game.driver.onEvent?.({ kind: 'victory', place, winners: [...new Set(winners.map(ownerOf))] });
  for (const seat of seatsIn(state, winners)) {
    const player = playerAt(state, seat);
    if (fought && !player.victories.includes(place))
      player.victories = [...player.victories, place].sort((one, other) => one.index - other.index);
    announce(game, 'won', playerRef(seat), 'battle');
  }
  if (winners.length > 0 && state.effects.topics.has('lost')) {
    const beaten = factions.filter((faction) => !faction.some((side) => winners.includes(side)));
    for (const seat of seatsIn(state, beaten.flat())) announce(game, 'lost', playerRef(seat), 'battle');
  }
  announce(game, 'end of battle');
  proceed(game, aftermath, place);
}

const roundClosed: StepMaker<void> = rule('round closed', (game) => {
  closeSpan(game, 'end of round');
  round.run(game);
});

const roundClosing: StepMaker<void> = rule('round closing', (game) => {
  if (game.state.effects.topics.has('end of round')) countDownRounds(game.state);
  announce(game, 'end of round');
  proceed(game, roundClosed, undefined);
});

/** The players who have yet to say whether they flee. */
const retreat: StepMaker<readonly Seat[]> = rule('retreat', (game, seats) => {
  const { state } = game;
  const seat = seats[0];
  if (seat === undefined || !isContested(state)) return roundClosing.run(game, undefined);
  const { place } = battleOf(state);
  if (hasUnits(state, place, [seat])) offerFlight(game, { seat, place, invaderFrom: null, only: null });
  proceed(game, retreat, seats.slice(1));
});

const lull: StepMaker<void> = rule('lull', (game) => {
  const { state } = game;
  if (isQuiet(game)) return round.run(game);
  const first = mightierFaction(state);
  retreat.run(game, [...seatsIn(state, factionAt(state, first)), ...seatsIn(state, factionAt(state, 1 - first))]);
});

const roundOpening: StepMaker<void> = rule('round opening', (game) => {
  if (isQuiet(game)) schedule(game, quietRounds());
  else {
    openSpells(game);
    proceed(game, attacks, undefined);
  }
  schedule(game, lull());
});

const round: StepMaker<void> = rule('round', (game) => {
  const { state } = game;
  forgetFlightChances(state);
  if (!isContested(state)) return endBattle(game);
  game.driver.onEvent?.({ kind: 'round', place: battleOf(state).place });
  countRound(state);
  announce(game, 'start of round');
  proceed(game, roundOpening, undefined);
});

const battleOpening: StepMaker<void> = rule('battle opening', (game) => {
  announce(game, 'start of battle');
  proceed(game, round, undefined);
});

const muster: StepMaker<void> = rule('muster', (game) => {
  noteRoles(game.state);
  const [first, second] = battleOf(game.state).factions;
  for (const seat of seatsIn(game.state, [...first, ...second])) schedule(game, joinOffer(seat));
  schedule(game, battleOpening());
});

/** The last flight of lone lieutenants may start new battles, but comes only once. */
const nextBattle: StepMaker<boolean> = rule('next battle', (game, swept) => {
  const { state } = game;
  forgetFlightChances(state);
  const [place] = battlePlaces(state);
  if (place !== undefined) {
    game.driver.onEvent?.({ kind: 'battle', place });
    formFactions(game, place);
    proceed(game, muster, undefined);
    schedule(game, nextBattle(swept));
  } else if (!swept) {
    driveOutLieutenants(game, state.pieces);
    if (game.scheduled.length > 0) schedule(game, nextBattle(true));
  }
});

export const combatPhase: StepMaker<void> = rule('combat phase', (game) => nextBattle.run(game, false));
