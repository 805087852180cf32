/** The work of `antehell simulate`. */
import path from 'node:path';
import { nameKey } from '../../../grammar/keys.ts';
import { quote } from '../../../grammar/quoting.ts';
import { playGame } from '../../analysis/games/play-game.ts';
import { recordGame, type RecordedGame } from '../../analysis/games/record-game.ts';
import { optionsOf, outcomeFrom, setupOf, type Series } from '../../analysis/games/series.ts';
import { Tally } from '../../analysis/games/tally.ts';
import { compileOne, filesBehind, type Input } from '../../app/inputs.ts';
import { simulate } from '../../app/simulate.ts';
import { Stop } from '../../app/stop.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { isError } from '../../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { Setup } from '../../engine/index.ts';
import { renderJson } from '../../render/formats/json.ts';
import { renderFault } from '../../render/games/faults.ts';
import { renderGameLog } from '../../render/games/game-log.ts';
import type { SeenFault, Simulation } from '../../render/games/simulation-data.ts';
import { renderSummary } from '../../render/games/summary.ts';
import { writeSavedGame } from '../../source/saved-game.ts';
import { counted, figure, listed } from '../../text/english.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { withProgress } from '../shared/progress.ts';
import { finish } from '../shared/stop.ts';
import { obstaclesIn, readSound, report, styleOf } from '../shared/terminal.ts';
import type { SimulateOptions } from '../simulate.ts';

const DEFAULT_GAMES: number = 100;
const MOST_FAULTS_SHOWN: number = 5;

function setupNamed({ setups }: CompiledFile, wanted: string): string {
  const found = setups.find(({ name }) => nameKey(name) === nameKey(wanted));
  if (found === undefined) {
    const names = setups.map(({ name }) => quote(name));
    const others = names.length === 0 ? 'Name the file that declares it.' : `The file has ${listed(names, 'and')}.`;
    throw new Stop(2, `There is no setup ${quote(wanted)}. ${others}`);
  }
  if (found.setup.players.length < 2) throw new Stop(2, `A game needs 2 players, and ${quote(found.name)} has fewer.`);
  return found.name;
}

function saveGame(game: RecordedGame, series: Series, given: string | undefined, save: string): void {
  const imports =
    given === undefined ? null : path.relative(path.dirname(save), given).split(path.sep).join('/') || '.';
  writeWhole(save, writeSavedGame(game, { imports, setup: typeof series.start === 'string' ? series.start : null }));
}

/** A tally keeps only a fault's signature, so its first game is played again. */
function faultsOf({ faults }: Tally, setup: Setup, series: Series, told: RecordedGame | null): SeenFault[] {
  return [...faults.values()].slice(0, MOST_FAULTS_SHOWN).flatMap(({ first, games }) => {
    const options = optionsOf(setup, series, first);
    const { fault } = (first === 0 && told) || playGame(setup, options);
    return fault === null ? [] : { fault, games, seed: options.seed };
  });
}

function showAsText({ series, names, tally, faults, manual }: Simulation, workspace: Workspace): void {
  if (tally.games > 0) console.log(renderSummary(tally, names, series));
  if (manual.length > 0) console.log(`The manual parts of ${listed(manual, 'and')} were not simulated.`);
  for (const { fault, games, seed } of faults) {
    console.error(`\n${renderFault(fault, styleOf(workspace))}`);
    console.error(`  It stopped ${counted(games, 'game')}. To see one, run again with --seed ${seed} --games 1 --log.`);
  }
  const others = tally.faults.size - faults.length;
  if (others > 0) console.error(`\nAnd ${counted(others, 'other fault')}.`);
}

async function play(input: Input, given: string | undefined, options: SimulateOptions): Promise<Simulation> {
  const { file } = input;
  const { seed, bots, turns, workers, save, force, format } = options;
  const start = options.setup === undefined ? options.players : setupNamed(file, options.setup);
  const series: Series = { start, seed, bots, turns, checkInvariants: options.checkInvariants === true };
  const setup = setupOf(file, series);
  const names = setup.players.map(({ name }) => name);
  if (bots.length > names.length) throw new Stop(2, `--bots names ${bots.length} bots for ${names.length} players.`);
  if (save !== undefined) refuseToReplace(save, filesBehind(input), { force, advice: 'Add --force to replace it.' });

  const told = options.log || save !== undefined ? recordGame(setup, optionsOf(setup, series, 0)) : null;
  const log = told && options.log ? renderGameLog(told) : undefined;
  if (log !== undefined && format === 'text') console.log(`${log}\n`);
  if (told && save !== undefined) {
    saveGame(told, series, given, save);
    if (format === 'text') console.log(`Wrote ${save}.\n`);
  }
  const games = options.games ?? (told ? 1 : DEFAULT_GAMES);
  let tally = new Tally(names.length);
  // With slow bots, a game is too long to play twice.
  if (told && games === 1) tally.add(outcomeFrom(setup, told, (told.dealt ?? told.start).rankOrder));
  else
    tally = await withProgress(games, (onProgress, signal) =>
      simulate(input, series, { games, workers, onProgress, signal }),
    );
  const manual = file.expansionCards.filter(({ record }) => record.manual.length > 0).map(({ name }) => name);
  return { series, names, asked: games, tally, faults: faultsOf(tally, setup, series, told), manual, log, saved: save };
}

function shortfallOf({ tally, asked }: Simulation): string | null {
  if (tally.games < asked) return `Interrupted after ${figure(tally.games)} of ${counted(asked, 'game')}.`;
  return tally.stopped > 0 ? `${counted(tally.stopped, 'game')} could not be played to the end.` : null;
}

async function reportAsText(given: string | undefined, options: SimulateOptions): Promise<void> {
  const input = readSound(given);
  if (options.setup === undefined) report(input.file.dealDiagnostics, input.workspace);
  const simulation = await play(input, given, options);
  showAsText(simulation, input.workspace);
  const shortfall = shortfallOf(simulation);
  if (shortfall !== null) throw new Stop(1, `\n${shortfall}`);
}

async function reportAsJson(given: string | undefined, options: SimulateOptions): Promise<boolean> {
  const input = compileOne(given);
  const { workspace, file } = input;
  const diagnostics = obstaclesIn(file);
  if (options.setup === undefined && !diagnostics.some(isError)) diagnostics.push(...file.dealDiagnostics);
  const simulation = diagnostics.some(isError) ? undefined : await play(input, given, options);
  const passed = simulation !== undefined && shortfallOf(simulation) === null;
  const results = { command: 'simulate', passed, files: [file.path], diagnostics, scripts: [], simulation } as const;
  console.log(renderJson(results, styleOf(workspace)));
  return passed;
}

export function runSimulate(given: string | undefined, options: SimulateOptions): Promise<void> {
  return finish(() => (options.format === 'json' ? reportAsJson : reportAsText)(given, options));
}
