/** What a player can answer. A move is plain data that names things, so it means the same in every position. */
import type { Place } from './board.ts';
import type { ArcanaDef, CardDef, DaemonDef, HellDef, LieutenantDef, UnitDef } from './content.ts';
import type { Card, Die, Owner, Piece, Value } from './values.ts';

/** A piece by description. Null leaves a point open. The first match is meant, plain legions before handlers. */
export interface PieceQuery {
  readonly type: 'query';
  /** A handler is also a legion. */
  readonly kind: 'legion' | 'handler' | 'hellhound' | LieutenantDef | UnitDef;
  readonly owner: Owner | null;
  readonly place: Place | null;
  readonly dice: number | null;
  /** How many matches to pass over: 1 for `2nd legion`. */
  readonly skip: number;
}

/** A later copy of a title among the options. */
export interface NthCard {
  readonly type: 'nth card';
  readonly def: CardDef;
  /** How many copies to pass over: 1 for `2nd "Smite"`. */
  readonly skip: number;
}

/** A card in the hand. With no `skip` it is the oldest copy, or for a discard the newest. */
export interface FromHand {
  readonly card: ArcanaDef;
  readonly skip?: number;
}

/** A value as a move names it: a piece by description, a card by its title, an option by its label. */
export type Choice = Exclude<Value, Piece | Card | Die | readonly Value[]> | PieceQuery | NthCard;

export interface Squad {
  readonly count: number;
  readonly who: PieceQuery;
}

/** One step of a route, and what a lieutenant drops and takes once there. */
export interface Hop {
  readonly to: Place;
  readonly drop: readonly Squad[];
  readonly take: readonly Squad[];
}

export type Influence = 'disband' | 'convert' | 'neutralize';

/** Targets that a move leaves out are asked for one by one, as `choose` decisions. */
export type Move =
  | { readonly verb: 'swap'; readonly daemon: DaemonDef }
  | { readonly verb: 'keep' }
  | { readonly verb: 'place'; readonly at: Place }
  | ({ readonly verb: 'discard' } & FromHand)
  | { readonly verb: 'leave'; readonly piece: PieceQuery }
  | { readonly verb: 'hire' }
  | { readonly verb: 'refuse' }
  /** With no unit, a legion. */
  | { readonly verb: 'raise'; readonly at: Place; readonly unit?: UnitDef }
  | ({ readonly verb: 'recruit'; readonly at: Place } & FromHand)
  | { readonly verb: 'tame'; readonly tamer?: PieceQuery }
  | { readonly verb: 'buy' }
  | { readonly verb: 'pay'; readonly lieutenant: LieutenantDef; readonly souls: number }
  | { readonly verb: 'finish' }
  /** Pass for Good. */
  | { readonly verb: 'rest' }
  | ({ readonly verb: 'pass' } & FromHand)
  | ({ readonly verb: 'walk' } & FromHand)
  | ({ readonly verb: 'cast'; readonly daemon: DaemonDef; readonly targets: readonly Choice[] } & FromHand)
  /** `action` is the action's key. Of several cards that grant it, `skip` passes over so many. */
  | { readonly verb: 'use'; readonly action: string; readonly skip?: number; readonly targets: readonly Choice[] }
  | { readonly verb: 'atone' }
  /** `playing` is only checked here. A `play` move answers the decision that follows the draw. */
  | { readonly verb: 'conspire'; readonly playing: HellDef | null }
  | { readonly verb: 'play'; readonly card: HellDef | null }
  /** Evil Deeds. */
  | { readonly verb: 'do' }
  | {
      readonly verb: 'march';
      readonly squad: Squad;
      readonly escort: readonly Squad[];
      readonly from: Place;
      readonly route: readonly Hop[];
    }
  | {
      readonly verb: 'continue';
      readonly drop: readonly Squad[];
      readonly take: readonly Squad[];
      readonly route: readonly Hop[];
    }
  | { readonly verb: 'halt' }
  | { readonly verb: Influence; readonly target: PieceQuery; readonly bribe: number }
  | ({ readonly verb: 'counter'; readonly targets: readonly Choice[] } & FromHand)
  | { readonly verb: 'allow' }
  /** With no squads, all there flee. */
  | { readonly verb: 'flee'; readonly squads: readonly Squad[]; readonly from: Place }
  | { readonly verb: 'stay'; readonly at: Place }
  /** A lieutenant's own place stands for a die that fails. */
  | { readonly verb: 'escape'; readonly to: Place }
  /** With no daemon, the player does not court her. */
  | { readonly verb: 'court'; readonly daemon: DaemonDef | null; readonly via: readonly Place[] }
  | { readonly verb: 'steer'; readonly to: Place }
  /** By an owner in the faction, or by its number: 1 is the faction of the largest side. */
  | { readonly verb: 'side'; readonly owner: Owner | null; readonly faction: number | null }
  | { readonly verb: 'join'; readonly daemon: DaemonDef; readonly at: Place; readonly cards: readonly ArcanaDef[] }
  /** Send nobody. */
  | { readonly verb: 'send' }
  /** Cast first, or cast second. */
  | { readonly verb: 'lead'; readonly first: boolean }
  | { readonly verb: 'hold' }
  /** A piece, a position in the enemy's line from 1, or null for `target in turn`. */
  | { readonly verb: 'target'; readonly target: PieceQuery | number | null }
  | { readonly verb: 'petition'; readonly section: Place }
  | { readonly verb: 'redeem'; readonly count: number }
  | { readonly verb: 'choose'; readonly choice: Choice }
  | { readonly verb: 'accept' }
  | { readonly verb: 'decline' };

export type Verb = Move['verb'];
export type MoveOf<Of extends Verb> = Move & { readonly verb: Of };

/** The moves that a card can forbid. */
export const FORBIDDABLE: readonly Verb[] = [
  'raise',
  'recruit',
  'tame',
  'buy',
  'pay',
  'hire',
  'pass',
  'walk',
  'cast',
  'use',
  'atone',
  'conspire',
  'do',
  'march',
  'disband',
  'convert',
  'neutralize',
  'counter',
  'flee',
  'court',
  'join',
  'petition',
  'redeem',
];
