import type { BotName } from '../bots/names.ts';

/** Whether a move may take the bot seconds, so that none should be worked out twice, or where it cannot be stopped. */
export function thinksLong(bot: BotName | null): boolean {
  return bot === 'master';
}
