/** Why a game between bots stopped. */
import type { BrokenInvariant } from '../../analysis/games/invariants.ts';
import type { GameFault } from '../../analysis/games/play-phases.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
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

type FaultMessage = Pick<Diagnostic, 'code' | 'title' | 'explanation' | 'hint'> & {
  readonly location: Location | null;
};

export function faultMessages(fault: GameFault, style: DiagnosticStyle): FaultMessage[] {
  if (fault.kind === 'invariant')
    return fault.broken.map((broken) => ({
      code: 'broken-invariant',
      title: describeInvariant(broken),
      location: null,
    }));
  const locate = locatorOf(style.textOf);
  return [{ ...playErrorMessage(fault.error, locate), location: fault.error.origin && locate(fault.error.origin) }];
}

export function renderFault(fault: GameFault, style: DiagnosticStyle): string {
  const rendered = faultMessages(fault, style).map(({ location, ...message }) => {
    if (location) return renderDiagnostic({ ...message, ...location, severity: 'error' }, style);
    return `error ${message.code}: ${message.title}${message.explanation ? `\n  ${message.explanation}` : ''}`;
  });
  return rendered.join('\n');
}
