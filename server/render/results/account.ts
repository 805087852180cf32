/** What each part of a scenario's report is written from, and what it adds. */
import type { Findings, Witness } from '../../analysis/scenario/findings.ts';
import type { Leg } from '../../analysis/scenario/itinerary.ts';
import type { LegStretch } from '../../analysis/scenario/retelling.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location, SourceText } from '../../compiler/files/source-text.ts';
import type { QuestionLine, Scenario, Written } from '../../compiler/scripts/model.ts';
import type { Origin, Table } from '../../engine/index.ts';
import type { Locate } from '../play/play-errors.ts';
import type { LineResult } from './report.ts';

export interface Account {
  readonly scenario: Scenario;
  readonly legs: readonly Leg[];
  readonly findings: Findings;
  readonly isSampled: boolean;
  /** Whether the scenario may be about this card. */
  readonly isTested: (card: Origin) => boolean;
  readonly table: Table;
  readonly source: SourceText;
  readonly locate: Locate;
  /** Plays one run again as far as a leg, and gives what chance did in each. */
  readonly retell: (witness: Witness, lastLeg: number, question?: QuestionLine) => LegStretch[];
}

export type Remark = Omit<LineResult, 'kind' | 'location' | 'text'> & { readonly failure?: Diagnostic };

/** Of a phase statement, only its first words. */
export function headingOf(source: SourceText, { location, text }: Written): Location {
  return source.locate({ start: location.start, end: location.start + text.length });
}

/** A stretch of the file on one line, as a message quotes it. */
export function quoted(text: string): string {
  return `\`${text.replace(/\s+/g, ' ')}\``;
}
