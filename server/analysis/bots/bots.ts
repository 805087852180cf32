import { defaultMove, seededChance, type Decision, type Move, type State } from '../../engine/index.ts';
import { greedyBot } from './greedy.ts';
import type { BotName } from './names.ts';
import { randomBot, type RandomBelow } from './random.ts';

export type { BotName } from './names.ts';

/** Gives a legal move, and leaves the state as it was. */
export type Bot = (state: State, decision: Decision) => Move;

const MINDS: Readonly<Record<BotName, (luck: RandomBelow) => Bot>> = { random: randomBot, greedy: greedyBot };

export function botDrawingOn(name: BotName, luck: RandomBelow): Bot {
  const mind = MINDS[name](luck);
  return (state, decision) => (decision.idle ? defaultMove(state, decision) : mind(state, decision));
}

export function createBot(name: BotName, seed: number): Bot {
  const chance = seededChance(seed);
  return botDrawingOn(name, (count) => chance.below(count));
}
