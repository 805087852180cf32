/** Why cards did not fire: on a scenario's heading, and on a card's name and lines. */
import { basename } from 'node:path';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { ScriptReport, WhyNot } from '../../render/results/report.ts';
import { whyNotMarkdown } from '../../render/results/why-not.ts';
import type { Simulator } from './simulator.ts';

const MOST_ENTRIES: number = 6;

function reportsOf(simulator: Simulator, file: CompiledFile): ScriptReport[] {
  const runs = simulator.current(file.path)?.scripts ?? [];
  return runs.flatMap(({ standing }) => (standing.stage === 'done' ? standing.report : []));
}

function onScenario({ whyNot = [], whyNotOmitted = 0, location }: ScriptReport): string | null {
  const leadOf = ({ card, file, line }: WhyNot): string =>
    `${card} (${file === location.file ? 'line ' : `${basename(file)}:`}${line})`;
  return whyNotMarkdown(
    whyNot.map((entry) => [leadOf(entry), entry]),
    whyNotOmitted,
  );
}

/** A card is spoken of by the scenarios of every open file. */
export function whyNotHover(simulator: Simulator, file: CompiledFile, offset: number): string | null {
  const own = reportsOf(simulator, file);
  const scenario = own.find(({ location, nameLocation }) => location.start <= offset && offset <= nameLocation.end);
  if (scenario !== undefined) return onScenario(scenario);
  const { source } = file;
  const named = file.symbols.find(({ declaration: { start, name } }) => start <= offset && offset <= name.end);
  const [first, last] = [source.lineAt(offset) + 1, source.lineAt(named?.declaration.end ?? offset) + 1];
  const others = simulator.session.compiledOpenFiles.filter(({ path }) => path !== file.path);
  const entries = [...own, ...others.flatMap((other) => reportsOf(simulator, other))].flatMap(({ name, whyNot = [] }) =>
    whyNot
      .filter((entry) => entry.file === file.path && first <= entry.line && entry.line <= last)
      .map((entry) => [`In “${name}”${entry.line === first ? '' : `, line ${entry.line}`}`, entry] as const),
  );
  return whyNotMarkdown(entries.slice(0, MOST_ENTRIES), entries.length - MOST_ENTRIES);
}
