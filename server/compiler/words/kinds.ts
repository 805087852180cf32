/** The kinds of thing that a selection, a target, an event or a parameter can name. */
import { CIRCLES, isA, PLACES, playerRef, SECTIONS, type Piece, type State, type Value } from '../../engine/index.ts';
import { cardsInPlay } from './readers.ts';
import type { BaseType } from './types.ts';
import { byKey, type Word } from './word.ts';

export interface Kind extends Word {
  readonly type: BaseType;
  /** In the rules' order. It may hold more than `matches` lets through. Absent where there are too many to list. */
  readonly among?: (state: State) => readonly Value[];
  readonly matches: (value: Value) => boolean;
}

export function pieceKind(word: Word, type: BaseType, matches: (piece: Piece) => boolean): Kind {
  return { ...word, type, among: (state) => state.pieces, matches: (value) => isA('piece', value) && matches(value) };
}

function allCards(state: State): readonly Value[] {
  const hands = state.players.flatMap((player) => player.hand);
  return [...hands, ...cardsInPlay(state), ...state.arcanaDeck.discards, ...state.hellDeck.discards];
}

export const KIND_WORDS: readonly Kind[] = [
  pieceKind(
    { name: 'legion', help: 'A legion. A handler is one too.', rule: 'G1' },
    'legion',
    (p) => p.kind === 'legion',
  ),
  pieceKind(
    { name: 'handler', help: 'A legion that has tamed a hellhound.', rule: 'U3' },
    'legion',
    (p) => p.kind === 'legion' && p.partner !== 0,
  ),
  pieceKind(
    { name: 'hellhound', help: 'A hellhound, tame or wild.', rule: 'G1' },
    'hellhound',
    (p) => p.kind === 'hellhound',
  ),
  pieceKind(
    { name: 'lieutenant', help: 'A lieutenant on the board.', rule: 'G1' },
    'lieutenant',
    (p) => p.kind === 'lieutenant',
  ),
  pieceKind(
    { name: 'unit', help: 'A legion, a hellhound, or a unit of a kind that a file declares.', rule: 'G1' },
    'unit',
    (p) => p.kind !== 'lieutenant',
  ),
  pieceKind({ name: 'piece', help: 'A unit or a lieutenant.', rule: 'G1' }, 'piece', () => true),
  {
    name: 'daemon',
    type: 'daemon',
    help: 'A daemon on the Rank Track, best first.',
    rule: 'G5',
    among: (state) => state.track.map((daemon) => daemon.def),
    matches: (value) => isA('daemon', value),
  },
  {
    name: 'player',
    type: 'player',
    help: 'A player, in the order of the seats.',
    among: (state) => state.players.map((_, seat) => playerRef(seat)),
    matches: (value) => isA('player', value),
  },
  {
    name: 'section',
    type: 'section',
    help: 'One of the 45 sections, from Limbo.A to Treachery.E.',
    rule: 'B1',
    among: () => SECTIONS,
    matches: (value) => isA('place', value) && value.circle !== null,
  },
  {
    name: 'place',
    type: 'place',
    help: 'A section or Antehell.',
    rule: 'B2',
    among: () => PLACES,
    matches: (value) => isA('place', value),
  },
  {
    name: 'circle',
    type: 'circle',
    help: 'One of the nine circles, outermost first.',
    rule: 'B1',
    among: () => CIRCLES,
    matches: (value) => isA('circle', value),
  },
  {
    name: 'card',
    type: 'card',
    help: 'A card in a hand, in play or in the discards. `cards of P` is a hand.',
    among: allCards,
    matches: (value) => isA('card', value),
  },
  { name: 'number', type: 'number', help: 'A whole number or an exact fraction.', matches: () => true },
  { name: 'truth', type: 'truth', help: '`true` or `false`.', among: () => [true, false], matches: () => true },
  {
    name: 'die',
    type: 'die',
    help: 'A die that has just been rolled. As a number, it is its face.',
    matches: (value) => isA('die', value),
  },
];

export const KINDS = byKey(KIND_WORDS);
