/** From an inspection, finished or not, to the figures of its report. */
import type { Tally } from '../../analysis/games/tally.ts';
import { meanInterval, shareInterval } from '../../analysis/scenario/intervals.ts';
import type { Measurement } from '../../analysis/validation/balance/ledger.ts';
import type { Inspection } from '../../analysis/validation/inspection.ts';
import { censusOf } from '../../analysis/validation/census.ts';
import { isManual, subjectOf } from '../../analysis/validation/faults/subject.ts';
import { blindSpotOf, type BlindSpot } from '../../analysis/validation/balance/blind-spots.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { chargesOf } from './findings.ts';
import { nameLocation } from './play-faults.ts';
import type { CardReport, Finding, GamesReport, Validation } from './report.ts';
import { waived, waiverFindings } from './waivers.ts';

const BLIND_SPOTS: Readonly<Record<BlindSpot, string>> = {
  knowledge: 'it shows or orders hidden cards, and bots do not remember them',
  bluff: 'it calls for secret choices, and bots do not bluff',
  shunned: 'bots almost never cast it, so the figure says nothing of its spell',
};

function gamesOf(tally: Tally): GamesReport {
  const { games, unfinished, finished, wins } = tally;
  const lengths = [...tally.lengths].sort(([one], [other]) => one - other);
  const [low, high] = meanInterval(lengths);
  const seats = wins.map((won) => {
    const [least, most] = shareInterval(won, finished);
    return { mean: won / finished, low: least, high: most };
  });
  const length = Number.isFinite(low) ? { mean: tally.meanLength, low, high } : null;
  return { games, unfinished, length, lengths, seats: finished > 0 ? seats : [] };
}

function statusOf(card: CardSymbol, findings: readonly Finding[], isComplete: boolean): CardReport['status'] {
  const severities = findings.filter(({ waiver }) => waiver === null).map(({ severity }) => severity);
  if (severities.includes('error')) return 'faulty';
  if (isManual(subjectOf(card))) return 'manual';
  if (severities.includes('warning')) return 'unbalanced';
  return isComplete ? 'sound' : 'unfinished';
}

function unvaluedOf(card: CardSymbol, balance: Measurement | null): string | null {
  const spot = balance && blindSpotOf(subjectOf(card), balance);
  return spot && BLIND_SPOTS[spot];
}

export function resultsOf(
  inspection: Inspection,
): Pick<Validation, 'findings' | 'cards' | 'yardsticks' | 'circles' | 'sets'> {
  const { roster, ledger, tallies, exercises, isComplete } = inspection;
  const charges = chargesOf(inspection);
  const findings = [...charges.map(waived), ...waiverFindings(roster.expansion, charges, isComplete)];
  const cards = roster.expansion.map((card, id): CardReport => {
    const [exercise, balance] = [exercises[id], ledger.measurementOf(id)];
    const own = charges.filter(([, charged]) => charged.includes(card)).map(waived);
    return {
      name: card.name,
      kind: card.kind,
      location: nameLocation(card),
      status: statusOf(card, own, isComplete),
      positions: exercise?.positions ?? 0,
      unreached: exercise?.unreached ?? [],
      balance,
      unvalued: unvaluedOf(card, balance),
    };
  });
  const { baseContent, fullContent } = roster.file;
  const own = { census: censusOf(roster.ownContent), games: gamesOf(tallies.full) };
  const base = roster.isBaseSet ? null : { census: censusOf(baseContent), games: gamesOf(tallies.base) };
  return {
    findings: findings.sort((one, other) => one.file.localeCompare(other.file, 'en') || one.start - other.start),
    cards,
    yardsticks: ledger.yardsticks,
    circles: fullContent.circles,
    sets: { own, base },
  };
}
