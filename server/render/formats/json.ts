/** Results as JSON, in the shape of docs/results.schema.json. */
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { DiagnosticStyle } from '../diagnostics.ts';
import { simulationData } from '../games/simulation-data.ts';
import { tableData } from '../results/case-table.ts';
import type { ScriptReport } from '../results/report.ts';
import type { Validation } from '../validation/report.ts';
import { failuresOf, slashedPath, type Results } from './results.ts';

function placeOf({ file, range: { start, end } }: Location, style: DiagnosticStyle): object {
  const [line, column, endLine, endColumn] = [start.line + 1, start.character + 1, end.line + 1, end.character + 1];
  return { file: slashedPath(file, style), line, column, endLine, endColumn };
}

function problemOf(diagnostic: Diagnostic, style: DiagnosticStyle): object {
  const { code, severity, title, explanation, hint, related = [] } = diagnostic;
  const places = related.map(({ message, location }) => ({ message, place: placeOf(location, style) }));
  return { code, severity, title, explanation, hint, place: placeOf(diagnostic, style), related: places };
}

function scriptOf(report: ScriptReport, style: DiagnosticStyle): object {
  const { kind, name, verdict, method, summary, states, samples, caveat, nameLocation } = report;
  const lines = report.lines.map(
    ({ kind: lineKind, text, status, label, details, expected, actual, location, table }) => {
      return {
        kind: lineKind,
        text,
        status,
        label,
        details,
        expected,
        actual,
        table: table && tableData(table),
        place: placeOf(location, style),
      };
    },
  );
  const failures = failuresOf(report).map((failure) => problemOf(failure, style));
  return {
    kind,
    name,
    verdict,
    method,
    summary,
    caveat,
    best: report.best,
    found: report.found,
    states,
    samples,
    cases: report.cases,
    place: placeOf(nameLocation, style),
    lines,
    failures,
    whyNot: report.whyNot?.map((entry) => ({ ...entry, file: slashedPath(entry.file, style) })),
    whyNotOmitted: report.whyNotOmitted,
    game: report.game,
    warnings: report.warnings.length > 0 ? report.warnings.map((warning) => problemOf(warning, style)) : undefined,
  };
}

function validationOf(validation: Validation, style: DiagnosticStyle): object {
  const { name, progress, settings, yardsticks, pairs, only, sets } = validation;
  const findings = validation.findings.map((finding) => {
    const { cards, scenario, waiver } = finding;
    return { ...problemOf(finding, style), cards, scenario, waiver };
  });
  const cards = validation.cards.map(({ location, ...card }) => ({ ...card, place: placeOf(location, style) }));
  return {
    name,
    progress,
    settings,
    findings,
    cards,
    yardsticks,
    pairs,
    only,
    set: sets?.own ?? null,
    baseSet: sets?.base ?? null,
  };
}

export function renderJson(
  { command, passed, diagnostics, scripts, validation, simulation, pricing, comparison }: Results,
  style: DiagnosticStyle,
): string {
  const results = {
    version: 1,
    command,
    passed,
    diagnostics: diagnostics.map((diagnostic) => problemOf(diagnostic, style)),
    scripts: scripts.map((report) => scriptOf(report, style)),
    validation: validation && validationOf(validation, style),
    simulation: simulation && simulationData(simulation, style, (location) => placeOf(location, style)),
    pricing,
    comparison,
  };
  return JSON.stringify(results, null, 2);
}
