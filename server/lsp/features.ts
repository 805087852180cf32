import { commands } from './commands.ts';
import { completion } from './completion/completion.ts';
import { definition } from './definition.ts';
import { diagnostics } from './diagnostics.ts';
import { fileWatching } from './file-watching.ts';
import { folding } from './folding.ts';
import { formatting } from './formatting.ts';
import { hover } from './hover.ts';
import { importCards } from './import-cards.ts';
import { lenses } from './lenses.ts';
import { movedFiles } from './moved-files.ts';
import { outline } from './outline.ts';
import { panels } from './panels.ts';
import { quickFixes } from './quick-fixes.ts';
import { references } from './references.ts';
import { rename } from './rename.ts';
import { semanticTokens } from './semantic-tokens.ts';
import type { Feature } from './session.ts';
import { simulation } from './simulation/simulation.ts';
import { testing } from './testing.ts';
import { tryCards } from './try-card.ts';
import { validation } from './validation.ts';

export const FEATURES: readonly Feature[] = [
  diagnostics,
  fileWatching,
  movedFiles,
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
  simulation,
  tryCards,
  testing,
  validation,
  importCards,
  panels,
  lenses,
  commands,
];
