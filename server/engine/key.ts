/** Short texts that stand for states. Equal keys from one Keyer mean equal futures. */
import Fraction from 'fraction.js';
import { cardZones, deckZones } from './model/card-zones.ts';
import type { Step } from './model/game.ts';
import type { Origin } from './model/program.ts';
import type { Daemon, Deck, Player, State } from './model/state.ts';
import { PIECE_KINDS, tagOf, type Card, type Piece } from './model/values.ts';

const TAG = { none: 0, no: 1, yes: 2, whole: 3, known: 4, list: 5, record: 6, end: 7, piece: 8, lost: 9, card: 10 };
const BYTE: number = 128;
const CHUNK: number = 8192;

function textOf(bytes: number[]): string {
  if (bytes.length <= CHUNK) return String.fromCharCode.apply(null, bytes);
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode.apply(null, bytes.slice(at, at + CHUNK));
  return text;
}

/** One entry for each field, so that a new field is a type error until the key writes it or says why it need not. */
type Written<Whole> = Record<keyof Whole, unknown>;

type KeyedOfPiece = 'type' | 'id' | 'partner' | 'place' | 'owner' | 'kind' | 'def' | 'dice' | 'extraPay';

/** A part of a state, written once: the number of its text, and the pieces and cards that it points at. */
interface Outline {
  readonly part: object;
  readonly number: number;
  readonly pointers: readonly (Piece | Card)[];
}

interface Nameable {
  readonly origin?: Origin;
  readonly effect?: Nameable;
  readonly instructions?: readonly { readonly offset: number }[];
}

/** What tells a definition, a place, a rule or a card's code from the others, in any process that compiles the same text. */
function nameOf(thing: unknown): unknown {
  if (typeof thing !== 'object' || thing === null) return thing;
  const { origin, effect, instructions } = thing as Nameable;
  const plain = Object.values(thing).filter((part) => typeof part === 'string' || typeof part === 'number');
  return [plain, origin, instructions?.[0]?.offset, effect && nameOf(effect)];
}

/** Pieces and cards go by where they are, never by identity, so twins are interchangeable. */
export class Keyer {
  readonly #numbers: Map<unknown, number> = new Map();
  readonly #outlineNumbers: Map<string, number> = new Map();
  readonly #outlines: WeakMap<object, Outline> = new WeakMap();
  /** The last key's outlines, in their order. States that follow each other share most parts. */
  readonly #recent: Outline[] = [];
  #partsWritten: number = 0;
  #bytes: number[] = [];
  #state: State | null = null;
  #zones: (readonly Card[])[] | null = null;
  #lostIds: number[] = [];
  /** Gathered while an outline is written. */
  #pointers: (Piece | Card)[] | null = null;

  /** A key that needs no Keyer to compare, and so can be stored. It is far longer, and slower to make. */
  static lastingKey(state: State): string {
    const keyer = new Keyer();
    const key = keyer.key(state);
    return JSON.stringify([key, [...keyer.#outlineNumbers.keys()], [...keyer.#numbers.keys()].map(nameOf)]);
  }

  key(state: State, extra: unknown = null): string {
    this.#state = state;
    this.#zones = this.#pointers = null;
    this.#bytes = [];
    this.#lostIds = [];
    this.#partsWritten = 0;
    void ({
      table: this.#known(state.table),
      turn: this.#whole(state.turn),
      phase: this.#known(state.phase),
      winner: this.#value(state.winner),
      players: state.players.forEach((player) => this.#player(player)),
      track: this.#part(state.track, () => state.track.forEach((daemon) => this.#daemon(daemon))),
      reversed: this.#value(state.reversed),
      rankOrder: 'follows from the rest',
      eliminated: this.#part(state.eliminated),
      controllers: this.#part(state.controllers),
      pieces: this.#pieces(state.pieces),
      nextPieceId: 'no rule reads it',
      arcanaDeck: this.#deck(state.arcanaDeck),
      hellDeck: this.#deck(state.hellDeck),
      daemonDeck: this.#part(state.daemonDeck),
      boxes: this.#part(state.boxes),
      reserve: this.#part(state.reserve),
      kennel: this.#part(state.kennel),
      permanents: this.#titles(state.permanents),
      resolving: this.#titles(state.resolving),
      lingering: this.#titles(state.lingering),
      spent: this.#titles(state.spent),
      spells: this.#part(state.spells),
      effects: this.#part(state.effects.list),
      counters: this.#part(state.counters),
      uriel: this.#part(state.uriel),
      lilith: this.#part(state.lilith),
      battle: this.#part(state.battle),
      flightChances: this.#part(state.flightChances),
      agenda: this.#agenda(state.agenda),
    } satisfies Written<State>);
    this.#value(extra);
    return textOf(this.#bytes);
  }

  #player(player: Player): void {
    void ({
      souls: this.#whole(player.souls),
      favours: this.#whole(player.favours),
      disfavours: this.#whole(player.disfavours),
      hand: this.#titles(player.hand),
      victories: this.#part(player.victories),
      invasions: this.#part(player.invasions),
      losses: this.#whole(player.losses),
    } satisfies Written<Player>);
  }

  #daemon(daemon: Daemon): void {
    void ({
      def: this.#known(daemon.def),
      owner: this.#whole(daemon.owner),
      onEarth: this.#value(daemon.onEarth),
      walkCard: this.#value(daemon.walkCard),
      incapacitated: this.#value(daemon.incapacitated),
      resting: this.#value(daemon.resting),
      spent: this.#value(daemon.spent),
    } satisfies Written<Daemon>);
  }

  /** The next step is seldom seen twice, so it gets no outline. */
  #agenda(agenda: readonly Step[]): void {
    let left = agenda.length;
    this.#whole(left);
    for (const { rule, data } of agenda) {
      this.#known(rule);
      if (--left > 0 && typeof data === 'object') this.#part(data);
      else this.#value(data);
    }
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
    const at = this.#partsWritten++;
    if (part === null || (Array.isArray(part) && part.length === 0)) return this.#whole(0);
    let outline = this.#recent[at];
    if (outline?.part !== part) outline = this.#recent[at] = this.#outlines.get(part) ?? this.#outline(part, write);
    this.#whole(outline.number);
    for (const pointer of outline.pointers) this.#pointer(pointer);
  }

  #outline(part: object, write: () => void = () => this.#value(part)): Outline {
    const bytes = this.#bytes;
    const pointers = (this.#pointers = []);
    this.#bytes = [];
    write();
    const text = textOf(this.#bytes);
    this.#bytes = bytes;
    this.#pointers = null;
    let number = this.#outlineNumbers.get(text);
    if (number === undefined) this.#outlineNumbers.set(text, (number = this.#outlineNumbers.size + 1));
    const outline = { part, number, pointers };
    this.#outlines.set(part, outline);
    return outline;
  }

  #pointer(token: Piece | Card): void {
    if (this.#pointers?.push(token) !== undefined) this.#bytes.push(TAG.piece);
    else if (token.type === 'piece') this.#piece(token);
    else this.#card(token);
  }

  /** Its place in the list stands for a piece's id, and for its partner's. */
  #looks(piece: Piece): void {
    const { place, owner, kind, def, dice, extraPay } = piece;
    void (piece satisfies Record<Exclude<keyof Piece, KeyedOfPiece>, never>);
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
    const zones = (this.#zones ??= this.#state === null ? [] : cardZones(this.#state));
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
    const type = tagOf(value) ?? null;
    if (type === 'piece' || type === 'card') this.#pointer(value as Piece | Card);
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
