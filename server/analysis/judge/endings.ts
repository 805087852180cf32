/** Wins that cards bring about. No feature shows them, so they are found by the rules themselves. */
import {
  candidateMoves,
  copyState,
  defaultMove,
  isLegal,
  pendingDecision,
  Play,
  seededChance,
} from '../../engine/index.ts';
import type { Decide, Seat, State } from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import type { Outlook } from './outlook.ts';
import { TurnLeft } from './turn-left.ts';

/** How far such a win is believed: where no rival has an action left, where one has, and where it is only forecast. */
const BELIEF = { sure: 0.97, open: 0.7, forecast: 0.8 } as const;
const MOST_STEPS: number = 400;

/** Who wins if nothing more happens in this turn but petitions and redeeming. Whoever is deciding has finished. */
function winnerAtRest(now: State): Seat | null {
  const state = copyState(now);
  const deciding = pendingDecision(state);
  const decide: Decide = (at, decision) => {
    const isOpen = decision !== deciding && (decision.kind === 'petition' || decision.kind === 'redeem');
    const moves = isOpen ? candidateMoves(at, decision) : [];
    return (
      moves.findLast((move) => move.verb === decision.kind && isLegal(at, decision, move)) ?? defaultMove(at, decision)
    );
  };
  const play = new Play(state, seededChance(0));
  if (now.phase !== 'petition' && (now.phase !== 'end' || now.agenda.length === 0)) {
    state.agenda.length = 0;
    state.battle = null;
    play.begin('petition');
  }
  play.finishPhase(decide, MOST_STEPS);
  if (state.phase === 'petition' && state.agenda.length === 0) play.begin('end');
  play.finishPhase(decide, MOST_STEPS);
  return state.winner;
}

function leaning(chances: readonly number[], winner: Seat, belief: number): number[] {
  return chances.map((chance, seat) => (1 - belief) * chance + belief * Number(seat === winner));
}

export function withEndings(state: State, { steady, once }: Outlook, learnt: number[]): number[] {
  let chances = learnt;
  for (let seat = 0; seat < chances.length; seat++) {
    const wins = (steady[seat]?.wins ?? 0) + (once[seat]?.wins ?? 0);
    if (wins > 0) chances = leaning(chances, seat, BELIEF.forecast * Math.min(1, wins));
  }
  const { topics } = state.effects;
  if (!topics.has('victory') && !topics.has('before crowned')) return chances;
  const winner = unlessFaulty(() => winnerAtRest(state)) ?? null;
  if (winner === null) return chances;
  const turn = new TurnLeft(state);
  const isOpen = state.track.some((daemon) => daemon.owner !== winner && turn.acts(daemon));
  return leaning(chances, winner, isOpen ? BELIEF.open : BELIEF.sure);
}
