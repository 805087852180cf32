/** The set as a whole, beside the base set. */
import { DEFAULT_TURN_CAP } from '../../analysis/games/turn-cap.ts';
import type { Census } from '../../analysis/validation/census.ts';
import { counted } from '../../text/english.ts';
import type { Note } from './answer.ts';
import { share } from './figures.ts';
import type { GamesReport, SetReport, Validation } from './report.ts';

export interface Mix {
  readonly title: string;
  readonly labels: readonly string[];
  /** For this set, and then for the base set. Each holds a count for each label. */
  readonly series: readonly { readonly name: string; readonly counts: readonly number[] }[];
}

const MOST_BARS: number = 10;

function sidesOf({ sets }: Validation, own: string): [string, SetReport][] {
  if (sets === null) return [];
  return sets.base === null
    ? [['base set', sets.own]]
    : [
        [own, sets.own],
        ['base set', sets.base],
      ];
}

function lengthText({ games, unfinished, meanLength, length }: GamesReport): string {
  const interval = length
    ? `95% interval ${length.low.toFixed(1)} to ${length.high.toFixed(1)}`
    : 'too few games for an interval';
  const mean = meanLength === null ? 'none was won' : `${meanLength.toFixed(1)} turns (${interval})`;
  return `${mean}; ${unfinished} of ${counted(games, 'game')} unfinished after ${DEFAULT_TURN_CAP} turns`;
}

function seatsText({ seats }: GamesReport): string {
  return seats
    .map(({ mean, low, high }) => `${share(mean)} (${Math.round(100 * low)}-${Math.round(100 * high)})`)
    .join(', ');
}

/** Each is a heading, and a line for each side that has played. */
export function gameNotes(all: readonly (readonly [string, GamesReport])[]): Note[] {
  const sides = all.filter(([, { games }]) => games > 0);
  const won = sides.filter(([, { seats }]) => seats.length > 0);
  return [
    { title: 'Game length', items: sides.map(([name, games]) => `${name}: ${lengthText(games)}`) },
    {
      title: 'Share of wins by seat (95% interval)',
      items: won.map(([name, games]) => `${name}: ${seatsText(games)}`),
    },
  ].filter(({ items }) => items.length > 0);
}

export function gameFacts(validation: Validation): Note[] {
  return gameNotes(sidesOf(validation, 'with this set').map(([name, { games }]) => [name, games]));
}

function mixOf(
  title: string,
  labels: readonly string[],
  sides: [string, SetReport][],
  countsOf: (set: SetReport) => readonly number[],
): Mix[] {
  const series = sides.map(([name, set]) => ({ name, counts: countsOf(set) }));
  return series[0]?.counts.some((count) => count > 0) ? [{ title, labels, series }] : [];
}

export function gameMixes(validation: Validation): Mix[] {
  const sides = sidesOf(validation, 'with this set');
  const longest = Math.max(1, ...sides.map(([, { games }]) => games.lengths.at(-1)?.[0] ?? 0));
  const span = Math.ceil(longest / MOST_BARS);
  const firsts = Array.from({ length: Math.ceil(longest / span) }, (_, bar) => 1 + bar * span);
  const within = ({ lengths }: GamesReport, first: number): number =>
    lengths.reduce((sum, [turns, games]) => sum + (turns >= first && turns < first + span ? games : 0), 0);
  const seats = Array.from({ length: validation.settings.players }, (_, seat) => `seat ${seat + 1}`);
  const spans = firsts.map((first) => (span === 1 ? `${first}` : `${first}-${first + span - 1}`));
  return [
    ...mixOf('Games won, by their turns', spans, sides, ({ games }) => firsts.map((first) => within(games, first))),
    ...mixOf('Wins by seat', seats, sides, ({ games }) => games.seats.map(({ mean }) => mean)),
  ];
}

export function cardMixes(validation: Validation): Mix[] {
  const sides = sidesOf(validation, 'this set');
  const mix = (title: string, labels: readonly string[], countsOf: (census: Census) => readonly number[]): Mix[] =>
    mixOf(title, labels, sides, ({ census }) => countsOf(census));
  const costs =
    validation.sets?.own.census.costs.map((_, cost, all) => `${cost}${cost === all.length - 1 ? '+' : ''}`) ?? [];
  return [
    ...mix('Cost of spells', [...costs, 'varies'], ({ costs: counts, varyingCosts }) => [...counts, varyingCosts]),
    ...mix('Minor spells', ['Pass', 'Walk', 'Recruit', 'right away', 'none'], ({ minors }) => [
      minors.pass,
      minors.walk,
      minors.recruit,
      minors.immediate,
      minors.none,
    ]),
    ...mix('Places of Hell cards', [...validation.circles, 'Antehell'], ({ places }) => places),
    ...mix('Permanent areas', ['Heaven', 'Earth', 'Hell', 'plain event'], ({ areas }) => [
      areas.heaven,
      areas.earth,
      areas.hell,
      areas.none,
    ]),
  ];
}

export function sharesOf(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => (total === 0 ? 0 : count / total));
}
