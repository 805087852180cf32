/** Carrying out a march, one step at a time (A3). */
import { blaming } from '../cards/blame.ts';
import { sendToHell } from '../changes/daemons.ts';
import { findSquad, findSquads } from '../model/choices.ts';
import type { DaemonDef } from '../model/content.ts';
import { ask, type DecisionRule, type Journey, type March } from '../model/decisions.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { Hop, MoveOf } from '../model/moves.ts';
import { holdsEnemies, includesPiece, livePiece } from '../model/pieces.ts';
import { findDaemon } from '../model/players.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { enter } from '../movement/flight.ts';
import { attemptPassage, type Passed } from '../movement/passage.ts';
import { daemonStat } from '../stats.ts';
import {
  checkMarch,
  checkRoute,
  continueMoves,
  freshLegions,
  freshPieces,
  marchMoves,
  mayStep,
  reachOf,
} from './routes.ts';

export function freshMarch(state: State, seat: Seat, daemon: DaemonDef): March {
  return { seat, daemon, movesLeft: daemonStat(state, daemon, 'skulls'), moved: [] };
}

/** As they are now, and in the rules' order, so that marches made in another order reach one state. */
function refreshed(state: State, pieces: readonly Piece[]): Piece[] {
  return pieces.length === 0 ? [] : state.pieces.filter((piece) => includesPiece(pieces, piece));
}

/** The piece as it is now, if it still stands where it did, serves this player, and has no enemy beside it. */
function freeToGo(state: State, seat: Seat, seen: Piece): Piece | null {
  const piece = livePiece(state, seen);
  return piece?.place === seen.place && piece.owner === seat && !holdsEnemies(state, piece.place, seat) ? piece : null;
}

function exchange(state: State, journey: Journey, { drop, take }: Pick<Hop, 'drop' | 'take'>): Journey {
  const { march, leader, escort } = journey;
  if (drop.length + take.length === 0) return journey;
  const dropped = findSquads(escort, drop);
  const taken = findSquads(freshLegions(state, march.seat, leader.place, [...march.moved, ...escort]), take);
  return { ...journey, escort: refreshed(state, [...escort.filter((piece) => !dropped.includes(piece)), ...taken]) };
}

function advance(game: Game, journey: Journey, [hop, ...rest]: readonly Hop[]): void {
  const { state } = game;
  const { march, leader, escort, stepsLeft } = journey;
  if (hop === undefined)
    return stepsLeft > 0
      ? ask(game, { kind: 'route', seat: march.seat, daemon: march.daemon, journey })
      : endMove(game, journey);
  if (!mayStep(state, march.seat, leader.place, hop.to)) return endMove(game, journey);
  const passage = { what: 'entered', party: [leader, ...escort], to: hop.to, cause: 'march', isLed: true } as const;
  blaming(game, march.seat, () => attemptPassage(game, passage, stepping, { journey, hop, rest }));
}

interface Leg {
  readonly journey: Journey;
  readonly hop: Hop;
  readonly rest: readonly Hop[];
}

/** A piece that a card holds back has had its move all the same. */
const stepping: StepMaker<Passed<Leg>> = rule('stepping', (game, { party, data: { journey, hop, rest } }) => {
  const { state } = game;
  const { march, leader, escort, stepsLeft, followers } = journey;
  const [moved] = enter(game, party, hop.to, 'march');
  const { seat, daemon, movesLeft } = march;
  const after = { seat, daemon, movesLeft, moved: refreshed(state, [...march.moved, leader, ...escort]) };
  if (moved === undefined) return endMove(game, { ...journey, march: after });
  const next = { march: after, leader: moved, escort: refreshed(state, escort), stepsLeft: stepsLeft - 1, followers };
  schedule(game, arrival({ journey: next, hop, rest }));
});

/** All who would flee have done so. */
const arrival: StepMaker<Leg> = rule('arrival', (game, { journey, hop, rest }) => {
  const { state } = game;
  const leader = freeToGo(state, journey.march.seat, journey.leader);
  if (leader === null) return endMove(game, journey);
  const escort = refreshed(state, journey.escort).filter(
    ({ place, owner }) => place === leader.place && owner === leader.owner,
  );
  const { march, stepsLeft, followers } = journey;
  advance(game, exchange(state, { march, leader, escort, stepsLeft, followers }, hop), rest);
});

function setOut(
  game: Game,
  march: March,
  [seen, ...others]: readonly Piece[],
  escort: Hop['take'],
  route: readonly Hop[],
): void {
  const { state } = game;
  const { seat, daemon, movesLeft, moved } = march;
  if (findDaemon(state, daemon)?.incapacitated !== false) return;
  if (seen === undefined) {
    const idle = march.movesLeft < 1;
    if (!idle || game.driver.hearsIdle)
      ask(game, { kind: 'march', idle, seat, daemon, movesLeft, moved: refreshed(state, moved) });
    return;
  }
  const leader = freeToGo(state, march.seat, seen);
  if (leader === null) return setOut(game, march, others, escort, route);
  const followers = others.length === 0 ? null : { pieces: others, route };
  const journey = {
    march: { seat, daemon, movesLeft: movesLeft - 1, moved },
    leader,
    escort: [],
    stepsLeft: reachOf(state, leader),
    followers,
  };
  advance(game, exchange(state, journey, { drop: [], take: escort }), route);
}

function endMove(game: Game, { march, followers }: Journey): void {
  setOut(game, march, followers?.pieces ?? [], [], followers?.route ?? []);
}

function makeMove(game: Game, march: March, { squad, escort, from, route }: MoveOf<'march'>): void {
  setOut(game, march, findSquad(freshPieces(game.state, march.seat, from, march.moved), squad), escort, route);
}

export function beginMarch(game: Game, seat: Seat, daemon: DaemonDef, move: MoveOf<'march'>): void {
  const march = freshMarch(game.state, seat, daemon);
  sendToHell(game, daemon);
  makeMove(game, march, move);
}

export const marchRule: DecisionRule<'march', 'march' | 'finish'> = {
  verbs: ['march', 'finish'],
  fallback: () => ({ verb: 'finish' }),
  candidates: (state, march, verb) => (verb === 'finish' ? [] : marchMoves(state, march)),
  check(state, march, move, refusals) {
    if (move.verb === 'march') checkMarch(state, march, move, refusals);
  },
  apply(game, { seat, daemon, movesLeft, moved }, move) {
    if (move.verb === 'march') makeMove(game, { seat, daemon, movesLeft, moved }, move);
  },
};

export const routeRule: DecisionRule<'route', 'continue' | 'halt'> = {
  verbs: ['continue', 'halt'],
  fallback: () => ({ verb: 'halt' }),
  candidates: (state, { journey }, verb) => (verb === 'halt' ? [] : continueMoves(state, journey)),
  check(state, { journey }, move, refusals) {
    if (move.verb === 'continue')
      checkRoute(state, journey, { to: journey.leader.place, drop: move.drop, take: move.take }, move.route, refusals);
  },
  apply(game, { journey }, move) {
    if (move.verb === 'halt') endMove(game, journey);
    else advance(game, exchange(game.state, journey, move), move.route);
  },
};
