import { copyState, createState, type GameEvent, type Setup, type State } from '../../engine/index.ts';
import { playGame, type GameOptions, type GameResult } from './play-game.ts';

export interface GameLog {
  readonly start: State;
  readonly events: readonly GameEvent[];
  /** The position after the deal, if the game had one. */
  readonly dealt: State | null;
  /** The position as each turn ended, by turn. */
  readonly turnEnds: ReadonlyMap<number, State>;
}

export interface RecordedGame extends GameResult, GameLog {
  readonly seed: number;
}

/** Plays a game, and keeps all that happened in it. */
export function recordGame(setup: Setup, options: GameOptions): RecordedGame {
  const start = createState(setup);
  const events: GameEvent[] = [];
  const turnEnds = new Map<number, State>();
  let dealt: State | null = null;
  const result = playGame(start, {
    ...options,
    deal: setup.dealt,
    onEvent: (event) => events.push(event),
    afterPhase(state, phase) {
      if (phase === 'setup') dealt = copyState(state);
      if (phase === 'end') turnEnds.set(state.turn, copyState(state));
    },
  });
  return { ...result, seed: options.seed, start, events, dealt, turnEnds };
}
