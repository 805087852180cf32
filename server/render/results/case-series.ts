/** A table of cases as series of numbers, for a chart or a sparkline. */
import { positionsOf } from '../../compiler/scripts/cases.ts';
import type { Axis } from '../../compiler/scripts/model.ts';
import { decimal, percent } from './chances.ts';
import { spark } from './distribution.ts';
import type { CaseTable, Cell } from './report.ts';

export interface Point {
  readonly value: number;
  readonly isSampled: boolean;
}

export interface Plot {
  /** What the numbers are, where the line does not say: "mean", "chance of Red". */
  readonly measure: string;
  readonly isChance: boolean;
  readonly across: Axis;
  /** A point for each value of `across`. Null where that case has no number. */
  readonly series: readonly { readonly name: string; readonly points: readonly (Point | null)[] }[];
  readonly low: number;
  readonly high: number;
}

const MOST_OUTCOMES: number = 6;
const MOST_SPARKS: number = 48;
const MOST_NAMED: number = 4;

/** Of values that are no numbers: the likeliest over all cases first. `true` stands for `false` too, and certain names have no chances. */
function outcomesOf(cells: readonly Cell[]): string[] {
  const totals = new Map<string, number>();
  for (const { value, chance } of cells.flatMap(({ gist }) => gist?.outcomes ?? []))
    totals.set(value, (totals.get(value) ?? 0) + chance);
  const values = [...totals].sort(([, one], [, other]) => other - one).map(([value]) => value);
  if (values.length > 0 && values.every((value) => value === 'true' || value === 'false')) return ['true'];
  return cells.some(({ gist }) => (gist?.outcomes?.length ?? 0) > 1) ? values : [];
}

function pointOf({ gist, method }: Cell, outcome: string | undefined): Point | null {
  const chance = gist?.outcomes && (gist.outcomes.find(({ value }) => value === outcome)?.chance ?? 0);
  const value = outcome === undefined ? gist?.value : chance;
  return value === undefined || !Number.isFinite(value) ? null : { value, isSampled: method === 'sampled' };
}

/** Numbers go across before names do, and else the longer axis. */
function acrossAt([first, second]: readonly Axis[]): number {
  if (first === undefined || second === undefined) return 0;
  if (!first.numbers !== !second.numbers) return first.numbers ? 0 : 1;
  return second.labels.length > first.labels.length ? 1 : 0;
}

/** Null if no case has a number to draw. */
export function plotOf({ axes, cells }: CaseTable): Plot | null {
  const at = acrossAt(axes);
  const [across, other] = [axes[at], axes[1 - at]];
  const outcomes = cells.some(({ gist }) => gist?.value !== undefined) ? [] : outcomesOf(cells);
  const series = other
    ? other.labels.map((label, position) => ({
        name: `${other.name} = ${label}`,
        points: cells
          .filter((_, index) => positionsOf(axes, index)[1 - at] === position)
          .map((cell) => pointOf(cell, outcomes[0])),
      }))
    : (outcomes.length > 0 ? outcomes.slice(0, MOST_OUTCOMES) : [undefined]).map((outcome) => ({
        name: outcome ?? '',
        points: cells.map((cell) => pointOf(cell, outcome)),
      }));
  const values = series.flatMap(({ points }) => points.flatMap((point) => point?.value ?? []));
  if (across === undefined || values.length === 0) return null;
  const isMean = cells.some(({ gist }) => (gist?.outcomes?.length ?? 0) > 1);
  const chanceOf = series.length > 1 && !other ? 'chance' : `chance of ${outcomes[0]}`;
  return {
    measure: outcomes.length > 0 ? chanceOf : isMean ? 'mean' : '',
    isChance: outcomes.length > 0 || cells.every(({ gist }) => gist === undefined || gist.isChance),
    across,
    series,
    low: Math.min(...values),
    high: Math.max(...values),
  };
}

/** "1% to 99% · m = 1 ▄▆██ · m = 2 ▁▄▆█" */
export function plotInBrief({ measure, isChance, across, series, low, high }: Plot): string {
  const write = isChance ? percent : decimal;
  const isSampled = series.some(({ points }) => points.some((point) => point?.isSampled));
  const span = low === high ? write(low) : `${write(low)} to ${write(high)}`;
  const head = [measure, isSampled && '≈', span].filter(Boolean).join(' ');
  if (low === high || series.length * across.labels.length > MOST_SPARKS) return head;
  const floor = Math.min(0, low);
  const sparks = series.map(({ points }) =>
    points.map((point) => (point ? spark((point.value - floor) / (high - floor)) : ' ')).join(''),
  );
  if (series.length === 1 || series.length > MOST_NAMED) return `${head} · ${sparks.join(' ')}`;
  return [head, ...series.map(({ name }, at) => `${name} ${sparks[at]}`)].join(' · ');
}
