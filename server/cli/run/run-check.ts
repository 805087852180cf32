import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { renderDiagnostic } from '../../render/diagnostics.ts';
import { renderResults } from '../../render/formats/formats.ts';
import type { Results } from '../../render/formats/results.ts';
import { counted } from '../../text/english.ts';
import { finish } from '../shared/stop.ts';
import { compilePaths, type Inputs } from '../../app/inputs.ts';
import type { OutputFormat } from '../shared/options.ts';
import { styleOf } from '../shared/terminal.ts';

export function showDiagnostics({ diagnostics, workspace }: Inputs): void {
  for (const diagnostic of diagnostics) console.log(`${renderDiagnostic(diagnostic, styleOf(workspace))}\n`);
}

export function showFormatted(
  format: Exclude<OutputFormat, 'text'>,
  { files, diagnostics, workspace }: Inputs,
  outcome: Pick<Results, 'command' | 'passed' | 'scripts'>,
): void {
  console.log(
    renderResults(format, { ...outcome, files: files.map(({ path }) => path), diagnostics }, styleOf(workspace)),
  );
}

/** "2 errors", "1 warning" */
export function diagnosticCounts(diagnostics: readonly Diagnostic[]): string[] {
  return (['error', 'warning', 'hint'] as const).flatMap((severity) => {
    const count = diagnostics.filter((each) => each.severity === severity).length;
    return count === 0 ? [] : counted(count, severity);
  });
}

export function runCheck(paths: readonly string[], format: OutputFormat): Promise<void> {
  return finish(() => {
    const inputs = compilePaths(paths);
    const passed = !inputs.diagnostics.some(isError);
    if (format === 'text') {
      showDiagnostics(inputs);
      const found = diagnosticCounts(inputs.diagnostics).join(', ') || 'no mistakes';
      console.log(`Checked ${counted(inputs.files.length, 'file')}: ${found}.`);
    } else showFormatted(format, inputs, { command: 'check', passed, scripts: [] });
    return passed;
  });
}
