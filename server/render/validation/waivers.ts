/** A card's `waive` lines, held against what was found. */
import { closest } from '../../../grammar/closest.ts';
import { nameKey } from '../../../grammar/keys.ts';
import { waiversOf } from '../../analysis/validation/verdicts.ts';
import type { Waiver } from '../../compiler/cards/card-record.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { listed } from '../../text/english.ts';
import { CARD_FINDINGS } from './codes.ts';
import { findingOn, type Charge } from './findings.ts';
import type { Finding } from './report.ts';

const CODES: readonly string[] = Object.keys(CARD_FINDINGS);

function waiversFor([{ code }, cards]: Charge): Waiver[] {
  return cards.flatMap((card) => waiversOf(card, code));
}

export function waived(charge: Charge): Finding {
  return { ...charge[0], waiver: waiversFor(charge)[0]?.reason ?? null };
}

/** Only a validation that ran to its end can tell that a waiver is not needed. */
export function waiverFindings(
  cards: readonly CardSymbol[],
  charges: readonly Charge[],
  isComplete: boolean,
): Finding[] {
  const used = new Set(charges.flatMap(waiversFor));
  return cards.flatMap((card) =>
    card.record.waivers.flatMap((waiver) => {
      const [code, at] = [nameKey(waiver.finding), card.source.locate(waiver.span)];
      if (!CODES.includes(code)) {
        const meant = closest(code, CODES, String);
        const hint = meant === null ? `the findings are ${listed(CODES, 'and')}.` : `did you mean \`${meant}\`?`;
        return findingOn(card, 'unknown-waiver', { title: `There is no finding \`${code}\` to waive`, hint }, at);
      }
      if (used.has(waiver) || !isComplete) return [];
      return findingOn(
        card,
        'unused-waiver',
        { title: `${card.name} did not get \`${code}\``, hint: 'the line can go.' },
        at,
      );
    }),
  );
}
