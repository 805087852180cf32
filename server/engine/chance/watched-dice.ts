/**
 * Dice that cards can answer (`on rolled`). A step cannot stop halfway, so at a die that something answers the step is
 * undone, and is run again after the answers, with the dice that it has had so far.
 */
import { listenersOf } from '../cards/triggers.ts';
import type { GameEvent } from '../model/events.ts';
import { chanceRule, REROLL, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Driver, Game, Grain, Purpose, Rolling, Step } from '../model/game.ts';
import { copyState, type State } from '../model/state.ts';
import type { Die, Owner } from '../model/values.ts';
import { pickIndex, rollDie } from './dice.ts';

interface Rerun {
  readonly step: Step;
  /** The faces and picks before `die`. */
  readonly settled: readonly number[];
  readonly die: Die & { readonly purpose: Purpose };
  readonly grain: Grain;
}

const rerun: ChanceStepMaker<Rerun> = chanceRule('rerun', (game, { step, settled, die }) => {
  runWatched(game, step, [...settled, die.face]);
});

/** Thrown to leave a step. One instance serves, which spares each throw a stack trace. */
const INTERRUPTED = new Error('A card answers a die');

/** Dice that are rolled in answer to a die are not answered in their turn. */
export function isWatched(state: State, step: Step): boolean {
  if (!state.effects.topics.has('rolled') || !step.rule.mayRoll(step.data)) return false;
  if (rerun.is(step) || state.agenda.some((pending) => rerun.is(pending))) return false;
  return (
    state.effects.list.some(({ def }) => def.triggers.some(({ happening }) => happening === 'rolled')) ||
    state.players.some(({ hand }) => hand.some(({ def }) => def.reactsTo?.happening === 'rolled'))
  );
}

export function runWatched(game: Rolling, step: Step, given: readonly number[]): void {
  const { state, driver } = game;
  const before = copyState(state);
  const outside: Rolling = { ...game };
  const settled = [...given];
  const held: GameEvent[] = [];
  let used = 0;
  let resume: (() => void) | undefined;

  const die = (coarse: Grain, roller: Owner, purpose: Purpose): number => {
    const known = settled[used++];
    if (known !== undefined) return Math.min(coarse.length, Math.max(1, known));
    const grain = coarse.map((result, below) => (result === REROLL ? REROLL : below));
    const rolled = { type: 'die', face: rollDie(outside, roller, purpose, grain), roller, purpose } as const;
    const listeners = listenersOf(outside, {
      happening: 'rolled',
      subject: rolled,
      cause: 'rules',
      culprit: null,
      way: undefined,
    });
    if (listeners.length === 0) {
      settled.push(rolled.face);
      return rolled.face;
    }
    resume = (): void => {
      game.fired.push(...listeners);
      schedule(game, rerun({ step: { ...step, chain: null }, settled, die: rolled, grain }));
    };
    throw INTERRUPTED;
  };
  const watcher: Driver = {
    die,
    pick: (count, nameOf, bag, lot) => (settled[used++] ??= pickIndex(outside, count, nameOf, bag, lot)) % count,
    hearsIdle: driver.hearsIdle,
    onInstruction: driver.onInstruction,
    overhearer: driver.overhearer,
    // Dice and picks have been told already, by `outside`.
    onEvent: driver.onEvent && ((event): unknown => event.kind === 'die' || event.kind === 'pick' || held.push(event)),
  };

  game.driver = watcher;
  game.watched = true;
  try {
    step.rule.run(game, step.data);
    for (const event of held) driver.onEvent?.(event);
  } catch (error) {
    if (error !== INTERRUPTED) throw error;
    Object.assign(state, before);
    game.scheduled.length = 0;
    game.fired.length = 0;
    resume?.();
  } finally {
    game.driver = driver;
    game.watched = false;
  }
}

function pendingRerun(state: State): (Step & { readonly data: Rerun }) | undefined {
  return state.agenda.findLast((step) => rerun.is(step));
}

/** The step that waits while cards answer its die. */
export function interruptedStep(state: State): Step | undefined {
  return pendingRerun(state)?.data.step;
}

/** The die that cards are answering, as it shows now. */
export function currentDie(state: State): Die | null {
  return pendingRerun(state)?.data.die ?? null;
}

/** A face that the die does not have becomes the nearest, and one that the rule would reroll is ignored. */
export function setDie(game: Game, wanted: number): void {
  const step = pendingRerun(game.state);
  if (step === undefined) return;
  const { die, grain } = step.data;
  const face = Math.min(grain.length, Math.max(1, wanted));
  if (grain[face - 1] === REROLL) return;
  game.state.agenda[game.state.agenda.indexOf(step)] = { ...step, data: { ...step.data, die: { ...die, face } } };
}

const reroll: ChanceStepMaker<void> = chanceRule('reroll', (game) => {
  const pending = pendingRerun(game.state)?.data;
  if (pending !== undefined) setDie(game, rollDie(game, pending.die.roller, pending.die.purpose, pending.grain));
});

export function rerollDie(game: Game): void {
  schedule(game, reroll());
}
