/** The answer to "what did my change do?", and to "which of these two is stronger?" */
import type { Contrast } from '../../analysis/validation/balance/contrast.ts';
import type { Gauge } from '../../analysis/validation/balance/gauges.ts';
import type { Estimate } from '../../analysis/validation/balance/statistics.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { counted, figure } from '../../text/english.ts';
import { methodOf, type Answer, type Note, type Row, type Table, type Verdict } from './answer.ts';
import { changeText, estimateText, rangeText, share, unitOf } from './figures.ts';
import type { GamesReport } from './report.ts';
import { gameNotes } from './set-outline.ts';

export interface CardChange {
  /** Its name in each version. Null where that one lacks it. */
  readonly old: string | null;
  readonly new: string | null;
  readonly kind: CardSymbol['kind'];
  readonly pairs: number;
  /** Empty where bots cannot measure it. */
  readonly readings: readonly Contrast[];
  /** The share of its games in which an Arcana card was cast. */
  readonly cast: { readonly old: number | null; readonly new: number | null };
  /** Why the bots' figures say little about it. */
  readonly unvalued: string | null;
}

/** Plain data. */
export interface Comparison {
  /** The names of two files, or of two cards. */
  readonly old: string;
  readonly new: string;
  readonly settings: Settings;
  readonly progress: 'complete' | 'interrupted';
  readonly cards: readonly CardChange[];
  /** Whole games with each version in the decks. Null for two cards. */
  readonly game: {
    readonly old: GamesReport;
    readonly new: GamesReport;
    readonly lengthChange: Estimate | null;
  } | null;
}

const TITLES: readonly (readonly [Gauge, string])[] = [
  ['win', "The holder's chance to win"],
  ['length', 'The length of a game'],
  ['leader', "The leader's chance to win"],
];

function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

function nameOf({ old, new: next }: CardChange): string {
  if (old === null || next === null) return old === null ? `${next} (added)` : `${old} (removed)`;
  return old === next ? old : `${next}, against ${old}`;
}

function tablesOf({ cards }: Comparison): Table[] {
  return TITLES.flatMap(([gauge, title]) => {
    const rows = cards.flatMap((card): Row[] => {
      const reading = card.readings.find((each) => each.gauge === gauge);
      if (reading === undefined) return [];
      const { difference } = reading;
      const sides = [reading.old, reading.new].map((side) => (side ? changeText(gauge, side.mean) : '–'));
      const cast =
        gauge === 'win' ? [card.cast.old, card.cast.new].map((part) => (part === null ? '–' : share(part))) : [];
      const cells = [
        nameOf(card),
        changeText(gauge, difference.mean),
        rangeText(gauge, difference),
        figure(card.pairs),
        ...sides,
        ...cast,
      ];
      return [{ cells, estimate: difference, isMarked: isClear(difference) }];
    });
    const heads = [
      'card',
      unitOf(gauge),
      '95% interval',
      'pairs',
      'old',
      'new',
      ...(gauge === 'win' ? ['cast, old', 'cast, new'] : []),
    ];
    return rows.length === 0 ? [] : { title: `${title}: the new less the old`, gauge, yardstick: null, heads, rows };
  });
}

function notesOf({ cards, game }: Comparison): Note[] {
  const unvalued = cards.flatMap((card) => (card.unvalued === null ? [] : `${nameOf(card)}: ${card.unvalued}.`));
  const games =
    game === null
      ? []
      : gameNotes([
          ['old', game.old],
          ['new', game.new],
        ]);
  return [{ title: 'Cards that bots cannot value', items: unvalued }, ...games].filter(({ items }) => items.length > 0);
}

function verdictOf({ old, new: next, cards, game, progress }: Comparison): Verdict {
  if (progress === 'interrupted') return { tone: 'doubt', text: 'Interrupted. These are the figures so far.' };
  const told = (card: CardChange): Contrast[] => card.readings.filter(({ gauge }) => gauge !== 'instant');
  if (game === null) {
    const [first] = cards.flatMap(told);
    if (first === undefined) return { tone: 'doubt', text: 'These cards were not measured.' };
    const [more, less] =
      first.gauge === 'win' ? ['is stronger', 'is weaker'] : ['makes games longer', 'makes games shorter'];
    const size = estimateText(first.gauge, first.difference);
    return isClear(first.difference)
      ? { tone: 'good', text: `${next} ${first.difference.mean > 0 ? more : less} than ${old}: ${size}.` }
      : { tone: 'doubt', text: `No difference was shown between ${next} and ${old}: ${size}.` };
  }
  const clear = cards.filter((card) => told(card).some(({ difference }) => isClear(difference))).length;
  const changed =
    cards.length === 0
      ? "No card's rules differ."
      : `The rules of ${counted(cards.length, 'card')} differ, and these games show a clear change in ${clear === 0 ? 'none' : figure(clear)}.`;
  const { lengthChange } = game;
  const length =
    lengthChange === null ? '' : ` The length of a game changes by ${estimateText('length', lengthChange)}.`;
  return { tone: clear > 0 ? 'good' : 'doubt', text: changed + length };
}

export function comparisonAnswer(comparison: Comparison): Answer {
  return {
    title: `${comparison.new} against ${comparison.old}`,
    verdict: verdictOf(comparison),
    method: methodOf(comparison.settings),
    tables: tablesOf(comparison),
    notes: notesOf(comparison),
  };
}
