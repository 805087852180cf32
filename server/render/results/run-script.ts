import type { Puzzle, Scenario } from '../../compiler/scripts/model.ts';
import { reportPuzzle } from './puzzle/puzzle.ts';
import { notRun, type RunOptions, type ScriptReport } from './report.ts';
import { reportScenario } from './scenario.ts';

export function runScript(script: Scenario | Puzzle, options: RunOptions): ScriptReport {
  if (!script.runnable) return notRun(script);
  return script.kind === 'scenario' ? reportScenario(script, options) : reportPuzzle(script, options);
}
