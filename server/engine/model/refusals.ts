/** Why a move is illegal. */
import type { Choice } from './moves.ts';
import type { Value } from './values.ts';

export type Reason =
  | 'cost'
  | 'no favour'
  | 'requires'
  | 'target'
  | 'too many targets'
  | 'forbid'
  | 'protected'
  | 'not in hand'
  | 'wrong minor spell'
  | 'wrong timing'
  | 'apart'
  | 'no such action'
  | 'used this turn'
  | 'not your daemon'
  | 'incapacitated'
  | 'resting'
  | 'on earth'
  | 'in hell'
  | 'not controlled'
  | 'enemies there'
  | 'spread first'
  | 'no lieutenant'
  | 'no tamer'
  | 'kennel empty'
  | 'nothing'
  | 'no such piece'
  | 'not an enemy'
  | 'not influenced'
  | 'already neutral'
  | 'costs nothing'
  | 'too few skulls'
  | 'too few pieces'
  | 'moved already'
  | 'route too long'
  | 'not adjacent'
  | 'wall'
  | 'pentagram'
  | 'uriel'
  | 'over capacity'
  | 'carries nobody'
  | 'not carried'
  | 'pinned'
  | 'follows handler'
  | 'not a legion'
  | 'not for sale'
  | 'not permanent'
  | 'not drawn'
  | 'antehell'
  | 'had its chance'
  | 'must flee'
  | 'not rolled'
  | 'no such faction'
  | 'fought already'
  | 'too many cards'
  | 'not in battle'
  | 'not brought'
  | 'targeted twice'
  | 'not a section'
  | 'already yours'
  | 'no unit'
  | 'petition failed'
  | 'too few disfavours'
  | 'not an option';

export interface Refusal {
  /** The name of the card that protects what the move is aimed at. */
  readonly protector?: string;
  /** The id of the rule, or null where a card is the only reason. */
  readonly rule: string | null;
  /** A second rule that says the same. */
  readonly also?: string;
  readonly reason: Reason;
  readonly about?: Value | Choice;
  /** The name of the card that built a wall. */
  readonly by?: string;
  readonly have?: number;
  readonly need?: number;
}

/** Whether a refusal is what a script means by `because WORD`: a rule id, or cost, requires, target or forbid. */
export function isBecause(refusal: Refusal, because: string): boolean {
  const word = because.toLowerCase();
  const { rule, also, reason } = refusal;
  if (word === 'cost') return reason === 'cost' || reason === 'no favour';
  if (word === 'target') return ['target', 'too many targets', 'apart', 'protected'].includes(reason);
  return word === reason || word === rule?.toLowerCase() || word === also?.toLowerCase();
}
