/** What each part of a puzzle's report is written from, and what it adds. */
import type { Bounds } from '../../../analysis/solver/position.ts';
import { isExact } from '../../../analysis/solver/position.ts';
import type { PuzzleFindings } from '../../../analysis/solver/solve.ts';
import type { Strategy } from '../../../analysis/solver/strategy/lines.ts';
import type { Diagnostic } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Location, SourceText } from '../../../compiler/files/source-text.ts';
import { figure } from '../../../text/english.ts';
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import type { Table } from '../../../engine/index.ts';
import type { Locate } from '../../play/play-errors.ts';
import { chanceText } from '../chances.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { LineResult } from '../report.ts';
import { indented, writeStrategy } from '../../../source/strategy.ts';

export interface Dossier {
  readonly puzzle: Puzzle;
  readonly findings: PuzzleFindings;
  readonly table: Table;
  readonly source: SourceText;
  readonly locate: Locate;
}

export type Entry = LineResult & { readonly failures?: readonly Diagnostic[] };

/** A sentence, and the lines that stand under it as they are. */
export interface Passage {
  readonly lead: string;
  readonly lines: readonly string[];
}

export function asText(passages: readonly Passage[]): string[] {
  return passages.flatMap(({ lead, lines }) => [lead, ...indented(lines)]);
}

/** An indented block is code that nothing in it can end. */
export function asMarkdown(passages: readonly Passage[]): string {
  const code = (lines: readonly string[]): string =>
    lines.map((line) => `    ${line.replace(/[\r\n]/g, ' ')}`).join('\n');
  return paragraphs(...passages.flatMap(({ lead, lines }) => [escapeMarkdown(lead), code(lines)]));
}

/** "70.2% (85/121)", or "unknown, between 25% (1/4) and 100%". */
export function boundsText(bounds: Bounds): string {
  const { low, high } = bounds;
  return isExact(bounds) ? chanceText(low) : `unknown, between ${chanceText(low)} and ${chanceText(high)}`;
}

export function strategyPassages({ table, puzzle }: Dossier, lead: string, strategy: Strategy): Passage[] {
  const doubt = 'The strategy is proved, but these lines do not cover every way that play can go.';
  return [
    { lead, lines: writeStrategy(table, puzzle, strategy) },
    ...(strategy.isProved ? [] : [{ lead: doubt, lines: [] }]),
  ];
}

export function unfinished({ findings }: Dossier, location: Location, title: string): Diagnostic {
  return {
    ...location,
    code: 'unfinished-search',
    severity: 'warning',
    title,
    explanation: findings.isOutOfBudget
      ? `The search used up its budget of ${figure(findings.budget)} states.`
      : 'Play runs too long, or one roll or draw has too many outcomes, for the search to follow.',
    hint: `${findings.isOutOfBudget ? 'raise `--budget`, or ' : ''}make the puzzle smaller: fewer daemons, legions and souls, or an earlier \`stop\`.`,
  };
}
