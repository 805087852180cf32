/** The rule for each kind of decision. */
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
import type { Decision, DecisionKind, DecisionRule } from './model/decisions.ts';
import type { Verb } from './model/moves.ts';
import { courtRule } from './movement/courtship.ts';
import { escapeRule } from './movement/flight.ts';
import { fleeRule } from './movement/flight-offer.ts';
import { steerRule } from './movement/lilith.ts';
import { deserterRule } from './phases/desertion.ts';
import { redeemRule } from './phases/end.ts';
import { discardRule } from './phases/hell.ts';
import { claimRule, petitionRule } from './phases/petition.ts';
import { summonRule } from './phases/summoning.ts';
import { unpaidRule } from './phases/upkeep.ts';
import { firstLegionRule, swapRule } from './setup/deal.ts';

const RULES: { readonly [Kind in DecisionKind]: DecisionRule<Kind, Verb> } = {
  swap: swapRule,
  'first legion': firstLegionRule,
  discard: discardRule,
  unpaid: unpaidRule,
  deserter: deserterRule,
  summon: summonRule,
  action: actionRule,
  march: marchRule,
  route: routeRule,
  plot: plotRule,
  aim: aimRule,
  reaction: reactionRule,
  flee: fleeRule,
  escape: escapeRule,
  court: courtRule,
  steer: steerRule,
  side: sideRule,
  join: joinRule,
  initiative: initiativeRule,
  spell: spellRule,
  target: targetRule,
  claim: claimRule,
  petition: petitionRule,
  redeem: redeemRule,
  choose: chooseRule,
  may: mayRule,
  reorder: reorderRule,
};

export function ruleFor({ kind }: Decision): DecisionRule<DecisionKind, Verb> {
  return RULES[kind];
}
