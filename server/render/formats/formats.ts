import type { DiagnosticStyle } from '../diagnostics.ts';
import { renderJson } from './json.ts';
import { renderJunit } from './junit.ts';
import type { Results } from './results.ts';
import { renderSarif } from './sarif.ts';

const FORMATS = { json: renderJson, junit: renderJunit, sarif: renderSarif } as const;

export function renderResults(format: keyof typeof FORMATS, results: Results, style: DiagnosticStyle): string {
  return FORMATS[format](results, { ...style, colour: false });
}
