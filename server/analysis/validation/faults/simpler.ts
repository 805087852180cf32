/** Each way to make a position a little simpler. Bolder cuts come first. */
import { FULL_KENNEL, isA, NEUTRAL } from '../../../engine/index.ts';
import type { DaemonSetup, DeckSetup, Owner, PieceSetup, PlayerSetup, Seat, Setup } from '../../../engine/index.ts';

type Cuts<Whole> = (whole: Whole) => Whole[];
type CutsByField<Whole> = { readonly [Field in keyof Whole]?: Cuts<Whole[Field]> };

/** Without all, a half, a quarter and so on down to each one; then with each item simpler. */
export function shorter<Item>(items: readonly Item[], simpler: Cuts<Item> = () => []): Item[][] {
  const cuts: Item[][] = [];
  for (let size = items.length; size > 0; size >>= 1) {
    for (let at = 0; at < items.length; at += size) cuts.push(items.toSpliced(at, size));
  }
  return [...cuts, ...items.flatMap((item, at) => simpler(item).map((less) => items.with(at, less)))];
}

function smaller(least: number): (count: number | null) => number[] {
  return (count) =>
    [...new Set([least, (count ?? 0) >> 1, (count ?? 0) - 1])].filter((less) => less >= least && less < (count ?? 0));
}

function byField<Whole extends object>(cuts: CutsByField<Whole>): Cuts<Whole> {
  const fields = Object.keys(cuts) as (keyof Whole)[];
  return (whole) =>
    fields.flatMap((field) => cuts[field]?.(whole[field]).map((less) => ({ ...whole, [field]: less })) ?? []);
}

const unset = (flag: boolean): boolean[] => (flag ? [false] : []);
const absent = (thing: unknown): null[] => (thing === null ? [] : [null]);

function thinner<Item>(deck: DeckSetup<Item>): DeckSetup<Item>[] {
  return byField<DeckSetup<Item>>({ discards: shorter, shuffled: shorter, bottom: shorter, top: shorter })(deck);
}

const poorer: Cuts<PlayerSetup> = byField<PlayerSetup>({
  hand: shorter,
  controls: shorter,
  victories: shorter,
  souls: smaller(0),
  favours: smaller(0),
  disfavours: smaller(0),
});

const fieldCuts: Cuts<Setup> = byField<Setup>({
  uriel: absent,
  lilith: absent,
  lasting: shorter,
  permanents: shorter,
  counters: shorter,
  hellDeck: thinner,
  arcanaDeck: thinner,
  daemonDeck: thinner,
  boxes: (boxes) => boxes.flatMap((box, at) => shorter(box).map((less) => boxes.with(at, less))),
  reserve: shorter,
  track: (track) => (track.length > 0 ? [[]] : []),
  daemons: (daemons) =>
    shorter(daemons, byField<DaemonSetup>({ onEarth: unset, incapacitated: unset, resting: unset, walkCard: absent })),
  pieces: (pieces) => shorter(pieces, byField<PieceSetup>({ count: smaller(1), extraPay: smaller(0) })),
  players: (players) => players.flatMap((player, at) => poorer(player).map((less) => players.with(at, less))),
  kennel: (kennel) => (kennel.length < FULL_KENNEL.length ? [FULL_KENNEL] : []),
  turn: smaller(2),
});

/** Those after the seat move up. Recorded moves name players by their seats, so then play must be found afresh. */
function withoutPlayer(setup: Setup, seat: Seat): Setup[] {
  const { players, daemons, pieces, lasting } = setup;
  if (players.length <= 2 || lasting.length > 0) return [];
  const reseated = <Thing extends { readonly owner: Owner }>(things: readonly Thing[]): Thing[] =>
    things
      .filter(({ owner }) => owner !== seat)
      .map((thing) => (thing.owner !== NEUTRAL && thing.owner > seat ? { ...thing, owner: thing.owner - 1 } : thing));
  const left = players.toSpliced(seat, 1).map((player, at) => ({ ...player, name: players[at]?.name ?? player.name }));
  return [{ ...setup, players: left, daemons: reseated(daemons), pieces: reseated(pieces) }];
}

/** A cut may take away what another line of the setup leans on. */
function isCoherent({ players, daemons, track, pieces, counters, lilith }: Setup): boolean {
  const countAt = (kind: PieceSetup['kind'], { owner, place }: PieceSetup): number =>
    pieces.reduce(
      (sum, each) => sum + (each.kind === kind && each.owner === owner && each.place === place ? each.count : 0),
      0,
    );
  const isThere = (thing: Setup['counters'][number]['on']): boolean => {
    if (typeof thing !== 'object' || thing === null || !('type' in thing) || thing.type === 'query') return true;
    return isA('player', thing)
      ? thing.seat < players.length
      : !isA('daemon', thing) || daemons.some(({ def }) => def === thing);
  };
  return (
    pieces.every((piece) => piece.owner === NEUTRAL || countAt('hellhound', piece) <= countAt('legion', piece)) &&
    daemons.every(({ onEarth, walkCard }) => onEarth || walkCard === null) &&
    [...track, ...counters.map(({ on }) => on)].every(isThere) &&
    (lilith?.steeredBy ?? 0) < players.length
  );
}

export function simplerSetups(setup: Setup): Setup[] {
  const fewer = setup.players.flatMap((_, seat) => withoutPlayer(setup, seat)).reverse();
  return [...fewer, ...fieldCuts(setup)].filter(isCoherent);
}
