/** The judge's estimate of who will win, for the board panel. */
import { chancesToWin } from '../../analysis/judge/judge.ts';
import type { Playable } from '../../analysis/timeline/subjects.ts';
import type { State } from '../../engine/index.ts';
import type { PlayerView } from './views.ts';

/** Whole percents are all that an estimate deserves, and it is never certain. */
function inWords(share: number): string {
  const percent = Math.round(100 * share);
  return percent < 1 ? 'under 1%' : percent > 99 ? 'over 99%' : `about ${percent}%`;
}

/** By seat. Empty in a puzzle, which has a goal of its own, and wherever no game is being fought. */
export function winChances(state: State, { kind, setup }: Playable): PlayerView['chance'][] {
  const isDealing = setup.dealt && (state.phase === null || state.phase === 'setup');
  if (kind === 'puzzle' || isDealing || state.players.length < 2 || state.winner !== null) return [];
  return chancesToWin(state).map((share) => ({ share, words: inWords(share) }));
}
