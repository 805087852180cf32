/** Stats as lasting effects modify them, and what those effects forbid or protect. */
import type { Place } from './model/board.ts';
import { LEGION, type DaemonDef } from './model/content.ts';
import type { Game } from './model/game.ts';
import type { Verb } from './model/moves.ts';
import { isHandler, pieceWithId } from './model/pieces.ts';
import { SLOT, type Cause, type Origin, type Scope, type Stat } from './model/program.ts';
import type { Refusal } from './model/refusals.ts';
import { NO_EFFECTS, type Lasting, type State } from './model/state.ts';
import { playerRef, type Owner, type Piece, type Seat, type Thing, type Value } from './model/values.ts';

export const BAN: string = 'ban';
export const PROTECTION: string = 'protection';

export function isAwake({ def, locals }: Lasting): boolean {
  return !def.needsYou || (locals[SLOT.you] ?? null) !== null;
}

/** A scope for a question, with its own copy of the locals. */
export function questionScope(state: State, locals: readonly Value[], printed: boolean = false): Scope {
  return { state, game: null, locals: locals.slice(), printed };
}

export function modifierOf(state: State, stat: Stat, subject: Thing): number {
  const speakers = state.effects.topics.get(stat);
  if (speakers === undefined) return 0;
  let sum = 0;
  for (const lasting of speakers) {
    for (const modifier of lasting.def.modifiers) {
      if (modifier.stat !== stat || !isAwake(lasting)) continue;
      const scope = questionScope(state, lasting.locals, true);
      if (modifier.covers(scope, subject)) sum += modifier.amount(scope);
    }
  }
  return sum;
}

/** No stat and no cost goes below 0. */
export function modified(state: State, stat: Stat, subject: Thing, base: number, printed: boolean = false): number {
  return printed ? base : Math.max(0, base + modifierOf(state, stat, subject));
}

export function daemonStat(
  state: State,
  def: DaemonDef,
  stat: 'skulls' | 'stars' | 'hearts',
  printed: boolean = false,
): number {
  const base = stat === 'skulls' ? def.skulls : stat === 'stars' ? def.stars : def.hearts;
  return modified(state, stat, def, base, printed);
}

export function playerStat(state: State, seat: Seat, stat: 'legion_cost' | 'arcana_cost' | 'hand_limit'): number {
  const player = playerRef(seat);
  return player === null ? 0 : modified(state, stat, player, state.table.house[stat]);
}

/** A section's souls, before isolation. */
export function incomeOf(state: State, section: Place, printed: boolean = false): number {
  const def = state.table.content.sections[section.index];
  return def === undefined ? 0 : modified(state, 'income', section, def.souls, printed);
}

export function capacityOf(state: State, piece: Piece, printed: boolean = false): number {
  return piece.def?.type === 'lieutenant' ? modified(state, 'capacity', piece, piece.def.capacity, printed) : 0;
}

export function bonusOf(state: State, piece: Piece | null, printed: boolean = false): number {
  return piece?.def?.type === 'lieutenant' ? modified(state, 'bonus', piece, piece.def.bonus, printed) : 0;
}

/** C6, C7: the dice that a unit attacks with. A handler leaves that to its hellhound. */
export function diceOf(state: State, piece: Piece, printed: boolean = false): number {
  if (piece.kind === 'lieutenant' || isHandler(piece)) return 0;
  return modified(state, 'dice', piece, piece.kind === 'legion' ? 1 : piece.dice, printed);
}

export function ownUpkeepOf(state: State, piece: Piece, printed: boolean = false): number {
  const { upkeep } = piece.def?.type === 'unit' ? piece.def : LEGION;
  return modified(state, 'upkeep', piece, upkeep, printed);
}

/** O3, O4: a handler and its hellhound are paid for as a pair. */
export function upkeepOf(state: State, piece: Piece): number {
  const partner = piece.partner === 0 ? null : pieceWithId(state, piece.partner);
  return ownUpkeepOf(state, piece) + (partner === null ? 0 : ownUpkeepOf(state, partner));
}

/** U7: a hellhound that needs no handler. */
export function isUnleashed(state: State, piece: Piece): boolean {
  return piece.kind === 'hellhound' && modifierOf(state, 'unleashed', piece) > 0;
}

/** The card that forbids this move for this thing, if any. */
export function banOn(state: State, verb: Verb, subject: Thing): Origin | null {
  for (const lasting of state.effects.topics.get(BAN) ?? NO_EFFECTS.list) {
    for (const ban of lasting.def.bans)
      if (ban.verb === verb && isAwake(lasting) && ban.covers(questionScope(state, lasting.locals), subject))
        return lasting.def.origin;
  }
  return null;
}

export function banOnPlayer(state: State, verb: Verb, owner: Owner): Origin | null {
  const player = playerRef(owner);
  return player && banOn(state, verb, player);
}

/** A ban on a player holds for that player's pieces. */
export function banOnPiece(state: State, verb: Verb, piece: Piece): Origin | null {
  return banOn(state, verb, piece) ?? banOnPlayer(state, verb, piece.owner);
}

export function refuseIfBanned(ban: Origin | null, refusals: Refusal[]): void {
  if (ban !== null) refusals.push({ rule: null, reason: 'forbid', about: ban.card });
}

/** The card that protects this thing from this cause, if any. */
export function protectorOf(state: State, subject: Thing, cause: Cause): Origin | null {
  for (const lasting of state.effects.topics.get(PROTECTION) ?? NO_EFFECTS.list) {
    for (const ward of lasting.def.protections)
      if (ward.cause === cause && isAwake(lasting) && ward.covers(questionScope(state, lasting.locals), subject))
        return lasting.def.origin;
  }
  return null;
}

export function isProtected(state: State, subject: Thing, cause: Cause): boolean {
  return protectorOf(state, subject, cause) !== null;
}

export function refusalByProtector(state: State, about: Thing, cause: Cause): Refusal {
  return { rule: null, reason: 'protected', about, protector: protectorOf(state, about, cause)?.card };
}

/** Asked of a thing that is about to be changed. */
export function isSpared(game: Game, subject: Thing, cause: Cause): boolean {
  const protector = protectorOf(game.state, subject, cause);
  if (protector !== null) game.driver.overhearer?.spared(subject, cause, protector, game.chain);
  return protector !== null;
}
