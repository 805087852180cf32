/** A faction's line (C6), with what each unit needs to hit (C7) and to save (C8). */
import { SIDES } from '../chance/dice.ts';
import type { Likeness } from '../likeness.ts';
import type { Declaration, Fighter } from '../model/decisions.ts';
import { firstIndexAt, isHandler, isUnit, piecesAt } from '../model/pieces.ts';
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

/** Twins that it is all one to lose. A handler and its hellhound fall apart, so neither has such a twin. */
export function fightAlike(likeness: Likeness, one: Fighter, other: Fighter | undefined): boolean {
  if (one === other) return true;
  return one.commander === other?.commander && one.piece.partner === 0 && likeness.alike(one.piece, other.piece);
}

function placeInLine({ piece, commander }: Fighter): number {
  if (piece.kind === 'legion') return isHandler(piece) ? 2 : Number(commander === null);
  return piece.kind === 'hellhound' ? 3 : 4;
}

function fighterOf(state: State, piece: Piece, commander: Piece | null, skulls: number | null): Fighter {
  const dice = withinLimit('dice', diceOf(state, piece));
  const hitsOn = Math.max(1, Math.min(SIDES, SIDES - bonusOf(state, commander) - modifierOf(state, 'attack', piece)));
  return { piece, commander, dice, hitsOn, savesOn: saveOf(state, piece, skulls) };
}

/** Adds the faction's line to `fighters`. */
function lineUp(state: State, faction: readonly Side[], fighters: Fighter[]): void {
  const { place } = battleOf(state);
  const { topics } = state.effects;
  const skulls = skullsOf(state, faction);
  const start = fighters.length;
  const isModified = topics.has('attack') || topics.has('save') || topics.has('dice');
  let isLed = false;
  let isPlain = true;
  let last: Fighter | null = null;
  for (let at = firstIndexAt(state, place.index); at < state.pieces.length; at++) {
    const piece = state.pieces[at];
    if (piece?.place !== place) break;
    if (!isInFaction(piece, faction)) continue;
    isLed ||= !isUnit(piece);
    isPlain &&= piece.kind === 'legion' && !isHandler(piece);
    if (!isUnit(piece)) continue;
    last =
      last !== null && isPlain && !isModified
        ? { piece, commander: null, dice: last.dice, hitsOn: last.hitsOn, savesOn: last.savesOn }
        : fighterOf(state, piece, null, skulls);
    fighters.push(last);
  }
  if (isPlain) return;
  const commanders = isLed ? commandersOf(state, piecesAt(state, place)) : null;
  const line = fighters.splice(start).map((fighter) => {
    const commander = commanders?.get(fighter.piece);
    return commander === undefined ? fighter : fighterOf(state, fighter.piece, commander, skulls);
  });
  fighters.push(...line.sort((one, other) => placeInLine(one) - placeInLine(other)));
}

/** Both factions' lines, with no target declared yet. */
export function bothLines(state: State): Declaration {
  const { factions } = battleOf(state);
  const fighters: Fighter[] = [];
  lineUp(state, factions[0], fighters);
  const split = fighters.length;
  lineUp(state, factions[1], fighters);
  return { fighters, split, aims: [], inTurn: [] };
}
