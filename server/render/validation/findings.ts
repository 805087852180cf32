/** A finding on one card, and the words for a card that is idle. */
import type { Exercise } from '../../analysis/validation/faults/exercise.ts';
import type { Idleness } from '../../analysis/validation/verdicts.ts';
import type { Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { counted, figure, inNumber, listed } from '../../text/english.ts';
import type { Reason } from '../../engine/index.ts';
import { FINDINGS, type FindingCode } from './codes.ts';
import { nameLocation } from './play-faults.ts';
import type { Finding } from './report.ts';

/** A finding, with the cards that may waive it. */
export type Charge = readonly [Finding, readonly CardSymbol[]];

const OBSTACLES: Readonly<Partial<Record<Reason, string>>> = {
  requires: 'its `requires` line was false',
  cost: 'its cost could not be paid',
  target: 'it had no legal target',
};

export function findingOn(
  card: CardSymbol,
  code: FindingCode,
  message: Message,
  at: Location = nameLocation(card),
): Finding {
  return {
    code,
    severity: FINDINGS[code].severity,
    ...at,
    ...message,
    cards: [card.name],
    scenario: null,
    waiver: null,
  };
}

export function linesText(lines: readonly number[]): string {
  return `${inNumber(lines.length, 'line')} ${listed(lines.map(String), 'and')}`;
}

function idleMessage({ name }: CardSymbol, idleness: Idleness, exercise: Exercise): Message {
  const tried = `It was tried in ${counted(exercise.positions, 'position')}`;
  const waive = `write \`waive ${idleness} "the reason"\` in the card.`;
  if (idleness === 'never-cast') {
    const reasons = Object.entries(OBSTACLES).flatMap(([reason, words]) => {
      const count = exercise.obstacles[reason as Reason];
      return count === undefined ? [] : `in ${figure(count)} ${words}`;
    });
    const why =
      reasons.length === 0 ? 'What it waits for never happened.' : `Where its moment came, ${listed(reasons, 'and')}.`;
    return {
      title: `${name} can never be cast`,
      explanation: `${tried}, and could be cast in none. ${why}`,
      hint: `ask for less. If it needs a rare position, show that in a scenario, and ${waive}`,
    };
  }
  const played = exercise.played === 0 ? '' : `, ran in ${figure(exercise.played)} of them`;
  const { unreached } = exercise;
  return {
    title: `${name} never changes anything`,
    explanation: `${tried}${played}, and changed nothing.${unreached.length > 0 ? ` Something on ${linesText(unreached)} never ran.` : ''}`,
    hint: `look for a condition that is never true, or an amount that is always 0. If it is meant, ${waive}`,
  };
}

export function idleFinding(card: CardSymbol, idleness: Idleness, exercise: Exercise): Finding {
  return findingOn(card, idleness, idleMessage(card, idleness, exercise));
}
