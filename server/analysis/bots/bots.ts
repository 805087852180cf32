import { defaultMove, seededChance, type Decision, type Move, type State } from '../../engine/index.ts';
import { QUICK, STRONG, type Effort } from '../expert/effort.ts';
import { Expert } from '../expert/expert.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import { greedyBot } from './greedy.ts';
import type { BotName } from './names.ts';
import { randomBot, randomMove, type RandomBelow } from './random.ts';

export type { BotName } from './names.ts';

/** Gives a legal move, and leaves the state as it was. */
export type Bot = (state: State, decision: Decision) => Move;

function expertBot(effort: Effort, luck: RandomBelow): Bot {
  const expert = new Expert(effort, luck);
  return (state, decision) => expert.decide(state, decision);
}

const MINDS: Readonly<Record<BotName, (luck: RandomBelow) => Bot>> = {
  random: randomBot,
  greedy: greedyBot,
  expert: (luck) => expertBot(QUICK, luck),
  master: (luck) => expertBot(STRONG, luck),
};

/** The mind is asked only where there is a choice. */
export function botWith(mind: Bot, luck: RandomBelow): Bot {
  return (state, decision) => {
    if (decision.idle) return defaultMove(state, decision);
    // A faulty card can make the position impossible to weigh. Play goes on until the rules themselves meet the fault.
    return unlessFaulty(() => mind(state, decision)) ?? randomMove(state, decision, luck);
  };
}

export function botDrawingOn(name: BotName, luck: RandomBelow): Bot {
  return botWith(MINDS[name](luck), luck);
}

export function createBot(name: BotName, seed: number): Bot {
  const chance = seededChance(seed);
  return botDrawingOn(name, (count) => chance.below(count));
}
