/** Results as SARIF 2.1.0, which code hosts show beside the lines. */
import path from '#path';
import type * as Sarif from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import { CATALOGUE } from '../../compiler/diagnostics/catalogue.ts';
import type { CodeEntry, Diagnostic, Severity } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { DiagnosticStyle } from '../diagnostics.ts';
import { OVERSIGHT_CODES } from '../results/oversights.ts';
import { TAKEN_AS_OPEN } from '../results/puzzle/secrets.ts';
import { FINDINGS, PRINT_FINDINGS } from '../validation/codes.ts';
import type { Finding } from '../validation/report.ts';
import { SCENARIO_LEAD } from '../validation/text.ts';
import { problemsOf, slashedPath, type Results } from './results.ts';

const RUN_WARNINGS: Readonly<Record<string, string>> = {
  ...OVERSIGHT_CODES,
  [TAKEN_AS_OPEN.code]: TAKEN_AS_OPEN.summary,
};

const LEVELS: Readonly<Record<Severity, Sarif.Result.level>> = { error: 'error', warning: 'warning', hint: 'note' };
const ENTRIES: ReadonlyMap<string, CodeEntry> = new Map(
  Object.entries({ ...CATALOGUE, ...FINDINGS, ...PRINT_FINDINGS }),
);

/** A Windows path starts with its drive, or with two slashes and its server. */
function fileAddress(slashed: string): string {
  const escaped = encodeURI(slashed).replace(/[#?]/g, encodeURIComponent);
  return new URL(slashed.startsWith('/') ? escaped : `/${escaped}`, 'file:///').href;
}

function locationOf({ file, range: { start, end } }: Location, style: DiagnosticStyle): Sarif.Location {
  const shown = slashedPath(file, style);
  const uri = path.isAbsolute(shown) ? fileAddress(shown) : shown.split('/').map(encodeURIComponent).join('/');
  const region = {
    startLine: start.line + 1,
    startColumn: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

/** In a SARIF message, square brackets would make a link. */
function messageOf(...parts: (string | null | undefined)[]): Sarif.Message {
  return { text: parts.filter(Boolean).join('\n').replace(/[[\]]/g, '\\$&') };
}

function resultOf(problem: Diagnostic & Partial<Finding>, style: DiagnosticStyle): Sarif.Result {
  const { code, severity, title, explanation, hint, related = [], scenario } = problem;
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: messageOf(`${title}.`, explanation, hint && `Hint: ${hint}`, scenario && `${SCENARIO_LEAD}\n${scenario}`),
    locations: [locationOf(problem, style)],
    relatedLocations: related.map(({ location, message }, id) => ({
      id,
      ...locationOf(location, style),
      message: messageOf(message),
    })),
    suppressions: [],
  };
}

function ruleOf(id: string, hint: string | undefined): Sarif.ReportingDescriptor {
  const { summary, example } = ENTRIES.get(id) ?? {};
  const text = summary ?? RUN_WARNINGS[id] ?? 'A scenario or a puzzle does not pass.';
  const help = [text, hint && `A hint for one such case: ${hint}`, example && `For example:\n${example}`];
  return {
    id,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: help.filter(Boolean).join('\n\n') },
  };
}

export function renderSarif({ diagnostics, scripts, validation }: Results, style: DiagnosticStyle): string {
  // GitHub ignores `suppressions`, and would show a waived finding as open.
  const findings = (validation?.findings ?? []).filter(({ waiver }) => waiver === null);
  const problems = [...diagnostics, ...scripts.flatMap(problemsOf), ...findings];
  const rules = [...new Map(problems.map(({ code, hint }) => [code, hint]))].map(([id, hint]) => ruleOf(id, hint));
  const log: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: manifest.displayName, version: manifest.version, rules } },
        invocations: [{ executionSuccessful: validation?.progress !== 'interrupted' }],
        columnKind: 'utf16CodeUnits',
        results: problems.map((problem) => resultOf(problem, style)),
      },
    ],
  };
  return JSON.stringify(log, null, 2);
}
