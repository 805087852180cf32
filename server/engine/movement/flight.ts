/** The dice of a flight, and where it leads (F2 to F4). */
import { announce, atOnce } from '../cards/triggers.ts';
import { destroyPieces, exposedPieces } from '../changes/pieces.ts';
import { commandersOf } from '../combat/command.ts';
import { ANTEHELL, PENTAGRAM, type Place } from '../model/board.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, schedule, type ChanceStepMaker, type Game } from '../model/game.ts';
import { includesPiece, isLone, isTameHellhound, livePieces, piecesAt, withPartners } from '../model/pieces.ts';
import type { Cause } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL, type Piece } from '../model/values.ts';
import { banOnPiece } from '../stats.ts';
import { openWays, rollWay } from './compass.ts';
import { enter } from './entry.ts';
import { flightOffer } from './flight-offer.ts';
import { holdsUriel } from './visitors.ts';

interface Flight {
  /** Its leader first. */
  readonly party: readonly Piece[];
  readonly invaderFrom: Place | null;
  /** The leader is destroyed if he fails. */
  readonly doomed: boolean;
}

/** G1, B2. A hellhound only follows its handler. */
export function canFlee(state: State, piece: Piece): boolean {
  return (
    piece.owner !== NEUTRAL &&
    piece.place !== ANTEHELL &&
    piece.kind !== 'hellhound' &&
    !banOnPiece(state, 'flee', piece)
  );
}

function escape(game: Game, party: readonly Piece[], to: Place, doomed: boolean): void {
  const [leader] = party;
  if (leader === undefined) return;
  if (to === leader.place) return doomed ? destroyPieces(game, [leader], 'flight') : undefined;
  const fled = enter(game, party, to, 'flight');
  atOnce(game, () => fled.forEach((piece) => announce(game, 'fled', piece, 'flight')));
  schedule(game, flightOffer({ seat: leader.owner, place: to, invaderFrom: leader.place, only: fled }));
}

const flight: ChanceStepMaker<Flight> = chanceRule('flight', (game, { party: seen, invaderFrom, doomed }) => {
  const { state } = game;
  const party = livePieces(state, seen).filter(
    ({ place, owner }) => place === seen[0]?.place && owner === seen[0].owner,
  );
  const [leader] = party;
  if (leader === undefined || leader.id !== seen[0]?.id) return;
  const { place, owner } = leader;
  const isBarred = (way: Place): boolean => way === PENTAGRAM || way === invaderFrom || holdsUriel(state, way);
  const faces = [...openWays(place, isBarred), place, place];
  const first = rollWay(game, faces, owner, 'flight');
  if (leader.kind !== 'lieutenant') return escape(game, party, first, doomed);
  const second = rollWay(game, faces, owner, 'flight');
  const idle = first === second;
  if (idle && !game.driver.hearsIdle) escape(game, party, first, doomed);
  else ask(game, { kind: 'escape', seat: owner, idle, party, ways: idle ? [first] : [first, second], doomed });
});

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
  apply(game, { party, doomed }, { to }) {
    escape(game, party, to, doomed);
  },
};

/** These pieces of one player try to flee. A lieutenant goes first, with those of `commanded` that he commands. */
export function takeFlight(
  game: Game,
  pieces: readonly Piece[],
  commanded: readonly Piece[],
  invaderFrom: Place | null,
): void {
  const { state } = game;
  const able = pieces.filter((piece) => canFlee(state, piece));
  const commanders = able.some(({ kind }) => kind === 'lieutenant')
    ? commandersOf(state, commanded)
    : new Map<Piece, Piece>();
  const led: Piece[] = [];
  for (const leader of able.filter(({ kind }) => kind === 'lieutenant')) {
    const legions = commanded.filter((piece) => commanders.get(piece) === leader && canFlee(state, piece));
    led.push(...legions);
    schedule(
      game,
      flight({
        party: [leader, ...legions],
        invaderFrom,
        doomed: isLone(state, leader) && !holdsUriel(state, leader.place),
      }),
    );
  }
  for (const piece of able) {
    if (piece.kind !== 'lieutenant' && !led.includes(piece))
      schedule(game, flight({ party: [piece], invaderFrom, doomed: false }));
  }
}

export function routPieces(game: Game, pieces: readonly Piece[], cause: Cause): void {
  const { state } = game;
  const routed = withPartners(state, exposedPieces(state, pieces, cause)).filter((piece) => !isTameHellhound(piece));
  const inOrder = state.pieces.filter((piece) => includesPiece(routed, piece));
  for (const place of new Set(inOrder.map((piece) => piece.place))) {
    for (const seat of state.rankOrder) {
      const own = piecesAt(state, place, seat);
      takeFlight(
        game,
        own.filter((piece) => inOrder.includes(piece)),
        own,
        null,
      );
    }
  }
}
