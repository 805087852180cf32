/** Inline simulation of unsaved text: inlay hints, verdict lenses, failures and their quick fixes. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { fixesFor } from '../quick-fixes.ts';
import type { Feature } from '../session.ts';
import { announceResults, announceSearches } from './announcer.ts';
import type { ScriptRun } from './file-run.ts';
import { hintsFor, resultHover } from './inlay-hints.ts';
import { Simulator } from './simulator.ts';
import { RESTART_COMMAND, STOP_COMMAND, verdictLenses } from './verdicts.ts';
import { whyNotHover } from './why-not-hover.ts';

/** In milliseconds. An editor keeps what it shows until it has an answer, so a short wait saves a flicker. */
const LONGEST_WAIT: number = 1000;

/** Waits for these scripts: briefly, or to their end if the editor cannot be told to ask again. */
function awaitResults(
  simulator: Simulator,
  file: CompiledFile,
  runs: readonly ScriptRun[],
  canAskAgain: boolean = false,
): Promise<void> {
  const isAwaited = ({ standing: { stage } }: ScriptRun): boolean =>
    stage === 'quick' || (stage === 'long' && !canAskAgain);
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      simulator.off('moved', check).off('reset', check);
      resolve();
    };
    const check = (): void => {
      if (!runs.some(isAwaited) || simulator.current(file.path)?.file !== file) end();
    };
    const timer = canAskAgain ? setTimeout(end, LONGEST_WAIT) : undefined;
    simulator.on('moved', check).on('reset', check);
    check();
  });
}

export const simulation: Feature = (session) => {
  const simulator = new Simulator(session);
  const runsAt = (file: CompiledFile, start: number, end: number = start): ScriptRun[] =>
    simulator.runOf(file)?.within(start, end) ?? [];
  announceResults(simulator);
  announceSearches(simulator);

  session.connection.languages.inlayHint.on(
    session.forFile(async (file, { range }) => {
      const runs = runsAt(file, file.source.offsetAt(range.start), file.source.offsetAt(range.end));
      await awaitResults(simulator, file, runs, session.client.workspace?.inlayHint?.refreshSupport);
      return runs
        .flatMap((run) => hintsFor(run, file.source, session))
        .filter(({ position: { line } }) => range.start.line <= line && line <= range.end.line);
    }),
  );
  session.lensSources.push(async (file) => {
    const run = simulator.runOf(file);
    if (run === undefined) return [];
    await awaitResults(simulator, file, run.scripts, session.client.workspace?.codeLens?.refreshSupport);
    return verdictLenses(run, session);
  });
  session.hoverSources.push((file, offset) => {
    const [run] = runsAt(file, offset);
    return run ? resultHover(run, offset, session.isWorkbench) : null;
  });
  session.hoverSources.push((file, offset) => whyNotHover(simulator, file, offset));
  session.fixSources.push((file, params) => fixesFor(simulator.runOf(file)?.failures ?? [], file, params, session));
  session.commands.set(STOP_COMMAND, (file, offset) => runsAt(file, offset).forEach((run) => simulator.stop(run)));
  session.commands.set(RESTART_COMMAND, (file, offset) =>
    runsAt(file, offset).forEach((run) => simulator.restart(run)),
  );
  return { inlayHintProvider: true };
};
