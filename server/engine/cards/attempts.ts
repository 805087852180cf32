/** A change that waits on the agenda while cards step in front of it. */
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';

interface Attempt {
  readonly interrupts: readonly Step[];
  /** Null once it is prevented. */
  readonly change: Step | null;
  readonly ifPrevented: Step | null;
}

export const pendingAttempt: StepMaker<Attempt> = rule('attempt', (game, { interrupts, change, ifPrevented }) => {
  const [first, ...rest] = interrupts;
  const next = change === null ? ifPrevented : (first ?? change);
  if (next !== null) schedule(game, next);
  if (change !== null && first !== undefined) schedule(game, pendingAttempt({ interrupts: rest, change, ifPrevented }));
});

function nearestAttempt({ state }: Game): (Step & { readonly data: Attempt }) | undefined {
  return state.agenda.findLast((step) => pendingAttempt.is(step));
}

export function isPrevented(game: Game): boolean {
  return nearestAttempt(game)?.data.change === null;
}

export function prevent(game: Game): void {
  const step = nearestAttempt(game);
  if (step === undefined || step.data.change === null) return;
  game.state.agenda[game.state.agenda.lastIndexOf(step)] = {
    ...step,
    data: { ...step.data, interrupts: [], change: null },
  };
  game.driver.onEvent?.({ kind: 'prevented' });
}
