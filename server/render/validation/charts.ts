/** The page's charts, as SVG that takes its colours from the page's style. */
import { scaleBand, scaleLinear } from 'd3-scale';
import { toleranceOf } from '../../analysis/validation/balance/ledger.ts';
import type { Estimate } from '../../analysis/validation/balance/statistics.ts';
import type { Table } from './answer.ts';
import { inUnits, rangeText, share, signed } from './figures.ts';
import { tag, type Markup } from './markup.ts';
import { sharesOf, type Mix } from './set-outline.ts';

const STRIP = { width: 260, height: 24, margin: 16 } as const;
const BARS = { width: 400, top: 16, floor: 120, foot: 22, slantedFoot: 56 } as const;

function svg(width: number, height: number, label: string, ...content: (Markup | Markup[] | null)[]): Markup {
  return tag('svg', { viewBox: `0 0 ${width} ${height}`, width, height, role: 'img', 'aria-label': label }, content);
}

/** A table's intervals on one axis, a strip for each row. The band is where most base cards lie. */
export function intervalChart({ gauge, rows, yardstick }: Table): {
  axis: Markup;
  stripOf: (estimate: Estimate) => Markup;
} {
  const { width, height, margin } = STRIP;
  const band = yardstick ? [-2, 2].map((times) => yardstick.mean + times * toleranceOf(yardstick)) : [];
  const ends = [0, ...band, ...rows.flatMap(({ estimate }) => (estimate ? [estimate.low, estimate.high] : []))].map(
    (end) => inUnits(gauge, end),
  );
  const scale = scaleLinear([Math.min(...ends), Math.max(...ends)], [margin, width - margin]).nice(4);
  const x = (value: number): number => scale(inUnits(gauge, value));
  const [from, to] = band.map(x);
  const ticks = scale
    .ticks(4)
    .map((tick) => tag('text', { x: scale(tick), y: 16 }, signed(tick, Number.isInteger(tick) ? 0 : 1)));
  const middle = height / 2;
  return {
    axis: svg(width, height, 'scale', ticks),
    stripOf: (change) =>
      svg(
        width,
        height,
        rangeText(gauge, change),
        from === undefined || to === undefined
          ? null
          : tag('rect', { class: 'band', x: from, width: to - from, height }),
        tag('line', { class: 'rule', x1: x(0), x2: x(0), y2: height }),
        tag('line', { class: 'interval', x1: x(change.low), x2: x(change.high), y1: middle, y2: middle }),
        tag('circle', { cx: x(change.mean), cy: middle, r: 4 }),
      ),
  };
}

export function mixChart({ title, labels, series }: Mix): Markup {
  const { width, top, floor } = BARS;
  const shares = series.map(({ counts }) => sharesOf(counts));
  const isSlanted = labels.length * Math.max(...labels.map(({ length }) => length)) > 60;
  const across = scaleBand(labels.keys(), [isSlanted ? 16 : 0, width]).padding(0.14);
  const up = scaleLinear([0, Math.max(...shares.flat())], [floor, top]);
  const thickness = across.bandwidth() / series.length;
  const bars = shares.flatMap((parts, side) =>
    parts.flatMap((part, at) => {
      const [x, y] = [(across(at) ?? 0) + side * thickness, up(part)];
      const bar = tag('rect', { class: `side${side}`, x, y, width: thickness - 1.5, height: floor - y });
      return part === 0
        ? []
        : [bar, tag('text', { x: x + thickness / 2 - 1, y: y - 4 }, String(Math.round(100 * part)))];
    }),
  );
  const names = labels.map((label, at) => {
    const place = `translate(${((across(at) ?? 0) + across.bandwidth() / 2).toFixed(1)} ${floor + 14})`;
    return tag(
      'text',
      isSlanted ? { class: 'slanted', transform: `${place} rotate(-40)` } : { transform: place },
      label,
    );
  });
  const told = series.map(
    ({ name }, side) =>
      `${name}: ${labels.map((label, at) => `${label} ${share(shares[side]?.[at] ?? 0)}`).join(', ')}`,
  );
  const height = floor + (isSlanted ? BARS.slantedFoot : BARS.foot);
  const keys = series.map(({ name }, side) => tag('span', { class: 'key' }, tag('i', { class: `side${side}` }), name));
  return tag(
    'figure',
    {},
    tag('figcaption', {}, tag('b', {}, `${title}, %`), keys),
    svg(width, height, told.join('; '), bars, names, tag('line', { class: 'rule', x2: width, y1: floor, y2: floor })),
  );
}
