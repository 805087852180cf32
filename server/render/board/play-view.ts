/** A game played by hand, at its open question. */
import type { Coach } from '../../analysis/timeline/coach.ts';
import { fightingOn } from '../../analysis/timeline/fighting-on.ts';
import type { HandGame, Replay } from '../../analysis/timeline/hand-play.ts';
import type { Fork } from '../../analysis/timeline/luck.ts';
import { canChooseStart } from '../../analysis/timeline/subjects.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { createState, PHASES, PLACES, type Place, type Table } from '../../engine/index.ts';
import { phaseName, placeName, playerName } from '../../source/names.ts';
import { lotInWords, rollInWords } from '../play/events.ts';
import { playErrorMessage } from '../play/play-errors.ts';
import { questionOf } from '../play/questions.ts';
import { taskOf } from '../print/puzzle-words.ts';
import { gradeInWords } from './grade.ts';
import { hiddenSeats, storyOf } from './hidden-hands.ts';
import { chanceView, placesOf } from './log.ts';
import { FIGHTING_ON, moveViews } from './move-views.ts';
import { positionView } from './position.ts';
import { refusedMoves } from './refused-moves.ts';
import type { PlayView, PromptView } from './views.ts';

const REWOUND: string =
  'The file has changed, so this is the last answer that still fits. The later ones come back when they fit again.';

function chanceTitle(table: Table, fork: Fork): string {
  if (fork.kind === 'die') return rollInWords(table, fork);
  return `Pick ${fork.lot ? lotInWords(table, fork.lot, fork.names[0] ?? null) : 'one'}`;
}

function verdict(played: HandGame, isGoalReached: boolean | null, coach?: Coach): PromptView {
  const { state, metChance, answers, choosings } = played;
  const winner = state.winner === null ? '' : `${playerName(state.table, state.winner)} wins the game`;
  if (isGoalReached === null) return { kind: 'over', title: winner, detail: '', passed: null };
  const grade = coach?.grade(choosings, metChance);
  const details = [
    winner && `${winner}.`,
    grade
      ? gradeInWords(grade, isGoalReached)
      : metChance && 'Chance had a say, so the same moves may end another way.',
    isGoalReached &&
      answers.some(({ isGuess }) => isGuess) &&
      'The defence was too hard to work out in full, and may not have been the best.',
    !isGoalReached && !grade && 'Undo, or restart, to try another way.',
  ];
  const title = isGoalReached ? 'Goal reached' : 'Goal missed';
  return { kind: 'over', title, detail: details.filter(Boolean).join(' '), passed: isGoalReached, grade: grade?.kind };
}

function promptView(played: HandGame, file: CompiledFile, coach?: Coach): PromptView {
  const { prompt, state } = played;
  switch (prompt.kind) {
    case 'decision': {
      const { decision, moves } = prompt;
      const views = moveViews(decision, moves, state, file);
      // A coach judges only the moves that were made, and would miss what this one rules out.
      if (!coach && fightingOn(state, decision)) views.splice(1, 0, FIGHTING_ON);
      return {
        kind: 'decision',
        title: questionOf(state, decision),
        seat: decision.seat,
        moves: views,
        refusals: refusedMoves(state, decision, moves),
        places: PLACES.map((place) => placeName(state.table, place)),
      };
    }
    case 'chance':
      return { kind: 'chance', title: chanceTitle(state.table, prompt.fork), ...chanceView(state.table, prompt.fork) };
    case 'thinking':
      return { kind: 'thinking', title: `${playerName(state.table, prompt.seat)} is thinking…`, seat: prompt.seat };
    case 'turn':
      return { kind: 'turn', title: `Turn ${state.turn} had nothing for you to decide` };
    case 'over':
      return verdict(played, prompt.isGoalReached, coach);
    case 'error': {
      const { title, explanation = '' } = playErrorMessage(prompt.error, () => null);
      return { kind: 'over', title, detail: explanation, passed: false };
    }
  }
}

function sceneOf({ prompt, state }: HandGame): Place[] {
  if (prompt.kind === 'decision' && prompt.decision.kind === 'route') return [prompt.decision.journey.leader.place];
  return placesOf(undefined, state);
}

export function playView(played: HandGame, { subject, options, coach }: Replay, file: CompiledFile): PlayView {
  const { state, start, wasRewound } = played;
  const hidden = hiddenSeats(played, subject, options);
  const task = subject.kind === 'puzzle' ? taskOf(subject, createState(subject.setup)) : [];
  return {
    position: positionView(state, subject, file, sceneOf(played), hidden),
    prompt: promptView(played, file, coach),
    answered: played.answers.length,
    rows: storyOf(played, hidden),
    start,
    starts: canChooseStart(subject) ? PHASES.map((phase) => ({ phase, name: phaseName(phase) })) : [],
    puzzle: subject.kind === 'puzzle' ? { task, hints: subject.hints } : null,
    remark: wasRewound ? REWOUND : '',
  };
}
