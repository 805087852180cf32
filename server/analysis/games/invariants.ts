/** What must hold in every position, whatever the cards do. */
import {
  comparePieces,
  defaultMove,
  FULL_KENNEL,
  isLegal,
  isUnleashed,
  NEUTRAL,
  pendingDecision,
  PENTAGRAM,
  pieceWithId,
} from '../../engine/index.ts';
import type { Card, Decision, Deck, Piece, State } from '../../engine/index.ts';

export type Invariant = 'cards' | 'daemons' | 'lieutenants' | 'hellhounds' | 'counts' | 'pieces' | 'decision';

export interface BrokenInvariant {
  readonly invariant: Invariant;
  /** The name of a card, a count, a kind of piece or a kind of decision. */
  readonly subject: string;
  readonly expected: number;
  readonly found: number;
}

type Named = { readonly name: string };

function pilesOf<Item>({ top, bag, bottom, discards }: Deck<Item>): Item[] {
  return top.concat(bag, bottom, discards);
}

function cardsIn(state: State): Card[] {
  return pilesOf<Card>(state.arcanaDeck).concat(
    pilesOf(state.hellDeck),
    ...state.players.map(({ hand }) => hand),
    state.track.flatMap(({ walkCard }) => walkCard ?? []),
    state.permanents,
    state.resolving.filter(({ copied }) => !copied),
    state.lingering.filter(({ copied }) => !copied),
    state.spent,
  );
}

function daemonsIn(state: State): Named[] {
  return pilesOf(state.daemonDeck).concat([...state.track, ...state.eliminated].map(({ def }) => def));
}

function lieutenantsIn(state: State): Named[] {
  const inPlay = state.pieces.flatMap(({ def }) => (def?.type === 'lieutenant' ? def : []));
  return inPlay.concat(state.reserve, ...state.boxes);
}

/** The things that are not there as often as they were. */
function miscounted<Thing>(
  invariant: Invariant,
  before: readonly Thing[],
  after: readonly Thing[],
  nameOf: (thing: Thing) => string,
): BrokenInvariant[] {
  if (before.length === after.length && before.every((thing, at) => thing === after[at])) return [];
  const change = new Map<Thing, number>();
  for (const thing of before) change.set(thing, (change.get(thing) ?? 0) - 1);
  for (const thing of after) change.set(thing, (change.get(thing) ?? 0) + 1);
  const broken: BrokenInvariant[] = [];
  for (const [thing, by] of change) {
    if (by === 0) continue;
    const expected = before.filter((each) => each === thing).length;
    broken.push({ invariant, subject: nameOf(thing), expected, found: expected + by });
  }
  return broken;
}

function hellhoundsIn(state: State): number[] {
  return state.kennel.concat(state.pieces.filter(({ kind }) => kind === 'hellhound').map(({ dice }) => dice));
}

/** Cards can make hellhounds beyond the game's counters, and only those may vanish. */
function miscountedHellhounds(start: State, state: State, conjured: number): BrokenInvariant[] {
  const [before, after] = [hellhoundsIn(start), hellhoundsIn(state)];
  return [...new Set(FULL_KENNEL)].flatMap((dice) => {
    const countIn = (all: readonly number[]): number => all.filter((each) => each === dice).length;
    const [had, found] = [countIn(before), countIn(after)];
    const expected = Math.max(Math.min(had, countIn(FULL_KENNEL)), Math.min(found, had + conjured));
    return found === expected ? [] : { invariant: 'hellhounds', subject: `${dice}-dice hellhound`, expected, found };
  });
}

function badCounts(state: State): BrokenInvariant[] {
  const broken: BrokenInvariant[] = [];
  const check = (subject: string, found: number): void => {
    if (!Number.isInteger(found) || found < 0) broken.push({ invariant: 'counts', subject, expected: 0, found });
  };
  for (const { souls, favours, disfavours } of state.players) {
    check('souls', souls);
    check('Favours', favours);
    check('Disfavours', disfavours);
  }
  for (const { name, count } of state.counters) check(name, count);
  for (const { extraPay } of state.pieces) check('extra pay', extraPay);
  return broken;
}

/** U3, U7: a player's hellhound stands with its handler unless it is unleashed, and no other piece has a partner. */
function isRightlyPaired(state: State, piece: Piece): boolean {
  if (piece.partner === 0) return piece.kind !== 'hellhound' || piece.owner === NEUTRAL || isUnleashed(state, piece);
  const other = pieceWithId(state, piece.partner);
  return other?.partner === piece.id && other.place === piece.place && other.owner === piece.owner;
}

function misplacedPieces(state: State): BrokenInvariant[] {
  const ids = new Set<number>();
  const isSound = (piece: Piece, at: number): boolean =>
    ids.size < ids.add(piece.id).size &&
    piece.place !== PENTAGRAM &&
    comparePieces(state.pieces[at - 1] ?? piece, piece) <= 0 &&
    (state.agenda.length > 0 || isRightlyPaired(state, piece));
  return state.pieces
    .filter((piece, at) => !isSound(piece, at))
    .map((piece) => ({ invariant: 'pieces', subject: piece.def?.name ?? piece.kind, expected: 0, found: 1 }));
}

export function unanswerable({ kind }: Decision): BrokenInvariant {
  return { invariant: 'decision', subject: kind, expected: 1, found: 0 };
}

/** `conjured` is how many hellhounds have come into play since `start` without being tamed, where that is known. */
export function brokenInvariants(start: State, state: State, conjured: number = Infinity): BrokenInvariant[] {
  const decision = pendingDecision(state);
  return [
    ...miscounted('cards', cardsIn(start), cardsIn(state), ({ def }) => def.name),
    ...miscounted('daemons', daemonsIn(start), daemonsIn(state), ({ name }) => name),
    ...miscounted('lieutenants', lieutenantsIn(start), lieutenantsIn(state), ({ name }) => name),
    ...miscountedHellhounds(start, state, conjured),
    ...badCounts(state),
    ...misplacedPieces(state),
    ...(decision === null || isLegal(state, decision, defaultMove(state, decision)) ? [] : [unanswerable(decision)]),
  ];
}
