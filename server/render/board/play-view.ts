/** A game played by hand, at its open question. */
import { folded } from '../../analysis/timeline/folding.ts';
import type { HandGame } from '../../analysis/timeline/hand-play.ts';
import type { Fork } from '../../analysis/timeline/luck.ts';
import { keyOf } from '../../analysis/timeline/move-keys.ts';
import { canChooseStart, type Playable } from '../../analysis/timeline/subjects.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { createState, isA, isQuery, PHASES, sameValue } from '../../engine/index.ts';
import type { Choice, Decision, Move, Place, State, Table } from '../../engine/index.ts';
import { rollInWords } from '../play/events.ts';
import { writeBareMove } from '../../source/moves.ts';
import { phaseName, playerName } from '../../source/names.ts';
import { playErrorMessage } from '../play/play-errors.ts';
import { questionOf } from '../play/questions.ts';
import { taskOf } from '../print/puzzle-words.ts';
import { capital } from '../../text/english.ts';
import { chanceView, eventRow, placesOf, withArrows } from './log.ts';
import { cardView, positionView } from './position.ts';
import type { MoveView, PlayView, PromptView } from './views.ts';

const LATEST_ROWS: number = 200;

function whereIs(choice: Choice | undefined, { pieces }: State): Place[] {
  if (choice === undefined) return [];
  if (isQuery(choice) && choice.place !== null) return [choice.place];
  const named = isQuery(choice) ? choice.kind : choice;
  if (isA('place', named)) return [named];
  return isA('lieutenant', named) ? pieces.filter((piece) => sameValue(piece, named)).map(({ place }) => place) : [];
}

/** The places that a player would point at to make the move. Doing nothing has none. */
function clicksOf(move: Move, state: State): Place[] {
  if (move.verb === 'stay') return [];
  if ('route' in move) return [...('from' in move ? [move.from] : []), ...move.route.map(({ to }) => to)];
  if ('at' in move) return [move.at];
  if ('to' in move) return [move.to];
  if ('from' in move) return [move.from];
  if ('section' in move) return [move.section];
  if ('targets' in move) return whereIs(move.targets[0], state);
  if ('target' in move) return whereIs(move.target, state);
  if ('choice' in move) return whereIs(move.choice, state);
  return 'piece' in move ? whereIs(move.piece, state) : [];
}

export function moveViews(decision: Decision, moves: readonly Move[], state: State, file: CompiledFile): MoveView[] {
  const helps = new Map<string, string>();
  return moves.map((move): MoveView => {
    const written = withArrows(writeBareMove(state.table, move));
    const words = capital(written);
    const card = 'card' in move ? move.card : null;
    if (card && !helps.has(card.key)) helps.set(card.key, cardView(card, file).text);
    const actor =
      !('daemon' in decision) && move.verb !== 'swap' && 'daemon' in move && move.daemon ? `${move.daemon.name}: ` : '';
    const [verb = ''] = words.split(' ');
    return {
      key: keyOf(move),
      label: actor ? actor + written : words,
      group: move.verb === 'rest' ? words : card && 'targets' in move ? `${verb} "${card.name}"` : verb,
      clicks: clicksOf(move, state).map(({ index }) => index),
      help: helps.get(card?.key ?? '') ?? '',
    };
  });
}

function chanceTitle(table: Table, fork: Fork): string {
  if (fork.kind === 'pick') return 'Chance picks one of these';
  return rollInWords(table, fork);
}

function verdict({ state, metChance, answers }: HandGame, isGoalReached: boolean | null): PromptView {
  const winner = state.winner === null ? '' : `${playerName(state.table, state.winner)} wins the game`;
  if (isGoalReached === null) return { kind: 'over', title: winner, detail: '', passed: null };
  const details = [
    winner && `${winner}.`,
    metChance && 'Chance had a say, so the same moves may end another way.',
    isGoalReached &&
      answers.some(({ isGuess }) => isGuess) &&
      'The defence was too hard to work out in full, and may not have been the best.',
    !isGoalReached && 'Undo, or restart, to try another way.',
  ];
  const title = isGoalReached ? 'Goal reached' : 'Goal missed';
  return { kind: 'over', title, detail: details.filter(Boolean).join(' '), passed: isGoalReached };
}

function promptView(played: HandGame, file: CompiledFile): PromptView {
  const { prompt, state } = played;
  switch (prompt.kind) {
    case 'decision': {
      const { decision, moves } = prompt;
      const title = questionOf(state, decision);
      return { kind: 'decision', title, seat: decision.seat, moves: moveViews(decision, moves, state, file) };
    }
    case 'chance':
      return { kind: 'chance', title: chanceTitle(state.table, prompt.fork), ...chanceView(state.table, prompt.fork) };
    case 'thinking':
      return { kind: 'thinking', title: `${playerName(state.table, prompt.seat)} is thinking…`, seat: prompt.seat };
    case 'turn':
      return { kind: 'turn', title: `Turn ${state.turn} had nothing for you to decide` };
    case 'over':
      return verdict(played, prompt.isGoalReached);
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

export function playView(played: HandGame, subject: Playable, file: CompiledFile): PlayView {
  const { state, events, start, wasRewound } = played;
  const task = subject.kind === 'puzzle' ? taskOf(subject, createState(subject.setup)) : [];
  return {
    position: positionView(state, subject, file, sceneOf(played)),
    prompt: promptView(played, file),
    answered: played.answers.length,
    rows: folded(events)
      .slice(-LATEST_ROWS)
      .map((alike) => eventRow(state.table, alike)),
    start,
    starts: canChooseStart(subject) ? PHASES.map((phase) => ({ phase, name: phaseName(phase) })) : [],
    puzzle: subject.kind === 'puzzle' ? { task, hints: subject.hints } : null,
    remark: wasRewound ? 'The file has changed, so play has gone back to the last answer that still fits.' : '',
  };
}
