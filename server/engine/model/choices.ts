/** Between the names that moves use and the values of one position. */
import type { Choice, NthCard, PieceQuery, Squad } from './moves.ts';
import { isHandler } from './pieces.ts';
import { isA, isList, sameValue, tagOf, type Piece, type Value } from './values.ts';

export const ANY_LEGION: PieceQuery = { type: 'query', kind: 'legion', owner: null, place: null, dice: null, skip: 0 };

export function isQuery(choice: Choice | Value): choice is PieceQuery {
  return tagOf(choice) === 'query';
}

export function isNthCard(choice: Choice | Value): choice is NthCard {
  return tagOf(choice) === 'nth card';
}

function skipOf(choice: Choice): number {
  return isQuery(choice) || isNthCard(choice) ? choice.skip : 0;
}

/** The choice, without saying which of several copies of a card is meant. */
export function anyCopy(choice: Choice): Exclude<Choice, NthCard> {
  return isNthCard(choice) ? choice.def : choice;
}

function fitsQuery(piece: Piece, { kind, owner, place, dice }: PieceQuery): boolean {
  if ((owner !== null && piece.owner !== owner) || (place !== null && piece.place !== place)) return false;
  if (dice !== null && piece.dice !== dice) return false;
  if (typeof kind !== 'string') return sameValue(piece, kind);
  return kind === 'handler' ? isHandler(piece) : piece.kind === kind;
}

export function fitsChoice(value: Value, named: Choice): boolean {
  const choice = anyCopy(named);
  if (isQuery(choice)) return isA('piece', value) && fitsQuery(value, choice);
  if (typeof value === 'string' && typeof choice === 'string') return value.toLowerCase() === choice.toLowerCase();
  return sameValue(value, choice);
}

/** The option that a choice names. */
export function findChoice<Option extends Value>(options: readonly Option[], choice: Choice): Option | undefined {
  let skip = skipOf(choice);
  return options.find((option) => fitsChoice(option, choice) && skip-- === 0);
}

/** The pieces that a squad names: fewer than its count where there are too few. */
export function findSquad(pieces: readonly Piece[], { count, who }: Squad): Piece[] {
  return pieces.filter((piece) => fitsQuery(piece, who)).slice(who.skip, who.skip + count);
}

/** Plain legions fit it, and so do handlers. */
export function isLoose({ who }: Squad): boolean {
  return who.kind === 'legion' && who.dice === null;
}

/** The pieces that several squads name, none twice. Those that must be handlers are served first. */
export function findSquads(pieces: readonly Piece[], squads: readonly Squad[]): Piece[] {
  const [only] = squads;
  if (squads.length < 2) return only === undefined ? [] : findSquad(pieces, only);
  const found: Piece[] = [];
  for (const squad of squads.toSorted((one, other) => Number(isLoose(one)) - Number(isLoose(other)))) {
    const left = pieces.filter((piece) => !found.includes(piece));
    found.push(...findSquad(left, squad));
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
  if (!isA('card', option)) return option;
  const skip = options.filter((each) => sameValue(each, option.def)).indexOf(option);
  return skip > 0 ? { type: 'nth card', def: option.def, skip } : option.def;
}

export function sameChoice(first: Choice, second: Choice): boolean {
  if (skipOf(first) !== skipOf(second)) return false;
  const [one, other] = [anyCopy(first), anyCopy(second)];
  if (!isQuery(one) || !isQuery(other)) return !isQuery(one) && !isQuery(other) && sameValue(one, other);
  const { kind, owner, place, dice } = one;
  return sameValue(kind, other.kind) && owner === other.owner && place === other.place && dice === other.dice;
}
