/** What an inspection found, as messages. */
import { blindSpotOf } from '../../analysis/validation/balance/blind-spots.ts';
import { measuredAs } from '../../analysis/validation/balance/entrants.ts';
import type { Gauge, Measurement, Yardstick } from '../../analysis/validation/balance/ledger.ts';
import type { Inspection } from '../../analysis/validation/inspection.ts';
import type { Exercise } from '../../analysis/validation/faults/exercise.ts';
import { subjectOf } from '../../analysis/validation/faults/subject.ts';
import type { Idleness } from '../../analysis/validation/verdicts.ts';
import type { Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import { KINDS, type CardSymbol } from '../../compiler/names/kinds.ts';
import { counted, figure, inNumber, listed } from '../../text/english.ts';
import type { Reason } from '../../engine/index.ts';
import { FINDINGS, type FindingCode } from './codes.ts';
import { changeText, rangeText, unitOf } from './figures.ts';
import { nameLocation } from './play-faults.ts';
import type { Finding } from './report.ts';

/** A finding, with the cards that may waive it. */
export type Charge = readonly [Finding, readonly CardSymbol[]];

const OBSTACLES: Readonly<Partial<Record<Reason, string>>> = {
  requires: 'its `requires` line was false',
  cost: 'its cost could not be paid',
  target: 'it had no legal target',
};

type Verdicts = Record<'high' | 'low', readonly [FindingCode, string, string?]>;

const STRENGTH: Verdicts = {
  high: ['too-strong', 'is too strong', 'make it dearer or weaker.'],
  low: ['too-weak', 'is too weak', 'make it cheaper or stronger.'],
};

const OUTLIERS: Readonly<Record<Gauge, Verdicts>> = {
  win: STRENGTH,
  instant: STRENGTH,
  length: { high: ['longer-games', 'makes games much longer'], low: ['shorter-games', 'makes games much shorter'] },
  leader: { high: ['helps-leader', 'favours the leader'], low: ['hurts-leader', 'punishes the leader'] },
};

const MEASURED: Readonly<Record<Gauge, string>> = {
  win: "its holder's chance to win",
  instant: "its holder's chance to win in the turn that it was drawn",
  length: 'the length of a game',
  leader: "the leader's chance to win",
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

function balanceFindings(card: CardSymbol, measurement: Measurement, yardsticks: readonly Yardstick[]): Finding[] {
  const { pairs, readings } = measurement;
  return readings.flatMap(({ gauge, change, outlier }) => {
    if (outlier === null || (gauge === 'instant' && readings[0]?.outlier === 'high')) return [];
    // A card that bots cannot use well may look weak for that alone.
    if (gauge === 'win' && outlier === 'low' && blindSpotOf(subjectOf(card), measurement) !== null) return [];
    const [code, verdict, cure] = OUTLIERS[gauge][outlier];
    const usual = yardsticks.find((each) => each.kind === measuredAs(card.kind) && each.gauge === gauge);
    const measured =
      `In ${figure(pairs)} pairs of games between bots, it changed ${MEASURED[gauge]} by ` +
      `${changeText(gauge, change.mean)} ${unitOf(gauge)} against a blank (95% interval ${rangeText(gauge, change)}).`;
    const base = usual
      ? ` The average base ${KINDS[measuredAs(card.kind)].noun} gives ${changeText(gauge, usual.mean)}.`
      : '';
    const hint = `${cure ? `${cure} If` : 'if'} it is meant, write \`waive ${code} "the reason"\` in the card.`;
    return findingOn(card, code, { title: `${card.name} ${verdict}`, explanation: measured + base, hint });
  });
}

export function chargesOf(inspection: Inspection): Charge[] {
  const { roster, ledger, exercises } = inspection;
  const inPlay = inspection.faults.map((fault): Charge => {
    const cards = inspection.answerable(fault).flatMap((id) => roster.cards[id] ?? []);
    // A fault that the base set has without this expansion is told, but does not fail it.
    const severity = cards.length > 0 || roster.isBaseSet ? 'error' : 'hint';
    const { diagnostic, scenario } = fault;
    return [{ ...diagnostic, severity, cards: cards.map(({ name }) => name), scenario, waiver: null }, cards];
  });
  const { yardsticks } = ledger;
  const others = roster.expansion.flatMap((card, id): Charge[] => {
    const [idleness, exercise, measurement] = [inspection.idleness(id), exercises[id], ledger.measurementOf(id)];
    const idle = idleness && exercise ? [findingOn(card, idleness, idleMessage(card, idleness, exercise))] : [];
    return [...idle, ...(measurement ? balanceFindings(card, measurement, yardsticks) : [])].map((finding) => [
      finding,
      [card],
    ]);
  });
  return [...inPlay, ...others];
}
