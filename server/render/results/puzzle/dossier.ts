/** What each part of a puzzle's report is written from, and what it adds. */
import type Fraction from 'fraction.js';
import type { Bounds } from '../../../analysis/solver/position.ts';
import { isExact } from '../../../analysis/solver/position.ts';
import type { PuzzleFindings } from '../../../analysis/solver/solve.ts';
import type { Strategy } from '../../../analysis/solver/strategy/lines.ts';
import type { Diagnostic } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Location, SourceText } from '../../../compiler/files/source-text.ts';
import type { CompiledFile } from '../../../compiler/compiled-file.ts';
import type { Part } from '../../../analysis/solver/idle.ts';
import { placeName, playerName, possessive } from '../../../source/names.ts';
import { counted, figure } from '../../../text/english.ts';
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import type { Table } from '../../../engine/index.ts';
import type { Locate } from '../../play/play-errors.ts';
import { chanceText, percent } from '../chances.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { LineResult } from '../report.ts';
import { indented, writeStrategy } from '../../../source/strategy.ts';

const READABLE: bigint = 1_000_000n;

export interface Dossier {
  readonly puzzle: Puzzle;
  readonly findings: PuzzleFindings;
  readonly table: Table;
  readonly source: SourceText;
  readonly locate: Locate;
  /** Without it, nothing is offered that copies the puzzle's own lines. */
  readonly file?: CompiledFile;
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

/** Where a search happened to stop is seldom a fraction that anyone would read. */
export function boundText(bound: Fraction): string {
  return bound.d > READABLE ? percent(bound) : chanceText(bound);
}

/** "70.2% (85/121)", or "unknown, between 25% (1/4) and 100%". */
export function boundsText(bounds: Bounds): string {
  const { low, high } = bounds;
  return isExact(bounds) ? chanceText(low) : `unknown, between ${boundText(low)} and ${boundText(high)}`;
}

export function strategyPassages({ table, puzzle }: Dossier, lead: string, strategy: Strategy): Passage[] {
  const doubt = 'The strategy is proved, but these lines do not cover every way that play can go.';
  return [
    { lead, lines: writeStrategy(table, puzzle, strategy) },
    ...(strategy.isProved ? [] : [{ lead: doubt, lines: [] }]),
  ];
}

export function partInWords(table: Table, part: Part): string {
  if (part.kind === 'permanent') return `the permanent “${part.card.name}”`;
  if (part.kind !== 'piece') {
    const name = part.kind === 'card' ? `card “${part.card.name}”` : `daemon ${part.daemon.name}`;
    return `${playerName(table, part.seat)}'s ${name}`;
  }
  const { owner, kind, def, count, place } = part.piece;
  const noun = def?.name ?? kind;
  const whose = possessive(table, owner, kind === 'hellhound');
  return `${count > 1 ? `${part.isStack ? '' : 'one of '}${whose} ${counted(count, noun)}` : `${whose} ${noun}`} at ${placeName(table, place)}`;
}

export function unfinished({ findings }: Dossier, location: Location, title: string): Diagnostic {
  const budget = `its budget of ${figure(findings.budget)} states`;
  return {
    ...location,
    code: 'unfinished-search',
    severity: 'warning',
    title,
    explanation: findings.isOutOfBudget
      ? findings.isCurtailed
        ? `The solution fails whatever the best chance is, so the search stopped at half of ${budget}.`
        : `The search used up ${budget}.`
      : 'Play runs too long, or one roll or draw has too many outcomes, for the search to follow.',
    hint: `${findings.isOutOfBudget ? 'raise `--budget` (in the editor, `antehell.budget`), or ' : ''}make the puzzle smaller: fewer daemons, legions and souls, or an earlier \`stop\`.`,
  };
}
