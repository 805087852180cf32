/** What running a scenario or a puzzle gives. It is plain data, so it can cross from a worker or be written as JSON. */
import type { Progress } from '../../analysis/scenario/findings.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { Axis, Puzzle, Scenario } from '../../compiler/scripts/model.ts';
import { figure, shortened } from '../../text/english.ts';
import { bounded, LONGEST } from '../diagnostics.ts';

/** `unknown` is a search that ran out of budget. Only `passed` counts as a pass. */
export type Verdict = 'passed' | 'failed' | 'unknown' | 'not run';

export type Method = 'exact' | 'sampled' | 'seeded';

/** What a `show` came to in one case, as a cell of a table needs it. */
export interface Gist {
  readonly brief: string;
  /** The number, or the mean of several. */
  readonly value?: number;
  readonly isChance?: boolean;
  /** `value` as a whole number or a fraction, unless it is sampled or too long. */
  readonly exact?: string;
  readonly interval?: readonly [low: number, high: number];
  readonly outcomes?: readonly { readonly value: string; readonly chance: number; readonly exact?: string }[];
}

export interface Cell extends Pick<LineResult, 'status' | 'label' | 'gist'> {
  readonly method: Method;
}

/** A cell for each case, in the order of the cases. */
export interface CaseTable {
  readonly axes: readonly Axis[];
  readonly cells: readonly Cell[];
}

export interface LineResult {
  readonly kind: 'phase' | 'move' | 'dice' | 'play' | 'expect' | 'show' | 'goal' | 'solution';
  /** The whole line. For a line that opens a block, only its first words. */
  readonly location: Location;
  /** The line as it is written. */
  readonly text: string;
  /** `told` is a line that makes no claim. */
  readonly status: 'passed' | 'failed' | 'unknown' | 'told';
  /** One line of plain text to stand beside it, with any tick or cross. */
  readonly label: string;
  /** Where the label is a head and then a story, as in "2 outcomes: Red 7 → 3 souls". */
  readonly parts?: { readonly head: string; readonly story: string };
  /** Markdown, in which users' text is escaped. */
  readonly hover?: string;
  /** Lines of plain text that a terminal shows under the label, such as a distribution. */
  readonly details?: readonly string[];
  readonly expected?: string;
  readonly actual?: string;
  /** Of a `show` in one case of a scenario that varies. */
  readonly gist?: Gist;
  /** Of a `show` or an `expect` in all its cases. */
  readonly table?: CaseTable;
}

/** A statement that ran. Its line may hold others. */
export interface CoveredLine {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  readonly offset: number;
}

/** A part of a card that did not act, and why. */
export interface WhyNot {
  readonly card: string;
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** `always` if it acted in none of the runs that were looked at. */
  readonly extent: 'always' | 'sometimes';
  /** What did not happen, and in which runs. */
  readonly title: string;
  readonly reasons: readonly string[];
}

export interface Found {
  readonly chance: number;
  readonly method: 'exact' | 'sampled';
  readonly interval?: readonly [low: number, high: number];
  readonly samples?: number;
}

/** How far a script has got. A puzzle has its `goal` line as soon as a plan is found. */
export interface ScriptProgress extends Progress {
  readonly soFar?: { readonly brief: string; readonly line: LineResult };
}

export interface ScriptReport {
  readonly kind: 'scenario' | 'puzzle';
  readonly name: string;
  readonly location: Location;
  readonly nameLocation: Location;
  readonly verdict: Verdict;
  /** Null if it was not run. */
  readonly method: Method | null;
  /** One line, without the name or a tick: "passed · exact over 12 outcomes". */
  readonly summary: string;
  /** In order of place. */
  readonly lines: readonly LineResult[];
  readonly failures: readonly Diagnostic[];
  /** What limits the verdict without failing it. */
  readonly warnings: readonly Diagnostic[];
  /** The end of the summary, if the search saw what a player would not: "a face-down card was taken as open". */
  readonly caveat?: string;
  /** Of a puzzle: the proved bounds, and the chance of the best plan that was found, against the strongest defence found. */
  readonly best?: { readonly low: number; readonly high: number };
  readonly found?: Found;
  readonly isUnique?: boolean;
  /** A whole `solution`, where a best one is known and none that is sound is written. */
  readonly strategy?: readonly string[];
  /** The moves of the defence that asks most of a sound solution, if it has any. */
  readonly resistance?: readonly string[];
  /** How many states were explored. */
  readonly states: number;
  /** How many cases its `vary` lines make. */
  readonly cases?: number;
  /** How many runs were sampled, if any were. */
  readonly samples?: number;
  /** The lines of cards that ran, if `coverage` was asked for. */
  readonly covered?: readonly CoveredLine[];
  /** If `explains` was asked for. A long list is cut short, and the rest counted. */
  readonly whyNot?: readonly WhyNot[];
  readonly whyNotOmitted?: number;
  /** The log of a scenario with `play` and a `seed`, if `tellsGame` was asked for. */
  readonly game?: readonly string[];
}

export const VERDICT_MARKS: Readonly<Record<Verdict, string>> = {
  passed: '✓',
  failed: '✗',
  unknown: '?',
  'not run': '–',
};

export function progressInWords({ stage, done, most, case: inHand, soFar }: ScriptProgress): string {
  const which = inHand ? `case ${inHand.index + 1} of ${inHand.count}` : '';
  return [which, (!inHand || done > 0) && `${stage}: ${figure(done)} of at most ${figure(most)}`, soFar?.brief]
    .filter(Boolean)
    .join(', ');
}

/** From 0 to 1. */
export function shareDone({ done, most, case: inHand }: Progress): number {
  return ((inHand?.index ?? 0) + Math.min(1, done / most)) / (inHand?.count ?? 1);
}

export function boundedReport(report: ScriptReport): ScriptReport {
  const lines = report.lines.map(({ label, hover, ...line }) => ({
    ...line,
    label: shortened(label, LONGEST.line),
    ...(hover !== undefined && { hover: shortened(hover, LONGEST.passage) }),
  }));
  return { ...report, lines, failures: report.failures.map(bounded), warnings: report.warnings.map(bounded) };
}

export function notRun({ kind, name, location, nameLocation }: Scenario | Puzzle): ScriptReport {
  const summary = 'not run: it has an error, or uses something that has one';
  return {
    kind,
    name,
    location,
    nameLocation,
    verdict: 'not run',
    method: null,
    summary,
    lines: [],
    failures: [],
    warnings: [],
    states: 0,
  };
}
