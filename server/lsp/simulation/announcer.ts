/** Tells the editor of new results, and of a long search's progress, no more often than it can use. */
import { CodeLensRefreshRequest, InlayHintRefreshRequest } from 'vscode-languageserver/node';
import type { WorkDoneProgressServerReporter } from 'vscode-languageserver/node';
import { progressInWords, shareDone } from '../../render/results/report.ts';
import type { ScriptRun } from './file-run.ts';
import type { Simulator } from './simulator.ts';

/** In milliseconds. VS Code puts off redrawing its lenses for as long as it is told to more often than this. */
const INTERVAL: number = 700;

export function announceResults(simulator: Simulator): void {
  const { session } = simulator;
  const { connection } = session;
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const showFailures = (path: string): void => {
    const run = simulator.current(path);
    const failures = run?.failures ?? [];
    if (run && failures.length > 0) session.emit('ran', run.file, failures);
  };
  const announce = (): void => {
    clearTimeout(timer);
    timer = undefined;
    changed.forEach(showFailures);
    const { inlayHint, codeLens } = session.client.workspace ?? {};
    const ignore = (): void => undefined;
    if (inlayHint?.refreshSupport && changed.size > 0)
      connection.sendRequest(InlayHintRefreshRequest.type).catch(ignore);
    if (codeLens?.refreshSupport) connection.sendRequest(CodeLensRefreshRequest.type).catch(ignore);
    changed.clear();
  };
  const announceSoon = (): void => void (timer ??= setTimeout(announce, INTERVAL));

  simulator.on('moved', ({ file: { path } }) => {
    changed.add(path);
    if (simulator.current(path)?.next('quick')) announceSoon();
    else announce();
  });
  simulator.on('searching', announceSoon);
  // An edit that changes nothing sends the diagnostics again, but starts no new run.
  session.on('checked', (file) => {
    showFailures(file.path);
    if (simulator.current(file.path)?.scripts.length === 0) return;
    changed.add(file.path);
    announceSoon();
  });
  session.on('configured', () => {
    for (const file of session.compiledOpenFiles) {
      session.emit('ran', file, []);
      changed.add(file.path);
    }
    announce();
  });
  session.on('shutdown', () => {
    simulator.removeAllListeners('searching');
    clearTimeout(timer);
  });
}

/** The bar comes with the first report of progress, so a search that is soon over shows none. */
export function announceSearches(simulator: Simulator): void {
  let bar: Promise<WorkDoneProgressServerReporter | null> | undefined;

  async function open(run: ScriptRun): Promise<WorkDoneProgressServerReporter> {
    const reporter = await simulator.session.connection.window.createWorkDoneProgress();
    reporter.begin(`Running a ${run.script.kind} at line ${run.script.location.range.start.line + 1}`, 0, '', true);
    reporter.token.onCancellationRequested(() => simulator.stop(run));
    return reporter;
  }

  simulator.on('searching', (run, progress) => {
    if (run === null) {
      void bar?.then((reporter) => reporter?.done());
      bar = undefined;
    } else if (progress) {
      bar ??= open(run).catch(() => null);
      const percentage = Math.floor(100 * shareDone(progress));
      void bar.then((reporter) => reporter?.report(percentage, progressInWords(progress)));
    }
  });
}
