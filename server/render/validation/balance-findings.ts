/** The words for a card, or a pair of cards, that is out of balance. */
import { blindSpotOf } from '../../analysis/validation/balance/blind-spots.ts';
import { measuredAs } from '../../analysis/validation/balance/entrants.ts';
import type { Gauge } from '../../analysis/validation/balance/gauges.ts';
import { isNeverWorthIt, type Measurement } from '../../analysis/validation/balance/ledger.ts';
import { HOLDINGS, type Holdings } from '../../analysis/validation/wealth.ts';
import type { Synergy } from '../../analysis/validation/balance/synergy.ts';
import type { Yardstick } from '../../analysis/validation/balance/yardsticks.ts';
import { subjectOf } from '../../analysis/validation/faults/subject.ts';
import { KINDS, type CardSymbol } from '../../compiler/names/kinds.ts';
import { counted, figure, listed } from '../../text/english.ts';
import type { FindingCode } from './codes.ts';
import { changeText, estimateText, GOODS, signed } from './figures.ts';
import { findingOn } from './findings.ts';
import type { Finding } from './report.ts';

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

/** A mean gain below this is not worth a mention. */
const LEAST_TOLD: Holdings = { souls: 1, favours: 0.2, sections: 0.2, pieces: 0.2 };

function hintFor(code: FindingCode, cure?: string): string {
  return `${cure ? `${cure} If` : 'if'} it is meant, write \`waive ${code} "the reason"\` in the card.`;
}

function gainsText({ turns }: Measurement): string {
  return turns
    .flatMap((turn) => {
      const gains = HOLDINGS.flatMap((good) =>
        Math.abs(turn[good]) < LEAST_TOLD[good] ? [] : `${signed(turn[good], 1)} ${GOODS[good]}`,
      );
      return gains.length === 0
        ? []
        : ` After ${counted(turn.turn, 'turn')} its holder had ${listed(gains, 'and')} on average.`;
    })
    .join('');
}

function outlierFindings(card: CardSymbol, measurement: Measurement, yardsticks: readonly Yardstick[]): Finding[] {
  const { pairs, readings } = measurement;
  const kind = measuredAs(card.kind);
  return readings.flatMap(({ gauge, change, outlier }) => {
    if (outlier === null || (gauge === 'instant' && readings[0]?.outlier === 'high')) return [];
    // A card that bots cannot use well may look weak for that alone.
    if (gauge === 'win' && outlier === 'low' && blindSpotOf(subjectOf(card), measurement) !== null) return [];
    const [code, verdict, cure] = OUTLIERS[gauge][outlier];
    const usual = yardsticks.find((each) => each.kind === kind && each.gauge === gauge);
    const measured = `In ${figure(pairs)} pairs of games between experts, it changed ${MEASURED[gauge]} by ${estimateText(gauge, change)} against a blank.`;
    const base = usual ? ` The average base ${KINDS[kind].noun} gives ${changeText(gauge, usual.mean)}.` : '';
    const explanation = measured + base + (kind === 'hell' ? '' : gainsText(measurement));
    return findingOn(card, code, {
      title: `${card.name} ${verdict}`,
      explanation,
      hint: hintFor(code, kind === 'arcana' ? cure : undefined),
    });
  });
}

export function balanceFindings(
  card: CardSymbol,
  measurement: Measurement,
  yardsticks: readonly Yardstick[],
): Finding[] {
  const outliers = outlierFindings(card, measurement, yardsticks);
  if (outliers.length > 0 || !isNeverWorthIt(measurement) || blindSpotOf(subjectOf(card), measurement) !== null)
    return outliers;
  const [code, verdict, cure] = STRENGTH.low;
  const { games, worthwhile } = measurement.tries;
  const explanation = `The expert tried its spell in ${figure(games)} games. It was worth its cost in ${worthwhile === 0 ? 'none' : figure(worthwhile)} of them, even with the action to spare.`;
  return [findingOn(card, code, { title: `${card.name} ${verdict}`, explanation, hint: hintFor(code, cure) })];
}

/** The first of the cards is the expansion's. */
export function pairFinding(
  cards: readonly [CardSymbol, ...CardSymbol[]],
  { pairs, together, parts }: Synergy,
): Finding {
  const names = cards.map(({ name }) => name);
  const finding = findingOn(cards[0], 'strong-pair', {
    title: `${listed(names, 'and')} are far stronger together`,
    explanation:
      `In ${figure(pairs)} pairs of games between experts, the two in one hand changed ${MEASURED.win} by ` +
      `${estimateText('win', together)}. One by one they add up to ${changeText('win', parts)}.`,
    hint: hintFor('strong-pair', 'limit what one gains from the other.'),
  });
  return { ...finding, cards: names };
}
