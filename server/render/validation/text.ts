/** A validation, a price or a comparison as a terminal shows it. */
import picocolors from 'picocolors';
import { columns } from '../columns.ts';
import { printable, renderDiagnostic, type DiagnosticStyle } from '../diagnostics.ts';
import { renderReport } from '../results/terminal.ts';
import { methodOf, yardstickText, type Answer, type Note, type Table, type Verdict } from './answer.ts';
import { share } from './figures.ts';
import { balanceTables, notesOf, scopeOf } from './outline.ts';
import type { Finding, Validation } from './report.ts';
import { cardMixes, gameFacts, sharesOf } from './set-outline.ts';
import { verdictOf } from './verdict.ts';

const TONES = { good: 'green', doubt: 'yellow', bad: 'red' } as const;

export const SCENARIO_LEAD: string = 'Paste this scenario into the file to see it:';

/** A whole game is too long for a terminal, so only a fault's scenario is shown. */
export function renderFinding(finding: Finding, style: DiagnosticStyle): string {
  const { scenario, severity } = finding;
  const shown = renderDiagnostic(finding, style);
  if (scenario === null) return shown;
  if (severity === 'warning') return `${shown}\n  A game shows it, which --save FILE writes.`;
  return `${shown}\n  ${SCENARIO_LEAD}\n\n${printable(scenario.trimEnd()).replace(/^(?=.)/gm, '    ')}`;
}

function wrapped(text: string): string {
  return text.replace(/(.{1,110})(?: |$)/g, '$1\n').trimEnd();
}

class Pen {
  readonly #colours: ReturnType<typeof picocolors.createColors>;

  constructor({ colour = false }: DiagnosticStyle) {
    this.#colours = picocolors.createColors(colour);
  }

  heading(title: string): string {
    return this.#colours.bold(printable(title));
  }

  readonly note = ({ title, items }: Note): string =>
    [this.heading(title), ...items.map((item) => printable(`  ${item}`))].join('\n');

  grid(title: string, rows: readonly (readonly string[])[]): string {
    const lines = columns(
      rows.map((row) => row.map(printable)),
      1,
    );
    return [this.heading(title), ...lines.map((line) => line.trimEnd())].join('\n');
  }

  /** With how they were measured, if there are any. */
  tables(tables: readonly Table[], method: string): string[] {
    const drawn = tables.map(
      ({ title, heads, rows, yardstick }) =>
        this.grid(title, [heads, ...rows.map(({ cells }) => cells)]) +
        (yardstick ? `\n  ${yardstickText(yardstick)}` : ''),
    );
    return drawn.length > 0 ? [wrapped(method), ...drawn] : [];
  }

  verdict({ tone, text }: Verdict): string {
    return this.#colours[TONES[tone]](printable(text));
  }
}

/** There is no line break at the end. */
export function renderAnswer({ title, tables, method, notes, verdict }: Answer, style: DiagnosticStyle): string {
  const pen = new Pen(style);
  return [pen.heading(title), ...pen.tables(tables, method), ...notes.map(pen.note), pen.verdict(verdict)].join('\n\n');
}

/** There is no line break at the end. */
export function renderValidation(validation: Validation, style: DiagnosticStyle): string {
  const pen = new Pen(style);
  const mixes = cardMixes(validation).map(({ title, labels, series }) =>
    pen.grid(title, [
      ['', ...labels],
      ...series.map(({ name, counts }) => [name, ...sharesOf(counts).map((part) => share(part))]),
    ]),
  );
  // The findings come last, where a terminal leaves them in sight.
  return [
    pen.heading(validation.name),
    ...pen.tables(balanceTables(validation), methodOf(validation.settings)),
    ...gameFacts(validation).map(pen.note),
    ...mixes,
    ...notesOf(validation).map(pen.note),
    ...validation.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, style)),
    ...validation.scripts
      .filter(({ verdict }) => verdict !== 'passed')
      .map((report) => renderReport(report, style).trimEnd()),
    ...validation.findings.filter(({ waiver }) => waiver === null).map((finding) => renderFinding(finding, style)),
    `${scopeOf(validation)}\n${pen.verdict(verdictOf(validation))}`.trimStart(),
  ].join('\n\n');
}
