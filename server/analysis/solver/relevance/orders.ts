/** What is left of a plan's lines: which places they speak of, and what they may do there. */
import { jointSight } from '../../../compiler/expressions/sight.ts';
import type { BlockLine } from '../../../compiler/scripts/model.ts';
import type { ArcanaDef, DaemonDef, Move, Place, Sight } from '../../../engine/index.ts';

export interface Orders {
  readonly sight: Sight;
  /** Every place that a march sets out from or enters. */
  readonly routes: readonly Place[];
  /** Of all the marches together. */
  readonly steps: number;
  readonly influences: number;
  readonly flees: boolean;
  readonly cards: readonly ArcanaDef[];
}

/** Null for a move that could be taken as the answer in any battle or flight, wherever that is. */
function placesOf(move: Move): Sight {
  switch (move.verb) {
    case 'march':
      return [move.from, ...move.route.map(({ to }) => to)];
    case 'continue':
      return move.route.map(({ to }) => to);
    case 'disband':
    case 'convert':
    case 'neutralize':
      return move.target.place && [move.target.place];
    case 'flee':
      return [move.from];
    case 'stay':
    case 'join':
      return [move.at];
    case 'petition':
      return [move.section];
    case 'cast':
    case 'counter':
    case 'pass':
    case 'walk':
    case 'rest':
    case 'atone':
    case 'allow':
    case 'halt':
    case 'finish':
    case 'redeem':
      return [];
    default:
      return null;
  }
}

/** `mayAct` is false for a daemon that has had its action. */
export function ordersIn(lines: readonly BlockLine[], mayAct: (daemon: DaemonDef) => boolean): Orders {
  const moves: Move[] = [];
  const sights = lines.map(({ guard }): Sight => (guard === null ? [] : guard.sight));
  let steps = 0;
  for (const line of lines) {
    if (line.kind !== 'move') sights.push(null);
    else if (typeof line.actor === 'number' || mayAct(line.actor) || !('route' in line.move || 'bribe' in line.move)) {
      const { move, mode } = line;
      moves.push(move);
      if ('route' in move)
        steps += mode === 'always' ? Infinity : move.route.length * ('squad' in move ? move.squad.count : 1);
    }
  }
  return {
    sight: jointSight([...sights, ...moves.map(placesOf)]),
    routes: moves.flatMap((move) => ('route' in move ? (placesOf(move) ?? []) : [])),
    steps,
    influences: moves.filter((move) => 'bribe' in move).length,
    flees: moves.some(({ verb }) => verb === 'flee'),
    cards: moves.flatMap((move) => (move.verb === 'cast' || move.verb === 'counter' ? move.card : [])),
  };
}
