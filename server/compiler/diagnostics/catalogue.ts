/** Every code that checking a file can give. */
import type { Location } from '../files/source-text.ts';
import { CARD_CODES } from './card-codes.ts';
import type { CodeEntry, Diagnostic, Message } from './diagnostic.ts';
import { NAME_CODES } from './name-codes.ts';
import { SCRIPT_CODES, SETUP_CODES } from './script-codes.ts';
import { SYNTAX_CODES } from './syntax-codes.ts';

/** Under the headings of the manual's page. */
export const CODE_GROUPS = {
  Syntax: SYNTAX_CODES,
  'Files and names': NAME_CODES,
  'Cards and expressions': CARD_CODES,
  Setups: SETUP_CODES,
  'Scenarios and puzzles': SCRIPT_CODES,
} as const;

const CODES = { ...SYNTAX_CODES, ...NAME_CODES, ...CARD_CODES, ...SETUP_CODES, ...SCRIPT_CODES };

export type DiagnosticCode = keyof typeof CODES;

export const CATALOGUE: Readonly<Record<DiagnosticCode, CodeEntry>> = CODES;

export function diagnose(code: DiagnosticCode, location: Location, message: Message): Diagnostic {
  return { code, severity: CATALOGUE[code].severity, ...location, ...message };
}
