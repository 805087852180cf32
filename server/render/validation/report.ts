/** What validating an expansion gives. It is plain data. */
import type { Measurement } from '../../analysis/validation/balance/ledger.ts';
import type { Synergy } from '../../analysis/validation/balance/synergy.ts';
import type { Yardstick } from '../../analysis/validation/balance/yardsticks.ts';
import type { Estimate } from '../../analysis/validation/balance/statistics.ts';
import type { Census } from '../../analysis/validation/census.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { ScriptReport } from '../results/report.ts';

export interface Finding extends Diagnostic {
  /** The names of the cards that it is laid to. */
  readonly cards: readonly string[];
  /** It can be pasted into the file that was validated. */
  readonly scenario: string | null;
  /** The author's reason, if it is waived. */
  readonly waiver: string | null;
}

export interface CardReport {
  readonly name: string;
  readonly kind: CardSymbol['kind'];
  readonly location: Location;
  /** `unfinished` is a card with no finding, of which something is still `open`. */
  readonly status: 'sound' | 'faulty' | 'unbalanced' | 'manual' | 'unfinished';
  readonly positions: number;
  /** Its lines that never ran, from 1. */
  readonly unreached: readonly number[];
  readonly balance: Measurement | null;
  /** Why the bots' figures say little about it. */
  readonly unvalued: string | null;
  /** What keeps it from counting as sound, and the `--games` that would settle that, if any would. */
  readonly open: { readonly reason: string; readonly games: number | null } | null;
}

export interface PairsReport {
  /** Pairs of cards that bear on each other, and how many of them were tried for a loop. */
  readonly found: number;
  readonly tried: number;
  /** Those whose worth in one hand was measured. */
  readonly weighed: readonly (Omit<Synergy, 'cards'> & { readonly cards: readonly string[] })[];
}

export interface GamesReport {
  readonly games: number;
  readonly unfinished: number;
  /** In turns, of the games that were won. Too few games give a mean, and no interval. */
  readonly meanLength: number | null;
  readonly length: Estimate | null;
  readonly lengths: readonly (readonly [turns: number, games: number])[];
  /** Each seat's share of the wins. */
  readonly seats: readonly Estimate[];
}

export interface SetReport {
  readonly census: Census;
  /** Whole games, with the set in the decks. */
  readonly games: GamesReport;
}

export interface Validation {
  readonly name: string;
  readonly file: string;
  readonly settings: Settings;
  /** `blocked` is by errors in the files, so that no card was played. */
  readonly progress: 'complete' | 'interrupted' | 'blocked';
  readonly diagnostics: readonly Diagnostic[];
  readonly scripts: readonly ScriptReport[];
  readonly findings: readonly Finding[];
  readonly cards: readonly CardReport[];
  readonly yardsticks: readonly Yardstick[];
  readonly pairs: PairsReport;
  /** The cards that were asked about, if not all were. */
  readonly only: readonly string[] | null;
  readonly circles: readonly string[];
  /** Null until games are played. `base` is null where the base set itself is validated. */
  readonly sets: { readonly own: SetReport; readonly base: SetReport | null } | null;
  /** The text of each file that is pointed at, by its path. */
  readonly texts: ReadonlyMap<string, string>;
}

export function unwaived({ findings }: Validation, severity: Finding['severity']): Finding[] {
  return findings.filter((finding) => finding.waiver === null && finding.severity === severity);
}

export function hasFaults(validation: Validation): boolean {
  const { diagnostics, scripts } = validation;
  return (
    diagnostics.some(isError) ||
    scripts.some(({ verdict }) => verdict !== 'passed') ||
    unwaived(validation, 'error').length > 0
  );
}

export function hasWarnings(validation: Validation): boolean {
  return [...validation.diagnostics, ...unwaived(validation, 'warning')].some(({ severity }) => severity === 'warning');
}

export function passes(validation: Validation, isStrict: boolean): boolean {
  return validation.progress === 'complete' && !hasFaults(validation) && !(isStrict && hasWarnings(validation));
}
