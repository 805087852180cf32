/** Changes that a card can step in front of: `before … { prevent }`. */
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';
import type { Cause, Happening, Preventable } from '../model/program.ts';
import type { Value } from '../model/values.ts';
import { listenersOf } from './triggers.ts';

/** Made once each, since a new string would be hashed at every look-up. */
const BEFORE: { [What in Preventable]?: Happening } = {};

interface Attempt {
  readonly interrupts: readonly Step[];
  /** Null once it is prevented. */
  readonly change: Step | null;
  readonly ifPrevented: Step | null;
}

const pendingAttempt: StepMaker<Attempt> = rule('attempt', (game, { interrupts, change, ifPrevented }) => {
  const [first, ...rest] = interrupts;
  const next = change === null ? ifPrevented : (first ?? change);
  if (next !== null) schedule(game, next);
  if (change !== null && first !== undefined) schedule(game, pendingAttempt({ interrupts: rest, change, ifPrevented }));
});

/** Makes a change: at once, or after the cards that step in, unless one prevents it. */
export function attempt<Data>(
  game: Game,
  what: Preventable,
  subject: Value,
  cause: Cause,
  change: StepMaker<Data>,
  data: Data,
  ifPrevented: Step | null = null,
): void {
  const happening = (BEFORE[what] ??= `before ${what}`);
  const listeners = game.state.effects.topics.has(happening) ? listenersOf(game, happening, subject, cause) : null;
  if (listeners === null || listeners.length === 0) {
    change.run(game, data);
    return;
  }
  const interrupts = listeners.sort((one, other) => one.rank - other.rank).map(({ step }) => step);
  schedule(game, pendingAttempt({ interrupts, change: change(data), ifPrevented }));
}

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
