import type { Settings } from './jobs.ts';

export const DEFAULT_SETTINGS: Settings = { positions: 3_000, games: 80, players: 4, seed: 1 };
