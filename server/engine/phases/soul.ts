/** The Soul Phase: income (O1, O2), then upkeep, then Favours from Earth (O5). */
import { announce } from '../cards/triggers.ts';
import { disfavourRoll, rollDie } from '../chance/dice.ts';
import { addResource } from '../changes/resources.ts';
import { isIsolated } from '../layout.ts';
import type { Place } from '../model/board.ts';
import type { DaemonDef } from '../model/content.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { holdsEnemies } from '../model/pieces.ts';
import { controllerOf, findDaemon, sectionsControlledBy } from '../model/players.ts';
import type { State } from '../model/state.ts';
import { playerRef } from '../model/values.ts';
import { daemonStat, incomeOf } from '../stats.ts';
import { upkeep } from './upkeep.ts';

/** O1: the souls that a section gives its controller. */
export function yieldOf(state: State, section: Place): number {
  const { house } = state.table;
  const controller = controllerOf(state, section);
  if (controller !== null && !house.occupied_sections_yield && holdsEnemies(state, section, controller)) return 0;
  return Math.max(0, incomeOf(state, section) - (isIsolated(state, section) ? house.isolation_penalty : 0));
}

function forEachOnEarth(game: Game, step: ChanceStepMaker<DaemonDef>): void {
  for (const { def, onEarth } of game.state.track) if (onEarth) schedule(game, step(def));
}

const harvest: ChanceStepMaker<DaemonDef> = chanceRule('harvest', (game, def) => {
  const daemon = findDaemon(game.state, def);
  if (daemon?.onEarth !== true) return;
  const souls = daemonStat(game.state, def, 'hearts') + rollDie(game, daemon.owner, 'income');
  addResource(game, daemon.owner, 'souls', souls);
});

const collection: StepMaker<void> = rule('collection', (game) => {
  for (const seat of game.state.rankOrder) announce(game, 'collected', playerRef(seat));
});

const earthlyFavour: ChanceStepMaker<DaemonDef> = chanceRule('earthly favour', (game, def) => {
  const daemon = findDaemon(game.state, def);
  if (daemon?.onEarth === true && disfavourRoll(game, daemon.owner)) addResource(game, daemon.owner, 'favours', 1);
});

const earthlyFavours: StepMaker<void> = rule('earthly favours', (game) => forEachOnEarth(game, earthlyFavour));

export const soulPhase: StepMaker<void> = rule('soul phase', (game) => {
  const { state } = game;
  for (const seat of state.rankOrder) {
    const souls = sectionsControlledBy(state, seat).reduce((sum, section) => sum + yieldOf(state, section), 0);
    addResource(game, seat, 'souls', souls);
  }
  forEachOnEarth(game, harvest);
  schedule(game, collection());
  schedule(game, upkeep());
  schedule(game, earthlyFavours());
});
