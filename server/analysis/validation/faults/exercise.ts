/** Exercises one card until all of it has run, or it is plain that some of it will not. */
import type { Instruction } from '../../../engine/model/program.ts';
import type { Reason } from '../../../engine/model/refusals.ts';
import type { Blamer } from './blame.ts';
import type { Library } from './company.ts';
import type { Genes } from './genes.ts';
import { Search } from './search.ts';
import type { Subject } from './subject.ts';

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
  /** Its lines of code, from 1, and those of them that ran. */
  readonly lines: readonly number[];
  readonly reached: readonly number[];
  readonly sightings: readonly { readonly signature: string; readonly genes: Genes; readonly own: boolean }[];
}

export const POSITIONS = { least: 300, most: 3_000 } as const;
/** Steps in all, which bounds the time that a card can take, and is the same on every machine. */
const MOST_STEPS: number = 2_000_000;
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
    case 'section':
      return true;
    default:
      return card.record.def.skills.length > 0;
  }
}

export function exercise(subject: Subject, library: Library, blamer: Blamer, seed: number): Exercise {
  const search = new Search(subject, library, seed);
  const code = subject.card.record.programs.flatMap(({ instructions }) => instructions);
  const lines = linesOf(code);
  const reached = (): number[] => linesOf(code.filter((instruction) => search.covered.has(instruction)));
  const tally = { positions: 0, played: 0, changed: 0 };
  const obstacles: Partial<Record<Reason, number>> = {};
  const sightings: Exercise['sightings'][number][] = [];
  const hasCode = acts(subject) || code.length > 0;
  const isSettled = (): boolean =>
    sightings.some(({ own }) => own) ||
    (tally.changed > 0 && reached().length === lines.length && search.leads.length === 0);

  for (let steps = 0; hasCode && tally.positions < POSITIONS.most && steps < MOST_STEPS; tally.positions++) {
    if (tally.positions >= POSITIONS.least && isSettled()) break;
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
    } else if (own && blame.isLoop && accomplice === undefined) steps += MOST_STEPS / LOOPS_BORNE;
    if (!own && culprit !== undefined && accomplice === undefined) search.shunned.add(culprit);
  }
  return { ...tally, acts: acts(subject), obstacles, lines, reached: reached(), sightings };
}
