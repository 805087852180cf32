/** The report of `antehell simulate`. */
import type { Series } from '../../analysis/games/series.ts';
import type { Tally } from '../../analysis/games/tally.ts';
import { counted, figure, nth } from '../../text/english.ts';
import { columns } from '../columns.ts';
import { percent } from '../results/chances.ts';

const BAR_WIDTH: number = 30;
const MOST_BARS: number = 15;
/** Below this, a histogram and a margin of error would say nothing. */
const ENOUGH_GAMES: number = 10;

function winLines({ wins, games }: Tally, names: readonly string[], { bots }: Series): string[] {
  const rows = wins.map((won, seat) => [
    `${seat + 1} ${names[seat]}`,
    bots[seat % bots.length] ?? '',
    figure(won),
    percent(won / games),
  ]);
  return ['Wins by seat', ...columns(rows, 2)];
}

function rankLines({ winsByRank, games }: Tally): string[] {
  const rows = winsByRank.map((won, rank) => [nth(rank + 1), figure(won), percent(won / games)]);
  return ['Wins by place on the Rank Track at the start', ...columns(rows, 1)];
}

/** At worst, the 95% interval of a share reaches this far to each side. */
export function marginOf({ games }: Tally): number {
  return 0.98 / Math.sqrt(games);
}

function histogram(tally: Tally): string[] {
  const [shortest, longest] = [tally.lengthAt(0), tally.lengthAt(1)];
  const span = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const counts = new Array<number>(Math.floor((longest - shortest) / span) + 1).fill(0);
  for (const [turns, games] of tally.lengths) {
    const bar = Math.floor((turns - shortest) / span);
    counts[bar] = (counts[bar] ?? 0) + games;
  }
  const rows = counts.map((games, bar) => {
    const [first, last] = [shortest + bar * span, Math.min(longest, shortest + (bar + 1) * span - 1)];
    return [first === last ? `${first}` : `${first}-${last}`, figure(games)];
  });
  const barOf = (games: number): string => '█'.repeat(Math.ceil((BAR_WIDTH * games) / Math.max(...counts)));
  return columns([['turns', 'games'], ...rows], 0).map((line, at) =>
    `${line}  ${barOf(counts[at - 1] ?? 0)}`.trimEnd(),
  );
}

function lengthLines(tally: Tally): string[] {
  if (tally.finished === 0) return ['Game length: no game finished'];
  const [shortest, median, longest] = [0, 0.5, 1].map((share) => tally.lengthAt(share));
  if (shortest === longest) return [`Game length: ${counted(tally.lengthAt(1), 'turn')}`];
  const heading = `Game length: mean ${tally.meanLength.toFixed(1)} turns, median ${median}, from ${shortest} to ${longest}`;
  return tally.finished < ENOUGH_GAMES ? [heading] : [heading, ...histogram(tally)];
}

function endOfOneGame(tally: Tally, names: readonly string[], { turns }: Series): string {
  if (tally.stopped > 0) return 'Stopped by a fault.';
  if (tally.unfinished > 0) return `Unfinished at the cap of ${counted(turns, 'turn')}.`;
  return `${names[tally.wins.indexOf(1)]} wins after ${counted(tally.lengthAt(1), 'turn')}.`;
}

export function renderSummary(tally: Tally, names: readonly string[], series: Series): string {
  const { games, unfinished, stopped } = tally;
  const heading = `${counted(games, 'game')} of ${counted(names.length, 'player')}, seed ${series.seed}`;
  const held = series.checkInvariants && stopped === 0 ? ['Every invariant held.'] : [];
  if (games === 1) return [heading, endOfOneGame(tally, names, series), ...held].join('\n');
  const part = (count: number): string => `${counted(count, 'game')} (${percent(count / games)})`;
  const margin = percent(marginOf(tally));
  const paragraphs = [
    [heading],
    winLines(tally, names, series),
    rankLines(tally),
    lengthLines(tally),
    [
      `Unfinished at the cap of ${counted(series.turns, 'turn')}: ${part(unfinished)}`,
      ...(stopped > 0 ? [`Stopped by a fault: ${part(stopped)}`] : []),
      ...held,
      ...(games < ENOUGH_GAMES
        ? []
        : [`This is a sample of bots' play: by chance a share may be off by up to ${margin} (95%).`]),
    ],
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}
