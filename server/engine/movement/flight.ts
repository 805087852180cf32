/** Pieces enter a place, its holders may flee, and those that flee enter another in their turn (F1 to F4). */
import { blaming } from '../cards/blame.ts';
import { isInterruptible } from '../cards/interrupts.ts';
import { announce } from '../cards/triggers.ts';
import { destroyPieces, exposedPieces, updatePiece } from '../changes/pieces.ts';
import { commandersOf } from '../combat/command.ts';
import { noteInvasion } from '../combat/particulars.ts';
import { ANTEHELL, PENTAGRAM, type Place } from '../model/board.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { atOnce, chanceRule, rule, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Game, StepMaker, Way } from '../model/game.ts';
import {
  holdsEnemies,
  includesPiece,
  isLone,
  isTameHellhound,
  livePiece,
  livePieces,
  piecesAt,
  withPartners,
} from '../model/pieces.ts';
import type { Cause } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL, type Piece, type Seat } from '../model/values.ts';
import { banOnPiece } from '../stats.ts';
import { openWays, rollWay } from './compass.ts';
import { attemptPassage, type Passed } from './passage.ts';
import { holdsUriel } from './visitors.ts';

interface Flight {
  /** Its leader first. */
  readonly party: readonly Piece[];
  readonly invaderFrom: Place | null;
  /** The leader is destroyed if he fails. */
  readonly doomed: boolean;
  readonly culprit: Seat | null;
}

/** G1, B2. A hellhound with a handler only follows it. */
export function canFlee(state: State, piece: Piece): boolean {
  return (
    piece.owner !== NEUTRAL && piece.place !== ANTEHELL && !isTameHellhound(piece) && !banOnPiece(state, 'flee', piece)
  );
}

/** One that a card has taken elsewhere meanwhile is out of danger. */
function fail(game: Game, leader: Piece, doomed: boolean): void {
  if (doomed && livePiece(game.state, leader)?.place === leader.place) destroyPieces(game, [leader], 'flight');
}

const getaway: StepMaker<Passed<{ leader: Piece; to: Place; doomed: boolean }>> = rule(
  'getaway',
  (game, { party, data: { leader, to, doomed } }) => {
    if (party.length === 0) return fail(game, leader, doomed);
    const fled = enter(game, party, to, 'flight');
    const way = { origin: leader.place, destination: to };
    atOnce(game, () => fled.forEach((piece) => announce(game, 'fled', piece, 'flight', way)));
    schedule(game, flightOffer({ seat: leader.owner, place: to, invaderFrom: leader.place, only: fled }));
  },
);

function escape(game: Game, { party, doomed, culprit }: Omit<Flight, 'invaderFrom'>, to: Place): void {
  const [leader] = party;
  if (leader === undefined) return;
  const passage = { what: 'entered', party, to, cause: 'flight', isLed: true } as const;
  blaming(game, culprit, () =>
    to === leader.place ? fail(game, leader, doomed) : attemptPassage(game, passage, getaway, { leader, to, doomed }),
  );
}

/** Nobody, once the leader has gone. */
function stillTogether(state: State, seen: readonly Piece[]): Piece[] {
  const party = livePieces(state, seen).filter(
    ({ place, owner }) => place === seen[0]?.place && owner === seen[0].owner,
  );
  return party[0]?.id === seen[0]?.id ? party : [];
}

const flight: ChanceStepMaker<Flight> = chanceRule('flight', (game, { party: seen, invaderFrom, doomed, culprit }) => {
  const { state } = game;
  const party = stillTogether(state, seen);
  const [leader] = party;
  if (leader === undefined) return;
  const { place, owner } = leader;
  const isBarred = (way: Place): boolean => way === PENTAGRAM || way === invaderFrom || holdsUriel(state, way);
  const faces = openWays(state, place, isBarred, [place]);
  const first = rollWay(game, faces, owner, 'flight') ?? place;
  if (leader.kind !== 'lieutenant') return escape(game, { party, doomed, culprit }, first);
  const second = rollWay(game, faces, owner, 'flight') ?? place;
  const idle = first === second;
  if (idle && !game.driver.hearsIdle) escape(game, { party, doomed, culprit }, first);
  else ask(game, { kind: 'escape', seat: owner, idle, party, ways: idle ? [first] : [first, second], doomed, culprit });
});

const bolting: StepMaker<Passed<Flight>> = rule('bolting', (game, { party, data }) => {
  const [leader] = data.party;
  if (party.length > 0) schedule(game, flight({ ...data, party }));
  else if (leader !== undefined) fail(game, leader, data.doomed);
});

/** A flight that a card prevents has failed, with no roll. */
const flightAttempt: StepMaker<Flight> = rule('flight attempt', (game, data) => {
  const party = stillTogether(game.state, data.party);
  const passage = { what: 'fled', party, to: null, cause: 'flight', isLed: true } as const;
  if (party.length > 0) blaming(game, data.culprit, () => attemptPassage(game, passage, bolting, { ...data, party }));
});

/** Pieces flee from the first in rank order of the other players who stand beside them. */
export function pursuerAt(state: State, place: Place, seat: Seat): Seat | null {
  return state.rankOrder.find((other) => other !== seat && piecesAt(state, place, other).length > 0) ?? null;
}

export const escapeRule: DecisionRule<'escape', 'escape'> = {
  verbs: ['escape'],
  fallback: (_, { party, ways }) => ({
    verb: 'escape',
    to: ways.find((way) => way !== party[0]?.place) ?? ways[0] ?? ANTEHELL,
  }),
  candidates: (_, { ways }) => ways.map((to) => ({ verb: 'escape', to })),
  check(_, { ways }, { to }, refusals) {
    if (!ways.includes(to)) refusals.push({ rule: 'F3', reason: 'not rolled', about: ways });
  },
  apply(game, decision, { to }) {
    escape(game, decision, to);
  },
};

/** These pieces of one player try to flee. A lieutenant goes first, with those of `commanded` that he commands. */
export function takeFlight(
  game: Game,
  pieces: readonly Piece[],
  commanded: readonly Piece[],
  invaderFrom: Place | null,
  culprit: Seat | null = null,
): void {
  const { state } = game;
  const start = isInterruptible(state, 'fled') ? flightAttempt : flight;
  const able = pieces.filter((piece) => canFlee(state, piece));
  const commanders = able.some(({ kind }) => kind === 'lieutenant')
    ? commandersOf(state, commanded)
    : new Map<Piece, Piece>();
  const led: Piece[] = [];
  for (const leader of able.filter(({ kind }) => kind === 'lieutenant')) {
    const legions = commanded.filter((piece) => commanders.get(piece) === leader && canFlee(state, piece));
    led.push(...legions);
    const doomed = isLone(state, leader) && !holdsUriel(state, leader.place);
    schedule(game, start({ party: [leader, ...legions], invaderFrom, doomed, culprit }));
  }
  for (const piece of able) {
    if (piece.kind !== 'lieutenant' && !led.includes(piece))
      schedule(game, start({ party: [piece], invaderFrom, doomed: false, culprit }));
  }
}

export function routPieces(game: Game, pieces: readonly Piece[], cause: Cause): void {
  const { state } = game;
  const routed = withPartners(state, exposedPieces(game, pieces, cause)).filter((piece) => !isTameHellhound(piece));
  const inOrder = state.pieces.filter((piece) => includesPiece(routed, piece));
  for (const place of new Set(inOrder.map((piece) => piece.place))) {
    for (const seat of state.rankOrder) {
      const own = piecesAt(state, place, seat);
      const fleeing = own.filter((piece) => inOrder.includes(piece));
      takeFlight(game, fleeing, own, null, game.culprit);
    }
  }
}

interface FlightOffer {
  readonly seat: Seat;
  readonly place: Place;
  readonly invaderFrom: Place | null;
  /** The pieces that have just fled here, if the chance is theirs alone (F4). */
  readonly only: readonly Piece[] | null;
}

export function forgetFlightChances(state: State): void {
  if (state.flightChances.length > 0) state.flightChances = [];
}

function hadItsChance(state: State, piece: Piece): boolean {
  return state.flightChances.some(({ place, pieces }) => place === piece.place && includesPiece(pieces, piece));
}

export function mustFlee(state: State, pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece) => isLone(state, piece) && canFlee(state, piece));
}

export function offerFlight(game: Game, { seat, place, invaderFrom, only }: FlightOffer): void {
  const { state, driver } = game;
  const own = piecesAt(state, place, seat).filter(
    (piece) => !isTameHellhound(piece) && (only === null || includesPiece(only, piece)),
  );
  if (own.length === 0 || !holdsEnemies(state, place, seat)) return;
  const pieces = state.flightChances.length === 0 ? own : own.filter((piece) => !hadItsChance(state, piece));
  const forced = mustFlee(state, pieces);
  const idle = forced.length > 0 || !pieces.some((piece) => canFlee(state, piece));
  if (pieces.length > 0) state.flightChances = [...state.flightChances, { place, pieces }];
  if (!idle || driver.hearsIdle)
    ask(game, { kind: 'flee', seat, idle, closed: pieces.length === 0, place, pieces, invaderFrom });
  else if (forced.length > 0) takeFlight(game, forced, pieces, invaderFrom, pursuerAt(state, place, seat));
}

const flightOffer: StepMaker<FlightOffer> = rule('flight offer', offerFlight);

interface Invasion {
  readonly invaders: readonly Piece[];
  readonly place: Place;
  readonly from: Place;
}

const invasion: StepMaker<Invasion> = rule('invasion', (game, { invaders, place, from }) => {
  const { state } = game;
  const arrived = livePieces(state, invaders).filter((piece) => piece.place === place);
  const there = piecesAt(state, place);
  for (const seat of state.rankOrder) {
    if (there.some(({ owner }) => owner === seat) && arrived.some(({ owner }) => owner !== seat)) {
      schedule(game, flightOffer({ seat, place, invaderFrom: from, only: null }));
    }
  }
});

/** Moves a party that no card has held back, with its hellhounds, and gives it as it is then. */
export function enter(game: Game, party: readonly Piece[], place: Place, cause: Cause): Piece[] {
  const { state } = game;
  const leaving = withPartners(state, party).filter((piece) => piece.place !== place);
  const invaders = leaving.map((before) => {
    const piece = updatePiece(state, before, { place });
    game.driver.onEvent?.({ kind: 'moved', piece, from: before.place, cause });
    return piece;
  });
  if (state.table.curiosity.sides) noteInvasion(state, invaders, place);
  const wayOf = (at: number): Way => ({ origin: leaving[at]?.place ?? place, destination: place });
  atOnce(game, () => invaders.forEach((piece, at) => announce(game, 'entered', piece, cause, wayOf(at))));
  const [first] = leaving;
  if (
    first !== undefined &&
    piecesAt(state, place).some(({ owner }) => invaders.some((piece) => piece.owner !== owner))
  ) {
    schedule(game, invasion({ invaders, place, from: first.place }));
  }
  return invaders;
}

const placing: StepMaker<Passed<{ to: Place; cause: Cause }>> = rule('placing', (game, { party, data }) => {
  enter(game, party, data.to, data.cause);
});

/** A card puts pieces straight into a place. */
export function movePieces(game: Game, party: readonly Piece[], to: Place, cause: Cause): void {
  attemptPassage(game, { what: 'entered', party, to, cause, isLed: false }, placing, { to, cause });
}

export function swapPieces(game: Game, one: Piece, other: Piece, cause: Cause): void {
  const [first, second] = exposedPieces(game, [one, other], cause);
  if (first === undefined || second === undefined) return;
  movePieces(game, [first], second.place, cause);
  movePieces(game, [second], first.place, cause);
}
