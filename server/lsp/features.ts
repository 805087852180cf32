import { completion } from './completion/completion.ts';
import { definition } from './definition.ts';
import { diagnostics } from './diagnostics.ts';
import { fileWatching } from './file-watching.ts';
import { folding } from './folding.ts';
import { formatting } from './formatting.ts';
import { hover } from './hover.ts';
import { outline } from './outline.ts';
import { quickFixes } from './quick-fixes.ts';
import { references } from './references.ts';
import { rename } from './rename.ts';
import { semanticTokens } from './semantic-tokens.ts';
import type { Feature } from './session.ts';

export const FEATURES: readonly Feature[] = [
  diagnostics,
  fileWatching,
  completion,
  definition,
  folding,
  formatting,
  hover,
  outline,
  quickFixes,
  references,
  rename,
  semanticTokens,
];
