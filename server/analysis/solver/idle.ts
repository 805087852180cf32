/** Pieces, daemons and cards that play no part: without one, the puzzle has the same best, solution and cooks. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { PlayError } from '../../engine/index.ts';
import type { ArcanaDef, DaemonDef, HellDef, PieceSetup, Seat, Setup } from '../../engine/index.ts';

export type Part =
  | { readonly kind: 'piece'; readonly piece: PieceSetup; readonly isStack?: boolean }
  | { readonly kind: 'daemon'; readonly seat: Seat; readonly daemon: DaemonDef }
  | { readonly kind: 'card'; readonly seat: Seat; readonly card: ArcanaDef }
  | { readonly kind: 'permanent'; readonly card: HellDef };

export interface IdleParts {
  readonly found: readonly Part[];
  /** The budget ran out on these. */
  readonly unchecked: readonly Part[];
}

function isSpareLegion({ kind, owner, place }: PieceSetup, pieces: readonly PieceSetup[]): boolean {
  const count = (wanted: PieceSetup['kind']): number =>
    pieces.reduce(
      (sum, each) => sum + (each.kind === wanted && each.owner === owner && each.place === place ? each.count : 0),
      0,
    );
  return kind !== 'legion' || count('legion') > count('hellhound');
}

function* omissions(setup: Setup): Generator<[Part, Partial<Setup>]> {
  const { pieces, daemons, track, players, permanents, uriel } = setup;
  for (const [at, piece] of pieces.entries()) {
    // A hellhound cannot be left without its handler.
    if (piece.count > 0 && isSpareLegion(piece, pieces))
      yield [{ kind: 'piece', piece }, { pieces: pieces.with(at, { ...piece, count: piece.count - 1 }) }];
  }
  for (const [at, { def, owner, eliminated }] of daemons.entries()) {
    const without = { daemons: daemons.toSpliced(at, 1), track: track.filter((other) => other !== def) };
    if (!eliminated) yield [{ kind: 'daemon', seat: owner, daemon: def }, without];
  }
  for (const [seat, player] of players.entries()) {
    for (const card of new Set(player.hand)) {
      const hand = player.hand.toSpliced(player.hand.indexOf(card), 1);
      yield [{ kind: 'card', seat, card }, { players: players.with(seat, { ...player, hand }) }];
    }
  }
  for (const [at, card] of permanents.entries())
    if (card !== uriel?.card) yield [{ kind: 'permanent', card }, { permanents: permanents.toSpliced(at, 1) }];
}

/** A card or the goal may fail without the part, as by dividing by the number of legions. */
function unlessPlayFails(ask: () => boolean | null): boolean | null {
  try {
    return ask();
  } catch (error) {
    if (error instanceof PlayError) return false;
    throw error;
  }
}

/** `isUnchanged` gives null if it cannot tell. */
export function findIdleParts(puzzle: Puzzle, isUnchanged: (without: Puzzle) => boolean | null): IdleParts {
  const found: Part[] = [];
  const unchecked: Part[] = [];
  for (const [part, change] of omissions(puzzle.setup)) {
    const verdict = unlessPlayFails(() => isUnchanged({ ...puzzle, setup: { ...puzzle.setup, ...change } }));
    if (verdict !== false) (verdict ? found : unchecked).push(part);
  }
  return { found, unchecked };
}
