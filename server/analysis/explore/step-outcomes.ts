import { newGame, type Driver } from '../../engine/model/game.ts';
import { copyState, type State } from '../../engine/model/state.ts';
import { runStep } from '../../engine/run.ts';
import { eachOutcome, type Chance, type Outcomes } from './branching.ts';

/** Every result of the next step, each in a copy. `onRun` is called before each try, and may throw to give up. */
export function stepOutcomes(state: State, driver: Omit<Driver, keyof Chance>, onRun?: () => void): Outcomes<State> {
  return eachOutcome((chance) => {
    onRun?.();
    const next = copyState(state);
    runStep(
      newGame(next, {
        die: (grain) => chance.die(grain),
        pick: (count, nameOf, bag) => chance.pick(count, nameOf, bag),
        explorer: chance,
        decide: (position, decision) => driver.decide(position, decision),
        hearsIdle: driver.hearsIdle,
        onEvent: driver.onEvent,
        onInstruction: driver.onInstruction,
      }),
    );
    return next;
  });
}
