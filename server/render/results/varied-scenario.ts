/** The reports of a scenario's cases, as one. */
import { caseName, onceEach, shareOfCases } from '../../compiler/scripts/cases.ts';
import type { Axis } from '../../compiler/scripts/model.ts';
import { counted } from '../../text/english.ts';
import { plotInBrief, plotOf } from './case-series.ts';
import { tableLines, tableMarkdown } from './case-table.ts';
import { escapeMarkdown, paragraphs } from './markdown.ts';
import type { CaseTable, Cell, LineResult, ScriptReport, WhyNot } from './report.ts';

/** A line's result in each case. A case that stopped early may have none. */
type Results = readonly (LineResult | undefined)[];

const MOST_NAMED: number = 4;

function indexesWhere<Item>(items: readonly Item[], holds: (item: Item) => boolean): number[] {
  return items.flatMap((item, at) => (holds(item) ? at : []));
}

function methodsInWords({ axes, cells }: CaseTable): string {
  const sampled = indexesWhere(cells, ({ method }) => method === 'sampled');
  if (sampled.length > 0) return `This is sampled in ${shareOfCases(axes, sampled)}.`;
  return cells[0]?.method === 'seeded'
    ? 'Each case is the one run that its seed gives.'
    : 'Each case is exact, over all dice and draws.';
}

function valuesInBrief(cells: readonly Cell[]): string {
  const labels = [...new Set(cells.filter(({ status }) => status === 'told').map(({ label }) => label))];
  const rest = labels.length - MOST_NAMED;
  return [...labels.slice(0, MOST_NAMED), ...(rest > 0 ? [`${rest} more`] : [])].join(' · ');
}

function questionOf(shown: LineResult, table: CaseTable): LineResult {
  const { axes, cells } = table;
  const { kind, location, text, expected, actual } = shown;
  const having = (wanted: Cell['status']): number[] => indexesWhere(cells, ({ status }) => status === wanted);
  const [failed, unknown, passed] = [having('failed'), having('unknown'), having('passed')];
  const hover = paragraphs(tableMarkdown(table), escapeMarkdown(methodsInWords(table)));
  const common = { kind, location, text, table, hover, details: tableLines(table) };
  if (failed.length > 0)
    return { ...common, status: 'failed', label: `✗ fails in ${shareOfCases(axes, failed)}`, expected, actual };
  const plot = plotOf(table);
  const isSampled = cells.some(({ method }) => method === 'sampled');
  const held = passed.length > 0 && `✓ in ${shareOfCases(axes, passed)}${isSampled ? ' · sampled' : ''}`;
  const unreached = unknown.length > 0 && `not reached in ${shareOfCases(axes, unknown)}`;
  const told = kind === 'show' ? (plot ? plotInBrief(plot) : valuesInBrief(cells)) : !unreached && held;
  const label = [told, unreached].filter(Boolean).join(' · ') || shown.label;
  return { ...common, status: unreached ? 'unknown' : held ? 'passed' : 'told', label };
}

function lineOf(axes: readonly Axis[], results: Results, reports: readonly ScriptReport[]): LineResult[] {
  const failed = indexesWhere(results, (result) => result?.status === 'failed');
  const at = failed[0] ?? results.findIndex(Boolean);
  const shown = results[at];
  if (shown === undefined) return [];
  if (shown.kind === 'show' || shown.kind === 'expect') {
    const cells = results.map((result, index): Cell => {
      const { status = 'unknown', label = 'not reached', gist } = result ?? {};
      return { status, label, gist, method: reports[index]?.method ?? 'exact' };
    });
    return [questionOf(shown, { axes, cells })];
  }
  if (results.every((result) => result?.label === shown.label && result.hover === shown.hover)) return [shown];
  const name = caseName(axes, at);
  const hover = paragraphs(escapeMarkdown(`With ${name}:`), shown.hover ?? escapeMarkdown(shown.label));
  const label =
    failed.length > 0 ? `✗ fails in ${shareOfCases(axes, failed)}` : shown.label && `${name}: ${shown.label}`;
  return [{ ...shown, label, hover, parts: undefined }];
}

function summaryOf(axes: readonly Axis[], reports: readonly ScriptReport[], lines: readonly LineResult[]): string {
  const failed = indexesWhere(reports, ({ verdict }) => verdict !== 'passed');
  const sampled = indexesWhere(reports, ({ method }) => method === 'sampled');
  const expects = lines.filter(({ kind, status }) => kind === 'expect' && status === 'passed').length;
  const verdict =
    failed.length > 0
      ? [`failed in ${failed.length} of ${counted(reports.length, 'case')}`]
      : ['passed', expects > 0 && counted(expects, 'expectation'), counted(reports.length, 'case')];
  const unsampled = reports[0]?.method === 'seeded' ? 'one seeded run of each' : failed.length === 0 && 'exact';
  const method = sampled.length > 0 ? `sampled in ${shareOfCases(axes, sampled)}` : unsampled;
  return [...verdict, method].filter(Boolean).join(' · ');
}

/** Each part of a card once, with the reasons of the first case in which it did not act. */
function whyNotOf(axes: readonly Axis[], reports: readonly ScriptReport[]): WhyNot[] {
  const groups = new Map<string, { first: WhyNot; indexes: Set<number>; isAlike: boolean }>();
  for (const [index, { whyNot = [] }] of reports.entries()) {
    for (const entry of whyNot) {
      const key = `${entry.line} ${entry.card} ${entry.file}`;
      const group = groups.get(key) ?? { first: entry, indexes: new Set(), isAlike: true };
      group.isAlike &&= JSON.stringify(entry) === JSON.stringify(group.first);
      group.indexes.add(index);
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ first, indexes: [...indexes], isAlike }) => {
    const isInAll = indexes.length === reports.length;
    if (isAlike && isInAll) return first;
    const others = indexes.length > 1 ? [`There is such a miss in ${shareOfCases(axes, indexes)}.`] : [];
    const title = `With ${caseName(axes, indexes[0] ?? 0)}: ${first.title}`;
    return { ...first, title, extent: isInAll ? first.extent : 'sometimes', reasons: [...first.reasons, ...others] };
  });
}

export function reportVaried(axes: readonly Axis[], reports: readonly [ScriptReport, ...ScriptReport[]]): ScriptReport {
  const byStart = reports.map(({ lines }) => new Map(lines.map((line) => [line.location.start, line])));
  const starts = [...new Set(byStart.flatMap((lines) => [...lines.keys()]))].sort((one, other) => one - other);
  const resultsAt = (start: number): Results => byStart.map((results) => results.get(start));
  const lines = starts.flatMap((start) => lineOf(axes, resultsAt(start), reports));
  const total = (field: 'states' | 'samples'): number => reports.reduce((sum, each) => sum + (each[field] ?? 0), 0);
  const problems = (field: 'failures' | 'warnings'): ScriptReport['failures'] =>
    onceEach(
      axes,
      reports.map((each) => each[field]),
    ).sort((one, other) => one.start - other.start);
  const covered = new Map(reports.flatMap((each) => each.covered ?? []).map((at) => [`${at.offset} ${at.file}`, at]));
  const whyNot = whyNotOf(axes, reports);
  const game = reports.flatMap((each, at) => (each.game ? [`With ${caseName(axes, at)}:`, ...each.game] : []));
  const [first] = reports;
  return {
    ...first,
    verdict: reports.find(({ verdict }) => verdict !== 'passed')?.verdict ?? 'passed',
    summary: summaryOf(axes, reports, lines),
    lines,
    failures: problems('failures'),
    warnings: problems('warnings'),
    states: total('states'),
    cases: reports.length,
    ...(total('samples') > 0 && { method: 'sampled', samples: total('samples') }),
    ...(whyNot.length > 0 && { whyNot }),
    ...(game.length > 0 && { game }),
    ...(first.covered && { covered: [...covered.values()] }),
  };
}
