/** Players, places, pieces and other values, as a file spells them. */
import { quote, writeName } from '../../grammar/quoting.ts';
import { isNthCard, isQuery, isTagged, NEUTRAL } from '../engine/index.ts';
import type { Choice, Circle, Owner, PieceQuery, Place, Squad, Table } from '../engine/index.ts';
import { inNumber, nth, words } from '../text/english.ts';
import { isLieutenant, placeName, playerName, valueInWords } from './names.ts';

export function writePlayer(table: Table, owner: Owner): string {
  return owner === NEUTRAL ? 'neutral' : writeName(playerName(table, owner));
}

export function writePlace(table: Table, place: Place | Circle): string {
  return placeName(table, place, writeName);
}

function writeKind({ kind, dice, skip }: PieceQuery, count: number, isNeutral: boolean = false): string {
  return words(
    skip > 0 && nth(skip + 1),
    isNeutral && 'neutral',
    typeof kind === 'string' ? inNumber(count, kind) : writeName(kind.name),
    dice !== null && `with ${dice} dice`,
  );
}

/** "2 legions", "Sulla", "1 handler with 3 dice" */
export function writeSquad({ count, who }: Squad): string {
  return words(!((isLieutenant(who) || who.skip > 0) && count === 1) && String(count), writeKind(who, count));
}

function writeQuery(table: Table, query: PieceQuery): string {
  const { owner, place } = query;
  return words(
    writeKind(query, 1, owner === NEUTRAL),
    owner !== null && owner !== NEUTRAL && `of ${writePlayer(table, owner)}`,
    place !== null && `at ${writePlace(table, place)}`,
  );
}

export function writeChoice(table: Table, choice: Choice): string {
  if (typeof choice === 'string') return quote(choice);
  if (isQuery(choice)) return writeQuery(table, choice);
  if (isNthCard(choice)) return `${nth(choice.skip + 1)} ${quote(choice.def.name)}`;
  if (!isTagged(choice)) return valueInWords(table, choice);
  switch (choice.type) {
    case 'player':
      return writePlayer(table, choice.seat);
    case 'place':
    case 'circle':
      return writePlace(table, choice);
    case 'arcana':
    case 'hell':
    case 'variant':
      return quote(choice.name);
    default:
      return writeName(choice.name);
  }
}

export function writeChoices(table: Table, choices: readonly Choice[]): string {
  return choices.map((choice) => writeChoice(table, choice)).join(', ');
}
