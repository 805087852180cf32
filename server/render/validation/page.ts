/** A validation, a price or a comparison as one page, which has no script and loads nothing. */
import path from '#path';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { SourceText } from '../../compiler/files/source-text.ts';
import { renderPlace } from '../diagnostics.ts';
import { renderReport } from '../results/terminal.ts';
import { methodOf, yardstickText, type Answer, type Note, type Table, type Verdict } from './answer.ts';
import { intervalChart, mixChart } from './charts.ts';
import { htmlOf, tag, type Content, type Markup } from './markup.ts';
import { balanceTables, notesOf, scopeOf } from './outline.ts';
import { PAGE_STYLE } from './page-style.ts';
import type { Finding, Validation } from './report.ts';
import { cardMixes, gameFacts, gameMixes } from './set-outline.ts';
import { SCENARIO_LEAD } from './text.ts';
import { verdictOf } from './verdict.ts';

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

/** In an editor, the addresses that show a finding's card and insert its scenario. */
export type Links = (finding: Finding) => { readonly show: string; readonly insert: string };

function anchorOf(name: string): string {
  return `card-${[...name].map((letter) => letter.codePointAt(0)?.toString(36)).join('-')}`;
}

function article({ file, texts, cards }: Validation, problem: Diagnostic | Finding, links?: Links): Markup {
  const { severity, code, title, explanation, hint, range } = problem;
  const finding = 'cards' in problem ? problem : null;
  const line = new SourceText(problem.file, texts.get(problem.file) ?? '').lineText(range.start.line).trim();
  const place = renderPlace(problem, path.dirname(file));
  const own = finding && links?.(finding);
  // With no editor to open the card in, the link leads to its figures.
  const measured = cards.find(({ name, balance }) => balance !== null && finding?.cards.includes(name));
  const href = own?.show ?? (measured && `#${anchorOf(measured.name)}`);
  const scenario = finding?.scenario ?? null;
  return tag(
    'article',
    { class: severity },
    tag('h3', {}, prose(title)),
    tag(
      'p',
      { class: 'faint' },
      tag('span', { class: 'code' }, `${severity} ${code}`),
      ' · ',
      href ? tag('a', { href }, place) : place,
    ),
    line !== '' && tag('pre', {}, line.slice(0, 200)),
    explanation ? tag('p', {}, prose(explanation)) : null,
    hint ? tag('p', {}, 'Hint: ', prose(hint)) : null,
    scenario !== null && own
      ? tag('p', {}, tag('a', { class: 'button', href: own.insert }, 'Insert its scenario'))
      : null,
    scenario !== null &&
      tag(
        'details',
        severity === 'warning' ? {} : { open: '' },
        tag('summary', {}, SCENARIO_LEAD),
        tag('pre', { class: 'scenario' }, scenario),
      ),
  );
}

/** Each cell knows its heading, so that a narrow page can set a row as a few lines. */
function drawnTable(table: Table, anchored: Set<string>): Markup {
  const { title, heads, rows, yardstick } = table;
  const chart = rows.some(({ estimate }) => estimate) ? intervalChart(table) : null;
  const row = (
    cell: 'th' | 'td',
    [name = '', ...rest]: readonly string[],
    drawn: Markup | null | undefined,
  ): Content => [
    tag(cell, {}, name),
    drawn ? tag(cell, { class: 'chart' }, drawn) : null,
    rest.map((content, at) => tag(cell, { 'data-label': heads[at + 1] ?? '' }, content)),
  ];
  const body = rows.map(({ estimate, cells, isMarked }) => {
    const [name = ''] = cells;
    const attributes = { ...(isMarked && { class: 'warning' }), ...(anchored.delete(name) && { id: anchorOf(name) }) };
    return tag('tr', attributes, row('td', cells, estimate && chart?.stripOf(estimate)));
  });
  return tag(
    'div',
    {},
    tag('h3', {}, title),
    tag(
      'div',
      { class: 'scroll' },
      tag('table', chart ? { class: 'charted' } : {}, tag('tr', {}, row('th', heads, chart?.axis)), body),
    ),
    yardstick &&
      tag('p', { class: 'faint' }, `${yardstickText(yardstick)} The shaded band is twice the spread to each side.`),
  );
}

function pageOf(title: string, heading: string, { tone, text }: Verdict, ...content: Content[]): string {
  const main = tag('main', {}, tag('h1', {}, heading), tag('p', { class: `verdict ${tone}` }, text), content);
  return `<!doctype html>\n<html lang="en">\n<head>\n${HEAD}\n${htmlOf(tag('title', {}, title))}\n</head>\n<body>\n${main.html}\n</body>\n</html>\n`;
}

export function renderAnswerPage({ title, verdict, tables, method, notes }: Answer): string {
  const drawn = tables.map((table) => drawnTable(table, new Set()));
  return pageOf(title, title, verdict, section('Figures', drawn, method), section('Notes', notes.map(noted)));
}

export function renderPage(validation: Validation, links?: Links): string {
  const { name, file, texts, diagnostics, findings, scripts, cards, settings } = validation;
  const style = { textOf: (other: string) => texts.get(other), cwd: path.dirname(file) };
  const problems = [
    ...diagnostics.map((diagnostic) => article(validation, diagnostic)),
    ...scripts.flatMap((report) =>
      report.verdict === 'passed'
        ? []
        : tag('article', { class: 'error' }, tag('pre', {}, renderReport(report, style).trim())),
    ),
    ...findings.flatMap((finding) => (finding.waiver === null ? article(validation, finding, links) : [])),
  ];
  const charts = [...gameMixes(validation), ...cardMixes(validation)].map(mixChart);
  const anchored = new Set(cards.map((card) => card.name));
  return pageOf(
    `Validation of ${name}`,
    name,
    verdictOf(validation),
    tag('p', { class: 'faint' }, scopeOf(validation)),
    section('Findings', problems),
    section(
      'Balance',
      balanceTables(validation).map((table) => drawnTable(table, anchored)),
      methodOf(settings),
    ),
    section('Notes', notesOf(validation).map(noted)),
    section('The set as a whole', [
      ...gameFacts(validation).map(noted),
      ...(charts.length > 0 ? [tag('div', { class: 'charts' }, charts)] : []),
    ]),
  );
}
