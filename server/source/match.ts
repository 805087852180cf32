/** A plan and a defence, as a scenario that plays the one against the other. */
import { quote } from '../../grammar/quoting.ts';
import { firstStage, lastStage, type Stage } from '../analysis/solver/course.ts';
import type { Prospect } from '../analysis/solver/scout/prospect.ts';
import { layOutSolution } from '../analysis/solver/solution.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Puzzle } from '../compiler/scripts/model.ts';
import type { Table } from '../engine/index.ts';
import { originOf } from './played-scenario.ts';
import { freeScriptName } from './script-name.ts';
import { block } from './setup-text.ts';
import { bodiesOf, writePhases } from './strategy.ts';

/** The lines of each phase of the written solution, as they stand in the file. */
function writtenBodies(puzzle: Puzzle, { syntax, source }: CompiledFile): [Stage, string[]][] {
  const declared = syntax.file.declarations.find(({ start }) => start === puzzle.location.start);
  const solution =
    declared?.kind === 'puzzle' ? declared.body.lines.find((line) => line.kind === 'solution') : undefined;
  const stages = [...layOutSolution(puzzle, puzzle.solution?.phases ?? []).blocks.keys()];
  return (solution?.body.lines ?? []).map(({ body }, at) => [
    stages[at] ?? lastStage(puzzle),
    (body?.lines ?? []).flatMap((line) => source.textOf(line).split(/\s*[\r\n]\s*/)),
  ]);
}

export function writeMatch(
  table: Table,
  puzzle: Puzzle,
  { plan, defence }: Pick<Prospect, 'plan' | 'defence'>,
  file: CompiledFile,
): string[] {
  const bodies = new Map<Stage, string[]>([
    [firstStage(puzzle), []],
    [lastStage(puzzle), []],
  ]);
  for (const [stage, lines] of [
    ...(plan ? bodiesOf(table, plan) : writtenBodies(puzzle, file)),
    ...bodiesOf(table, defence),
  ])
    bodies.set(stage, [...(bodies.get(stage) ?? []), ...lines]);
  const { from, setup } = originOf(puzzle, file);
  const name = freeScriptName(file, `${puzzle.name}: ${plan ? 'a plan' : 'the solution'}`);
  const question = `show odds(${puzzle.goal.text.replace(/^goal\s*/i, '')})`;
  return block(`scenario ${quote(name)}${from === undefined ? '' : ` from ${quote(from)}`}`, [
    ...setup,
    ...writePhases(puzzle, bodies),
    question,
  ]);
}
