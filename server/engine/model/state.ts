/** A position, with all that is pending in it. Only the top level and the players change in place, so a copy is cheap. */
import type { Place } from './board.ts';
import type { ArcanaDef, Content, DaemonDef, HellDef, HouseRules, LieutenantDef, VariantDef } from './content.ts';
import type { Step } from './game.ts';
import type { Curiosity, LastingDef } from './program.ts';
import type { Card, Piece, Seat, Thing, Value } from './values.ts';

/** The eight phases of a turn. */
export const PHASES = ['hell', 'soul', 'summoning', 'action', 'movement', 'combat', 'petition', 'end'] as const;
/** `setup` is the deal, S1 to S5. */
export type Phase = (typeof PHASES)[number] | 'setup';

export type Resource = 'souls' | 'favours' | 'disfavours';

export interface Player {
  souls: number;
  favours: number;
  disfavours: number;
  hand: readonly Card<ArcanaDef>[];
  /** Where a battle was won this turn after a full round (P1). */
  victories: readonly Place[];
  /** Where the player is the attacker, until the Combat Phase ends. Kept only if a card can ask. */
  invasions: readonly Place[];
  /** Pieces lost to Uriel in this phase (M4). */
  losses: number;
}

export interface Daemon {
  readonly def: DaemonDef;
  readonly owner: Seat;
  readonly onEarth: boolean;
  readonly walkCard: Card<ArcanaDef> | null;
  readonly incapacitated: boolean;
  /** Sent back by Uriel, with no action this turn (M1). */
  readonly resting: boolean;
  /** It has had its action, or its battle, in this phase. */
  readonly spent: boolean;
}

/** A shuffled deck is a bag, kept sorted by name, between the cards whose order is known. */
export interface Deck<Item> {
  readonly top: readonly Item[];
  readonly bag: readonly Item[];
  readonly bottom: readonly Item[];
  readonly discards: readonly Item[];
}

/** A block of lasting effects that is in force. */
export interface Lasting {
  readonly def: LastingDef;
  readonly locals: readonly Value[];
  /** It ends when this leaves play. */
  readonly bearer: Thing | null;
  /** A printed ability, whose `you` is whoever holds the bearer now. */
  readonly innate: boolean;
  /** Daemons and permanents that it names, and that have left play since it began. */
  readonly departed?: readonly Thing[];
}

export interface Effects {
  readonly list: readonly Lasting[];
  /** Each stat, happening, ban and protection that anything in play speaks of, with those of the list that do. */
  readonly topics: ReadonlyMap<string, readonly Lasting[]>;
}

export interface Counter {
  readonly on: Thing;
  readonly name: string;
  readonly count: number;
}

/** A card that has been played and has not resolved yet. */
export interface Spell {
  readonly card: Card<ArcanaDef>;
  readonly seat: Seat;
  /** The given names and the targets. */
  readonly locals: readonly Value[];
  readonly minor: boolean;
  readonly cancelled: boolean;
}

export interface Uriel {
  /** Null while he is on Earth. */
  readonly place: Place | null;
  /** The permanent that keeps him in play (M5). */
  readonly card: Card | null;
}

export const ASPECTS = ['virgin', 'mother', 'crone'] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface Lilith {
  readonly place: Place;
  readonly aspect: Aspect;
  /** Who chooses her next moves, by the word of a card. */
  readonly steeredBy: Seat | null;
}

/** A seat, or a piece that stands for an independent side. */
export type Side = Seat | Piece;

export interface Champion {
  readonly daemon: DaemonDef;
  readonly cards: readonly ArcanaDef[];
}

export interface Battle {
  readonly place: Place;
  /** In dice order (C11), once all sides have chosen. */
  readonly factions: readonly [readonly Side[], readonly Side[]];
  readonly champions: readonly Champion[];
  /** At least one full round has been fought. */
  readonly fought: boolean;
  /** These three are kept only as far as a card can ask. */
  readonly round?: number;
  readonly attacker?: Seat | null;
  readonly defender?: Seat | null;
}

/** Pieces that have had their one chance to flee from a place (F1). */
export interface FlightChance {
  readonly place: Place;
  readonly pieces: readonly Piece[];
}

/** What stays the same through a whole game. */
export interface Table {
  readonly content: Content;
  readonly house: HouseRules;
  readonly variants: readonly Card<VariantDef>[];
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** The happenings that some card of this game answers from a hand. */
  readonly reactions: ReadonlySet<string>;
  readonly curiosity: Curiosity;
}

export interface State {
  readonly table: Table;
  turn: number;
  /** The phase under way, or the last one played. Null before the first. */
  phase: Phase | null;
  winner: Seat | null;
  readonly players: readonly Player[];
  /** The Rank Track, best first. */
  track: readonly Daemon[];
  /** The track lies the other way round, by the word of a card. */
  reversed: boolean;
  /** The seats in rank order (G4), which follows from the track. */
  rankOrder: readonly Seat[];
  eliminated: readonly Daemon[];
  /** By `Place.index`. */
  controllers: readonly (Seat | null)[];
  /** Always in the rules' order of pieces. */
  readonly pieces: Piece[];
  nextPieceId: number;
  arcanaDeck: Deck<Card<ArcanaDef>>;
  hellDeck: Deck<Card<HellDef>>;
  daemonDeck: Deck<DaemonDef>;
  boxes: readonly (readonly LieutenantDef[])[];
  /** The lieutenants out of play, by name. */
  reserve: readonly LieutenantDef[];
  /** The dice of each hellhound left to tame, in rising order. */
  kennel: readonly number[];
  /** In the order that they entered play. */
  permanents: readonly Card<HellDef>[];
  /** Cards that have been drawn or played, and that some step still has in hand. */
  resolving: readonly Card[];
  /** Cards that stay in play because something of theirs lasts. */
  lingering: readonly Card[];
  /** Cards played right away, which are discarded as the phase ends (H5). */
  spent: readonly Card[];
  spells: readonly Spell[];
  effects: Effects;
  counters: readonly Counter[];
  uriel: Uriel | null;
  lilith: Lilith | null;
  battle: Battle | null;
  flightChances: readonly FlightChance[];
  /** The next step is last. Empty between phases. */
  readonly agenda: Step[];
}

export const NO_EFFECTS: Effects = { list: [], topics: new Map() };

/** Spelt out for speed. The compiler asks for each field here and in the key, and nothing else lists them. */
export function copyState(state: State): Required<State> {
  return {
    table: state.table,
    turn: state.turn,
    phase: state.phase,
    winner: state.winner,
    players: state.players.map((player): Required<Player> => ({
      souls: player.souls,
      favours: player.favours,
      disfavours: player.disfavours,
      hand: player.hand,
      victories: player.victories,
      invasions: player.invasions,
      losses: player.losses,
    })),
    track: state.track,
    reversed: state.reversed,
    rankOrder: state.rankOrder,
    eliminated: state.eliminated,
    controllers: state.controllers,
    pieces: state.pieces.slice(),
    nextPieceId: state.nextPieceId,
    arcanaDeck: state.arcanaDeck,
    hellDeck: state.hellDeck,
    daemonDeck: state.daemonDeck,
    boxes: state.boxes,
    reserve: state.reserve,
    kennel: state.kennel,
    permanents: state.permanents,
    resolving: state.resolving,
    lingering: state.lingering,
    spent: state.spent,
    spells: state.spells,
    effects: state.effects,
    counters: state.counters,
    uriel: state.uriel,
    lilith: state.lilith,
    battle: state.battle,
    flightChances: state.flightChances,
    agenda: state.agenda.slice(),
  };
}
