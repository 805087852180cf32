/** Greedy's use of cards and granted actions, all by trial. */
import { candidateMoves, defaultMove } from '../../engine/legality.ts';
import type { Decision } from '../../engine/model/decisions.ts';
import type { Move } from '../../engine/model/moves.ts';
import type { Campaign } from './campaign.ts';
import type { Plan } from './plans.ts';
import type { Luck } from './random.ts';
import { shortlist } from './shortlist.ts';
import { Trials } from './trials.ts';

/** The targets or options that are tried for one card. */
const MOST_OPTIONS: number = 5;
/** A smaller gain may be no more than noise. */
export const LEAST_GAIN: number = 0.25;

function subjectOf(move: Move): unknown {
  if (move.verb === 'use') return move.action;
  return 'card' in move ? move.card : null;
}

export function bestByTrial(
  campaign: Campaign,
  decision: Decision,
  candidates: readonly Move[],
  luck: Luck,
): Plan | undefined {
  const moves = [...new Set(candidates.map(subjectOf))].flatMap((subject) => {
    const ways = candidates.filter((move) => subjectOf(move) === subject);
    return shortlist(campaign, campaign.state, decision, ways, MOST_OPTIONS);
  });
  return moves.length === 0 ? undefined : new Trials(campaign, decision, luck).best(moves);
}

export function moveByTrial(campaign: Campaign, decision: Decision, luck: Luck): Move {
  const { state } = campaign;
  const best = bestByTrial(campaign, decision, candidateMoves(state, decision), luck);
  return best !== undefined && best.worth > LEAST_GAIN ? best.move : defaultMove(state, decision);
}
