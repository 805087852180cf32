/** The different ways to pick several pieces, for a flight or for a lieutenant to carry. */
import type { Likeness } from './likeness.ts';
import { describePiece, isLoose, sameChoice } from './model/choices.ts';
import type { Squad } from './model/moves.ts';
import type { Piece } from './model/values.ts';

/** Each piece that has no twin doubles the ways, so a list stops here. Search then knows that it has not seen all. */
export const MOST_SELECTIONS: number = 10_000;

/** Each different selection of at most `most` of these pieces, the empty one first. */
export function selections(likeness: Likeness, pieces: readonly Piece[], most: number): Piece[][] {
  let all: Piece[][] = [[]];
  for (const twins of likeness.groups(pieces)) {
    const before = all;
    all = [];
    for (const chosen of before) {
      const room = Math.max(0, Math.min(twins.length, most - chosen.length));
      for (let count = 0; count <= room; count++) all.push([...chosen, ...twins.slice(0, count)]);
    }
    if (all.length > MOST_SELECTIONS) return all.slice(0, MOST_SELECTIONS + 2);
  }
  return all;
}

/** The squads by which `findSquads` finds just these among the pieces. */
export function squadsOf(pieces: readonly Piece[], chosen: readonly Piece[]): Squad[] {
  if (chosen.length === 0) return [];
  const named = (isWanted: (squad: Squad) => boolean, among: readonly Piece[]): [Squad[], readonly Piece[]] => {
    const squads: Squad[] = [];
    let left = among;
    for (const piece of among) {
      const squad = chosen.includes(piece) && { count: 1, who: describePiece(left, piece, true) };
      if (!squad || !isWanted(squad)) continue;
      const last = squads.at(-1);
      if (last && sameChoice(last.who, squad.who)) squads[squads.length - 1] = { ...last, count: last.count + 1 };
      else squads.push(squad);
      left = left.filter((each) => each !== piece);
    }
    return [squads, left];
  };
  const [particular, rest] = named((squad) => !isLoose(squad), pieces);
  return [...named(isLoose, rest)[0], ...particular];
}
