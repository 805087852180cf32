/** A report as a terminal shows it. */
import picocolors from 'picocolors';
import { printable, renderDiagnostic, renderPath, type DiagnosticStyle } from '../diagnostics.ts';
import { VERDICT_MARKS, type LineResult, type ScriptReport, type Verdict } from './report.ts';

const COLOURS: Readonly<Record<Verdict, 'green' | 'red' | 'yellow'>> = {
  passed: 'green',
  failed: 'red',
  unknown: 'yellow',
  'not run': 'yellow',
};

function oneLine(text: string): string {
  return printable(text.replace(/\s*[\r\n]+\s*/g, ' '));
}

function under(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`    ${heading}`, ...lines.map((line) => `      ${printable(line)}`.trimEnd())];
}

function whyNotLines({ whyNot = [], whyNotOmitted }: ScriptReport, { cwd }: DiagnosticStyle): string[] {
  const lines = whyNot.flatMap(({ card, file, line, title, reasons }) => [
    oneLine(`${renderPath(file, cwd)}:${line} ${card}: ${title}`),
    ...reasons.map((reason) => `  ${oneLine(reason)}`),
  ]);
  return whyNotOmitted === undefined ? lines : [...lines, `and ${whyNotOmitted} more`];
}

/** Only `show` lines and a puzzle's strategy are told, unless it is `verbose`. There is no line break at the end. */
export function renderReport(report: ScriptReport, style: DiagnosticStyle, verbose: boolean = false): string {
  const { verdict, name, summary, lines, failures, warnings } = report;
  const colours = picocolors.createColors(style.colour ?? false);
  const told = ({ text, label, details = [] }: LineResult): string[] => [
    `    ${oneLine(text)}  ${colours.dim('→')}  ${colours.cyan(oneLine(label))}`,
    ...details.map((detail) => `      ${printable(detail)}`),
  ];
  return [
    `  ${colours[COLOURS[verdict]](VERDICT_MARKS[verdict])} ${oneLine(name)}  ${colours.dim(oneLine(summary))}`,
    ...lines
      .filter(({ kind, details = [] }) => verbose || kind === 'show' || (kind === 'goal' && details.length > 0))
      .flatMap(told),
    ...under('The game', report.game ?? []),
    ...under('Why not?', whyNotLines(report, style)),
    ...[...failures, ...warnings].map((failure, at) => `${at === 0 ? '\n' : ''}${renderDiagnostic(failure, style)}\n`),
  ].join('\n');
}
