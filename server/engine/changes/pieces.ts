/** Making, destroying and converting pieces. */
import { attemptAll } from '../cards/interrupts.ts';
import { addAbilities, handOver, leavePlay } from '../cards/lasting.ts';
import { byName } from '../cards/piles.ts';
import { announce } from '../cards/triggers.ts';
import { PENTAGRAM, type Place } from '../model/board.ts';
import { FULL_KENNEL, type LieutenantDef, type UnitDef } from '../model/content.ts';
import { onceHeard, rule, type Game, type StepMaker } from '../model/game.ts';
import {
  comparePieces,
  includesPiece,
  isOwnable,
  isTameHellhound,
  livePiece,
  livePieces,
  piecesAt,
  pieceWithId,
  withPartners,
} from '../model/pieces.ts';
import { withinLimit } from '../model/play-error.ts';
import { playerAt } from '../model/players.ts';
import type { Cause } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL, type Owner, type Piece, type PieceKind } from '../model/values.ts';
import { isSpared, isUnleashed } from '../stats.ts';

/** Puts a piece into the gap at `from`, and slides it to its place in the order: after its twins. */
function settle(pieces: Piece[], from: number, piece: Piece): Piece {
  let at = from;
  for (let next = pieces.at(at + 1); next !== undefined && comparePieces(next, piece) <= 0; next = pieces.at(at + 1))
    pieces[at++] = next;
  while (at > 0) {
    const before = pieces[at - 1];
    if (before === undefined || comparePieces(before, piece) <= 0) break;
    pieces[at--] = before;
  }
  pieces[at] = piece;
  return piece;
}

function insertPiece(state: State, piece: Piece): Piece {
  state.pieces.push(piece);
  return settle(state.pieces, state.pieces.length - 1, piece);
}

/** A loop, as `splice` takes several times as long. */
function removePiece({ pieces }: State, piece: Piece): void {
  for (let at = pieces.indexOf(piece) + 1; at < pieces.length; at++) pieces[at - 1] = pieces[at] ?? piece;
  pieces.pop();
}

/** `piece` must be the live record. */
export function updatePiece(
  state: State,
  piece: Piece,
  changes: Partial<Omit<Piece, 'type' | 'id' | 'kind' | 'def'>>,
): Piece {
  const { id, kind, def } = piece;
  const { owner = piece.owner, place = piece.place, dice = piece.dice } = changes;
  const { partner = piece.partner, extraPay = piece.extraPay } = changes;
  const changed: Piece = { type: 'piece', id, kind, owner, place, def, dice, partner, extraPay };
  return settle(state.pieces, state.pieces.indexOf(piece), changed);
}

/** Those that are still in play and that this cause can touch, as they are now. */
export function exposedPieces(game: Game, pieces: readonly Piece[], cause: Cause): Piece[] {
  return livePieces(game.state, pieces).filter((piece) => !isSpared(game, piece, cause));
}

export interface NewPiece {
  readonly kind: PieceKind;
  readonly owner: Owner;
  readonly place: Place;
  readonly def?: LieutenantDef | UnitDef | null;
  readonly dice?: number;
}

function spareLegion(state: State, place: Place, owner: Owner): Piece | undefined {
  return piecesAt(state, place, owner).findLast((piece) => piece.kind === 'legion' && piece.partner === 0);
}

/** Gives a player's hellhound a handler: `tamer`, or a plain legion there. Null if there is none. */
export function leash(state: State, hellhound: Piece, tamer?: Piece): Piece | null {
  const handler = tamer ?? spareLegion(state, hellhound.place, hellhound.owner);
  if (handler === undefined) return null;
  updatePiece(state, handler, { partner: hellhound.id, dice: hellhound.dice });
  return updatePiece(state, hellhound, { partner: handler.id });
}

/** A player's hellhound is wild if it needs a handler and finds none. */
export function createPiece(game: Game, wanted: NewPiece, cause: Cause, tamer?: Piece): Piece {
  const { state } = game;
  const { kind, place, def = null } = wanted;
  withinLimit('pieces', state.pieces.length + 1);
  const id = state.nextPieceId++;
  const dice = def?.type === 'unit' ? def.dice : (wanted.dice ?? 0);
  const owner = kind === 'creature' && !isOwnable({ def }) ? NEUTRAL : wanted.owner;
  let piece = insertPiece(state, { type: 'piece', id, kind, owner, place, def, dice, partner: 0, extraPay: 0 });
  if (kind === 'hellhound' && owner !== NEUTRAL && !isUnleashed(state, piece))
    piece = leash(state, piece, tamer) ?? updatePiece(state, piece, { owner: NEUTRAL });
  if (def !== null) addAbilities(game, def.skills, piece, owner);
  game.driver.onEvent?.({ kind: 'created', piece, cause });
  announce(game, 'created', piece, cause);
  return piece;
}

export function createPieces(game: Game, wanted: NewPiece, count: number, cause: Cause): void {
  if (wanted.place === PENTAGRAM) return;
  withinLimit('pieces', game.state.pieces.length + count);
  for (let made = 0; made < count; made++) createPiece(game, wanted, cause);
}

/** U3: a hellhound that loses its handler turns wild, and a handler that loses its hellhound is a plain legion. */
function release(game: Game, id: number): void {
  const piece = id === 0 ? null : pieceWithId(game.state, id);
  if (piece === null) return;
  if (piece.kind === 'legion') return void updatePiece(game.state, piece, { partner: 0, dice: 0 });
  const hellhound = updatePiece(game.state, piece, { partner: 0 });
  if (!isUnleashed(game.state, hellhound)) setOwner(game, hellhound, NEUTRAL);
}

/** A hellhound's counter goes back to be tamed, unless more of its kind are about than the game has counters for. */
function returnToKennel(state: State, dice: number): void {
  const countIn = (all: readonly number[]): number => all.filter((each) => each === dice).length;
  const about = state.pieces.filter((piece) => piece.kind === 'hellhound').map((piece) => piece.dice);
  if (countIn(state.kennel) + countIn(about) < countIn(FULL_KENNEL)) state.kennel = [...state.kennel, dice].sort();
}

interface Loss {
  readonly piece: Piece;
  readonly cause: Cause;
}

/** A deserter that nobody pays is removed, which is no destruction for a card to answer. */
export const removal: StepMaker<Loss> = rule('removal', (game, { piece: seen, cause }) => {
  const { state } = game;
  const piece = livePiece(state, seen);
  if (piece === null) return;
  removePiece(state, piece);
  game.driver.onEvent?.({ kind: 'destroyed', piece, cause });
  if (piece.def?.type === 'lieutenant') state.reserve = [...state.reserve, piece.def].sort(byName);
  if (piece.kind === 'hellhound') returnToKennel(state, piece.dice);
  if (cause === 'uriel' && piece.owner !== NEUTRAL) playerAt(state, piece.owner).losses++;
  if (cause !== 'desertion') announce(game, 'destroyed', piece, cause);
  // A handler and its hellhound that fall together both fall as what they were.
  onceHeard(game, () => {
    release(game, piece.partner);
    leavePlay(game, piece);
  });
});

export function destroyPieces(game: Game, pieces: readonly Piece[], cause: Cause): void {
  attemptAll(game, 'destroyed', cause, exposedPieces(game, pieces, cause), removal, (piece) => ({
    piece,
    cause,
  }));
}

export function setOwner(game: Game, before: Piece, owner: Owner): Piece {
  const piece = updatePiece(game.state, before, { owner });
  handOver(game.state, piece, owner);
  game.driver.onEvent?.({ kind: 'converted', piece, from: before.owner });
  return piece;
}

const conversion: StepMaker<Loss & { readonly owner: Owner }> = rule(
  'conversion',
  (game, { piece: seen, owner, cause }) => {
    const { state } = game;
    const piece = livePiece(state, seen);
    if (piece === null || piece.owner === owner) return;
    if (owner === NEUTRAL && piece.partner !== 0) {
      release(game, piece.partner);
      release(game, piece.id);
    }
    for (const each of withPartners(state, [piece])) {
      announce(game, 'converted', each.owner === owner ? each : setOwner(game, each, owner), cause);
    }
  },
);

/** A handler and its hellhound change owner together. A wild hellhound or an independent kind of unit serves nobody. */
export function convertPieces(game: Game, pieces: readonly Piece[], owner: Owner, cause: Cause): void {
  const exposed = exposedPieces(game, pieces, cause);
  const converts = exposed.filter((piece) => {
    const untamed =
      piece.kind === 'creature'
        ? !isOwnable(piece)
        : piece.kind === 'hellhound' && piece.partner === 0 && !isUnleashed(game.state, piece);
    const followsHandler = isTameHellhound(piece) && includesPiece(exposed, { ...piece, id: piece.partner });
    return piece.owner !== owner && !untamed && !followsHandler;
  });
  attemptAll(game, 'converted', cause, converts, conversion, (piece) => ({ piece, owner, cause }));
}
