/** Short texts that stand for states. Equal keys from one Keyer mean equal futures. */
import Fraction from 'fraction.js';
import { cardZones, deckZones } from './model/card-zones.ts';
import type { Deck, State } from './model/state.ts';
import { PIECE_KINDS, type Card, type Piece } from './model/values.ts';

const TAG = { none: 0, no: 1, yes: 2, whole: 3, known: 4, list: 5, record: 6, end: 7, piece: 8, lost: 9, card: 10 };
const BYTE: number = 128;
const CHUNK: number = 8192;

function textOf(bytes: number[]): string {
  if (bytes.length <= CHUNK) return String.fromCharCode.apply(null, bytes);
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode.apply(null, bytes.slice(at, at + CHUNK));
  return text;
}

/**
 * Pieces and cards go by where they are, never by identity, so twins are interchangeable. A part of a state that never
 * changes, and that points at no piece or card, is written once and then goes by a number.
 */
export class Keyer {
  readonly #numbers: Map<unknown, number> = new Map();
  readonly #partNumbers: Map<string, number> = new Map();
  readonly #parts: WeakMap<object, number> = new WeakMap();
  #bytes: number[] = [];
  #state: State | null = null;
  #lostIds: number[] = [];
  #pointers: number = 0;

  key(state: State, extra: unknown = null): string {
    this.#state = state;
    this.#bytes = [];
    this.#lostIds = [];
    this.#known(state.table);
    this.#whole(state.turn);
    this.#known(state.phase);
    this.#value(state.winner);
    for (const player of state.players) {
      this.#whole(player.souls);
      this.#whole(player.favours);
      this.#whole(player.disfavours);
      this.#whole(player.losses);
      this.#titles(player.hand);
      this.#value(player.victories);
    }
    this.#pieces(state.pieces);
    this.#part(state.track);
    for (const zone of [state.resolving, state.permanents, state.lingering, state.spent]) this.#titles(zone);
    this.#deck(state.arcanaDeck);
    this.#deck(state.hellDeck);
    const { eliminated, controllers, daemonDeck, boxes, reserve, kennel, spells, counters, flightChances } = state;
    for (const part of [eliminated, controllers, daemonDeck, boxes, reserve, kennel, spells, counters, flightChances]) {
      this.#part(part);
    }
    for (const part of [state.effects.list, state.uriel, state.lilith, state.battle]) this.#part(part);
    this.#whole(state.agenda.length);
    for (const step of state.agenda) {
      this.#known(step.rule);
      if (typeof step.data === 'object') this.#part(step.data);
      else this.#value(step.data);
    }
    this.#value(extra);
    return textOf(this.#bytes);
  }

  #whole(number: number): void {
    let rest = number;
    for (; rest >= BYTE; rest = Math.floor(rest / BYTE)) this.#bytes.push(BYTE + (rest % BYTE));
    this.#bytes.push(rest);
  }

  #known(thing: unknown): void {
    let number = this.#numbers.get(thing);
    if (number === undefined) this.#numbers.set(thing, (number = this.#numbers.size));
    this.#whole(number);
  }

  #titles(cards: readonly Card[]): void {
    this.#whole(cards.length);
    for (const { def, copied } of cards) this.#known(copied && def.type === 'arcana' ? def.spell : def);
  }

  #deck(deck: Deck<Card>): void {
    this.#part(deck, () => deckZones(deck).forEach((zone) => this.#titles(zone)));
  }

  #part(part: object | null, write?: () => void): void {
    if (part === null || (Array.isArray(part) && part.length === 0)) return void this.#bytes.push(TAG.none);
    let number = this.#parts.get(part);
    if (number === undefined) {
      const [start, pointers] = [this.#bytes.length, this.#pointers];
      if (write === undefined) this.#value(part);
      else write();
      if (this.#pointers !== pointers) return;
      const text = textOf(this.#bytes.splice(start));
      number = this.#partNumbers.get(text);
      if (number === undefined) this.#partNumbers.set(text, (number = this.#partNumbers.size));
      this.#parts.set(part, number);
    }
    this.#bytes.push(TAG.known);
    this.#whole(number);
  }

  #looks({ place, owner, kind, def, dice, extraPay }: Piece): void {
    this.#bytes.push(place.index, owner * PIECE_KINDS.length + PIECE_KINDS.indexOf(kind));
    if (kind === 'legion' || kind === 'hellhound') return this.#whole(dice);
    this.#known(def);
    this.#whole(extraPay);
  }

  #pieces(pieces: readonly Piece[]): void {
    this.#whole(pieces.length);
    let before: Piece | null = null;
    for (const piece of pieces) {
      const isPlain = piece.kind === 'legion' && piece.partner === 0;
      if (isPlain && before?.place === piece.place && before.owner === piece.owner) this.#bytes.push(BYTE);
      else {
        this.#looks(piece);
        this.#whole(piece.partner === 0 ? 0 : 1 + pieces.findIndex(({ id }) => id === piece.partner));
      }
      before = isPlain ? piece : null;
    }
  }

  /** A card can still read how a piece looked when it was last seen. */
  #piece(piece: Piece): void {
    this.#pointers++;
    const pieces = this.#state?.pieces ?? [];
    let at = pieces.indexOf(piece);
    if (at >= 0) {
      this.#bytes.push(TAG.piece);
      return this.#whole(at);
    }
    at = pieces.findIndex(({ id }) => id === piece.id);
    const live = pieces[at];
    const looksSame = live?.place === piece.place && live.owner === piece.owner && live.dice === piece.dice;
    if (looksSame && live.extraPay === piece.extraPay) return this.#piece(live);
    if (at < 0 && !this.#lostIds.includes(piece.id)) this.#lostIds.push(piece.id);
    this.#bytes.push(TAG.lost);
    this.#whole(at >= 0 ? at : pieces.length + this.#lostIds.indexOf(piece.id));
    this.#looks(piece);
  }

  #card(card: Card): void {
    this.#pointers++;
    const zones = this.#state === null ? [] : cardZones(this.#state);
    const zone = zones.findIndex((cards) => cards.includes(card));
    this.#bytes.push(TAG.card, zone + 1);
    this.#whole(zones[zone]?.indexOf(card) ?? 0);
    this.#known(card.def);
  }

  #value(value: unknown): void {
    if (value === null || value === undefined) this.#bytes.push(TAG.none);
    else if (typeof value === 'boolean') this.#bytes.push(value ? TAG.yes : TAG.no);
    else if (typeof value === 'number' && Number.isInteger(value) && value >= 0) {
      this.#bytes.push(TAG.whole);
      this.#whole(value);
    } else if (typeof value === 'object') this.#object(value);
    else {
      this.#bytes.push(TAG.known);
      this.#known(value);
    }
  }

  #object(value: object): void {
    if (Array.isArray(value)) {
      this.#bytes.push(TAG.list);
      this.#whole(value.length);
      for (let at = 0; at < value.length; at++) this.#value(value[at]);
      return;
    }
    const type = 'type' in value ? value.type : null;
    if (type === 'piece') this.#piece(value as Piece);
    else if (type === 'card') this.#card(value as Card);
    else if (type === 'chain') this.#bytes.push(TAG.none);
    else if (value instanceof Fraction) this.#object({ fraction: value.toFraction() });
    else if (type !== null && type !== 'die' && type !== 'query') {
      this.#bytes.push(TAG.known);
      this.#known(value);
    } else {
      this.#bytes.push(TAG.record);
      for (const name in value) {
        this.#value((value as Record<string, unknown>)[name]);
        this.#known(name);
      }
      this.#bytes.push(TAG.end);
    }
  }
}
