/** Each kind of decision: its rule, and the traits that scripts, bots and the solver go by. */
import { actionRule } from './actions/action.ts';
import { plotRule } from './actions/earth.ts';
import { marchRule, routeRule } from './actions/march.ts';
import { aimRule } from './cards/casting.ts';
import { chooseRule, mayRule } from './cards/frames.ts';
import { reactionRule } from './cards/reactions.ts';
import { reorderRule } from './cards/reorder.ts';
import { joinRule } from './combat/champions.ts';
import { initiativeRule, spellRule } from './combat/combat-spells.ts';
import { sideRule } from './combat/factions.ts';
import { targetRule } from './combat/targeting.ts';
import type { Timing } from './model/content.ts';
import type { Decision, DecisionKind, DecisionRule } from './model/decisions.ts';
import type { Verb } from './model/moves.ts';
import { courtRule } from './movement/courtship.ts';
import { fleeRule } from './movement/fleeing.ts';
import { escapeRule } from './movement/flight.ts';
import { steerRule } from './movement/lilith.ts';
import { deserterRule } from './phases/desertion.ts';
import { redeemRule } from './phases/end.ts';
import { discardRule } from './phases/hell.ts';
import { claimRule, petitionRule } from './phases/petition.ts';
import { summonRule } from './phases/summoning.ts';
import { unpaidRule } from './phases/upkeep.ts';
import { firstLegionRule, swapRule } from './setup/deal.ts';

export interface DecisionTraits {
  /**
   * How it stands to the move before it.
   * - `own`: it starts something new.
   * - `sequel`: it is the rest of that action.
   * - `question`: the card being played asks it.
   * - `response`: that move gave a player this chance.
   * - `aside`: it is a move of its own, which a card can set off.
   */
  readonly role: 'own' | 'sequel' | 'question' | 'response' | 'aside';
  /** Cards can be played at it: spells of this timing, or cards in some other way. */
  readonly cards?: Timing | 'other';
  /** Listing its moves costs more than a state's key does. */
  readonly isWide?: true;
  /** A script writes its answer on the line of the move before it. */
  readonly sharesLine?: true;
}

const DECISIONS: { readonly [Kind in DecisionKind]: DecisionTraits & { readonly rule: DecisionRule<Kind, Verb> } } = {
  swap: { rule: swapRule, role: 'own' },
  'first legion': { rule: firstLegionRule, role: 'own' },
  discard: { rule: discardRule, role: 'own' },
  unpaid: { rule: unpaidRule, role: 'own' },
  deserter: { rule: deserterRule, role: 'own' },
  summon: { rule: summonRule, role: 'own' },
  action: { rule: actionRule, role: 'own', cards: 'action', isWide: true },
  march: { rule: marchRule, role: 'own', isWide: true },
  route: { rule: routeRule, role: 'sequel', isWide: true, sharesLine: true },
  plot: { rule: plotRule, role: 'sequel', cards: 'other' },
  aim: { rule: aimRule, role: 'question', sharesLine: true },
  reaction: { rule: reactionRule, role: 'response', cards: 'reaction' },
  flee: { rule: fleeRule, role: 'response' },
  escape: { rule: escapeRule, role: 'response' },
  court: { rule: courtRule, role: 'own' },
  steer: { rule: steerRule, role: 'aside' },
  side: { rule: sideRule, role: 'own' },
  join: { rule: joinRule, role: 'own', cards: 'other' },
  initiative: { rule: initiativeRule, role: 'own' },
  spell: { rule: spellRule, role: 'own', cards: 'combat' },
  target: { rule: targetRule, role: 'own' },
  claim: { rule: claimRule, role: 'own' },
  petition: { rule: petitionRule, role: 'own' },
  redeem: { rule: redeemRule, role: 'own' },
  choose: { rule: chooseRule, role: 'question' },
  may: { rule: mayRule, role: 'question' },
  reorder: { rule: reorderRule, role: 'question' },
};

export function ruleFor({ kind }: Decision): DecisionRule<DecisionKind, Verb> {
  return DECISIONS[kind].rule;
}

export function traitsOf({ kind }: Decision): DecisionTraits {
  return DECISIONS[kind];
}
