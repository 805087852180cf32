/** The measured parts of a validation, worded once for both the terminal and the page. */
import { measuredAs, type Entrant } from '../../analysis/validation/balance/entrants.ts';
import type { Gauge } from '../../analysis/validation/balance/gauges.ts';
import { FEWEST_PAIRS } from '../../analysis/validation/balance/ledger.ts';
import { HOLDINGS } from '../../analysis/validation/wealth.ts';
import { counted, figure } from '../../text/english.ts';
import type { Note, Row, Table } from './answer.ts';
import { changeText, GOODS, rangeText, share, signed, unitOf } from './figures.ts';
import { linesText } from './findings.ts';
import type { CardReport, Validation } from './report.ts';

const TABLES: readonly (readonly [Entrant['type'], Gauge, string])[] = [
  ['arcana', 'win', "Arcana cards: change in the holder's chance to win"],
  ['daemon', 'win', "Daemons: change in the holder's chance to win"],
  ['lieutenant', 'win', "Lieutenants: change in the holder's chance to win"],
  ['hell', 'length', 'Hell cards: change in the length of a game'],
  ['hell', 'leader', "Hell cards: change in the leader's chance to win"],
  ['variant', 'length', 'Variants: change in the length of a game'],
  ['variant', 'leader', "Variants: change in the leader's chance to win"],
];

function markOf(name: string, gauge: Gauge, { findings, cards }: Validation): string {
  const has = (code: string): boolean => findings.some((each) => each.code === code && each.cards.includes(name));
  const outlier = cards
    .find((card) => card.name === name)
    ?.balance?.readings.find((each) => each.gauge === gauge)?.outlier;
  const side = gauge !== 'win' ? outlier : has('too-strong') ? 'high' : has('too-weak') ? 'low' : null;
  return side ? `! ${side}` : '';
}

function cardTables(validation: Validation): Table[] {
  const { cards, yardsticks } = validation;
  return TABLES.flatMap(([kind, gauge, title]) => {
    const rows = cards.flatMap(({ name, kind: own, balance }) => {
      const estimate = own === kind ? balance?.readings.find((each) => each.gauge === gauge)?.change : undefined;
      if (!balance || !estimate) return [];
      const { pairs, uses } = balance;
      const played = kind === 'arcana' ? [uses.cast, uses.minor, uses.dead].map((count) => share(count, pairs)) : [];
      const mark = markOf(name, gauge, validation);
      const cells = [
        name,
        changeText(gauge, estimate.mean),
        rangeText(gauge, estimate),
        figure(pairs),
        ...played,
        mark,
      ];
      return { estimate, cells, isMarked: mark !== '' };
    });
    rows.sort((one, other) => other.estimate.mean - one.estimate.mean);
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

function pairTables({ pairs }: Validation): Table[] {
  const rows = pairs.weighed.map(({ cards, surplus, together, parts, pairs: games, verdict }): Row => {
    const mark = { 'far more': '! high', open: '?', plain: '' }[verdict];
    const sums = [together.mean, parts].map((worth) => changeText('win', worth));
    const cells = [
      cards.join(' + '),
      changeText('win', surplus.mean),
      rangeText('win', surplus),
      figure(games),
      ...sums,
      mark,
    ];
    return { cells, estimate: surplus, isMarked: verdict === 'far more' };
  });
  const heads = ['cards', 'points', '95% interval', 'pairs', 'together', 'one by one', ''];
  const title = 'Two cards in one hand: their worth beyond that of their parts';
  return rows.length === 0 ? [] : [{ title, gauge: 'win', yardstick: null, heads, rows }];
}

/** For each card that is strong or weak, or was asked about by name. */
function reasonTables(validation: Validation): Table[] {
  return validation.cards.flatMap(({ name, kind, balance }) => {
    if (balance === null || measuredAs(kind) === 'hell') return [];
    if (validation.only === null && markOf(name, 'win', validation) === '') return [];
    const rows = balance.turns.map((turn) => ({
      cells: [
        String(turn.turn),
        figure(turn.games),
        ...(kind === 'arcana' ? [share(turn.cast, balance.pairs)] : []),
        ...HOLDINGS.map((good) => signed(turn[good], 1)),
      ],
    }));
    const heads = ['turn', 'games', ...(kind === 'arcana' ? ['cast'] : []), ...HOLDINGS.map((good) => GOODS[good])];
    return {
      title: `${name}: what its holder has more than with a blank, in the turns after it came in`,
      gauge: 'win',
      yardstick: null,
      heads,
      rows,
    };
  });
}

export function balanceTables(validation: Validation): Table[] {
  return [...cardTables(validation), ...pairTables(validation), ...reasonTables(validation)];
}

export function notesOf({ cards, findings, progress, settings }: Validation): Note[] {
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
      title: 'Not measured closely enough',
      items: each(
        ({ name, status, unvalued, open }) =>
          progress === 'complete' &&
          settings.games >= FEWEST_PAIRS &&
          status !== 'manual' &&
          unvalued === null &&
          open &&
          `${name}: ${open.reason}.`,
      ),
    },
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

export function scopeOf({ cards, scripts, pairs }: Validation): string {
  const passed = scripts.filter(({ verdict }) => verdict === 'passed').length;
  const tried = cards.filter(({ positions }) => positions > 0);
  const positions = tried.reduce((sum, card) => sum + card.positions, 0);
  const run = scripts.length === 0 ? '' : ` ${passed} of ${figure(scripts.length)} scenarios and puzzles passed.`;
  const exercised = `${counted(cards.length, 'card')}, tried in ${counted(positions, 'generated position')}.`;
  const met =
    pairs.found === 0
      ? ''
      : ` Of ${counted(pairs.found, 'pair')} of cards that bear on each other, ${figure(pairs.tried)} tried for a loop and ${figure(pairs.weighed.length)} weighed together.`;
  return `${cards.length === 0 ? '' : exercised}${met}${run}`.trim();
}
