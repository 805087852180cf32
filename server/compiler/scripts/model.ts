/** Scenarios and puzzles, in the form that the analysis runs. */
import type { Span } from '../../../grammar/syntax/index.ts';
import type { Choice, DaemonDef, Move, Phase, Seat, Setup, Sight, State } from '../../engine/index.ts';
import type { Question } from '../expressions/questions.ts';
import type { Location } from '../files/source-text.ts';

export interface Written {
  readonly location: Location;
  /** As in the file. For a phase, only its first words. */
  readonly text: string;
}

export type Condition = (state: State) => boolean;

export type Guard = Condition & { readonly sight: Sight };

export interface QuestionLine extends Written {
  readonly kind: 'expect' | 'show';
  readonly question: Question;
}

export interface MoveLine extends Written {
  readonly kind: 'move';
  readonly actor: Seat | DaemonDef;
  /** `always` is a standing order, which is never used up. */
  readonly mode: 'plain' | 'try' | 'always' | 'cannot';
  /** A rule id in capitals, or `cost`, `requires`, `target` or `forbid`. */
  readonly because: string | null;
  readonly move: Move;
}

export interface DiceLine extends Written {
  readonly kind: 'dice';
  readonly faces: readonly number[];
}

export interface DrawsLine extends Written {
  readonly kind: 'draws';
  readonly picks: readonly Choice[];
}

/** `guard` stands for every `if` and `else` that the line is under. */
export type BlockLine = (MoveLine | DiceLine | DrawsLine | QuestionLine) & { readonly guard: Guard | null };

export interface PhaseStatement extends Written {
  readonly kind: 'phase';
  readonly phase: Phase;
  readonly lines: readonly BlockLine[];
}

export type BotName = 'random' | 'greedy' | 'expert' | 'master';

export interface PlayStatement extends Written {
  readonly kind: 'play';
  readonly turns: number;
  /** Null if the line names none. */
  readonly bots: BotName | null;
}

export type ScenarioStatement = PhaseStatement | PlayStatement | QuestionLine;

interface Script {
  readonly name: string;
  /** The whole declaration. */
  readonly location: Location;
  readonly nameLocation: Location;
  /** False if it, or something that it uses, has an error. Then only its name and place can be trusted. */
  readonly runnable: boolean;
  readonly setup: Setup;
  readonly seed: number | null;
}

export interface Scenario extends Script {
  readonly kind: 'scenario';
  /** The counters in sight as they are declared, by the keys that play knows them by. */
  readonly counters?: ReadonlyMap<string, string>;
  readonly statements: readonly ScenarioStatement[];
  /** With `vary` lines. The scenario itself is then the first case. */
  readonly variation?: { readonly axes: readonly Axis[]; readonly cases: readonly ScenarioRecord[] };
  /** Its name, such as "n = 3", and the text that stands for each use of a varied name. */
  readonly case?: { readonly name: string; readonly values: readonly (Span & { readonly text: string })[] };
}

export type ScenarioRecord = Omit<Scenario, 'runnable'>;

/** The values of one `vary` line. */
export interface Axis {
  readonly name: string;
  readonly labels: readonly string[];
  /** Null for a list of names. */
  readonly numbers: readonly number[] | null;
}

export type PuzzleStop =
  { readonly after: 'phase'; readonly phase: Phase } | { readonly after: 'turns'; readonly turns: number };

export interface Puzzle extends Script {
  readonly kind: 'puzzle';
  readonly solver: Seat;
  readonly start: Phase;
  readonly stop: PuzzleStop;
  /** `question` is null only in a puzzle that lacks the line. */
  readonly goal: Written & { readonly holds: Condition; readonly question: Question | null };
  readonly opponents: 'best' | 'default';
  readonly hints: readonly string[];
  readonly solution: (Written & { readonly phases: readonly PhaseStatement[] }) | null;
  readonly claims: readonly Claim[];
}

/** A question in a puzzle is `measured`, and each of its measures is `best`. `expect A and unique` is two claims.
 * `wanted` is false in `expect not unique`. */
export type Claim = QuestionLine | (Written & { readonly kind: 'unique'; readonly wanted: boolean });
