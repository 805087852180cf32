/** Runs a scenario or solves a puzzle, and has it put into words. */
import type { Findings, Progress, ScenarioOptions } from '../analysis/scenario/findings.ts';
import { investigate } from '../analysis/scenario/investigate.ts';
import { itineraryOf } from '../analysis/scenario/itinerary.ts';
import { retell } from '../analysis/scenario/retelling.ts';
import { seededGame } from '../analysis/scenario/seeded-game.ts';
import { DEFAULT_SEARCH_BUDGET } from '../analysis/solver/budget.ts';
import { unaided, type Errand, type Waiting } from '../analysis/solver/errands.ts';
import type { Prospect } from '../analysis/solver/scout/prospect.ts';
import { solving } from '../analysis/solver/solve.ts';
import { Eavesdropper } from '../analysis/why-not/eavesdropper.ts';
import { testedBy } from '../analysis/why-not/interest.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import type { Puzzle, Scenario } from '../compiler/scripts/model.ts';
import { createState, PlayError } from '../engine/index.ts';
import { renderGameLog } from '../render/games/game-log.ts';
import { locatorOf, playErrorDiagnostic, type Locate } from '../render/play/play-errors.ts';
import type { Account } from '../render/results/account.ts';
import { soFarOf } from '../render/results/puzzle/prospect.ts';
import { reportPuzzle } from '../render/results/puzzle/puzzle.ts';
import { boundedReport, notRun, type ScriptProgress, type ScriptReport } from '../render/results/report.ts';
import { reportScenario } from '../render/results/scenario.ts';
import { whyNotOf } from '../render/results/why-not.ts';
import { reportVaried } from '../render/results/varied-scenario.ts';
import { mergeMoves } from '../source/merge-moves.ts';
import type { Input } from './inputs.ts';

export interface RunOptions extends ScenarioOptions {
  readonly onProgress?: (progress: ScriptProgress) => void;
  readonly file?: CompiledFile;
  /** The file that the script stands in, for quoting and for quick fixes. */
  readonly source: SourceText;
  /** Any other file's text, so that an error in play can point at a card there. */
  readonly textOf?: (file: string) => string | undefined;
  /** Whether a puzzle's author also gets a best strategy, cooks, tempting moves and idle pieces, which takes longer. */
  readonly advises?: boolean;
  /** Whether to say why cards did not fire. */
  readonly explains?: boolean;
  /** Whether to log the game of a scenario with `play` and a `seed`. */
  readonly tellsGame?: boolean;
  readonly isBase?: (file: string) => boolean;
  readonly onErrand?: (errand: Errand) => void;
}

function gameOf(scenario: Scenario, { thoughts }: Findings): Pick<ScriptReport, 'game'> {
  const { seed } = scenario;
  const isPlayed = itineraryOf(scenario).some((leg) => leg.kind === 'phase' && leg.bots !== null);
  if (seed === null || !isPlayed) return {};
  return { game: renderGameLog(seededGame(scenario, seed, thoughts?.get(seed))).split('\n') };
}

function runScenario(scenario: Scenario, options: RunOptions, locate: Locate): ScriptReport {
  const { table } = createState(scenario.setup);
  const { explains, isBase = (): boolean => false } = options;
  const isTested = testedBy(scenario, isBase);
  const eavesdropper = explains ? new Eavesdropper(isTested) : undefined;
  const findings = investigate(scenario, { ...options, eavesdropper });
  const [legs, isSampled] = [itineraryOf(scenario), findings.method === 'sampled'];
  const { source, coverage, tellsGame } = options;
  const account: Account = {
    scenario,
    legs,
    findings,
    isSampled,
    isTested,
    table,
    source,
    locate,
    retell: (witness, lastLeg, question) =>
      retell(scenario, witness, lastLeg, question, findings.thoughts?.get(witness)),
  };
  return {
    ...reportScenario(account, coverage),
    ...(eavesdropper && whyNotOf(account, eavesdropper.misses)),
    ...(tellsGame && gameOf(scenario, findings)),
  };
}

function* runPuzzle(puzzle: Puzzle, options: RunOptions, locate: Locate): Waiting<ScriptReport> {
  const { source, budget = DEFAULT_SEARCH_BUDGET, advises, onProgress, onErrand } = options;
  const { table } = createState(puzzle.setup);
  let told: { readonly found: Prospect | null; readonly soFar?: ScriptProgress['soFar'] } = { found: null };
  const findings = yield* solving(puzzle, {
    onErrand,
    budget,
    advises,
    merge: mergeMoves,
    onProgress(done, most, found) {
      if (found !== null && found !== told.found) told = { found, soFar: soFarOf(table, puzzle, found) };
      onProgress?.({ stage: 'solving', done, most, ...(told.soFar && { soFar: told.soFar }) });
    },
  });
  return reportPuzzle({ puzzle, findings, table, source, locate, file: options.file });
}

function runCases({ axes, cases }: NonNullable<Scenario['variation']>, options: RunOptions): ScriptReport | undefined {
  const [first, ...others] = cases.map((each, index) => {
    const onProgress = (progress: Progress): void =>
      options.onProgress?.({ ...progress, case: { index, count: cases.length } });
    onProgress({ stage: 'exploring', done: 0, most: 1 });
    return runScript({ ...each, runnable: true }, { ...options, onProgress });
  });
  return first && reportVaried(axes, [first, ...others]);
}

function* running(script: Scenario | Puzzle, options: RunOptions): Waiting<ScriptReport> {
  if (!script.runnable) return notRun(script);
  if (script.kind === 'scenario' && script.variation) return runCases(script.variation, options) ?? notRun(script);
  const { source, textOf } = options;
  const locate = locatorOf((file) => (file === source.path ? source.text : textOf?.(file)));
  try {
    return script.kind === 'scenario'
      ? runScenario(script, options, locate)
      : yield* runPuzzle(script, options, locate);
  } catch (error) {
    // Cards can fail as the position is laid out. One that fails in any line of a puzzle leaves it without a meaning.
    if (!(error instanceof PlayError)) throw error;
    const failures = [playErrorDiagnostic(error, script.nameLocation, locate)];
    return { ...notRun(script), verdict: 'failed', method: 'exact', summary: 'failed', failures };
  }
}

export function runScript(script: Scenario | Puzzle, options: RunOptions): ScriptReport {
  return unaided(running(script, options));
}

export function* runningIn(
  { workspace, file }: Input,
  script: Scenario | Puzzle,
  options: Partial<RunOptions>,
): Waiting<ScriptReport> {
  const report = yield* running(script, {
    ...options,
    file,
    source: file.source,
    textOf: (path) => workspace.textOf(path),
    isBase: (path) => workspace.isBase(path),
  });
  return boundedReport(report);
}

export function runScriptOf(input: Input, script: Scenario | Puzzle, options: Partial<RunOptions> = {}): ScriptReport {
  return unaided(runningIn(input, script, options));
}
