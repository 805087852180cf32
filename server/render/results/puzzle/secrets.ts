/** Says that a verdict rests on a search that saw what a player would not. */
import type { OpenSecret } from '../../../analysis/solver/secrets.ts';
import type { Diagnostic } from '../../../compiler/diagnostics/diagnostic.ts';
import { playerName } from '../../../source/names.ts';
import type { Dossier } from './dossier.ts';

export const TAKEN_AS_OPEN = {
  code: 'taken-as-open',
  summary: 'The search let a player decide by a face-down card or a secret choice.',
} as const;

const KINDS: Readonly<Record<OpenSecret['kind'], { readonly noun: string; readonly hint: string }>> = {
  card: {
    noun: 'a face-down card',
    hint: '`reveal` the card before anyone decides, or list the order of the deck in the puzzle.',
  },
  choice: {
    noun: 'a secret choice',
    hint: 'leave this card out of the puzzle, or tell the reader that its choices are made openly, in turn.',
  },
};

/** "a face-down card was taken as open", or null if nothing was. */
export function caveatOf(secrets: readonly OpenSecret[]): string | null {
  const nouns = Object.entries(KINDS).flatMap(([kind, { noun }]) =>
    secrets.some((each) => each.kind === kind) ? noun : [],
  );
  return nouns.length === 0 ? null : `${nouns.join(' and ')} ${nouns.length > 1 ? 'were' : 'was'} taken as open`;
}

export function secretWarnings({ puzzle, findings, table, locate }: Dossier): Diagnostic[] {
  return findings.openSecrets.map(({ kind, origin, seat }): Diagnostic => {
    const [location, { noun, hint }] = [locate(origin), KINDS[kind]];
    return {
      ...(location ?? puzzle.nameLocation),
      code: TAKEN_AS_OPEN.code,
      severity: 'warning',
      title: `${origin.card} has ${noun}, which the solver takes as open`,
      explanation: `In “${puzzle.name}”, ${playerName(table, seat)} decides without having seen it, but the search lets every player know it. At a table, the best chance and the best play may differ.`,
      hint,
      related: location ? [{ location: puzzle.nameLocation, message: 'The verdict of this puzzle rests on it' }] : [],
    };
  });
}
