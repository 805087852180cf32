import type { Settings } from './jobs.ts';

export const DEFAULT_SETTINGS: Settings = { games: 120, players: 4, seed: 1 };
