/** A table of cases as a picture: lines over numbers, bars over names, and shades where there are many series. */
import { scaleBand, scaleLinear } from 'd3-scale';
import { INKS } from '../drawing/inks.ts';
import { tag, type Content, type Markup } from '../validation/markup.ts';
import { plotOf, type Plot, type Point } from './case-series.ts';
import { decimal } from './chances.ts';
import type { CaseTable } from './report.ts';

const SIZE = { width: 440, height: 190 } as const;
const AREA = { left: 46, right: 330, top: 22, floor: 154 } as const;
const COLOURS: readonly string[] = [INKS.blue, INKS.red, INKS.green, INKS.gold, INKS.purple, INKS.teal];
const LETTER_WIDTH: number = 6.2;
const LINE_HEIGHT: number = 15;
const MOST_TICKS: number = 12;

function text(x: number, y: number, anchor: 'start' | 'middle' | 'end', words: string, room: number): Markup {
  const [letters, most] = [[...words], Math.max(2, Math.floor(room / LETTER_WIDTH))];
  const fitted = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : words;
  return tag('text', { x, y, 'text-anchor': anchor }, fitted);
}

function figureOf({ isChance }: Plot, value: number): string {
  return isChance ? `${decimal(100 * value)}%` : decimal(value);
}

function labelsAcross({ across: { name, labels } }: Plot, xOf: (at: number) => number, right: number): Content {
  const [every, width] = [Math.ceil(labels.length / MOST_TICKS), right - AREA.left];
  const room = (width * every) / labels.length;
  return [
    labels.map((label, at) => at % every === 0 && text(xOf(at), AREA.floor + 14, 'middle', label, room)),
    text(AREA.left + width / 2, AREA.floor + 29, 'middle', name, width),
  ];
}

/** What was sampled is hollow. */
function paint({ isSampled }: Point, colour: string): Record<string, string> {
  return { fill: isSampled ? INKS.paper : colour, stroke: colour };
}

function linesOrBars(plot: Plot): Content {
  const { across, series, low, high } = plot;
  const { left, top, floor } = AREA;
  const right = series.length > 1 ? AREA.right : SIZE.width - 16;
  const y = scaleLinear([Math.min(0, low), Math.max(0, high) || Number(low === 0)], [floor, top]).nice(4);
  const band = scaleBand(across.labels.keys(), [left, right]).padding(0.2);
  const numbers = across.labels.length > 1 ? across.numbers : null;
  const along = numbers && scaleLinear([Math.min(...numbers), Math.max(...numbers)], [left + 8, right - 8]);
  const xOf = (at: number): number => along?.(numbers?.[at] ?? 0) ?? (band(at) ?? 0) + band.bandwidth() / 2;
  const grid = y
    .ticks(4)
    .map((tick) => [
      tag('line', { x1: left, x2: right, y1: y(tick), y2: y(tick), stroke: tick === 0 ? INKS.line : INKS.shade }),
      text(left - 5, y(tick) + 4, 'end', figureOf(plot, tick), left),
    ]);
  const marks = series.map(({ name, points }, index): Content => {
    const [colour = INKS.ink, width, keyY] = [
      COLOURS[index],
      band.bandwidth() / series.length,
      top + index * LINE_HEIGHT,
    ];
    const placed = points.map((point, at) => ({ point, x: xOf(at) })).sort((one, other) => one.x - other.x);
    const steps = placed.map(({ point, x }, at) =>
      point ? `${placed[at - 1]?.point ? 'L' : 'M'}${x.toFixed(1)} ${y(point.value).toFixed(1)}` : '',
    );
    const markOf = (point: Point, x: number): Markup => {
      if (along) return tag('circle', { cx: x, cy: y(point.value), r: 2.5, ...paint(point, colour) });
      const box = { y: Math.min(y(0), y(point.value)), height: Math.abs(y(0) - y(point.value)), width: 0.85 * width };
      return tag('rect', { x: x - band.bandwidth() / 2 + index * width, ...box, ...paint(point, colour) });
    };
    return [
      along && tag('path', { d: steps.join(''), fill: 'none', stroke: colour, 'stroke-width': 1.5 }),
      placed.map(({ point, x }) => point && markOf(point, x)),
      series.length > 1 && [
        tag('rect', { x: right + 10, y: keyY, width: 9, height: 9, fill: colour }),
        text(right + 23, keyY + 8.5, 'start', name, SIZE.width - right - 25),
      ],
    ];
  });
  return [grid, marks, labelsAcross(plot, xOf, right)];
}

function shades(plot: Plot): Content {
  const { across, series, low, high } = plot;
  const { left, right, top, floor } = AREA;
  const [x, y] = [scaleBand(across.labels.keys(), [left, right]), scaleBand(series.keys(), [top, floor])];
  const shade = scaleLinear<string>([low, high], [INKS['blue-tint'], INKS.arcana]);
  const every = Math.ceil(LINE_HEIGHT / y.bandwidth());
  const box = { width: x.bandwidth() - 0.5, height: y.bandwidth() - 0.5 };
  const rows = series.map(({ name, points }, row): Content => [
    points.map(
      (point, at) => point && tag('rect', { x: x(at) ?? 0, y: y(row) ?? 0, ...box, fill: shade(point.value) }),
    ),
    row % every === 0 && text(right + 6, (y(row) ?? 0) + box.height / 2 + 4, 'start', name, SIZE.width - right - 8),
  ]);
  const key = [high, low].map((value, at): Content => [
    tag('rect', { x: 14, y: top + at * 40, width: 18, height: 12, fill: shade(value) }),
    text(23, top + at * 40 + 24, 'middle', figureOf(plot, value), left),
  ]);
  return [rows, key, labelsAcross(plot, (at) => (x(at) ?? 0) + box.width / 2, right)];
}

/** SVG on paper of its own, so that it reads in any theme. Null if there is nothing to draw. */
export function caseChart(table: CaseTable): string | null {
  const plot = plotOf(table);
  if (plot === null) return null;
  const isShaded = plot.series.length > COLOURS.length;
  const isSampled = table.cells.some(({ method }) => method === 'sampled');
  const heading = [plot.measure, isSampled && (isShaded ? 'with sampled cases' : 'hollow marks are sampled')];
  const style = { 'font-family': 'sans-serif', 'font-size': 11, fill: INKS.faint };
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, ...SIZE, ...style },
    tag('rect', { ...SIZE, rx: 4, fill: INKS.paper }),
    text(AREA.left, 14, 'start', heading.filter(Boolean).join(' · '), SIZE.width - AREA.left),
    isShaded ? shades(plot) : linesOrBars(plot),
  ).html;
}
