/** Cuts a trial down to the least that still shows what it showed. */
import { cuesIn, type Cue } from '../../games/replay.ts';
import { replayingHand } from './steering.ts';
import { shorter, simplerSetups } from './simpler.ts';
import type { Hand, Recording, Trial } from './trial.ts';
import { PHASES } from '../../../engine/index.ts';

/** Plays a trial, and gives its record if it still shows the thing. */
export type Test = (trial: Trial, hand: Hand) => Recording | null;

interface Case {
  readonly trial: Trial;
  readonly cues: readonly Cue[];
}

const MOST_TRIES: number = 4_000;
const MOST_STEPS: number = 3_000_000;

function briefer({ trial, cues }: Case): Case[] {
  const from = PHASES.findIndex((phase) => phase === trial.first);
  const counts = Array.from({ length: trial.phases - 1 }, (_, less) => less + 1);
  const later = counts.map((phases) => ({
    ...trial,
    phases,
    first: PHASES[(from + trial.phases - phases) % PHASES.length] ?? trial.first,
  }));
  return [...counts.map((phases) => ({ ...trial, phases })), ...later].map((less) => ({ trial: less, cues }));
}

function quieter({ trial, cues }: Case): Case[] {
  const chance = cues.filter(({ kind }) => kind !== 'move');
  return shorter(cues.filter(({ kind }) => kind === 'move')).map((moves) => ({ trial, cues: [...moves, ...chance] }));
}

function barer({ trial, cues }: Case): Case[] {
  return simplerSetups(trial.setup).map((setup) => ({ trial: { ...trial, setup }, cues }));
}

/** A position can often be emptier still if the play in it is found afresh, which `otherHands` try. */
export function shrink(first: Recording, test: Test, otherHands: readonly Hand[] = []): Recording {
  let best = first;
  let current: Case = { trial: { ...first.trial, phases: first.phases }, cues: cuesIn(first.events) };
  let [tries, steps] = [0, 0];
  const canGoOn = (): boolean => tries < MOST_TRIES && steps < MOST_STEPS;

  const adopt = ({ trial, cues }: Case, hand: Hand | null): boolean => {
    const recording = test(trial, hand ?? replayingHand(cues));
    [tries, steps] = [tries + 1, steps + (recording?.steps ?? 0)];
    if (recording === null) return false;
    best = recording;
    current = { trial: { ...trial, phases: recording.phases }, cues: hand === null ? cues : cuesIn(recording.events) };
    return true;
  };

  // After a cut the walk goes on from the same place in the new list, since those before it have just failed.
  const sweep = (cutsOf: (whole: Case) => Case[], hands: readonly (Hand | null)[]): boolean => {
    const before = current;
    for (let [cuts, at] = [cutsOf(current), 0]; at < cuts.length && canGoOn();) {
      const cut = cuts[at];
      if (cut !== undefined && hands.some((hand) => adopt(cut, hand))) cuts = cutsOf(current);
      else at++;
    }
    return current !== before;
  };

  const replayed = (): boolean => [briefer, quieter, barer].map((cutsOf) => sweep(cutsOf, [null])).includes(true);
  while (canGoOn() && (replayed() || sweep(briefer, otherHands) || sweep(barer, otherHands)));
  return best;
}
