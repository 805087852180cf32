/** Exercises one card until all of it has run, or it is plain that some of it will not. */
import type { Instruction, Reason } from '../../../engine/index.ts';
import type { Settings } from '../jobs.ts';
import type { Blamer } from './blame.ts';
import type { Library } from './company.ts';
import type { Genes } from './genes.ts';
import { Search } from './search.ts';
import { isManual, type Subject } from './subject.ts';

/** Plain data. */
export interface Exercise {
  readonly positions: number;
  /** In how many of them it was played, and in how many it changed something. */
  readonly played: number;
  readonly changed: number;
  /** Whether it has code that ought to change something. */
  readonly acts: boolean;
  /** In how many positions each reason kept it from being cast. */
  readonly obstacles: Readonly<Partial<Record<Reason, number>>>;
  /** Its lines, from 1, with a statement that never ran. */
  readonly unreached: readonly number[];
  readonly sightings: readonly { readonly signature: string; readonly genes: Genes; readonly own: boolean }[];
}

/** The share of its positions that a card gets even when all of it has run. */
const LEAST_SHARE: number = 0.1;
/** Once all of it has run, a search that comes no nearer to anything for this share of them is given up. */
const STALLED_SHARE: number = 0.3;
/** On average. It bounds the time that a card can take, and is the same on every machine. */
const STEPS_A_POSITION: number = 700;
const SIGHTINGS_EACH: number = 3;
/** Each run of a loop is slow, so a card that loops by itself is given up on after this many more. */
const LOOPS_BORNE: number = 10;

function linesOf(instructions: Iterable<Instruction>): number[] {
  return [...new Set([...instructions].map(({ line }) => line))].sort((one, other) => one - other);
}

/** A permanent with nothing on it still clears its area, and a daemon with no skill still has its stats. */
function acts({ card }: Subject): boolean {
  switch (card.kind) {
    case 'hell':
      return (
        card.record.def.area === null ||
        !card.declaration.body.lines.some((line) => line.kind === 'event' && line.body.lines.length === 0)
      );
    case 'arcana':
    case 'variant':
      return true;
    case 'section':
      return card.record.def.ability !== null;
    default:
      return card.record.def.skills.length > 0;
  }
}

export function exercise(subject: Subject, library: Library, blamer: Blamer, { seed, positions }: Settings): Exercise {
  const mostSteps = STEPS_A_POSITION * positions;
  const search = new Search(subject, library, seed);
  const code = subject.card.record.programs.flatMap(({ instructions }) => instructions);
  const unreached = (): number[] => linesOf(code.filter((instruction) => !search.covered.has(instruction)));
  const tally = { positions: 0, played: 0, changed: 0 };
  const obstacles: Partial<Record<Reason, number>> = {};
  const sightings: Exercise['sightings'][number][] = [];
  const hasCode = acts(subject) || code.length > 0;
  const isSettled = (): boolean => {
    if (sightings.some(({ own }) => own)) return true;
    const hasActed = tally.changed > 0 || (tally.played > 0 && isManual(subject));
    // Some goals cannot be met, such as a zero under `max(1, …)`.
    return (
      hasActed && unreached().length === 0 && (search.leads.length === 0 || search.stalled > positions * STALLED_SHARE)
    );
  };

  for (let steps = 0; hasCode && tally.positions < positions && steps < mostSteps; tally.positions++) {
    if (tally.positions >= LEAST_SHARE * positions && isSettled()) break;
    const { genes, recording, seen } = search.next();
    steps += recording.steps;
    tally.played += Number(seen.played);
    tally.changed += Number(seen.changed);
    for (const reason of seen.obstacles) obstacles[reason] = (obstacles[reason] ?? 0) + 1;
    const blame = blamer.blame(recording);
    if (blame === null) continue;
    const [own, [culprit, accomplice]] = [blame.cards.includes(subject.card), blame.cards];
    if (sightings.filter(({ signature }) => signature === blame.signature).length < SIGHTINGS_EACH) {
      sightings.push({ signature: blame.signature, genes, own });
    } else if (own && blame.isLoop && accomplice === undefined) steps += mostSteps / LOOPS_BORNE;
    if (!own && culprit !== undefined && accomplice === undefined) search.shunned.add(culprit);
  }
  return { ...tally, acts: acts(subject), obstacles, unreached: unreached(), sightings };
}

/** The share of a card's positions that a pair gets, and the fewest. */
const MEETINGS = { share: 0.008, fewest: 16 } as const;

/** Tries a card with its partner in the hands of a player who repeats whatever can be repeated. */
export function meet(
  subject: Subject,
  library: Library,
  blamer: Blamer,
  { seed, positions }: Settings,
): Exercise['sightings'] {
  const search = new Search(subject, library, seed);
  const sightings: Exercise['sightings'][number][] = [];
  for (
    let left = Math.max(MEETINGS.fewest, MEETINGS.share * positions);
    left > 0 && sightings.length < SIGHTINGS_EACH;
    left--
  ) {
    const { genes, recording } = search.next();
    const blame = blamer.blame(recording);
    if (blame !== null) sightings.push({ signature: blame.signature, genes, own: blame.cards.includes(subject.card) });
  }
  return sightings;
}
