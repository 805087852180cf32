/** All that an inspection found, each with the cards that may waive it. */
import type { Inspection } from '../../analysis/validation/inspection.ts';
import { balanceFindings, pairFinding } from './balance-findings.ts';
import { idleFinding, type Charge } from './findings.ts';

function faultCharges({ roster, stages }: Inspection): Charge[] {
  return stages.faults.map((fault): Charge => {
    const cards = stages.answerable(fault).flatMap((id) => roster.cards[id] ?? []);
    // A fault that the base set has without this expansion is told, but does not fail it.
    const severity = cards.length > 0 || roster.isBaseSet ? 'error' : 'hint';
    const { diagnostic, scenario } = fault;
    return [{ ...diagnostic, severity, cards: cards.map(({ name }) => name), scenario, waiver: null }, cards];
  });
}

function cardCharges(inspection: Inspection, id: number): Charge[] {
  const { roster, weighing, exercises } = inspection;
  const [card, exercise] = [roster.cards[id], exercises[id]];
  if (card === undefined) return [];
  const [idleness, measurement] = [inspection.idleness(id), weighing.measurementOf(id)];
  const idle = idleness && exercise ? [idleFinding(card, idleness, exercise)] : [];
  const scenario = weighing.showings.get(id) ?? null;
  const unbalanced = measurement ? balanceFindings(card, measurement, weighing.ledger.yardsticks) : [];
  return [...idle, ...unbalanced.map((finding) => ({ ...finding, scenario }))].map((finding) => [finding, [card]]);
}

function pairCharges({ roster, weighing }: Inspection): Charge[] {
  return weighing.synergies.flatMap((synergy): Charge[] => {
    const [card, ...others] = synergy.cards.flatMap((id) => roster.cards[id] ?? []);
    return card === undefined || synergy.verdict !== 'far more'
      ? []
      : [[pairFinding([card, ...others], synergy), [card, ...others]]];
  });
}

export function chargesOf(inspection: Inspection): Charge[] {
  return [
    ...faultCharges(inspection),
    ...inspection.judged.flatMap((id) => cardCharges(inspection, id)),
    ...pairCharges(inspection),
  ];
}
