/** The lens over each scenario and puzzle: its verdict, or how far it has got. */
import type { CodeLens } from 'vscode-languageserver/node';
import { progressInWords, VERDICT_MARKS } from '../../render/results/report.ts';
import { lensOver } from '../lenses.ts';
import type { Session } from '../session.ts';
import type { FileRun, Standing } from './file-run.ts';

export const STOP_COMMAND: string = 'antehell.stopRun';
export const RESTART_COMMAND: string = 'antehell.runAgain';

function linksFor(standing: Standing): (readonly [title: string, command?: string])[] {
  switch (standing.stage) {
    case 'quick':
      return [['running…']];
    case 'long':
      // The progress can be longer than the column is wide.
      return [['Stop', STOP_COMMAND], [standing.progress ? progressInWords(standing.progress) : 'running…']];
    case 'done':
      return [[`${VERDICT_MARKS[standing.report.verdict]} ${standing.report.summary}`]];
    case 'stopped':
      return [['stopped'], ['Run again', RESTART_COMMAND]];
    case 'broken':
      return [[`could not be run: ${standing.reason}`], ['Run again', RESTART_COMMAND]];
  }
}

export function verdictLenses({ file, scripts }: FileRun, session: Session): CodeLens[] {
  const standings = new Map(scripts.map(({ script, standing }) => [script.location.start, standing]));
  return file.symbols.flatMap((symbol) => {
    const standing = standings.get(symbol.declaration.start);
    return (standing ? linksFor(standing) : []).map(([title, command]) => lensOver(symbol, session, title, command));
  });
}
