/** Runs the steps on the agenda. */
import { startsProgram } from './cards/frames.ts';
import { isWatched, runWatched } from './chance/watched-dice.ts';
import { settleLeashes } from './changes/leashes.ts';
import { ruleFor } from './decision-rules.ts';
import { isLookingAhead, neverStops } from './loops.ts';
import { decisionStep } from './model/decisions.ts';
import type { Chain, Game, Rolling, Step } from './model/game.ts';
import type { Move } from './model/moves.ts';
import { LONG_CHAIN, PLAY_LIMITS, PlayError, withinLimit } from './model/play-error.ts';
import type { Origin } from './model/program.ts';

function originsOf(chain: Chain | null): Origin[] {
  const origins: Origin[] = [];
  for (let link = chain; link !== null; link = link.earlier) origins.push(link.program.origin);
  return origins.reverse();
}

function enqueue({ state, chain }: Game, step: Step): void {
  state.agenda.push(chain === null || step.chain !== null ? step : { rule: step.rule, data: step.data, chain });
}

/** Triggers come first, in their order, and then what the step scheduled. */
export function flush(game: Game): void {
  const { scheduled, fired } = game;
  for (let step = scheduled.pop(); step !== undefined; step = scheduled.pop()) enqueue(game, step);
  if (fired.length === 0) return;
  if (fired.length > 1) fired.sort((one, other) => one.rank - other.rank);
  for (let trigger = fired.pop(); trigger !== undefined; trigger = fired.pop()) enqueue(game, trigger.step);
}

/** A loop is looked for as the chain becomes long, and once more before a limit is named. */
function checkLongChain({ state, driver }: Game, step: Step, length: number): void {
  if (isLookingAhead(driver) || !startsProgram(step)) return;
  const isDue = length === LONG_CHAIN + 1 || length > PLAY_LIMITS.chain || state.agenda.length > PLAY_LIMITS.backlog;
  if (isDue && neverStops(state, step, (ahead) => perform(ahead, null))) throw new PlayError('loop');
  withinLimit('chain', length);
  withinLimit('backlog', state.agenda.length);
}

/** Runs the next step. A decision needs its move. */
export function perform(game: Rolling, move: Move | null): void {
  const step = game.state.agenda.pop();
  if (step === undefined) return;
  game.chain = step.chain;
  const { effects } = game.state;
  try {
    if (++game.steps > PLAY_LIMITS.steps) throw new PlayError('steps', game.steps);
    if (step.chain !== null && step.chain.length > LONG_CHAIN) checkLongChain(game, step, step.chain.length);
    if (move !== null && decisionStep.is(step)) {
      game.driver.onEvent?.({ kind: 'move', decision: step.data, move });
      ruleFor(step.data).apply(game, step.data, move);
    } else if (isWatched(game.state, step)) runWatched(game, step, []);
    else step.rule.run(game, step.data);
    const now = game.state.effects;
    if (now.topics.has('unleashed') || (now !== effects && effects.topics.has('unleashed'))) settleLeashes(game);
  } catch (error) {
    if (error instanceof PlayError && error.chain.length === 0) {
      error.chain = originsOf(step.chain);
      error.origin ??= step.chain?.program.origin ?? null;
    }
    throw error;
  }
  flush(game);
}
