/** Players, places, pieces and other values, as a sentence names them. */
import { SPOKES } from '../compiler/names/board-names.ts';
import { capital, counted, nth, words } from '../text/english.ts';
import { ANTEHELL, describePiece, isList, isNthCard, isQuery, isTagged, NEUTRAL } from '../engine/index.ts';
import type {
  Choice,
  Circle,
  Owner,
  Phase,
  Piece,
  PieceQuery,
  Place,
  Resource,
  Table,
  Value,
} from '../engine/index.ts';

export const RESOURCE_NOUNS: Readonly<Record<Resource, string>> = {
  souls: 'soul',
  favours: 'Favour',
  disfavours: 'Disfavour',
};

export function phaseName(phase: Phase): string {
  return phase === 'setup' ? 'Setup' : `${capital(phase)} Phase`;
}

export function playerName({ names }: Table, owner: Owner): string {
  return names[owner] ?? 'neutral';
}

/** `spell` is applied to the name of a circle. */
export function placeName(table: Table, place: Place | Circle, spell: (name: string) => string = String): string {
  if (place.type === 'circle') return spell(table.content.circles[place.depth] ?? '');
  if (place.circle === null) return place === ANTEHELL ? 'Antehell' : 'Pentagram';
  return `${placeName(table, place.circle, spell)}.${SPOKES.charAt(place.spoke)}`;
}

export function kindName({ kind }: Pick<PieceQuery, 'kind'>): string {
  return typeof kind === 'string' ? kind : kind.name;
}

export function isLieutenant({ kind }: PieceQuery): boolean {
  return typeof kind !== 'string' && kind.type === 'lieutenant';
}

/** "legion", "handler", "hellhound", or a name. */
export function pieceNoun(piece: Piece): string {
  return kindName(describePiece([], piece));
}

/** "2 legions", "Sulla" */
export function likePieces(piece: Piece, count: number): string {
  return piece.kind === 'lieutenant' ? pieceNoun(piece) : counted(count, pieceNoun(piece));
}

export function possessive(table: Table, owner: Owner, isHellhound: boolean): string {
  if (owner !== NEUTRAL) return `${playerName(table, owner)}'s`;
  return isHellhound ? 'wild' : 'neutral';
}

function queryInWords(table: Table, query: PieceQuery): string {
  const { kind, owner, place, dice, skip } = query;
  return words(
    owner !== null && possessive(table, owner, kind === 'hellhound'),
    skip > 0 && nth(skip + 1),
    kindName(query),
    dice !== null && `with ${counted(dice, 'die')}`,
    place !== null && `at ${placeName(table, place)}`,
  );
}

/** "Red's legion at Limbo.A", "Sulla" */
export function pieceInWords(table: Table, piece: Piece): string {
  return queryInWords(table, describePiece([], piece));
}

export function valueInWords(table: Table, value: Value | Choice): string {
  if (value === null) return 'none';
  if (isQuery(value)) return queryInWords(table, value);
  if (isNthCard(value)) return `${nth(value.skip + 1)} ${value.def.name}`;
  if (isList(value)) return `[${value.map((item) => valueInWords(table, item)).join(', ')}]`;
  if (!isTagged(value)) return typeof value === 'object' ? value.toFraction() : String(value);
  switch (value.type) {
    case 'player':
      return playerName(table, value.seat);
    case 'place':
    case 'circle':
      return placeName(table, value);
    case 'piece':
      return pieceInWords(table, value);
    case 'card':
      return value.def.name;
    case 'die':
      return String(value.face);
    default:
      return value.name;
  }
}
