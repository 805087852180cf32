/** Events and chance, as both the timeline and play by hand show them. */
import Fraction from 'fraction.js';
import type { Fork } from '../../analysis/timeline/luck.ts';
import { isA, type GameEvent, type Place, type State, type Table } from '../../engine/index.ts';
import { eventInWords, logOf } from '../play/events.ts';
import { valueInWords } from '../../source/names.ts';
import { percent } from '../results/chances.ts';
import type { ChanceView, LogRow } from './views.ts';

export function withArrows(line: string): string {
  return line.replaceAll(' -> ', ' → ');
}

/** The events are one, or several alike. */
export function eventRow(table: Table, events: readonly GameEvent[]): LogRow {
  const [event] = events;
  const text = events.length === 1 && event ? eventInWords(table, event) : logOf(table, events).join('; ');
  if (event?.kind === 'die') return { kind: 'die', text, face: event.face };
  if (event?.kind === 'move') return { kind: 'move', text: withArrows(text) };
  return { kind: event?.kind === 'phase' ? 'phase' : 'event', text };
}

/** Where an event takes place. */
export function placesOf(event: GameEvent | undefined, { battle }: State): Place[] {
  if (event?.kind === 'moved') return [event.from, event.piece.place];
  if (event?.kind === 'control') return [event.section];
  if (event && 'piece' in event) return [event.piece.place];
  if (event && 'place' in event && isA('place', event.place)) return [event.place];
  return battle ? [battle.place] : [];
}

export function chanceView(table: Table, fork: Fork): ChanceView {
  const total = fork.classes.flat().length;
  const groups = fork.classes.map((alike) => ({
    chance: percent(new Fraction(alike.length, total)),
    outcomes:
      fork.kind === 'die'
        ? alike.map((value) => ({ value, label: String(value) }))
        : alike.slice(0, 1).map((value) => ({ value, label: valueInWords(table, fork.names[value] ?? null) })),
  }));
  return { isDie: fork.kind === 'die', groups };
}
