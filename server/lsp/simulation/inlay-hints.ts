/** Results beside the lines that gave them. */
import type { InlayHint } from 'vscode-languageserver/node';
import type { SourceText } from '../../compiler/files/source-text.ts';
import { caseChart } from '../../render/results/case-chart.ts';
import { paragraphs } from '../../render/results/markdown.ts';
import type { LineResult } from '../../render/results/report.ts';
import type { Session } from '../session.ts';
import type { ScriptRun } from './file-run.ts';

function resultsOf({ standing }: ScriptRun): readonly LineResult[] {
  if ('progress' in standing && standing.progress?.soFar) return [standing.progress.soFar.line];
  return standing.stage === 'done' ? standing.report.lines.filter(({ label }) => label !== '') : [];
}

/** What a phase and its one move both have to tell is told once, by the move. The phase keeps its count of outcomes. */
function withoutEcho(result: LineResult, next: LineResult | undefined): LineResult[] {
  if (result.kind !== 'phase' || next?.kind !== 'move') return [result];
  if (result.label === next.label) return lineOf(next) === lineOf(result) ? [] : [result];
  return [result.parts?.story === next.label ? { ...result, label: result.parts.head } : result];
}

function lineOf({ location }: LineResult): number {
  return location.range.end.line;
}

/** Another editor might show a picture's address as text. */
function hoverOf({ hover, table }: LineResult, showsPictures: boolean): string | undefined {
  const chart = showsPictures && table && caseChart(table);
  return chart
    ? paragraphs(`![Chart](data:image/svg+xml;base64,${Buffer.from(chart).toString('base64')})`, hover)
    : hover;
}

export function hintsFor(run: ScriptRun, source: SourceText, session: Session): InlayHint[] {
  const tooltipOf = (hover: string | undefined): InlayHint['tooltip'] =>
    hover === undefined ? undefined : session.markup(hover, session.client.textDocument?.hover?.contentFormat);
  return resultsOf(run)
    .flatMap((result, index, results) => withoutEcho(result, results[index + 1]))
    .map((result) => ({
      position: { line: lineOf(result), character: source.lineText(lineOf(result)).length },
      label: result.label,
      tooltip: tooltipOf(hoverOf(result, session.isWorkbench)),
      paddingLeft: true,
    }));
}

/** On a line's first word, for the keyboard, and for editors in which a hint has no tooltip. */
export function resultHover(run: ScriptRun, offset: number, showsPictures: boolean): string | null {
  const isAtStart = ({ location, text }: LineResult): boolean =>
    location.start <= offset && offset <= location.start + text.search(/\s|$/);
  const result = resultsOf(run).find(isAtStart);
  return (result && hoverOf(result, showsPictures)) ?? null;
}
