/** What a stretch of play changed, in one line: "Blue loses 1 legion · Red 7 → 3 souls". */
import { NEUTRAL, type GameEvent, type Owner, type Piece, type Table } from '../../engine/index.ts';
import { counted, counterName, plural, listed } from '../../text/english.ts';
import { eventInWords } from './events.ts';
import { likePieces, pieceNoun, placeName, playerName, RESOURCE_NOUNS, valueInWords } from '../../source/names.ts';

/** Told as the log tells them. */
const HEADLINES: readonly GameEvent['kind'][] = ['winner', 'victory', 'control', 'cancelled', 'permanent', 'departure'];

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const found = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = found.get(key);
    if (group) group.push(item);
    else found.set(key, [item]);
  }
  return [...found.values()];
}

/** "Sulla and 2 legions" */
function troopsInWords(pieces: readonly Piece[]): string {
  const kinds = groups(pieces, pieceNoun).map((alike) => likePieces(alike[0], alike.length));
  return listed(kinds, 'and');
}

function deed(table: Table, owner: Owner, verb: string): string {
  return owner === NEUTRAL ? `Independents ${verb}` : `${playerName(table, owner)} ${verb}s`;
}

function gainsAndLosses(table: Table, events: readonly GameEvent[]): string[] {
  const changes = events.flatMap((event) => {
    if (!('piece' in event) || event.kind === 'moved' || event.kind === 'paid') return [];
    const { piece } = event;
    const now = { piece, deed: deed(table, piece.owner, event.kind === 'destroyed' ? 'lose' : 'gain') };
    return event.kind === 'converted' ? [{ piece, deed: deed(table, event.from, 'lose') }, now] : [now];
  });
  return groups(changes, (each) => each.deed).map(
    (alike) => `${alike[0].deed} ${troopsInWords(alike.map(({ piece }) => piece))}`,
  );
}

/** Where each piece that moved, and still stands, has ended up. */
function journeys(table: Table, events: readonly GameEvent[]): string[] {
  const arrived = new Map<number, Piece>();
  for (const event of events) {
    if (event.kind === 'moved') arrived.set(event.piece.id, event.piece);
    else if (event.kind === 'destroyed') arrived.delete(event.piece.id);
  }
  return groups([...arrived.values()], ({ owner, place }) => `${owner} ${place.index}`).map(
    (party) => `${deed(table, party[0].owner, 'move')} ${troopsInWords(party)} to ${placeName(table, party[0].place)}`,
  );
}

function amounts(table: Table, events: readonly GameEvent[]): string[] {
  const changes = events.flatMap((event) => {
    if (event.kind === 'resource')
      return [{ ...event, holder: playerName(table, event.seat), noun: RESOURCE_NOUNS[event.resource] }];
    return [];
  });
  const counters = events
    .filter((event) => event.kind === 'counter')
    .map((event) => ({ ...event, holder: valueInWords(table, event.on), noun: counterName(event.name) }));
  return groups([...changes, ...counters], ({ holder, noun }) => `${holder} ${noun}`).flatMap((steps) => {
    const [{ holder, noun, from }, to] = [steps[0], steps.at(-1)?.to];
    return from === to ? [] : [`${holder} ${from} → ${to} ${to === 1 ? noun : plural(noun)}`];
  });
}

function cardChanges(table: Table, events: readonly GameEvent[]): string[] {
  const changes = events.flatMap((event) => {
    if (event.kind !== 'drew' && event.kind !== 'discarded') return [];
    return [{ card: event.card, deed: deed(table, event.seat, event.kind === 'drew' ? 'draw' : 'discard') }];
  });
  return groups(changes, (each) => each.deed).map(
    (alike) => `${alike[0].deed} ${alike.length === 1 ? alike[0].card.def.name : counted(alike.length, 'card')}`,
  );
}

/** For each daemon and visitor, the last that was heard of it. */
function figures(table: Table, events: readonly GameEvent[]): string[] {
  const latest = new Map<string, GameEvent>();
  for (const event of events) {
    if (event.kind === 'daemon') latest.set(event.daemon.key, event);
    else if (event.kind === 'visit') latest.set(event.visitor, event);
    else if (event.kind === 'departure') latest.delete(event.visitor);
  }
  return [...latest.values()].map((event) => eventInWords(table, event));
}

/** The weightiest changes come first, so that a line that is cut short still says most. Empty if nothing changed. */
export function summarise(table: Table, events: readonly GameEvent[]): string {
  const told = (kinds: readonly GameEvent['kind'][]): string[] =>
    kinds.flatMap((kind) => events.filter((event) => event.kind === kind).map((event) => eventInWords(table, event)));
  return [
    ...told(HEADLINES),
    ...gainsAndLosses(table, events),
    ...figures(table, events),
    ...amounts(table, events),
    ...journeys(table, events),
    ...cardChanges(table, events),
    ...told(['paid', 'lasting', 'manual']),
  ].join(' · ');
}
