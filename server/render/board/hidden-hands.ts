/** What the people at the screen may see of a game that is played by hand. */
import { folded } from '../../analysis/timeline/folding.ts';
import type { HandGame } from '../../analysis/timeline/hand-play.ts';
import { botAt, type PlayOptions } from '../../analysis/timeline/play-options.ts';
import type { Playable } from '../../analysis/timeline/subjects.ts';
import { cardsShownBy, isA, seatsOf, type GameEvent, type Seat, type Table } from '../../engine/index.ts';
import { playerName } from '../../source/names.ts';
import { counted } from '../../text/english.ts';
import { eventRow } from './log.ts';
import type { LogRow } from './views.ts';

const LATEST_ROWS: number = 200;

export function hiddenSeats({ state, prompt }: HandGame, subject: Playable, options: PlayOptions): Seat[] {
  const seats = [...seatsOf(state)];
  const people = seats.filter((seat) => botAt(options, seat) === null);
  if (subject.kind === 'puzzle' || options.hands === 'open' || state.winner !== null) return [];
  const asked = prompt.kind === 'decision' ? prompt.decision.seat : null;
  const shown = options.hands === 'asked' && people.length > 1 ? [asked] : people;
  return seats.filter((seat) => !shown.includes(seat));
}

/** Only a player who holds a card that fits is asked these, so even declining tells. */
const TELLTALE: readonly string[] = ['allow', 'hold'];

/** What comes of these is told, and they add nothing to that. */
const ROUTINE: readonly string[] = ['continue', 'halt', 'finish'];

function rowsOf(table: Table, alike: readonly GameEvent[], hidden: readonly Seat[]): LogRow[] {
  const [event] = alike;
  const plain = (seat: Seat, deed: string, kind: LogRow['kind'] = 'event'): LogRow[] => [
    { kind, text: `${playerName(table, seat)} ${deed}` },
  ];
  if (event?.kind === 'drew' && hidden.includes(event.seat) && hidden.includes(event.from ?? event.seat)) {
    const cards = counted(alike.length, 'card');
    return plain(
      event.seat,
      event.from === undefined ? `draws ${cards}` : `gets ${cards} from ${playerName(table, event.from)}`,
    );
  }
  if (event?.kind === 'revealed' && event.to !== null && hidden.includes(event.to))
    return plain(event.to, `sees ${counted(event.cards.length, 'card')}`);
  if (event?.kind === 'move' && ROUTINE.includes(event.move.verb)) return [];
  if (event?.kind !== 'move' || !hidden.includes(event.decision.seat)) return [eventRow(table, alike)];
  const { decision, move } = event;
  if (TELLTALE.includes(move.verb)) return [];
  const isSecret =
    ('secret' in decision && decision.secret) || cardsShownBy(decision).some((each) => isA('card', each));
  if (isSecret) return plain(decision.seat, 'chooses in secret', 'move');
  return [eventRow(table, [move.verb === 'join' ? { ...event, move: { ...move, cards: [] } } : event])];
}

/** The latest events. */
export function storyOf({ state, events, eventsSeen }: HandGame, hidden: readonly Seat[]): LogRow[] {
  const tell = (some: readonly GameEvent[], isNews: boolean): LogRow[] =>
    folded(some)
      .slice(-LATEST_ROWS)
      .flatMap((alike) => rowsOf(state.table, alike, hidden))
      .map((row) => ({ ...row, isNews }));
  const rows = [...tell(events.slice(0, eventsSeen), false), ...tell(events.slice(eventsSeen), true)];
  return rows.filter(({ kind }, at) => kind !== 'phase' || rows[at + 1]?.kind !== 'phase').slice(-LATEST_ROWS);
}
