export const BOT_NAMES = ['random', 'greedy', 'expert', 'master'] as const;
export type BotName = (typeof BOT_NAMES)[number];
