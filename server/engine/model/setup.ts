/** A position between phases, as a file describes it. */
import type { Place } from './board.ts';
import type {
  ArcanaDef,
  CardDef,
  Content,
  DaemonDef,
  HellDef,
  HouseRules,
  LieutenantDef,
  UnitDef,
  VariantDef,
} from './content.ts';
import type { Choice } from './moves.ts';
import type { Curiosity, LastingDef } from './program.ts';
import type { Lilith } from './state.ts';
import type { Owner, PieceKind, Seat } from './values.ts';

export interface PlayerSetup {
  readonly name: string;
  /** Null is 0, or what S1 gives in a deal. */
  readonly souls: number | null;
  readonly favours: number | null;
  readonly disfavours: number;
  readonly controls: readonly Place[];
  readonly hand: readonly ArcanaDef[];
  readonly victories: readonly Place[];
  readonly invasions?: readonly Place[];
}

export interface DaemonSetup {
  readonly def: DaemonDef;
  readonly owner: Seat;
  readonly onEarth: boolean;
  readonly walkCard: ArcanaDef | null;
  readonly incapacitated: boolean;
  readonly resting: boolean;
  readonly eliminated: boolean;
}

/** A player's hellhound takes one of that player's plain legions in its place as its handler. */
export interface PieceSetup {
  readonly kind: PieceKind;
  readonly count: number;
  readonly owner: Owner;
  readonly place: Place;
  readonly def: LieutenantDef | UnitDef | null;
  /** Of a hellhound. */
  readonly dice: number;
  readonly extraPay: number;
}

export interface DeckSetup<Item> {
  readonly top: readonly Item[];
  readonly shuffled: readonly Item[];
  readonly bottom: readonly Item[];
  readonly discards: readonly Item[];
}

export type SetupValue = Choice | readonly Choice[];

/** An `until`, `attach` or `at next` block that is in force. */
export interface LastingSetup {
  readonly def: LastingDef;
  /** What `this card` is. A card that is no listed permanent is put into play, once for each `instance`. */
  readonly holder: CardDef | Choice;
  readonly instance: number;
  /** The holder is the copy of a spell. */
  readonly copied?: boolean;
  /** By slot. */
  readonly locals: ReadonlyMap<number, SetupValue>;
  readonly bearer: Choice;
}

export interface Setup {
  readonly content: Content;
  /** With those of the variants. */
  readonly house: HouseRules;
  /** All that are in force, dealt or listed. */
  readonly variants: readonly VariantDef[];
  readonly turn: number;
  /** The decks hold all of `content`, and play opens with the `setup` phase. What is listed comes on top. */
  readonly dealt: boolean;
  readonly players: readonly PlayerSetup[];
  readonly daemons: readonly DaemonSetup[];
  /** These stand first on the Rank Track, and the others follow by printed rank. */
  readonly track: readonly DaemonDef[];
  readonly pieces: readonly PieceSetup[];
  readonly permanents: readonly HellDef[];
  readonly arcanaDeck: DeckSetup<ArcanaDef>;
  readonly hellDeck: DeckSetup<HellDef>;
  readonly daemonDeck: DeckSetup<DaemonDef>;
  /** Three. */
  readonly boxes: readonly (readonly LieutenantDef[])[];
  readonly reserve: readonly LieutenantDef[];
  readonly kennel: readonly number[];
  /** `card` is the listed permanent that summons him, if any. */
  readonly uriel: { readonly place: Place | null; readonly card: HellDef | null } | null;
  readonly lilith: Lilith | null;
  readonly lasting: readonly LastingSetup[];
  /** That of the script that it opens. */
  readonly curiosity?: () => Curiosity;
  /** These replace what a card starts with. */
  readonly counters: readonly { readonly on: Choice; readonly name: string; readonly count: number }[];
}
