/** What a stretch of play changed, in one line: "Blue loses 1 legion · Red 7 → 3 souls". */
import { NEUTRAL, type GameEvent, type Owner, type Piece, type Table } from '../../engine/index.ts';
import { agree, counterName, inNumber, listed, wordCount, words } from '../../text/english.ts';
import { eventInWords } from './events.ts';
import { likePieces, pieceNoun, placeName, playerName, RESOURCE_NOUNS, valueInWords } from '../../source/names.ts';

/** One thing that changed. Where it ends in an amount, outcomes that differ only in that can be told as one. */
export interface Change {
  readonly text: string;
  readonly amount?: { readonly opening: string; readonly count: number; readonly noun: string };
}

function byAmount(opening: string, count: number, noun: string): Change {
  const amount = wordCount(noun) === 1 ? { opening, count, noun } : undefined;
  return { text: `${opening} ${count} ${inNumber(count, noun)}`, amount };
}

export function inOneLine(changes: readonly Change[]): string {
  return changes.map(({ text }) => text).join(' · ');
}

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

/** "Sulla", "2 legions" */
function troopsOf(pieces: readonly Piece[]): string[] {
  return groups(pieces, pieceNoun).map((alike) => likePieces(alike[0], alike.length));
}

function deed(table: Table, owner: Owner, verb: string): string {
  return owner === NEUTRAL ? `Independents ${verb}` : `${playerName(table, owner)} ${agree(false, verb)}`;
}

function gainsAndLosses(table: Table, events: readonly GameEvent[]): Change[] {
  const changes = events.flatMap((event) => {
    if (!('piece' in event) || event.kind === 'moved' || event.kind === 'paid') return [];
    const { piece } = event;
    const now = { piece, deed: deed(table, piece.owner, event.kind === 'destroyed' ? 'lose' : 'gain') };
    return event.kind === 'converted' ? [{ piece, deed: deed(table, event.from, 'lose') }, now] : [now];
  });
  return groups(changes, (each) => each.deed).map((alike) => {
    const pieces = alike.map(({ piece }) => piece);
    const [troops, last = []] = [troopsOf(pieces), groups(pieces, pieceNoun).at(-1)];
    if (!last[0] || last[0].kind === 'lieutenant') return { text: `${alike[0].deed} ${listed(troops, 'and')}` };
    const others = troops.length > 1 && `${troops.slice(0, -1).join(', ')} and`;
    return byAmount(words(alike[0].deed, others), last.length, pieceNoun(last[0]));
  });
}

/** Where each piece that moved, and still stands, has ended up. */
function journeys(table: Table, events: readonly GameEvent[]): Change[] {
  const arrived = new Map<number, Piece>();
  for (const event of events) {
    if (event.kind === 'moved') arrived.set(event.piece.id, event.piece);
    else if (event.kind === 'destroyed') arrived.delete(event.piece.id);
  }
  return groups([...arrived.values()], ({ owner, place }) => `${owner} ${place.index}`).map((party) => ({
    text: `${deed(table, party[0].owner, 'move')} ${listed(troopsOf(party), 'and')} to ${placeName(table, party[0].place)}`,
  }));
}

function amounts(table: Table, events: readonly GameEvent[]): Change[] {
  const changes = events
    .filter((event) => event.kind === 'resource')
    .map((event) => ({ ...event, holder: playerName(table, event.seat), noun: RESOURCE_NOUNS[event.resource] }));
  const counters = events
    .filter((event) => event.kind === 'counter')
    .map((event) => ({ ...event, holder: valueInWords(table, event.on), noun: counterName(event.name) }));
  return groups([...changes, ...counters], ({ holder, noun }) => `${holder} ${noun}`).flatMap((steps) => {
    const [{ holder, noun, from }, { to }] = [steps[0], steps.at(-1) ?? steps[0]];
    return from === to ? [] : byAmount(`${holder} ${from} →`, to, noun);
  });
}

function cardChanges(table: Table, events: readonly GameEvent[]): Change[] {
  const changes = events.flatMap((event) => {
    if (event.kind !== 'drew' && event.kind !== 'discarded') return [];
    return [{ card: event.card, deed: deed(table, event.seat, event.kind === 'drew' ? 'draw' : 'discard') }];
  });
  return groups(changes, (each) => each.deed).map(([{ deed, card }, ...more]) =>
    more.length === 0 ? { text: `${deed} ${card.def.name}` } : byAmount(deed, more.length + 1, 'card'),
  );
}

/** For each daemon and visitor, the last that was heard of it. */
function figures(table: Table, events: readonly GameEvent[]): Change[] {
  const latest = new Map<string, GameEvent>();
  for (const event of events) {
    if (event.kind === 'daemon') latest.set(event.daemon.key, event);
    else if (event.kind === 'visit') latest.set(event.visitor, event);
    else if (event.kind === 'departure') latest.delete(event.visitor);
  }
  return [...latest.values()].map((event) => ({ text: eventInWords(table, event) }));
}

/** The weightiest changes come first, so that a line that is cut short still says most. Empty if nothing changed. */
export function summarise(table: Table, events: readonly GameEvent[]): Change[] {
  const told = (kinds: readonly GameEvent['kind'][]): Change[] =>
    kinds.flatMap((kind) =>
      events.filter((event) => event.kind === kind).map((event) => ({ text: eventInWords(table, event) })),
    );
  return [
    ...told(HEADLINES),
    ...gainsAndLosses(table, events),
    ...figures(table, events),
    ...amounts(table, events),
    ...journeys(table, events),
    ...cardChanges(table, events),
    ...told(['paid', 'lasting', 'manual', 'lack']),
  ];
}
