/** What a command hands to a format that is for machines. */
import path from '#path';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { renderPath, type DiagnosticStyle } from '../diagnostics.ts';
import type { Simulation } from '../games/simulation-data.ts';
import type { ScriptReport } from '../results/report.ts';
import type { Comparison } from '../validation/comparison.ts';
import type { Pricing } from '../validation/pricing.ts';
import type { Validation } from '../validation/report.ts';

export interface Results {
  readonly command: 'check' | 'test' | 'simulate' | 'validate' | 'price' | 'compare';
  readonly passed: boolean;
  /** Those that were asked for. */
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly scripts: readonly ScriptReport[];
  readonly validation?: Validation;
  /** Only JSON tells of these three. */
  readonly simulation?: Simulation;
  readonly pricing?: Pricing;
  readonly comparison?: Comparison;
  /** How long each took. Only JUnit tells of it, so that the other formats are the same on each run. */
  readonly seconds?: ReadonlyMap<ScriptReport | Validation, number>;
  /** Warnings fail too. */
  readonly strict?: boolean;
}

export function slashedPath(file: string, { cwd }: DiagnosticStyle): string {
  return renderPath(file, cwd).split(path.sep).join('/');
}

/** Why a script did not pass. One that was not run, or not settled, has no failure of its own. */
export function failuresOf({ verdict, failures, name, nameLocation, summary }: ScriptReport): readonly Diagnostic[] {
  if (verdict === 'passed' || failures.length > 0) return failures;
  return [{ ...nameLocation, code: verdict.replace(' ', '-'), severity: 'error', title: name, explanation: summary }];
}

export function problemsOf(report: ScriptReport): Diagnostic[] {
  return [...failuresOf(report), ...report.warnings];
}
