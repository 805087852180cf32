import { diagnostics } from './diagnostics.ts';
import { fileWatching } from './file-watching.ts';
import type { Feature } from './session.ts';

export const FEATURES: readonly Feature[] = [diagnostics, fileWatching];
