/** Makes a draft read as a person would write it. A change stays only if the lines are proved to work after it. */
import { daemonOf, isQuery, sameMove, type Choice, type Move } from '../../../engine/index.ts';
import type { MoveMade } from '../../games/replay.ts';
import type { Deed } from '../deeds.ts';
import type { Breach } from '../trial.ts';
import { distinguish } from './facts.ts';
import { indexOfLine, type Strategy, type StrategyLine } from './lines.ts';

/** Folds moves that make one line together. */
export type Merge = (played: readonly MoveMade[]) => readonly MoveMade[];

/** Gives how the lines break the script, and whether they do all that is asked. */
export type Proof = (lines: readonly StrategyLine[]) => {
  readonly breaches: readonly Breach[];
  readonly deeds: ReadonlyMap<Deed, number>;
  readonly holds: boolean;
};

type Change = (lines: readonly StrategyLine[], at: number) => Iterable<readonly StrategyLine[]>;

export function isLike(one: StrategyLine, other: StrategyLine): boolean {
  const isOneActor = daemonOf(one.decision, one.move) === daemonOf(other.decision, other.move);
  return isOneActor && one.stage === other.stage && sameMove(one.move, other.move);
}

function merging(merge: Merge): Change {
  return function* (lines, at) {
    const later = lines[at];
    for (let before = at - 1; before >= 0; before--) {
      const earlier = lines[before];
      if (earlier === undefined || earlier.stage !== later?.stage) continue;
      const [merged, apart] = merge([earlier, later]);
      if (merged && !apart) yield lines.with(before, { ...earlier, move: merged.move }).toSpliced(at, 1);
    }
  };
}

function dropping(lines: readonly StrategyLine[], at: number): StrategyLine[][] {
  return [lines.toSpliced(at, 1)];
}

function once(lines: readonly StrategyLine[], at: number): StrategyLine[][] {
  const line = lines[at];
  return line?.repeats ? [lines.with(at, { ...line, repeats: false })] : [];
}

function loosening(lines: readonly StrategyLine[], at: number): StrategyLine[][] {
  const line = lines[at];
  return line?.tests.map((_, test) => lines.with(at, { ...line, tests: line.tests.toSpliced(test, 1) })) ?? [];
}

/** Has one line stand for all that make its move, under tests that fit them all. */
function uniting(lines: readonly StrategyLine[], at: number): StrategyLine[][] {
  const line = lines[at];
  const like = lines.slice(at).filter((other) => line && isLike(line, other));
  const [wanted, misplaced] = [like.flatMap((each) => each.wanted), like.flatMap((each) => each.misplaced)];
  const tests = like.length > 1 && distinguish(wanted, misplaced);
  if (!line || !tests) return [];
  return [lines.with(at, { ...line, tests, wanted, misplaced }).filter((each) => !like.includes(each))];
}

function anywhere(move: Move): Move {
  const unplaced = <Target>(target: Target & (Choice | number)): Target =>
    isQuery(target) ? { ...target, place: null } : target;
  if ('bribe' in move) return { ...move, target: unplaced(move.target) };
  return 'targets' in move ? { ...move, targets: move.targets.map(unplaced) } : move;
}

/** Has one line stand for all that differ only in where their target has gone. */
function unplacing(lines: readonly StrategyLine[], at: number): StrategyLine[][] {
  const loose = lines.map((line) => ({ ...line, move: anywhere(line.move) }));
  const line = loose[at];
  const isStoodFor = loose.map((other, index) => line && index > at && isLike(line, other));
  const differs = lines.some(({ move }, index) => isStoodFor[index] && lines[at] && !sameMove(move, lines[at].move));
  return line && differs ? [lines.with(at, line).filter((_, index) => !isStoodFor[index])] : [];
}

type Check = (lines: readonly StrategyLine[]) => boolean;

function changed(draft: readonly StrategyLine[], change: Change, holds: Check): readonly StrategyLine[] {
  let lines = draft;
  for (let at = 0; at < lines.length;) {
    const better = [...change(lines, at)].find(holds);
    if (better === undefined) at++;
    else lines = better;
  }
  return lines;
}

/** Fewer and plainer lines, of which `holds` is still true. */
export function simplified(draft: readonly StrategyLine[], merge: Merge, holds: Check): readonly StrategyLine[] {
  const changes = [uniting, unplacing, merging(merge), dropping, loosening, once, merging(merge)];
  return changes.reduce((lines, change) => changed(lines, change, holds), draft);
}

/** Keeps `try` only where a script would be broken without it. */
function firm(draft: readonly StrategyLine[], prove: Proof): readonly StrategyLine[] {
  let lines: readonly StrategyLine[] = draft.map((line) => ({ ...line, isTry: false }));
  for (;;) {
    const { breaches, holds } = prove(lines);
    if (breaches.length === 0) return holds ? lines : draft;
    const broken = breaches.map(({ fault }) => fault.line && indexOfLine(fault.line));
    lines = lines.map((line, at) => (broken.includes(at) ? { ...line, isTry: true } : line));
  }
}

/** With no proof to go by, only neighbours under one `if` are merged, which changes nothing. */
function mergedNeighbours(lines: readonly StrategyLine[], merge: Merge): StrategyLine[] {
  const kept: StrategyLine[] = [];
  for (const later of lines) {
    const earlier = kept.at(-1);
    const isPlain = earlier?.stage === later.stage && earlier.tests.length + later.tests.length === 0;
    const [merged, apart] = isPlain ? merge([earlier, later]) : [];
    if (earlier && merged && !apart) kept[kept.length - 1] = { ...earlier, move: merged.move };
    else kept.push(later);
  }
  return kept;
}

/** `holds` is the quicker, but only for lines that all say `try`. A draft that is proved already stays so. */
export function tidy(draft: Strategy, merge: Merge, holds: Check, prove: Proof): Strategy {
  if (!holds(draft.lines)) return { ...draft, lines: mergedNeighbours(draft.lines, merge) };
  const lines = firm(simplified(draft.lines, merge, holds), prove);
  const last = prove(lines);
  return { lines, isProved: true, deeds: last.holds ? last.deeds : null };
}
