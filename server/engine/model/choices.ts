/** Between the names that moves use and the values of one position. */
import type { Step } from './game.ts';
import type { Choice, PieceQuery, Squad } from './moves.ts';
import { comparePieces, isHandler } from './pieces.ts';
import type { State } from './state.ts';
import { isA, isList, sameValue, tagOf, type Piece, type Value } from './values.ts';

export const ANY_LEGION: PieceQuery = { type: 'query', kind: 'legion', owner: null, place: null, dice: null, skip: 0 };

export function isQuery(choice: Choice | Value): choice is PieceQuery {
  return tagOf(choice) === 'query';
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
  let skip = isQuery(choice) ? choice.skip : 0;
  return options.find((option) => fitsChoice(option, choice) && skip-- === 0);
}

/** The pieces that a squad names: fewer than its count where there are too few. */
export function findSquad(pieces: readonly Piece[], { count, who }: Squad): Piece[] {
  return pieces.filter((piece) => fitsQuery(piece, who)).slice(who.skip, who.skip + count);
}

/** The pieces that several squads name, none twice. Those that must be handlers are served first. */
export function findSquads(pieces: readonly Piece[], squads: readonly Squad[]): Piece[] {
  const [only] = squads;
  if (squads.length < 2) return only === undefined ? [] : findSquad(pieces, only);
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
  let skip = 0;
  for (const option of options) {
    if (!isA('piece', option) || !fitsQuery(option, query)) continue;
    if (option.id === piece.id) return skip > 0 ? { ...query, skip } : query;
    skip++;
  }
  return query;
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
  const tag = tagOf(data);
  if (tag === 'piece') ids.add((data as Piece).id).add((data as Piece).partner);
  else if (tag === undefined)
    for (const part of Array.isArray(data) ? data : Object.values(data)) collectPieces(part, ids);
}

/** The ids of pieces that a card or a pending step remembers, and so can tell from their twins. */
export function rememberedPieces(
  state: State,
  also: unknown = null,
  steps: readonly Step[] = state.agenda,
): ReadonlySet<number> {
  const ids = new Set<number>();
  for (const { locals, bearer } of state.effects.list) {
    collectPieces(locals, ids);
    collectPieces(bearer, ids);
  }
  for (const { on } of state.counters) collectPieces(on, ids);
  for (const { locals } of state.spells) collectPieces(locals, ids);
  for (const { pieces } of state.flightChances) collectPieces(pieces, ids);
  collectPieces(also, ids);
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
  let remembered: ReadonlySet<number> | undefined;
  const kept: Option[] = [];
  const pieces: Piece[] = [];
  const isRepeat = (option: Value): boolean => {
    if (isA('card', option)) return kept.some((earlier) => sameValue(earlier, option.def));
    if (!isA('piece', option)) return false;
    for (const earlier of pieces) {
      if (comparePieces(earlier, option) !== 0) continue;
      remembered ??= rememberedPieces(state, also, state.agenda.slice(0, -1));
      if (areTwins(earlier, option, remembered)) return true;
    }
    pieces.push(option);
    return false;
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
