/** From an inspection, finished or not, to the figures of its report. */
import type { Tally } from '../../analysis/games/tally.ts';
import { meanInterval, shareInterval } from '../../analysis/scenario/intervals.ts';
import { GAUGES } from '../../analysis/validation/balance/gauges.ts';
import { FEWEST_PAIRS, type Measurement } from '../../analysis/validation/balance/ledger.ts';
import { gamesToSettle } from '../../analysis/validation/balance/looks.ts';
import { marginOf } from '../../analysis/validation/balance/statistics.ts';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import type { Inspection } from '../../analysis/validation/inspection.ts';
import { censusOf } from '../../analysis/validation/census.ts';
import { isManual, subjectOf } from '../../analysis/validation/faults/subject.ts';
import { blindSpotOf, type BlindSpot } from '../../analysis/validation/balance/blind-spots.ts';
import { DECK_KINDS, isOfKind, type CardSymbol } from '../../compiler/names/kinds.ts';
import { CARD_FINDINGS } from './codes.ts';
import { marginText } from './figures.ts';
import { chargesOf } from './charges.ts';
import { nameLocation } from './play-faults.ts';
import type { CardReport, Finding, GamesReport, Validation } from './report.ts';
import { waived, waiverFindings } from './waivers.ts';

const BLIND_SPOTS: Readonly<Record<BlindSpot, string>> = {
  knowledge: 'it shows or orders hidden cards, and bots do not remember them',
  bluff: 'it calls for secret choices, and bots do not bluff',
  steering: 'it steers Lilith, and bots do not foresee what that could gain',
  uncast: 'it was not cast in these few games, so the figure says nothing of its spell',
  untried: 'the expert almost never had a chance to cast it, so the figure says nothing of its spell',
};

export function gamesOf(tally: Tally): GamesReport {
  const { games, unfinished, finished, wins } = tally;
  const lengths = [...tally.lengths].sort(([one], [other]) => one - other);
  const [low, high] = meanInterval(lengths);
  const seats = wins.map((won) => {
    const [least, most] = shareInterval(won, finished);
    return { mean: won / finished, low: least, high: most };
  });
  const length = Number.isFinite(low) ? { mean: tally.meanLength, low, high } : null;
  return {
    games,
    unfinished,
    meanLength: finished > 0 ? tally.meanLength : null,
    length,
    lengths,
    seats: finished > 0 ? seats : [],
  };
}

function statusOf(card: CardSymbol, findings: readonly Finding[], open: CardReport['open']): CardReport['status'] {
  const severities = findings.filter(({ waiver }) => waiver === null).map(({ severity }) => severity);
  if (severities.includes('error')) return 'faulty';
  if (isManual(subjectOf(card))) return 'manual';
  if (findings.some(({ code, severity, waiver }) => waiver === null && severity === 'warning' && code in CARD_FINDINGS))
    return 'unbalanced';
  return open === null ? 'sound' : 'unfinished';
}

/** Why the bots' figures say little about the card. */
export function unvaluedOf(
  card: CardSymbol,
  balance: Pick<Measurement, 'pairs' | 'tries' | 'uses'> | null,
): string | null {
  const spot = balance && blindSpotOf(subjectOf(card), balance);
  return spot && BLIND_SPOTS[spot];
}

/** Why no number of games would measure it. */
export function unmeasurable(card: CardSymbol): string | null {
  if (isManual(subjectOf(card))) return 'it has manual parts';
  return isOfKind(card, DECK_KINDS) ? null : 'units and sections are not measured';
}

function openOf(
  card: CardSymbol,
  balance: Measurement | null,
  { isComplete, roster, stages }: Inspection,
): CardReport['open'] {
  const unvalued = unvaluedOf(card, balance);
  if (!isComplete) return { reason: 'the validation was interrupted', games: null };
  const obstacle = unmeasurable(card);
  if (obstacle !== null) return { reason: obstacle, games: null };
  if (stages.benched.includes(roster.cards.indexOf(card)))
    return { reason: 'it sat out the games, for a fault that is waived', games: null };
  if (balance === null || balance.pairs < FEWEST_PAIRS)
    return { reason: 'it had too few games to be judged', games: DEFAULT_SETTINGS.games };
  const outliers = balance.readings.flatMap(({ outlier }) => outlier ?? []);
  // A card that bots cannot value is not called weak, so a low figure settles nothing.
  if (unvalued !== null && !outliers.includes('high')) return { reason: unvalued, games: null };
  if (outliers.length > 0) return null;
  const wide = balance.readings.find(({ gauge, change }) => marginOf(change) > GAUGES[gauge].closeEnough);
  if (wide === undefined) return null;
  const [margin, wanted] = [marginOf(wide.change), GAUGES[wide.gauge].closeEnough].map((size) =>
    marginText(wide.gauge, size),
  );
  const reason = `it was measured to ${margin}, and not to ${wanted}`;
  if (balance.pairs < balance.pairsNeeded) return { reason, games: gamesToSettle(balance.pairsNeeded) };
  return { reason: `${reason}: the judge may be off by that much about a card that stays in force`, games: null };
}

type Results = Pick<Validation, 'findings' | 'cards' | 'yardsticks' | 'pairs' | 'only' | 'circles' | 'sets'>;

export const NO_RESULTS: Results = {
  findings: [],
  cards: [],
  yardsticks: [],
  pairs: { found: 0, tried: 0, weighed: [] },
  only: null,
  circles: [],
  sets: null,
};

/** `unprintable` is what `print` would say of the cards. */
export function resultsOf(inspection: Inspection, unprintable: readonly Finding[] = []): Results {
  const { roster, weighing, tallies, exercises, isComplete, judged, only } = inspection;
  const charges = chargesOf(inspection);
  const asked = judged.flatMap((id) => roster.cards[id] ?? []);
  const findings = [
    ...charges.map(waived),
    ...unprintable,
    ...waiverFindings(asked, charges, isComplete && only === null),
  ];
  const cards = asked.map((card, at): CardReport => {
    const id = judged[at] ?? 0;
    const [exercise, balance] = [exercises[id], weighing.measurementOf(id)];
    const own = [
      ...charges.filter(([, charged]) => charged.includes(card)).map(waived),
      ...unprintable.filter((finding) => finding.cards.includes(card.name)),
    ];
    const isFaulty = own.some(({ severity, waiver }) => severity === 'error' && waiver === null);
    const open = isFaulty ? null : openOf(card, balance, inspection);
    return {
      name: card.name,
      kind: card.kind,
      location: nameLocation(card),
      status: statusOf(card, own, open),
      positions: exercise?.positions ?? 0,
      unreached: exercise?.unreached ?? [],
      balance,
      unvalued: unvaluedOf(card, balance),
      open,
    };
  });
  const { baseContent, fullContent } = roster.file;
  const own = { census: censusOf(roster.ownContent), games: gamesOf(tallies.full) };
  const base = roster.isBaseSet ? null : { census: censusOf(baseContent), games: gamesOf(tallies.base) };
  const weighed = weighing.synergies.map((pair) => ({
    ...pair,
    cards: pair.cards.map((id) => roster.cards[id]?.name ?? ''),
  }));
  return {
    findings: findings.sort((one, other) => one.file.localeCompare(other.file, 'en') || one.start - other.start),
    cards,
    yardsticks: weighing.ledger.yardsticks,
    pairs: { ...inspection.meetings, weighed },
    only: only && asked.map(({ name }) => name),
    circles: fullContent.circles,
    sets: only === null ? { own, base } : null,
  };
}
