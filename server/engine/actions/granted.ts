/** Actions that cards and skills grant. */
import { beginCasting } from '../cards/casting.ts';
import { isThing } from '../cards/lasting.ts';
import { checkCasting, nextTargetNamed, openingTargets } from '../cards/targets.ts';
import { isUsedThisTurn, markUsedThisTurn } from '../changes/counters.ts';
import type { DaemonDef } from '../model/content.ts';
import type { Casting } from '../model/decisions.ts';
import type { Game } from '../model/game.ts';
import type { MoveOf } from '../model/moves.ts';
import { SLOT, type ActionDef } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Lasting, State } from '../model/state.ts';
import { isA, playerRef, type Seat, type Thing, type Value } from '../model/values.ts';

interface Grant {
  readonly action: ActionDef;
  readonly casting: Casting;
  readonly holder: Thing | null;
  /** What marks it as used. Each player has their own use of a Hell card's action. */
  readonly mark: string;
}

/** What a daemon bears is its alone. A Hell card serves everybody, and anything else serves its player's daemons. */
function serves({ bearer, locals }: Lasting, seat: Seat, daemon: DaemonDef): boolean {
  if (isA('daemon', bearer)) return bearer.key === daemon.key;
  const [you, card] = [locals[SLOT.you], locals[SLOT.card]];
  return isA('player', you) ? you.seat === seat : isA('card', card);
}

function grantsTo(state: State, seat: Seat, daemon: DaemonDef): Grant[] {
  const grants: Grant[] = [];
  for (const lasting of state.effects.list) {
    if (lasting.def.actions.length === 0 || !serves(lasting, seat, daemon)) continue;
    const locals = lasting.locals.with(SLOT.you, playerRef(seat)).with(SLOT.caster, daemon);
    const holder = locals[SLOT.card];
    for (const action of lasting.def.actions) {
      const casting: Casting = { spell: action.spell, seat, locals, aimed: 0, way: 'action' };
      grants.push({ action, casting, holder: isThing(holder) ? holder : null, mark: `${action.key} ${seat}` });
    }
  }
  return grants;
}

function refusalsOfGrant(
  state: State,
  { action, casting, holder, mark }: Grant,
  { targets }: MoveOf<'use'>,
): Refusal[] {
  const refusals: Refusal[] = [];
  if (holder !== null && isUsedThisTurn(state, holder, mark))
    refusals.push({ rule: null, reason: 'used this turn', about: action.name });
  checkCasting(state, casting, targets, null, refusals);
  return refusals;
}

/** Of several cards that grant the action, the one that is named, or else the first that allows the move. */
function grantFor(state: State, seat: Seat, daemon: DaemonDef, move: MoveOf<'use'>): Grant | undefined {
  const grants = grantsTo(state, seat, daemon).filter(({ action }) => action.key === move.action);
  if (move.skip !== undefined) return grants[move.skip];
  return grants.find((grant) => refusalsOfGrant(state, grant, move).length === 0) ?? grants[0];
}

export function useMoves(state: State, seat: Seat, daemon: DaemonDef): MoveOf<'use'>[] {
  return grantsTo(state, seat, daemon).flatMap(({ action, casting }, at, grants) => {
    const skip = grants.slice(0, at).filter((earlier) => earlier.action.key === action.key).length;
    const named = { verb: 'use', action: action.key, ...(skip > 0 && { skip }) } as const;
    return openingTargets(state, casting).map((targets) => ({ ...named, targets }));
  });
}

export function useSubject(state: State, seat: Seat, daemon: DaemonDef, move: MoveOf<'use'>): Value | undefined {
  const grant = grantFor(state, seat, daemon, move);
  return grant && nextTargetNamed(state, grant.casting, move.targets[0]);
}

export function checkUse(state: State, seat: Seat, daemon: DaemonDef, move: MoveOf<'use'>, refusals: Refusal[]): void {
  const grant = grantFor(state, seat, daemon, move);
  if (grant === undefined) refusals.push({ rule: null, reason: 'no such action', about: move.action });
  else refusals.push(...refusalsOfGrant(state, grant, move));
}

export function use(game: Game, seat: Seat, daemon: DaemonDef, move: MoveOf<'use'>): 'free' | 'spent' {
  const grant = grantFor(game.state, seat, daemon, move);
  if (grant === undefined) return 'spent';
  if (grant.action.oncePerTurn && grant.holder !== null) markUsedThisTurn(game, grant.holder, grant.mark);
  beginCasting(game, grant.casting, move.targets);
  return grant.action.free ? 'free' : 'spent';
}
