/** A faction's line (C6), with what each unit needs to hit (C7) and to save (C8). */
import { SIDES } from '../chance/dice.ts';
import type { Fighter } from '../model/decisions.ts';
import { isHandler, isUnit, piecesAt } from '../model/pieces.ts';
import { withinLimit } from '../model/play-error.ts';
import type { Side, State } from '../model/state.ts';
import type { Piece } from '../model/values.ts';
import { bonusOf, diceOf, modifierOf } from '../stats.ts';
import { commandersOf } from './command.ts';
import { battleOf, isInFaction, skullsOf } from './sides.ts';

const SAVES = { legion: 1, hellhound: 4, lieutenant: 5 } as const;

/** The highest face that saves. A natural 6 never does. */
export function saveOf(state: State, piece: Piece, skulls: number | null): number {
  const guarded = piece.kind === 'legion' && skulls !== null ? skulls + state.table.house.daemon_save_bonus : 0;
  const printed = piece.kind === 'creature' ? (piece.def?.type === 'unit' ? piece.def.save : 0) : SAVES[piece.kind];
  return Math.max(0, Math.min(SIDES - 1, Math.max(printed, guarded) + modifierOf(state, 'save', piece)));
}

function placeInLine({ piece, commander }: Fighter): number {
  if (piece.kind === 'legion') return isHandler(piece) ? 2 : Number(commander === null);
  return piece.kind === 'hellhound' ? 3 : 4;
}

export function lineUp(state: State, faction: readonly Side[]): Fighter[] {
  const pieces = piecesAt(state, battleOf(state).place).filter((piece) => isInFaction(piece, faction));
  const commanders = commandersOf(state, pieces);
  const skulls = skullsOf(state, faction);
  const line: Fighter[] = [];
  let isPlain = commanders.size === 0;
  for (const piece of pieces) {
    if (!isUnit(piece)) continue;
    const commander = commanders.size === 0 ? null : (commanders.get(piece) ?? null);
    const dice = withinLimit('dice', diceOf(state, piece));
    const hitsOn = Math.max(1, Math.min(SIDES, SIDES - bonusOf(state, commander) - modifierOf(state, 'attack', piece)));
    line.push({ piece, commander, dice, hitsOn, savesOn: saveOf(state, piece, skulls) });
    isPlain &&= piece.kind === 'legion' && dice === 1;
  }
  return isPlain ? line : line.sort((one, other) => placeInLine(one) - placeInLine(other));
}
