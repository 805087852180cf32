/** The bot that plays for a circle, and looks no further than the present turn. */
import { defaultMove, isLegal, sectionsControlledBy } from '../../engine/index.ts';
import type { Decision, Move, State } from '../../engine/index.ts';
import { chooseAction, nextMarch } from './actions.ts';
import { WarMap } from './war-map.ts';
import { combatSpell, moveByTrial } from './card-play.ts';
import { court, flee, join } from './fighting.ts';
import { Notes, type PhaseNotes } from './notes.ts';
import type { RandomBelow } from './random.ts';
import { discard, nearestTheFront, petition, redeem, summon } from './spending.ts';

function consideredMove(state: State, decision: Decision, luck: RandomBelow, notes: PhaseNotes): Move {
  const warMap = (): WarMap => new WarMap(state, decision.seat);
  const ifLegal = (move: Move): Move => (isLegal(state, decision, move) ? move : defaultMove(state, decision));
  switch (decision.kind) {
    case 'first legion': {
      const [at] = nearestTheFront(warMap(), sectionsControlledBy(state, decision.seat));
      return at === undefined ? defaultMove(state, decision) : ifLegal({ verb: 'place', at });
    }
    case 'discard':
      return discard(state, decision);
    case 'deserter':
      return ifLegal({ verb: 'hire' });
    case 'summon':
      return summon(warMap(), decision);
    case 'action':
      return chooseAction(warMap(), decision, luck, notes);
    case 'march':
      return nextMarch(warMap(), decision);
    case 'flee':
      return flee(state, decision);
    case 'court':
      return court(state, decision);
    case 'join':
      return join(state, decision);
    case 'petition':
      return petition(warMap(), decision);
    case 'redeem':
      return redeem(warMap(), decision);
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

export function greedyBot(luck: RandomBelow): (state: State, decision: Decision) => Move {
  const notes = new Notes();
  return (state, decision) => consideredMove(state, decision, luck, notes.on(state));
}
