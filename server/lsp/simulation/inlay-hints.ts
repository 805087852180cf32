/** Results beside the lines that gave them. */
import { MarkupKind, type InlayHint } from 'vscode-languageserver/node';
import type { SourceText } from '../../compiler/files/source-text.ts';
import type { LineResult } from '../../render/results/report.ts';
import type { ScriptRun } from './file-run.ts';

export function resultsOf({ standing }: ScriptRun): readonly LineResult[] {
  return standing.stage === 'done' ? standing.report.lines.filter(({ label }) => label !== '') : [];
}

/** Where a phase and its move share a line and have the same to tell, it is told once. */
function isEcho(result: LineResult, next: LineResult | undefined): boolean {
  return result.kind === 'phase' && next?.label === result.label && lineOf(next) === lineOf(result);
}

function lineOf({ location }: LineResult): number {
  return location.range.end.line;
}

export function hintsFor(run: ScriptRun, source: SourceText): InlayHint[] {
  return resultsOf(run)
    .filter((result, index, results) => !isEcho(result, results[index + 1]))
    .map((result) => ({
      position: { line: lineOf(result), character: source.lineText(lineOf(result)).length },
      label: result.label,
      tooltip: result.hover === undefined ? undefined : { kind: MarkupKind.Markdown, value: result.hover },
      paddingLeft: true,
    }));
}

/** On a line's first word, for the keyboard, and for editors in which a hint has no tooltip. */
export function resultHover(run: ScriptRun, offset: number): string | null {
  const isAtStart = ({ location, text }: LineResult): boolean =>
    location.start <= offset && offset <= location.start + text.search(/\s|$/);
  return resultsOf(run).find(isAtStart)?.hover ?? null;
}
