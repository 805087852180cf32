/** A setup while its lines are read. One that starts `from` another begins as a copy of the other's draft. */
import type {
  ArcanaDef,
  DaemonDef,
  DaemonSetup,
  HellDef,
  HouseRules,
  LastingSetup,
  LieutenantDef,
  Lilith,
  PieceSetup,
  Place,
  Setup,
} from '../../engine/index.ts';
import type { Location } from '../files/source-text.ts';
import type { GlobalSymbol, LocalSymbol } from '../names/symbols.ts';

export interface PlayerDraft {
  readonly symbol: LocalSymbol;
  souls: number | null;
  favours: number | null;
  disfavours: number;
  readonly controls: Place[];
  readonly hand: ArcanaDef[];
  readonly victories: Place[];
  invasions?: readonly Place[];
}

export type DeckDraft<Item> = Record<'top' | 'shuffled' | 'bottom' | 'discards', Item[]>;

/** Where something that exists only once was put. */
export interface Claim {
  readonly location: Location;
  readonly by: string;
}

export interface SetupDraft {
  /** False where `from` leads nowhere, so that players and daemons may be missing through no fault here. */
  complete: boolean;
  /** False where a daemon or a piece was lost to a mistake, so that its absence is no second mistake. */
  knowsDaemons: boolean;
  knowsPieces: boolean;
  turn: number | null;
  seed: number | null;
  dealt: boolean;
  /** Those of its own `house` lines, which overrule a variant's. */
  house: Partial<HouseRules>;
  variants: readonly GlobalSymbol<'variant'>[];
  players: PlayerDraft[];
  daemons: DaemonSetup[];
  track: DaemonDef[];
  pieces: PieceSetup[];
  /** How many pieces there are in all. */
  pieceCount: number;
  /** Legions less hellhounds, for each owner in each place. */
  spareLegions: Map<string, number>;
  permanents: GlobalSymbol<'hell'>[];
  arcanaDeck: DeckDraft<ArcanaDef>;
  hellDeck: DeckDraft<HellDef>;
  daemonDeck: DeckDraft<DaemonDef>;
  boxes: LieutenantDef[][];
  reserve: LieutenantDef[];
  kennel: readonly number[] | null;
  uriel: { readonly place: Place | null } | null;
  lilith: Lilith | null;
  lasting: LastingSetup[];
  counters: Setup['counters'][number][];
  claims: Map<string, Claim>;
}

function copyDeck<Item>(deck?: DeckDraft<Item>): DeckDraft<Item> {
  const { top = [], shuffled = [], bottom = [], discards = [] } = deck ?? {};
  return { top: [...top], shuffled: [...shuffled], bottom: [...bottom], discards: [...discards] };
}

export function newDraft(from: Partial<SetupDraft> = {}): SetupDraft {
  return {
    complete: true,
    knowsDaemons: true,
    knowsPieces: true,
    turn: null,
    seed: null,
    pieceCount: 0,
    dealt: false,
    house: {},
    variants: [],
    kennel: null,
    uriel: null,
    lilith: null,
    ...from,
    players: (from.players ?? []).map((player) => ({
      ...player,
      controls: [...player.controls],
      hand: [...player.hand],
      victories: [...player.victories],
    })),
    daemons: [...(from.daemons ?? [])],
    track: [...(from.track ?? [])],
    pieces: [...(from.pieces ?? [])],
    permanents: [...(from.permanents ?? [])],
    arcanaDeck: copyDeck(from.arcanaDeck),
    hellDeck: copyDeck(from.hellDeck),
    daemonDeck: copyDeck(from.daemonDeck),
    boxes: [0, 1, 2].map((box) => [...(from.boxes?.[box] ?? [])]),
    reserve: [...(from.reserve ?? [])],
    lasting: [...(from.lasting ?? [])],
    counters: [...(from.counters ?? [])],
    claims: new Map(from.claims),
    spareLegions: new Map(from.spareLegions),
  };
}
