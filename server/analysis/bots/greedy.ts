/** The bot that plays for a circle, and looks no further than the present turn. */
import {
  defaultMove,
  isLegal,
  PlayError,
  sectionsControlledBy,
  type Decision,
  type Move,
  type State,
} from '../../engine/index.ts';
import { chooseAction, nextMarch } from './actions.ts';
import { Campaign } from './campaign.ts';
import { combatSpell, moveByTrial } from './card-play.ts';
import { court, flee, join } from './fighting.ts';
import { Notes, type PhaseNotes } from './notes.ts';
import { randomMove, type Luck } from './random.ts';
import { discard, nearestTheFront, petition, redeem, summon } from './spending.ts';

function consideredMove(state: State, decision: Decision, luck: Luck, notes: PhaseNotes): Move {
  const campaign = (): Campaign => new Campaign(state, decision.seat);
  const ifLegal = (move: Move): Move => (isLegal(state, decision, move) ? move : defaultMove(state, decision));
  switch (decision.kind) {
    case 'first legion': {
      const [at] = nearestTheFront(campaign(), sectionsControlledBy(state, decision.seat));
      return at === undefined ? defaultMove(state, decision) : ifLegal({ verb: 'place', at });
    }
    case 'discard':
      return discard(state, decision);
    case 'deserter':
      return ifLegal({ verb: 'hire' });
    case 'summon':
      return summon(campaign(), decision);
    case 'action':
      return chooseAction(campaign(), decision, luck, notes);
    case 'march':
      return nextMarch(campaign(), decision);
    case 'flee':
      return flee(state, decision);
    case 'court':
      return court(state, decision);
    case 'join':
      return join(state, decision);
    case 'petition':
      return petition(campaign(), decision);
    case 'redeem':
      return redeem(campaign(), decision);
    case 'spell':
      return combatSpell(state, decision, luck, notes);
    case 'aim':
    case 'choose':
    case 'may':
    case 'reaction':
    case 'plot':
    case 'steer':
      return moveByTrial(state, decision, luck);
    default:
      return defaultMove(state, decision);
  }
}

export function greedyBot(luck: Luck): (state: State, decision: Decision) => Move {
  const notes = new Notes();
  return (state, decision) => {
    try {
      return consideredMove(state, decision, luck, notes.on(state));
    } catch (error) {
      // A faulty card can make the position impossible to weigh. Play goes on until the rules themselves meet the fault.
      if (error instanceof PlayError) return randomMove(state, decision, luck);
      throw error;
    }
  };
}
