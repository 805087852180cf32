/** Changes that a card can step in front of: `before … { prevent }`. */
import { atOnce, chanceRule, rule, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Game, Rolling, Step, StepMaker, Way } from '../model/game.ts';
import type { Cause, Happening, Preventable } from '../model/program.ts';
import type { State } from '../model/state.ts';
import type { Seat, Value } from '../model/values.ts';
import { pendingAttempt } from './attempts.ts';
import { blaming, culpritOf } from './blame.ts';
import { isAwaited, listenersOf } from './triggers.ts';

/** Made once each, since a new string would be hashed at every look-up. */
const BEFORE: Map<Preventable, Happening> = new Map();

const NO_STEPS: readonly Step[] = [];

function before(what: Preventable): Happening {
  let happening = BEFORE.get(what);
  if (happening === undefined) BEFORE.set(what, (happening = `before ${what}`));
  return happening;
}

export function isInterruptible(state: State, what: Preventable): boolean {
  return isAwaited(state, before(what));
}

export function interruptsOf(game: Game, what: Preventable, subject: Value, cause: Cause, way?: Way): readonly Step[] {
  if (!isInterruptible(game.state, what)) return NO_STEPS;
  const culprit = culpritOf(game, subject, cause);
  const listeners = listenersOf(game, { happening: before(what), subject, cause, culprit, way });
  return listeners.sort((one, other) => one.rank - other.rank).map(({ step }) => step);
}

const blamedChange: ChanceStepMaker<{ culprit: Seat; change: Step }> = chanceRule(
  'blamed change',
  (game, { culprit, change }) => blaming(game, culprit, () => change.rule.run(game, change.data)),
  ({ change }) => change.rule.mayRoll(change.data),
);

/** A change that is put off stays the doing of the same player. */
function blamed({ culprit }: Game, change: Step): Step {
  return culprit === null ? change : blamedChange({ culprit, change });
}

/** Makes a change: at once, or after the cards that step in, unless one prevents it. */
export function attempt<Data, In extends Game>(
  game: In,
  what: Preventable,
  subject: Value,
  cause: Cause,
  change: StepMaker<Data, In>,
  data: Data,
  ifPrevented: Step | null = null,
): void {
  const interrupts = interruptsOf(game, what, subject, cause);
  if (interrupts.length === 0) change.run(game, data);
  else schedule(game, pendingAttempt({ interrupts, change: blamed(game, change(data)), ifPrevented }));
}

/** Null stands for a change that has been prevented. None of them asks chance. */
const jointChange: StepMaker<readonly (Step | null)[]> = rule('joint change', (game, changes) =>
  atOnce(game, () => changes.forEach((change) => change && change.rule.run(game as Rolling, change.data))),
);

/** A change that nobody has prevented waits for the others. */
export const waiting: StepMaker<void> = rule('waiting', () => undefined);

const sparing: StepMaker<number> = rule('sparing', ({ state: { agenda } }, index) => {
  const step = agenda.findLast((each) => jointChange.is(each));
  if (step !== undefined) agenda[agenda.lastIndexOf(step)] = { ...step, data: step.data.with(index, null) };
});

/** Cards step in front of each change first. Those that are not prevented then happen at once. */
export function attemptAll<Subject extends Value, Data>(
  game: Game,
  what: Preventable,
  cause: Cause,
  subjects: readonly Subject[],
  change: StepMaker<Data>,
  dataOf: (subject: Subject, at: number) => Data,
): void {
  const scheduled = game.scheduled.length;
  const awaited = isInterruptible(game.state, what) ? subjects : [];
  awaited.forEach((subject, at) => {
    const interrupts = interruptsOf(game, what, subject, cause);
    if (interrupts.length > 0)
      schedule(game, pendingAttempt({ interrupts, change: waiting(), ifPrevented: sparing(at) }));
  });
  if (game.scheduled.length > scheduled)
    schedule(game, jointChange(subjects.map((subject, at) => blamed(game, change(dataOf(subject, at))))));
  else atOnce(game, () => subjects.forEach((subject, at) => change.run(game, dataOf(subject, at))));
}
