/** The work of `antehell check`, `test` and `solve`. */
import picocolors from 'picocolors';
import { nameKey } from '../../../grammar/keys.ts';
import { compilePaths, type Inputs } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { TestRun, type Timed } from '../../app/test-run.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { printable, renderDiagnostic, renderPath } from '../../render/diagnostics.ts';
import { renderResults } from '../../render/formats/formats.ts';
import type { Results } from '../../render/formats/results.ts';
import type { ScriptReport, Verdict } from '../../render/results/report.ts';
import { renderReport } from '../../render/results/terminal.ts';
import { counted } from '../../text/english.ts';
import type { OutputFormat } from '../shared/options.ts';
import { withStatusLine } from '../shared/progress.ts';
import { finish } from '../shared/stop.ts';
import { styleOf } from '../shared/terminal.ts';
import type { TestOptions } from '../test.ts';

const VERDICTS: readonly Verdict[] = ['passed', 'failed', 'unknown', 'not run'];

function showDiagnostics({ diagnostics, workspace }: Inputs): void {
  for (const diagnostic of diagnostics) console.log(`${renderDiagnostic(diagnostic, styleOf(workspace))}\n`);
}

function showFormatted(
  format: Exclude<OutputFormat, 'text'>,
  { files, diagnostics, workspace }: Inputs,
  outcome: Pick<Results, 'command' | 'passed' | 'scripts' | 'seconds'>,
): void {
  console.log(
    renderResults(format, { ...outcome, files: files.map(({ path }) => path), diagnostics }, styleOf(workspace)),
  );
}

/** "2 errors", "1 warning" */
function diagnosticCounts(diagnostics: readonly Diagnostic[]): string[] {
  return (['error', 'warning', 'hint'] as const).flatMap((severity) => {
    const count = diagnostics.filter((each) => each.severity === severity).length;
    return count === 0 ? [] : counted(count, severity);
  });
}

async function runScripts({ workspace, files }: Inputs, options: TestOptions, only?: 'puzzle'): Promise<Timed[]> {
  const { name = '', budget, samples, verbose, format, workers } = options;
  const style = styleOf(workspace);
  const entries = files.flatMap((file) =>
    file.scripts.flatMap((script, index) =>
      script.kind === (only ?? script.kind) && nameKey(script.name).includes(nameKey(name)) ? { file, index } : [],
    ),
  );
  const settings = { budget, samples, advises: verbose, explains: verbose, tellsGame: verbose };
  const run = new TestRun(workspace, entries, settings, workers);
  const tell = (text: string): unknown => format === 'text' && console.log(text);
  const results: Timed[] = [];
  try {
    for (const [at, entry] of entries.entries()) {
      const { file } = entry;
      if (entries[at - 1]?.file !== file)
        tell(picocolors.createColors(style.colour).bold(printable(renderPath(file.path))));
      const timed = await withStatusLine((onProgress) => run.resultOf(entry, onProgress));
      const [report] = timed;
      results.push(timed);
      if (format === 'text') tell(renderReport(report, style, verbose));
      if (entries[at + 1]?.file !== file && report.failures.length + report.warnings.length === 0) tell('');
    }
  } finally {
    await run.close();
  }
  return results;
}

function summaryOf({ diagnostics }: Inputs, reports: readonly ScriptReport[]): string {
  const verdicts = VERDICTS.flatMap((verdict) => {
    const count = reports.filter((report) => report.verdict === verdict).length;
    return count === 0 ? [] : `${count} ${verdict}`;
  });
  const sampled = reports.filter(({ method }) => method === 'sampled').length;
  const counts = [
    ...verdicts,
    ...diagnosticCounts([...diagnostics, ...reports.flatMap(({ warnings }) => warnings)]),
  ].join(', ');
  return `${counts}.${sampled === 0 ? '' : ` ${counted(sampled, 'scenario')} ${sampled === 1 ? 'was' : 'were'} sampled.`}`;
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

export function runTest(paths: readonly string[], options: TestOptions, only?: 'puzzle'): Promise<void> {
  const { name, format } = options;
  return finish(async () => {
    const inputs = compilePaths(paths);
    const hasErrors = inputs.diagnostics.some(isError);
    if (format === 'text') showDiagnostics(inputs);
    const seconds = new Map(await runScripts(inputs, options, only));
    const scripts = [...seconds.keys()];
    if (scripts.length === 0 && !hasErrors) {
      const named = name === undefined ? '' : ` with “${name}” in its name`;
      throw new Stop(2, `No ${only ?? 'scenario or puzzle'}${named} was found in ${paths.join(', ')}.`);
    }
    const passed = !hasErrors && scripts.every(({ verdict }) => verdict === 'passed');
    if (format === 'text') console.log(summaryOf(inputs, scripts));
    else showFormatted(format, inputs, { command: 'test', passed, scripts, seconds });
    return passed;
  });
}
