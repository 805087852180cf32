/** The work of `antehell simulate`. */
import path from 'node:path';
import { nameKey } from '../../../grammar/keys.ts';
import { quote } from '../../../grammar/quoting.ts';
import { playGame } from '../../analysis/games/play-game.ts';
import { recordGame } from '../../analysis/games/record-game.ts';
import { optionsOf, setupOf, type Series } from '../../analysis/games/series.ts';
import type { Tally } from '../../analysis/games/tally.ts';
import { filesBehind } from '../../app/inputs.ts';
import { simulate } from '../../app/simulate.ts';
import { Stop } from '../../app/stop.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { Setup } from '../../engine/index.ts';
import { renderFault } from '../../render/games/faults.ts';
import { renderGameLog } from '../../render/games/game-log.ts';
import { renderSummary } from '../../render/games/summary.ts';
import { writeSavedGame } from '../../source/saved-game.ts';
import { counted, figure, listed } from '../../text/english.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { withProgress } from '../shared/progress.ts';
import { finish } from '../shared/stop.ts';
import { readSound, report, styleOf } from '../shared/terminal.ts';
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

function tellFirstGame(setup: Setup, series: Series, given: string | undefined, { log, save }: SimulateOptions): void {
  const game = recordGame(setup, optionsOf(setup, series, 0));
  if (log) console.log(`${renderGameLog(game)}\n`);
  if (save === undefined) return;
  const imports =
    given === undefined ? null : path.relative(path.dirname(save), given).split(path.sep).join('/') || '.';
  writeWhole(save, writeSavedGame(game, { imports, setup: typeof series.start === 'string' ? series.start : null }));
  console.log(`Wrote ${save}.\n`);
}

function showFaults({ faults }: Tally, setup: Setup, series: Series, workspace: Workspace): void {
  for (const { first, games } of [...faults.values()].slice(0, MOST_FAULTS_SHOWN)) {
    const options = optionsOf(setup, series, first);
    const { fault } = playGame(setup, options);
    if (fault === null) continue;
    console.error(`\n${renderFault(fault, styleOf(workspace))}`);
    console.error(
      `  It stopped ${counted(games, 'game')}. To see one, run again with --seed ${options.seed} --games 1 --log.`,
    );
  }
  if (faults.size > MOST_FAULTS_SHOWN)
    console.error(`\nAnd ${counted(faults.size - MOST_FAULTS_SHOWN, 'other fault')}.`);
}

async function simulateAndReport(given: string | undefined, options: SimulateOptions): Promise<void> {
  const { workspace, file } = readSound(given);
  const { seed, bots, turns, workers, save, force } = options;
  if (options.setup === undefined) report(file.dealDiagnostics, workspace);
  const start = options.setup === undefined ? options.players : setupNamed(file, options.setup);
  const series: Series = { start, seed, bots, turns, checkInvariants: options.checkInvariants === true };
  const setup = setupOf(file, series);
  const names = setup.players.map(({ name }) => name);
  if (bots.length > names.length) throw new Stop(2, `--bots names ${bots.length} bots for ${names.length} players.`);
  if (save !== undefined) {
    refuseToReplace(save, filesBehind({ workspace, file }), { force, advice: 'Add --force to replace it.' });
  }

  const tells = options.log === true || save !== undefined;
  if (tells) tellFirstGame(setup, series, given, options);
  const games = options.games ?? (tells ? 1 : DEFAULT_GAMES);
  const tally = await withProgress(games, (onProgress, signal) =>
    simulate({ workspace, file }, series, { games, workers, onProgress, signal }),
  );
  if (tally.games > 0) console.log(renderSummary(tally, names, series));
  const manual = file.expansionCards.filter(({ record }) => record.manual.length > 0).map(({ name }) => name);
  if (manual.length > 0) console.log(`The manual parts of ${listed(manual, 'and')} were not simulated.`);
  showFaults(tally, setup, series, workspace);
  if (tally.games < games)
    throw new Stop(1, `\nInterrupted after ${figure(tally.games)} of ${counted(games, 'game')}.`);
  if (tally.stopped > 0) throw new Stop(1, `\n${counted(tally.stopped, 'game')} could not be played to the end.`);
}

export function runSimulate(given: string | undefined, options: SimulateOptions): Promise<void> {
  return finish(() => simulateAndReport(given, options));
}
