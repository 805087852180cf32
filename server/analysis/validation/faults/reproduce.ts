/** From a trial in which a fault showed to the smallest one in which it does. */
import type { Blame, Blamer } from './blame.ts';
import { shrink, type Test } from './shrink.ts';
import { steeredHands } from './steering.ts';
import { subjectOf } from './subject.ts';
import { runTrial, type Hand, type Recording, type Trial } from './trial.ts';

function isSuspect({ fault }: Recording): boolean {
  return fault?.kind === 'error' && fault.error.fault === 'steps';
}

/** A loop may do without some of the cards that it was first seen with. */
function isSameFault(found: Blame, first: Blame): boolean {
  if (!found.isLoop || !first.isLoop) return found.signature === first.signature;
  return (
    found.cards.every((card) => first.cards.includes(card)) && found.cards.length >= Math.min(1, first.cards.length)
  );
}

export function reproduce(trial: Trial, hand: Hand, blamer: Blamer): Recording | null {
  const first = runTrial(trial, hand);
  const firstBlame = blamer.blame(first);
  if (firstBlame === null) return null;
  // A long phase is a loop only if the engine itself gives up on it.
  if (isSuspect(first) && runTrial(trial, hand, undefined, Infinity).fault === null) return null;
  const test: Test = (smaller, otherHand) => {
    const recording = runTrial(smaller, otherHand);
    const blame = blamer.blame(recording);
    return blame !== null && isSameFault(blame, firstBlame) ? recording : null;
  };
  return shrink(
    first,
    test,
    firstBlame.cards.slice(0, 1).flatMap((card) => steeredHands(subjectOf(card))),
  );
}
