/** Every finding of a validation. An error is a fault, and a warning is about balance or a waiver. */
import type { CodeEntry } from '../../compiler/diagnostics/diagnostic.ts';

export const CARD_FINDINGS = {
  'division-by-zero': { severity: 'error', summary: 'The card divides by zero in play.' },
  'over-limit': { severity: 'error', summary: 'The card asks for more dice, pieces or repeats than a game allows.' },
  'chance-in-question': {
    severity: 'error',
    summary: 'The card asks about the order of a shuffled deck in a question.',
  },
  'endless-loop': {
    severity: 'error',
    summary: 'The card loops, alone or with others, or can be played for ever at a profit.',
  },
  'broken-invariant': {
    severity: 'error',
    summary: 'The card loses or doubles a component, or leaves a decision with no answer.',
  },
  'never-cast': { severity: 'error', summary: 'The spell could not be cast in any position that was tried.' },
  'no-effect': { severity: 'error', summary: 'The card changed nothing in any position that was tried.' },
  'too-strong': {
    severity: 'warning',
    summary: 'Its holder wins far more often than with a base card, in all or in the turn that it is drawn.',
  },
  'too-weak': {
    severity: 'warning',
    summary: 'Its holder wins far less often than with a base card, or its spell is never worth its cost.',
  },
  'strong-pair': { severity: 'warning', summary: 'Two cards in one hand are worth far more than their parts.' },
  'longer-games': {
    severity: 'warning',
    summary: 'The Hell card or variant makes games far longer than a base card does.',
  },
  'shorter-games': {
    severity: 'warning',
    summary: 'The Hell card or variant makes games far shorter than a base card does.',
  },
  'helps-leader': { severity: 'warning', summary: 'The leader wins far more often than after a base Hell card.' },
  'hurts-leader': { severity: 'warning', summary: 'The leader wins far less often than after a base Hell card.' },
} as const satisfies Record<string, CodeEntry>;

export const FINDINGS = {
  ...CARD_FINDINGS,
  'cannot-print': { severity: 'error', summary: 'The set has no copies to print, or too many.' },
  'unknown-waiver': { severity: 'warning', summary: 'A `waive` line names no finding.' },
  'unused-waiver': { severity: 'hint', summary: 'A `waive` line is for a finding that the card did not get.' },
} as const satisfies Record<string, CodeEntry>;

/** What `print` reports, which a validation passes on. */
export const PRINT_FINDINGS: Readonly<Record<string, CodeEntry>> = {
  'bad-art': { severity: 'error', summary: "The card's picture is missing or cannot be read, so it will not print." },
  'text-overflow': { severity: 'warning', summary: 'The text does not fit on the printed card.' },
  'missing-glyph': { severity: 'warning', summary: 'The fonts lack a character of the card.' },
};

export type FindingCode = keyof typeof FINDINGS;
