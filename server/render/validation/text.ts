/** A validation as a terminal shows it. */
import picocolors from 'picocolors';
import { columns } from '../columns.ts';
import { printable, renderDiagnostic, type DiagnosticStyle } from '../diagnostics.ts';
import { renderReport } from '../results/terminal.ts';
import { share } from './figures.ts';
import { balanceTables, methodOf, notesOf, scopeOf, verdictOf, yardstickText, type Note } from './outline.ts';
import type { Finding, Validation } from './report.ts';
import { cardMixes, gameFacts, sharesOf } from './set-outline.ts';

const TONES = { good: 'green', doubt: 'yellow', bad: 'red' } as const;

export const SCENARIO_LEAD: string = 'Paste this scenario into the file to see it:';

export function renderFinding(finding: Finding, style: DiagnosticStyle): string {
  const { scenario } = finding;
  const pasted =
    scenario === null ? '' : `\n  ${SCENARIO_LEAD}\n\n${printable(scenario.trimEnd()).replace(/^(?=.)/gm, '    ')}`;
  return renderDiagnostic(finding, style) + pasted;
}

/** There is no line break at the end. */
export function renderValidation(validation: Validation, style: DiagnosticStyle): string {
  const colours = picocolors.createColors(style.colour ?? false);
  const titled = ({ title, items }: Note): string =>
    [colours.bold(title), ...items.map((item) => printable(`  ${item}`))].join('\n');
  const table = (title: string, rows: readonly (readonly string[])[], ...after: string[]): string =>
    [
      colours.bold(title),
      ...columns(
        rows.map((row) => row.map(printable)),
        1,
      ).map((line) => line.trimEnd()),
      ...after,
    ].join('\n');

  const balance = balanceTables(validation).map(({ title, heads, rows, yardstick }) =>
    table(title, [heads, ...rows.map(({ cells }) => cells)], ...(yardstick ? [`  ${yardstickText(yardstick)}`] : [])),
  );
  const mixes = cardMixes(validation).map(({ title, labels, series }) =>
    table(title, [
      ['', ...labels],
      ...series.map(({ name, counts }) => [name, ...sharesOf(counts).map((part) => share(part))]),
    ]),
  );
  const { tone, text } = verdictOf(validation);
  // The findings come last, where a terminal leaves them in sight.
  return [
    colours.bold(printable(validation.name)),
    ...(balance.length > 0
      ? [
          methodOf(validation)
            .replace(/(.{1,110})(?: |$)/g, '$1\n')
            .trimEnd(),
        ]
      : []),
    ...balance,
    ...gameFacts(validation).map(titled),
    ...mixes,
    ...notesOf(validation).map(titled),
    ...validation.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, style)),
    ...validation.scripts
      .filter(({ verdict }) => verdict !== 'passed')
      .map((report) => renderReport(report, style).trimEnd()),
    ...validation.findings.filter(({ waiver }) => waiver === null).map((finding) => renderFinding(finding, style)),
    `${scopeOf(validation)}\n${colours[TONES[tone]](text)}`.trimStart(),
  ].join('\n\n');
}
