/** All that a move could use up, as amounts by name. */
import type { Deck, Piece, Player, State, Thing } from '../../../engine/index.ts';

type Stock = readonly [name: string, amount: number];

/** Each field has to be named, so that a new one cannot be forgotten. Null is one that holds no stock. */
type StocksIn<Whole> = { readonly [Field in keyof Whole]-?: ((part: Whole[Field]) => Stock[]) | null };

function stocksIn<Whole>(fields: StocksIn<Whole>, whole: Whole, prefix: string = ''): Stock[] {
  return (Object.keys(fields) as (keyof Whole & string)[]).flatMap((field) =>
    (fields[field]?.(whole[field]) ?? []).map(([name, held]): Stock => [`${prefix} ${field} ${name}`, held]),
  );
}

function amount(held: number): Stock[] {
  return [['', held]];
}

function size(items: readonly unknown[]): Stock[] {
  return amount(items.length);
}

/** The discards are shuffled back in, so a deck that only turns over never runs out. */
function deckSize({ top, bag, bottom, discards }: Deck<unknown>): Stock[] {
  return size([...top, ...bag, ...bottom, ...discards]);
}

const PLAYER: StocksIn<Player> = {
  souls: amount,
  favours: amount,
  disfavours: amount,
  hand: size,
  victories: size,
  invasions: null,
  losses: amount,
};

const PIECE: StocksIn<Piece> = {
  type: null,
  id: null,
  kind: (kind) => [[kind, 1]],
  owner: null,
  place: null,
  def: null,
  dice: amount,
  partner: null,
  extraPay: amount,
};

const STATE: StocksIn<State> = {
  table: null,
  turn: null,
  phase: null,
  winner: null,
  players: (players) => players.flatMap((player, seat) => stocksIn(PLAYER, player, `${seat}`)),
  track: (track) => track.map(({ owner }) => [`${owner}`, 1]),
  reversed: null,
  rankOrder: null,
  eliminated: size,
  controllers: (seats) => seats.map((seat) => [`${seat}`, 1]),
  pieces: (pieces) => pieces.flatMap((piece) => stocksIn(PIECE, piece, `${piece.owner}`)),
  nextPieceId: null,
  arcanaDeck: deckSize,
  hellDeck: deckSize,
  daemonDeck: deckSize,
  boxes: (boxes) => size(boxes.flat()),
  reserve: size,
  kennel: size,
  permanents: size,
  resolving: null,
  lingering: size,
  spent: null,
  spells: null,
  effects: ({ list }) => size(list),
  counters: (counters) => counters.map(({ on, name, count }) => [`${name} on ${bearerName(on)}`, count]),
  uriel: null,
  lilith: null,
  battle: null,
  flightChances: null,
  agenda: null,
};

/** Pieces come and go, so their counters are added up by owner. */
function bearerName(on: Thing): string {
  if (on.type === 'piece') return `a piece of ${on.owner}`;
  if (on.type === 'player') return `seat ${on.seat}`;
  if (on.type === 'place') return `place ${on.index}`;
  return on.type === 'card' ? on.def.key : on.key;
}

export function stocksOf(state: State): ReadonlyMap<string, number> {
  const totals = new Map<string, number>();
  for (const [name, held] of stocksIn(STATE, state)) totals.set(name, (totals.get(name) ?? 0) + held);
  return totals;
}
