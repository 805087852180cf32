/** The positions from which a deal is played on, once with each card. */
import { dealtSetup } from '../../../compiler/setups/dealt-setup.ts';
import { copyState, createState, deriveSeed, jointCuriosity, setLasting } from '../../../engine/index.ts';
import type { Content, Phase, Seat, State } from '../../../engine/index.ts';
import { playGame } from '../../games/play-game.ts';
import { SEAT_NAMES } from '../../games/series.ts';
import { chancesToWin } from '../../judge/judge.ts';

/** The turn in which a card comes in, deal after deal. Most of a game's cards are in the first hands. */
const ENTRY_TURNS: readonly number[] = [1, 2, 1];

export interface Fork {
  /** Between two phases. */
  readonly state: State;
  readonly seed: number;
  readonly leader: Seat;
}

/** A new game with the `background` in its decks, at a table that knows the reactions of all `cards`. */
export function openingOf(background: Content, cards: Content, players: number): State {
  const stateWith = (content: Content): State => createState(dealtSetup(content, SEAT_NAMES.slice(0, players)));
  const [plain, { table }] = [stateWith(background), stateWith(cards)];
  const state = {
    ...plain,
    table: {
      ...plain.table,
      reactions: new Set([...plain.table.reactions, ...table.reactions]),
      curiosity: jointCuriosity([plain.table.curiosity, table.curiosity]),
    },
  };
  setLasting(state, state.effects.list);
  return state;
}

/** The position as the phase is about to begin. A game that is won sooner gives the last such position. */
export function forkOf(opening: State, seed: number, deal: number, before: Phase): Fork | null {
  const wanted = ENTRY_TURNS[deal % ENTRY_TURNS.length];
  const passed: State[] = [];
  playGame(opening, {
    seed: deriveSeed(seed, deal, 0),
    bots: ['expert'],
    turnCap: Infinity,
    deal: true,
    beforePhase: (state, phase) => void (phase === before && passed.push(copyState(state))),
    hasEnough: () => passed.length === wanted,
  });
  const state = passed.at(-1);
  if (state === undefined) return null;
  const chances = chancesToWin(state);
  return { state, seed: deriveSeed(seed, deal, 1), leader: chances.indexOf(Math.max(...chances)) };
}
