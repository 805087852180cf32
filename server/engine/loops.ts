/** Telling a chain of triggers that never stops from one that is only long. */
import { startsProgram } from './cards/frames.ts';
import { Keyer } from './key.ts';
import { pendingDecision } from './model/decisions.ts';
import { newGame, REROLL, type Driver, type Grain, type Listener, type Rolling, type Step } from './model/game.ts';
import { PlayError } from './model/play-error.ts';
import { copyState, type State } from './model/state.ts';

const STEPS_AHEAD: number = 2_000;
/** Keeps the look ahead short where the state has grown huge. */
const MOST_KEY_BYTES: number = 1_000_000;

/** A die or a decision might lead out of the loop, so the look ahead ends at the first. */
class LookAhead implements Driver {
  hasRolled: boolean = false;

  die(grain: Grain): number {
    this.hasRolled = true;
    return 1 + grain.findIndex((result) => result !== REROLL);
  }

  pick(): number {
    this.hasRolled = true;
    return 0;
  }
}

export function isLookingAhead(driver: Listener): boolean {
  return driver instanceof LookAhead;
}

/**
 * Brent's search for a cycle. A step that leads to itself in the same position, before anything that waits behind it
 * has run, will do so again, however much it leaves waiting each time.
 */
function findsCycle(state: State, runStep: (game: Rolling) => void): boolean {
  const lookAhead = new LookAhead();
  const game = newGame(state, lookAhead);
  const keyer = new Keyer();
  const floor = state.agenda.length;
  let [markedKey, markedHeight] = ['', Infinity];
  let bytes = 0;
  for (let steps = 0, nextMark = 1; steps < STEPS_AHEAD && state.agenda.length >= floor; steps++) {
    if (lookAhead.hasRolled || pendingDecision(state) !== null) return false;
    const [step, height] = [state.agenda.at(-1), state.agenda.length];
    if (height < markedHeight) markedKey = '';
    if (step !== undefined && startsProgram(step)) {
      const key = keyer.key({ ...state, agenda: [step] });
      if (key === markedKey) return true;
      bytes += key.length;
      if (bytes > MOST_KEY_BYTES) return false;
      if (markedKey === '' || steps >= nextMark) [markedKey, markedHeight] = [key, height];
      if (steps >= nextMark) nextMark = steps * 2;
    }
    runStep(game);
  }
  return false;
}

/** Whether `step`, which has just left the agenda, is sure to repeat a state for ever. It plays ahead on a copy. */
export function neverStops(state: State, step: Step, runStep: (game: Rolling) => void): boolean {
  const ahead = copyState(state);
  ahead.agenda.push({ ...step, chain: null });
  try {
    return findsCycle(ahead, runStep);
  } catch (error) {
    if (error instanceof PlayError) return false;
    throw error;
  }
}
