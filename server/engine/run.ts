/** Runs the steps on the agenda. */
import { startsProgram } from './cards/frames.ts';
import { isWatched, runWatched } from './chance/watched-dice.ts';
import { ruleFor } from './decision-rules.ts';
import { FORESEER, neverStops } from './loops.ts';
import { decisionStep, pendingDecision } from './model/decisions.ts';
import type { Chain, Game, Step } from './model/game.ts';
import type { Move } from './model/moves.ts';
import { LONG_CHAIN, PLAY_LIMITS, PlayError, withinLimit } from './model/play-error.ts';
import type { Origin } from './model/program.ts';
import type { Phase } from './model/state.ts';
import { beginPhase } from './turn.ts';

function originsOf(chain: Chain | null): Origin[] {
  const origins: Origin[] = [];
  for (let link = chain; link !== null; link = link.earlier) origins.push(link.program.origin);
  return origins.reverse();
}

function enqueue({ state, chain }: Game, step: Step): void {
  state.agenda.push(chain === null || step.chain !== null ? step : { rule: step.rule, data: step.data, chain });
}

/** Triggers come first, in their order, and then what the step scheduled. */
function flush(game: Game): void {
  const { scheduled, fired } = game;
  for (let step = scheduled.pop(); step !== undefined; step = scheduled.pop()) enqueue(game, step);
  if (fired.length === 0) return;
  fired.sort((one, other) => one.rank - other.rank);
  for (let trigger = fired.pop(); trigger !== undefined; trigger = fired.pop()) enqueue(game, trigger.step);
}

/** A loop is looked for as the chain becomes long, and once more before a limit is named. */
function checkLongChain({ state, driver }: Game, step: Step, length: number): void {
  if (driver === FORESEER || !startsProgram(step)) return;
  const isDue = length === LONG_CHAIN + 1 || length > PLAY_LIMITS.chain || state.agenda.length > PLAY_LIMITS.backlog;
  if (isDue && neverStops(state, step, runStep)) throw new PlayError('loop');
  withinLimit('chain', length);
  withinLimit('backlog', state.agenda.length);
}

function perform(game: Game, move: Move | null): void {
  const step = game.state.agenda.pop();
  if (step === undefined) return;
  game.chain = step.chain;
  try {
    withinLimit('steps', ++game.steps);
    if (step.chain !== null && step.chain.length > LONG_CHAIN) checkLongChain(game, step, step.chain.length);
    if (move !== null && decisionStep.is(step)) {
      game.driver.onEvent?.({ kind: 'move', decision: step.data, move });
      ruleFor(step.data).apply(game, step.data, move);
    } else if (isWatched(game.state, step)) runWatched(game, step, []);
    else step.rule.run(game, step.data);
  } catch (error) {
    if (error instanceof PlayError && error.chain.length === 0) {
      error.chain = originsOf(step.chain);
      error.origin ??= step.chain?.program.origin ?? null;
    }
    throw error;
  }
  flush(game);
}

/** Answers the pending decision with a move, which must be legal. */
export function answer(game: Game, move: Move): void {
  perform(game, move);
}

/** A decision is still on the agenda while the driver thinks, so that a bot can try its moves on copies. */
export function runStep(game: Game): void {
  const decision = pendingDecision(game.state);
  perform(game, decision === null ? null : game.driver.decide(game.state, decision));
}

export function runAgenda(game: Game): void {
  while (game.state.agenda.length > 0) runStep(game);
}

export function runPhase(game: Game, phase: Phase): void {
  beginPhase(game.state, phase);
  runAgenda(game);
}
