/** Between the names that moves use and the values of one position. */
import type { Step } from './game.ts';
import type { Choice, PieceQuery, Squad } from './moves.ts';
import { comparePieces, isHandler } from './pieces.ts';
import type { State } from './state.ts';
import { isA, isList, sameValue, type Piece, type Value } from './values.ts';

export const ANY_LEGION: PieceQuery = { type: 'query', kind: 'legion', owner: null, place: null, dice: null, skip: 0 };

export function isQuery(choice: Choice | Value): choice is PieceQuery {
  return typeof choice === 'object' && choice !== null && 'type' in choice && choice.type === 'query';
}

export function fitsQuery(piece: Piece, { kind, owner, place, dice }: PieceQuery): boolean {
  if ((owner !== null && piece.owner !== owner) || (place !== null && piece.place !== place)) return false;
  if (dice !== null && piece.dice !== dice) return false;
  if (typeof kind !== 'string') return sameValue(piece, kind);
  return kind === 'handler' ? isHandler(piece) : piece.kind === kind;
}

export function fitsChoice(value: Value, choice: Choice): boolean {
  if (isQuery(choice)) return isA('piece', value) && fitsQuery(value, choice);
  if (typeof value === 'string' && typeof choice === 'string') return value.toLowerCase() === choice.toLowerCase();
  return sameValue(value, choice);
}

/** The option that a choice names. */
export function findChoice<Option extends Value>(options: readonly Option[], choice: Choice): Option | undefined {
  return options.filter((option) => fitsChoice(option, choice))[isQuery(choice) ? choice.skip : 0];
}

/** The pieces that a squad names: fewer than its count where there are too few. */
export function findSquad(pieces: readonly Piece[], { count, who }: Squad): Piece[] {
  return pieces.filter((piece) => fitsQuery(piece, who)).slice(who.skip, who.skip + count);
}

/** The pieces that several squads name, none twice. Those that must be handlers are served first. */
export function findSquads(pieces: readonly Piece[], squads: readonly Squad[]): Piece[] {
  const found: Piece[] = [];
  const isLoose = ({ who }: Squad): number => Number(who.kind === 'legion' && who.dice === null);
  for (const squad of squads.toSorted((one, other) => isLoose(one) - isLoose(other))) {
    found.push(
      ...findSquad(
        pieces.filter((piece) => !found.includes(piece)),
        squad,
      ),
    );
  }
  return found;
}

export function countOf(squads: readonly Squad[]): number {
  return squads.reduce((sum, { count }) => sum + count, 0);
}

/** A description that picks out this piece among the options. `brief` leaves out the owner and the place. */
export function describePiece(options: readonly Value[], piece: Piece, brief: boolean = false): PieceQuery {
  const anywhere = brief || piece.def?.type === 'lieutenant';
  const query: PieceQuery = {
    type: 'query',
    kind: piece.def ?? (isHandler(piece) ? 'handler' : piece.kind === 'hellhound' ? 'hellhound' : 'legion'),
    owner: anywhere ? null : piece.owner,
    place: anywhere ? null : piece.place,
    dice: piece.def === null && piece.dice > 0 ? piece.dice : null,
    skip: 0,
  };
  const skip = options.filter((option) => fitsChoice(option, query)).findIndex((option) => sameValue(option, piece));
  return skip > 0 ? { ...query, skip } : query;
}

export function nameOfOption(options: readonly Value[], option: Value): Choice {
  if (isList(option)) return options.indexOf(option) + 1;
  if (isA('piece', option)) return describePiece(options, option);
  if (isA('die', option)) return option.face;
  return isA('card', option) ? option.def : option;
}

export function sameChoice(one: Choice, other: Choice): boolean {
  if (!isQuery(one) || !isQuery(other)) return !isQuery(one) && !isQuery(other) && sameValue(one, other);
  const { kind, owner, place, dice, skip } = one;
  return (
    sameValue(kind, other.kind) &&
    owner === other.owner &&
    place === other.place &&
    dice === other.dice &&
    skip === other.skip
  );
}

function collectPieces(data: unknown, ids: Set<number>): void {
  if (typeof data !== 'object' || data === null) return;
  if (!('type' in data)) for (const part of Object.values(data)) collectPieces(part, ids);
  else if (data.type === 'piece') ids.add((data as Piece).id).add((data as Piece).partner);
}

/** The ids of pieces that a card or a pending step remembers, and so can tell from their twins. */
export function rememberedPieces(
  state: State,
  also: unknown = null,
  steps: readonly Step[] = state.agenda,
): ReadonlySet<number> {
  const ids = new Set<number>();
  collectPieces([state.effects.list, state.counters, state.spells, state.flightChances, also], ids);
  for (const step of steps) collectPieces(step.data, ids);
  return ids;
}

export function areTwins(one: Piece, other: Piece, remembered: ReadonlySet<number>): boolean {
  return comparePieces(one, other) === 0 && !remembered.has(one.id) && !remembered.has(other.id);
}

/** The options of the pending decision, without those that nothing can tell from an earlier one. */
export function distinctOptions<Option extends Value>(
  state: State,
  options: readonly Option[],
  also: unknown = null,
): Option[] {
  const remembered = options.some((option) => isA('piece', option))
    ? rememberedPieces(state, also, state.agenda.slice(0, -1))
    : new Set<number>();
  const kept: Option[] = [];
  const isRepeat = (option: Value): boolean => {
    if (isA('piece', option))
      return kept.some((earlier) => isA('piece', earlier) && areTwins(earlier, option, remembered));
    return isA('card', option) && kept.some((earlier) => sameValue(earlier, option.def));
  };
  for (const option of options) if (!isRepeat(option)) kept.push(option);
  return kept;
}

/** Each different selection of at most `most` of these pieces, the empty one first. */
export function selections(pieces: readonly Piece[], most: number): Squad[][] {
  let all: Squad[][] = [[]];
  for (const [at, piece] of pieces.entries()) {
    const before = pieces[at - 1];
    if (before !== undefined && comparePieces(before, piece) === 0) continue;
    const twins = pieces.filter((other) => comparePieces(other, piece) === 0).length;
    const who = describePiece(pieces, piece, true);
    all = all.flatMap((squads) => {
      const room = Math.max(0, Math.min(twins, most - countOf(squads)));
      return [squads, ...Array.from({ length: room }, (_, less) => [...squads, { count: less + 1, who }])];
    });
  }
  return all;
}
