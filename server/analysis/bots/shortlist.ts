/** Of many targets, the few that a bot has time to try. */
import { isA, isLegal, isQuery, type Choice, type Decision, type Move, type State } from '../../engine/index.ts';
import type { Front } from './war-map.ts';
import { bestFirst } from './plans.ts';

function choiceOf(move: Move): Choice {
  if (move.verb === 'choose') return move.choice;
  return 'targets' in move ? (move.targets[0] ?? null) : null;
}

/** Places with much at stake, or with large armies, are where a card is likely to matter. */
function interestOf(front: Front, choice: Choice): number {
  const place = isQuery(choice) ? choice.place : isA('place', choice) ? choice : null;
  if (place === null) return 0;
  return front.stake(place) + 3 * (front.foes(place) + front.own(place));
}

/** At most `most` legal moves: the most interesting, and then some from all along the list, which vary by turn. */
export function shortlist(
  front: Front,
  state: State,
  decision: Decision,
  moves: readonly Move[],
  most: number,
): Move[] {
  if (moves.length <= most) return moves.filter((move) => isLegal(state, decision, move));
  const ranked = bestFirst(moves.map((move) => ({ move, worth: interestOf(front, choiceOf(move)) })));
  const chosen: Move[] = [];
  const takeFrom = (start: number): void => {
    for (let plan = ranked[start]; plan !== undefined; plan = ranked[start]) {
      ranked.splice(start, 1);
      if (isLegal(state, decision, plan.move)) return void chosen.push(plan.move);
    }
  };
  do takeFrom(0);
  while (chosen.length < most - 1 && (ranked[0]?.worth ?? 0) > 0);
  for (let left = most - chosen.length; left > 0; left--) {
    const stretch = Math.ceil(ranked.length / left);
    takeFrom(Math.max(0, ranked.length - 1 - (left - 1) * stretch - ((state.turn - 1) % Math.max(1, stretch))));
  }
  return chosen;
}
