/** A game that was played, as a scenario that plays it again: its moves, `dice` and `draws`. */
import { quote } from '../../grammar/quoting.ts';
import { answers, PHASES, sameValue, type GameEvent, type State } from '../engine/index.ts';
import { moverOf, writeMove } from './moves.ts';
import { replay, type Answered, type Entry, type ReplayedPhase } from './replay.ts';
import { block } from './setup-text.ts';
import { writeChoice } from './spelling.ts';

export interface RecordedRun {
  readonly name: string;
  /** Between phases. It is left as it is. */
  readonly start: State;
  /** The name of a setup that `setup` adds to. */
  readonly from?: string;
  /** The lines that give `start`: those of `writeSetup`, or a `deal` line. */
  readonly setup: readonly string[];
  /** All that the driver was told, from the first phase on. They may stop in the middle of a phase. */
  readonly events: readonly GameEvent[];
  /** Lines to end with, such as `expect winner == Red`. */
  readonly closing?: readonly string[];
  /** Leaves the dice and draws after the last move to chance, and phases in which nothing is written unsaid. */
  readonly isOpenEnded?: boolean;
}

const LINE_WIDTH: number = 100;

/** A decision takes the first unused line that could answer it, even one that was meant for later. */
function wouldTake({ state, decision }: Answered, later: Answered): boolean {
  if (later.decision.seat !== decision.seat || !answers(state, decision, later.move)) return false;
  const mover = moverOf(later.decision, later.move);
  return !('daemon' in decision) || typeof mover === 'number' || sameValue(mover, decision.daemon);
}

/** A default needs a line only where its decision would otherwise take a later one. */
function withoutDefaults(entries: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  const later: Answered[] = [];
  for (const entry of entries.toReversed()) {
    if (entry.kind === 'move' && entry.isDefault && !later.some((line) => wouldTake(entry, line))) continue;
    if (entry.kind === 'move') later.push(entry);
    kept.push(entry);
  }
  return kept.reverse();
}

function phaseLines({ table }: State, { phase, entries }: ReplayedPhase): string[] {
  const lines: string[] = [];
  let previous: Entry['kind'] = 'move';
  for (const entry of entries) {
    if (entry.kind === 'move') lines.push(writeMove({ table }, entry.decision, entry.move));
    else {
      const [value, last = ''] = [writeChoice(table, entry.value), lines.at(-1)];
      const fits = entry.kind === previous && last.length + value.length < LINE_WIDTH;
      lines.push(fits ? `${lines.pop()}, ${value}` : `${entry.kind} ${value}`);
    }
    previous = entry.kind;
  }
  return lines.length === 0 ? [`${phase} phase`] : block(`${phase} phase`, lines);
}

/** Whether the line says more than was known when its move began, as a route or a conspiracy's permanent does. */
function leansOnChance(entry: Entry | undefined): boolean {
  if (entry?.kind !== 'move') return false;
  const { move } = entry;
  return move.verb === 'conspire' || ('route' in move && move.route.length > 1);
}

/** The moves are all made before chance is let loose, so they are legal in every outcome. */
function openEnded(phases: readonly ReplayedPhase[]): ReplayedPhase[] {
  const isMove = ({ kind }: Entry): boolean => kind === 'move';
  const last = phases.findLastIndex(({ entries }) => entries.some(isMove));
  const loosened = phases.map(({ entries, ...played }, at) => ({
    ...played,
    entries:
      at < last || leansOnChance(entries.findLast(isMove))
        ? entries
        : entries.slice(0, entries.findLastIndex(isMove) + 1),
  }));
  // A phase statement runs all phases up to it, but for one turn at most.
  const kept: ReplayedPhase[] = [];
  let skipped = 0;
  for (const [at, played] of loosened.entries()) {
    const isNeeded = played.entries.length > 0 || at === 0 || at === phases.length - 1 || ++skipped === PHASES.length;
    if (!isNeeded) continue;
    kept.push(played);
    skipped = 0;
  }
  return kept;
}

/** A whole `scenario`, which ends with a line break. The file around it must import the cards. */
export function writeRun({ name, from, start, setup, events, closing = [], isOpenEnded }: RecordedRun): string {
  const all = replay(start, events).map((played) => ({ ...played, entries: withoutDefaults(played.entries) }));
  const phases = (isOpenEnded ? openEnded(all) : all).flatMap((played, index, written) => {
    const opensTurn = played.phase === 'hell' || played.turn !== (written[index - 1] ?? played).turn;
    return [
      ...((index === 0 ? setup.length > 0 : opensTurn) ? [''] : []),
      ...(opensTurn && written.length > 1 ? [`// Turn ${played.turn}`] : []),
      ...phaseLines(start, played),
    ];
  });
  const ending = closing.length > 0 ? ['', ...closing] : [];
  const heading = `scenario ${quote(name)}${from === undefined ? '' : ` from ${quote(from)}`}`;
  return `${block(heading, [...setup, ...phases, ...ending]).join('\n')}\n`;
}
