/** Why a game between bots stopped. */
import type { BrokenInvariant } from '../../analysis/games/invariants.ts';
import type { GameFault } from '../../analysis/games/play-phases.ts';
import { renderDiagnostic, type DiagnosticStyle } from '../diagnostics.ts';
import { locatorOf, playErrorMessage } from '../play/play-errors.ts';

export function describeInvariant({ invariant, subject, expected, found }: BrokenInvariant): string {
  switch (invariant) {
    case 'cards':
      return `A copy of ${subject} is ${found < expected ? 'lost' : 'doubled'}`;
    case 'daemons':
    case 'lieutenants':
      return `${subject} is ${found < expected ? 'lost' : 'doubled'}`;
    case 'hellhounds':
      return `A ${subject} is ${found < expected ? 'lost' : 'doubled'}: there should be ${expected}, not ${found}`;
    case 'counts':
      return `A count of ${subject} is ${found}`;
    case 'pieces':
      return `A piece (${subject}) stands where it cannot`;
    case 'decision':
      return `A decision (${subject}) got no legal answer`;
  }
}

export function renderFault(fault: GameFault, style: DiagnosticStyle): string {
  if (fault.kind === 'invariant') {
    return fault.broken.map((broken) => `error broken-invariant: ${describeInvariant(broken)}`).join('\n');
  }
  const locate = locatorOf(style.textOf);
  const message = playErrorMessage(fault.error, locate);
  const location = fault.error.origin && locate(fault.error.origin);
  if (location) return renderDiagnostic({ ...message, ...location, severity: 'error' }, style);
  return `error ${message.code}: ${message.title}\n  ${message.explanation}`;
}
