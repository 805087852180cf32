/** The measured parts of a report, worded once for both the terminal and the page. */
import { measuredAs, type Entrant } from '../../analysis/validation/balance/entrants.ts';
import { FEWEST_PAIRS, type Gauge, type Reading, type Yardstick } from '../../analysis/validation/balance/ledger.ts';
import { TURN_CAP } from '../../analysis/validation/balance/paired-games.ts';
import { counted, figure, listed } from '../../text/english.ts';
import { changeText, rangeText, share, unitOf } from './figures.ts';
import { linesText } from './findings.ts';
import { hasFaults, hasWarnings, unwaived, type CardReport, type Validation } from './report.ts';

export interface BalanceTable {
  readonly title: string;
  readonly gauge: Gauge;
  readonly yardstick: Yardstick | null;
  readonly heads: readonly string[];
  readonly rows: readonly { readonly reading: Reading; readonly cells: readonly string[] }[];
}

export interface Note {
  readonly title: string;
  readonly items: readonly string[];
}

const TABLES: readonly (readonly [Entrant['type'], Gauge, string])[] = [
  ['arcana', 'win', "Arcana cards: change in the holder's chance to win"],
  ['daemon', 'win', "Daemons: change in the holder's chance to win"],
  ['lieutenant', 'win', "Lieutenants: change in the holder's chance to win"],
  ['hell', 'length', 'Hell cards: change in the length of a game'],
  ['hell', 'leader', "Hell cards: change in the leader's chance to win"],
  ['variant', 'length', 'Variants: change in the length of a game'],
  ['variant', 'leader', "Variants: change in the leader's chance to win"],
];

export function methodOf({ settings: { players, seed } }: Validation): string {
  return (
    `These figures are a sample of bots' play, not of people's. Each deal for ${players} players is played once with ` +
    `the card and once with a blank, on the same luck (seed ${seed}). After turn ${TURN_CAP} the leader counts as the winner.`
  );
}

export function balanceTables({ cards, yardsticks }: Validation): BalanceTable[] {
  return TABLES.flatMap(([kind, gauge, title]) => {
    const rows = cards.flatMap(({ name, kind: own, balance }) => {
      const reading = own === kind ? balance?.readings.find((each) => each.gauge === gauge) : undefined;
      if (!balance || !reading) return [];
      const { pairs, uses } = balance;
      const played = kind === 'arcana' ? [uses.cast, uses.minor, uses.dead].map((count) => share(count, pairs)) : [];
      const cells = [
        name,
        changeText(gauge, reading.change.mean),
        rangeText(gauge, reading.change),
        figure(pairs),
        ...played,
      ];
      const outlier = reading.outlier ?? balance.readings.find((each) => each.gauge === 'instant')?.outlier ?? null;
      return { reading: { ...reading, outlier }, cells: [...cells, outlier === null ? '' : `! ${outlier}`] };
    });
    rows.sort((one, other) => other.reading.change.mean - one.reading.change.mean);
    const heads = [
      'card',
      unitOf(gauge),
      '95% interval',
      'pairs',
      ...(kind === 'arcana' ? ['cast', 'minor', 'dead'] : []),
      '',
    ];
    const yardstick = yardsticks.find((each) => each.kind === measuredAs(kind) && each.gauge === gauge) ?? null;
    return rows.length === 0 ? [] : { title, gauge, yardstick, heads, rows };
  });
}

export function yardstickText({ gauge, mean, spread }: Yardstick): string {
  return `The base set averages ${changeText(gauge, mean)}, give or take ${changeText(gauge, spread).slice(1)} from card to card.`;
}

export function notesOf({ cards, findings }: Validation): Note[] {
  const each = (words: (card: CardReport) => string | false | null): string[] =>
    cards.flatMap((card) => words(card) || []);
  const notes: Note[] = [
    {
      title: 'Waived',
      items: findings.flatMap(({ code, title, waiver }) => (waiver === null ? [] : `${title} (${code}): ${waiver}`)),
    },
    {
      title: 'Not validated, as they have manual parts',
      items: each(({ name, status }) => status === 'manual' && name),
    },
    { title: 'Cards that bots cannot value', items: each(({ name, unvalued }) => unvalued && `${name}: ${unvalued}.`) },
    {
      title: 'Lines with something that never ran',
      items: each(
        ({ name, status, unreached, positions }) =>
          status !== 'faulty' &&
          unreached.length > 0 &&
          `${name}: ${linesText(unreached)}, in ${counted(positions, 'position')}.`,
      ),
    },
  ];
  return notes.filter(({ items }) => items.length > 0);
}

export function scopeOf({ cards, scripts }: Validation): string {
  const passed = scripts.filter(({ verdict }) => verdict === 'passed').length;
  const tried = cards.filter(({ positions }) => positions > 0);
  const positions = tried.reduce((sum, card) => sum + card.positions, 0);
  const run = scripts.length === 0 ? '' : ` ${passed} of ${figure(scripts.length)} scenarios and puzzles passed.`;
  const exercised = `${counted(cards.length, 'card')}, tried in ${counted(positions, 'generated position')}.`;
  return `${cards.length === 0 ? '' : exercised}${run}`.trim();
}

/** The answer to "is it ready to print?" */
export function verdictOf(validation: Validation): { readonly tone: 'good' | 'doubt' | 'bad'; readonly text: string } {
  const { diagnostics, scripts, progress, cards, settings } = validation;
  const diagnosed = (severity: string): number => diagnostics.filter((each) => each.severity === severity).length;
  const counts: [number, string][] = [
    [diagnosed('error'), 'error'],
    [scripts.filter(({ kind, verdict }) => kind === 'scenario' && verdict !== 'passed').length, 'failing scenario'],
    [scripts.filter(({ kind, verdict }) => kind === 'puzzle' && verdict !== 'passed').length, 'failing puzzle'],
    [unwaived(validation, 'error').length, 'fault'],
    [diagnosed('warning') + unwaived(validation, 'warning').length, 'warning'],
  ];
  const found = listed(
    counts.flatMap(([count, noun]) => (count === 0 ? [] : counted(count, noun))),
    'and',
  );
  if (progress === 'blocked')
    return { tone: 'bad', text: `Not ready to print: ${found}. The cards are tried once the files have no errors.` };
  if (progress === 'interrupted') {
    return {
      tone: hasFaults(validation) ? 'bad' : 'doubt',
      text: `Interrupted, with ${found || 'nothing found'} so far.`,
    };
  }
  if (hasFaults(validation)) return { tone: 'bad', text: `Not ready to print: ${found}.` };
  if (cards.length === 0) return { tone: 'doubt', text: 'There are no cards to validate.' };
  const manual = cards.filter(({ status }) => status === 'manual').length;
  const rest = manual === 0 ? '' : ` Try the ${counted(manual, 'manual card')} at the table.`;
  if (settings.games < FEWEST_PAIRS) {
    const warned = found === '' ? '' : `, but ${found}`;
    return {
      tone: 'doubt',
      text: `No fault was found${warned}. Balance is judged only from ${FEWEST_PAIRS} games up.${rest}`,
    };
  }
  if (hasWarnings(validation)) return { tone: 'doubt', text: `No fault was found, but ${found}.${rest}` };
  return { tone: 'good', text: `Ready to print: no fault and no outlier was found.${rest}` };
}
