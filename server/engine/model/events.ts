/** What the engine tells a listener. */
import type { Circle, Place } from './board.ts';
import type { DaemonDef } from './content.ts';
import type { Decision } from './decisions.ts';
import type { Lot, Purpose, Supply } from './game.ts';
import type { Choice, Move } from './moves.ts';
import type { Cause, Origin } from './program.ts';
import type { Aspect, Phase, Resource } from './state.ts';
import type { Card, Owner, Piece, Seat, Thing } from './values.ts';

export type DaemonChange =
  'arrived' | 'walked' | 'returned' | 'incapacitated' | 'recovered' | 'eliminated' | 'ranked' | 'converted';

export type GameEvent =
  | { readonly kind: 'phase'; readonly phase: Phase; readonly turn: number }
  | { readonly kind: 'move'; readonly decision: Decision; readonly move: Move }
  | { readonly kind: 'die'; readonly face: number; readonly roller: Owner; readonly purpose: Purpose }
  | { readonly kind: 'pick'; readonly picked: Choice; readonly lot: Lot }
  /** There was nothing to draw. */
  | { readonly kind: 'lack'; readonly supply: Supply }
  | {
      readonly kind: 'resource';
      readonly seat: Seat;
      readonly resource: Resource;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: 'counter'; readonly on: Thing; readonly name: string; readonly from: number; readonly to: number }
  | { readonly kind: 'created' | 'destroyed'; readonly piece: Piece; readonly cause: Cause }
  | { readonly kind: 'moved'; readonly piece: Piece; readonly from: Place; readonly cause: Cause }
  | { readonly kind: 'converted'; readonly piece: Piece; readonly from: Owner }
  | { readonly kind: 'paid'; readonly piece: Piece }
  | { readonly kind: 'control'; readonly section: Place; readonly from: Seat | null; readonly to: Seat | null }
  | { readonly kind: 'daemon'; readonly daemon: DaemonDef; readonly change: DaemonChange; readonly position: number }
  /** `from` held the card before. */
  | { readonly kind: 'drew'; readonly seat: Seat; readonly card: Card; readonly from?: Seat }
  | { readonly kind: 'discarded' | 'played' | 'cancelled'; readonly seat: Seat; readonly card: Card }
  | { readonly kind: 'revealed'; readonly cards: readonly Card[]; readonly to: Seat | null }
  | { readonly kind: 'event' | 'permanent' | 'expired'; readonly card: Card }
  | { readonly kind: 'phenomenon'; readonly card: Card; readonly place: Place | Circle }
  | { readonly kind: 'triggered' | 'lasting'; readonly origin: Origin }
  | { readonly kind: 'prevented' }
  | { readonly kind: 'manual'; readonly text: string }
  | { readonly kind: 'battle' | 'round'; readonly place: Place }
  | { readonly kind: 'victory'; readonly place: Place; readonly winners: readonly Owner[] }
  /** A null place is Earth. */
  | { readonly kind: 'visit'; readonly visitor: 'Uriel' | 'Lilith'; readonly place: Place | null }
  | { readonly kind: 'departure'; readonly visitor: 'Uriel' | 'Lilith' }
  | { readonly kind: 'reversal'; readonly reversed: boolean }
  | { readonly kind: 'aspect'; readonly aspect: Aspect }
  | { readonly kind: 'winner'; readonly seat: Seat };
