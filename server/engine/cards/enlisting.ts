/** A card brings in a daemon, or a lieutenant by name. */
import { addDaemon } from '../changes/daemons.ts';
import { createPiece } from '../changes/pieces.ts';
import { PENTAGRAM, type Place } from '../model/board.ts';
import type { DaemonDef, LieutenantDef } from '../model/content.ts';
import type { Game } from '../model/game.ts';
import type { Seat } from '../model/values.ts';

/** One that is in the deck or has been eliminated goes last on the Rank Track. */
export function enlistDaemon(game: Game, { key }: DaemonDef, seat: Seat): void {
  const { state } = game;
  const { top, bag, bottom, discards } = state.daemonDeck;
  const def = [...top, ...bag, ...bottom, ...discards, ...state.eliminated.map((daemon) => daemon.def)].find(
    (each) => each.key === key,
  );
  if (def === undefined) return;
  const rest = (pile: readonly DaemonDef[]): DaemonDef[] => pile.filter((each) => each !== def);
  state.daemonDeck = { top: rest(top), bag: rest(bag), bottom: rest(bottom), discards: rest(discards) };
  state.eliminated = state.eliminated.filter((daemon) => daemon.def !== def);
  addDaemon(game, def, seat);
}

/** He must be in a box or out of play. */
export function enlistLieutenant(game: Game, { key }: LieutenantDef, owner: Seat, place: Place): void {
  const { state } = game;
  const def = state.reserve.concat(...state.boxes).find((each) => each.key === key);
  if (def === undefined || place === PENTAGRAM) return;
  state.reserve = state.reserve.filter((each) => each !== def);
  state.boxes = state.boxes.map((box) => box.filter((each) => each !== def));
  createPiece(game, { kind: 'lieutenant', owner, place, def }, 'summoning');
}
