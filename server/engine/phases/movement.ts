/** The Movement Phase: Uriel, then Lilith, then wild hellhounds. */
import { rule, schedule, type StepMaker } from '../model/game.ts';
import { lilithsTurn } from '../movement/courtship.ts';
import { hellhoundsTurn } from '../movement/roaming.ts';
import { urielsTurn } from '../movement/uriel.ts';

export const movementPhase: StepMaker<void> = rule('movement phase', (game) => {
  schedule(game, urielsTurn());
  schedule(game, lilithsTurn());
  schedule(game, hellhoundsTurn());
});
