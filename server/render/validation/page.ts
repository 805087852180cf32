/** A validation as one page, which has no script and loads nothing. */
import path from '#path';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { SourceText } from '../../compiler/files/source-text.ts';
import { renderPlace } from '../diagnostics.ts';
import { renderReport } from '../results/terminal.ts';
import { intervalChart, mixChart } from './charts.ts';
import { htmlOf, tag, type Content, type Markup } from './markup.ts';
import { balanceTables, methodOf, notesOf, scopeOf, verdictOf, yardstickText } from './outline.ts';
import type { BalanceTable, Note } from './outline.ts';
import { PAGE_STYLE } from './page-style.ts';
import type { Validation } from './report.ts';
import { cardMixes, gameFacts, gameMixes } from './set-outline.ts';
import { SCENARIO_LEAD } from './text.ts';

/** By which a page is known for one of ours. */
export const PAGE_MARK: string = '<meta name="generator" content="antehell validate">';

const HEAD: string = `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${PAGE_MARK}
<style>${PAGE_STYLE}</style>`;

function prose(text: string): Content {
  return text.split(/`([^`]*)`/).map((part, at) => (at % 2 === 0 ? part : tag('code', {}, part)));
}

function section(title: string, content: readonly Markup[], lead?: string): Content {
  return (
    content.length > 0 &&
    tag('section', {}, tag('h2', {}, title), lead ? tag('p', { class: 'faint' }, lead) : null, content)
  );
}

function noted({ title, items }: Note): Markup {
  return tag(
    'div',
    {},
    tag('h3', {}, title),
    tag(
      'ul',
      {},
      items.map((item) => tag('li', {}, item)),
    ),
  );
}

function article({ file, texts }: Validation, finding: Diagnostic & { readonly scenario?: string | null }): Markup {
  const { severity, code, title, explanation, hint, range, scenario } = finding;
  const line = new SourceText(finding.file, texts.get(finding.file) ?? '').lineText(range.start.line).trim();
  return tag(
    'article',
    { class: severity },
    tag('h3', {}, prose(title)),
    tag(
      'p',
      { class: 'faint' },
      tag('span', { class: 'code' }, `${severity} ${code}`),
      ` · ${renderPlace(finding, path.dirname(file))}`,
    ),
    line !== '' && tag('pre', {}, line.slice(0, 200)),
    explanation ? tag('p', {}, prose(explanation)) : null,
    hint ? tag('p', {}, 'Hint: ', prose(hint)) : null,
    scenario
      ? tag('details', { open: '' }, tag('summary', {}, SCENARIO_LEAD), tag('pre', { class: 'scenario' }, scenario))
      : null,
  );
}

function balanceTable(table: BalanceTable): Markup {
  const { title, heads, rows, yardstick } = table;
  const { axis, stripOf } = intervalChart(table);
  const row = (cell: 'th' | 'td', [name = '', ...rest]: readonly string[], chart: Markup): Markup[] =>
    [name, chart, ...rest].map((content) => tag(cell, {}, content));
  const body = rows.map(({ reading, cells }) =>
    tag('tr', reading.outlier ? { class: 'warning' } : {}, row('td', cells, stripOf(reading))),
  );
  return tag(
    'div',
    {},
    tag('h3', {}, title),
    tag('div', { class: 'scroll' }, tag('table', {}, tag('tr', {}, row('th', heads, axis)), body)),
    yardstick &&
      tag('p', { class: 'faint' }, `${yardstickText(yardstick)} The shaded band is twice that to each side.`),
  );
}

export function renderPage(validation: Validation): string {
  const { name, file, texts, diagnostics, findings, scripts } = validation;
  const { tone, text } = verdictOf(validation);
  const style = { textOf: (other: string) => texts.get(other), cwd: path.dirname(file) };
  const problems = [
    ...diagnostics.map((diagnostic) => article(validation, diagnostic)),
    ...scripts.flatMap((report) =>
      report.verdict === 'passed'
        ? []
        : tag('article', { class: 'error' }, tag('pre', {}, renderReport(report, style).trim())),
    ),
    ...findings.flatMap((finding) => (finding.waiver === null ? article(validation, finding) : [])),
  ];
  const charts = [...gameMixes(validation), ...cardMixes(validation)].map(mixChart);
  const main = tag(
    'main',
    {},
    tag('h1', {}, name),
    tag('p', { class: `verdict ${tone}` }, text),
    tag('p', { class: 'faint' }, scopeOf(validation)),
    section('Findings', problems),
    section('Balance', balanceTables(validation).map(balanceTable), methodOf(validation)),
    section('Notes', notesOf(validation).map(noted)),
    section('The set as a whole', [
      ...gameFacts(validation).map(noted),
      ...(charts.length > 0 ? [tag('div', { class: 'charts' }, charts)] : []),
    ]),
  );
  const title = htmlOf(tag('title', {}, `Validation of ${name}`));
  return `<!doctype html>\n<html lang="en">\n<head>\n${HEAD}\n${title}\n</head>\n<body>\n${main.html}\n</body>\n</html>\n`;
}
