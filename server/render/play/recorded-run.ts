/** A game that was played, as a scenario that plays it again: its moves, `dice` and `draws`. */
import { quote } from '../../../grammar/quoting.ts';
import { answers } from '../../engine/legality.ts';
import { sameValue } from '../../engine/model/values.ts';
import type { GameEvent } from '../../engine/model/events.ts';
import type { State } from '../../engine/model/state.ts';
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
  for (const entry of withoutDefaults(entries)) {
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

/** A whole `scenario`, which ends with a line break. The file around it must import the cards. */
export function writeRun({ name, from, start, setup, events, closing = [] }: RecordedRun): string {
  const phases = replay(start, events).flatMap((played, index) => [
    ...(index === 0 || played.phase === 'hell' ? [''] : []),
    ...(played.phase === 'hell' ? [`// Turn ${played.turn}`] : []),
    ...phaseLines(start, played),
  ]);
  const ending = closing.length > 0 ? ['', ...closing] : [];
  const heading = `scenario ${quote(name)}${from === undefined ? '' : ` from ${quote(from)}`}`;
  return `${block(heading, [...setup, ...phases, ...ending]).join('\n')}\n`;
}
