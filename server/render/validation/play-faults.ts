/** A fault in play, in words. */
import type { Blame } from '../../analysis/validation/faults/blame.ts';
import { REPETITIONS, titleOf } from '../../analysis/validation/faults/repetition.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic, Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { agree, listed } from '../../text/english.ts';
import type { State } from '../../engine/index.ts';
import { describeInvariant } from '../games/faults.ts';
import { playerName } from '../../source/names.ts';
import { playErrorMessage, type Locate } from '../play/play-errors.ts';
import type { FindingCode } from './codes.ts';
import { GOODS } from './figures.ts';

export function nameLocation({ source, declaration }: CardSymbol): Location {
  return source.locate(declaration.name);
}

function messageOf({ fault, cards }: Blame, end: State, locate: Locate): Message & { readonly code: FindingCode } {
  const names =
    listed(
      cards.map(({ name }) => name),
      'and',
    ) || 'Play';
  if (fault.kind === 'invariant') {
    return {
      code: 'broken-invariant',
      title: `${names} ${agree(cards.length > 1, 'break')} the game`,
      explanation: fault.broken.map((broken) => `${describeInvariant(broken)}.`).join(' '),
    };
  }
  if (fault.kind === 'repetition') {
    const player = playerName(end.table, fault.seat);
    const [gain, isPlayed] = [GOODS[fault.gain], cards.length <= 1 && titleOf(fault.move) !== null];
    const made = isPlayed
      ? 'played it'
      : titleOf(fault.move) === null
        ? `made the move \`${fault.move.verb}\``
        : `played "${titleOf(fault.move)}"`;
    return {
      code: 'endless-loop',
      title: isPlayed
        ? `${names} can be played without end`
        : `${names} ${agree(cards.length > 1, 'give')} ${gain} without end`,
      explanation: `${player} ${made} ${REPETITIONS} times in one phase, and kept gaining ${gain}.`,
      hint: `make ${cards.length > 1 ? 'one of them' : 'it'} \`once per turn\`, or let it cost more than it gives.`,
    };
  }
  const message = playErrorMessage(fault.error, locate);
  if (cards.length === 0) return message;
  // The engine names the code that ran, which may be a `define`.
  if (fault.error.fault !== 'loop')
    return fault.error.origin
      ? playErrorMessage(fault.error, locate, cards.length > 1 ? `The chain of ${names}` : names)
      : message;
  return { ...message, title: cards.length > 1 ? `${names} set each other off without end` : `${names} never stops` };
}

export function playFaultDiagnostic(blame: Blame, end: State, file: CompiledFile, locate: Locate): Diagnostic {
  const { fault, cards } = blame;
  const origin = fault.kind === 'error' ? fault.error.origin : null;
  const culprit = cards.find(({ module }) => !module.isBase) ?? cards[0];
  // A base card may be the last link of a loop, but it is not the one to change.
  const isElsewhere = cards.some((card) => card !== culprit && card.name === origin?.card);
  const line = origin && !isElsewhere ? locate(origin) : null;
  const location = line ?? (culprit ? nameLocation(culprit) : file.source.locate({ start: 0, end: 0 }));
  const message = messageOf(blame, end, locate);
  const related = message.related?.filter(
    ({ location: other }) => other.file !== location.file || other.start !== location.start,
  );
  return { ...message, ...location, related, severity: 'error' };
}
