/** A party is about to move, and cards can hold back any of it: `before entered` and `before fled`. */
import { pendingAttempt } from '../cards/attempts.ts';
import { blaming } from '../cards/blame.ts';
import { interruptsOf, isInterruptible, waiting } from '../cards/interrupts.ts';
import type { Place } from '../model/board.ts';
import { rule, schedule, type Game, type Rolling, type Step, type StepMaker } from '../model/game.ts';
import { includesPiece, livePiece, withPartners } from '../model/pieces.ts';
import type { Cause } from '../model/program.ts';
import type { Piece, Seat } from '../model/values.ts';

export interface Passage {
  readonly what: 'entered' | 'fled';
  readonly party: readonly Piece[];
  /** Null for a flight that has yet to be rolled. */
  readonly to: Place | null;
  readonly cause: Cause;
  /** The others go only with the first. */
  readonly isLed: boolean;
}

/** Those who may go, as they are now, with what the caller needs to go on. */
export interface Passed<Data> {
  readonly party: readonly Piece[];
  readonly data: Data;
}

interface Waiting {
  readonly party: readonly Piece[];
  readonly barred: readonly Piece[];
  readonly isLed: boolean;
  readonly culprit: Seat | null;
  readonly sequel: Pick<Step, 'rule' | 'data'>;
}

/** A card that has moved, converted or destroyed a piece meanwhile has stopped it too. */
const settingOff: StepMaker<Waiting> = rule('setting off', (game, { party, barred, isLed, culprit, sequel }) => {
  const going = party.flatMap((seen) => {
    const piece = livePiece(game.state, seen);
    if (piece?.place !== seen.place || piece.owner !== seen.owner) return [];
    return withPartners(game.state, [piece]).some((each) => includesPiece(barred, each)) ? [] : piece;
  });
  const passed = { party: isLed && going[0]?.id !== party[0]?.id ? [] : going, data: sequel.data };
  blaming(game, culprit, () => sequel.rule.run(game as Rolling, passed));
});

const barring: StepMaker<Piece> = rule('barring', ({ state: { agenda } }, piece) => {
  const step = agenda.findLast((each) => settingOff.is(each));
  if (step !== undefined)
    agenda[agenda.lastIndexOf(step)] = { ...step, data: { ...step.data, barred: [...step.data.barred, piece] } };
});

/** Goes on with `sequel`, which asks no chance: at once, or after the cards that step in. */
export function attemptPassage<Data>(game: Game, passage: Passage, sequel: StepMaker<Passed<Data>>, data: Data): void {
  const { what, party, to, cause, isLed } = passage;
  const scheduled = game.scheduled.length;
  for (const piece of isInterruptible(game.state, what) ? withPartners(game.state, party) : []) {
    if (piece.place === to) continue;
    const interrupts = interruptsOf(game, what, piece, cause, { origin: piece.place, destination: to });
    if (interrupts.length > 0)
      schedule(game, pendingAttempt({ interrupts, change: waiting(), ifPrevented: barring(piece) }));
  }
  if (game.scheduled.length === scheduled) return sequel.run(game, { party, data });
  const { culprit } = game;
  schedule(game, settingOff({ party, barred: [], isLed, culprit, sequel: { rule: sequel.rule, data } }));
}
