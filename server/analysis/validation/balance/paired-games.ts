/** One deal is played for a few turns, and then played out once with each card. All that differs is the card. */
import { dealtSetup } from '../../../compiler/setups/dealt-setup.ts';
import {
  copyState,
  createState,
  jointCuriosity,
  deriveSeed,
  findSpell,
  NO_CHANCE,
  Play,
  seatsOf,
  setLasting,
} from '../../../engine/index.ts';
import type { Card, Content, Seat, State, VariantDef } from '../../../engine/index.ts';
import { appraise } from '../../bots/appraisal.ts';
import { playGame, type GameOptions, type GameResult } from '../../games/play-game.ts';
import { SEAT_NAMES } from '../../games/series.ts';
import { bringIn, type Entrant } from './entrants.ts';

/** A game that is still going after this turn counts for whoever leads. */
export const TURN_CAP: number = 16;
/** Cards come in during one of the first turns, each in as many deals. */
const ENTRY_TURNS: number = 3;

export type Use = 'cast' | 'minor' | 'dead';

export interface Fork {
  readonly state: State;
  readonly seed: number;
  readonly holder: Seat;
  readonly leader: Seat;
}

export interface Ending {
  readonly holderWon: boolean;
  /** In the very turn that the card came in. */
  readonly holderWonAtOnce: boolean;
  readonly leaderWon: boolean;
  readonly turns: number;
  /** What the holder first did with an Arcana card. */
  readonly use: Use;
}

export interface Bout {
  readonly start: State;
  readonly options: GameOptions;
}

function leaderOf(state: State): Seat {
  const worths = seatsOf(state).map((seat) => appraise(state, seat));
  return state.winner ?? worths.indexOf(Math.max(...worths));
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

/** The position as a Soul Phase is about to begin. */
export function forkOf(opening: State, seed: number, deal: number): Fork | null {
  const players = opening.players.length;
  const turnCap = 1 + (Math.floor(deal / players) % ENTRY_TURNS);
  const passed: State[] = [];
  const beforePhase: GameOptions['beforePhase'] = (state, phase) =>
    void (phase === 'soul' && passed.push(copyState(state)));
  playGame(opening, { seed: deriveSeed(seed, deal, 0), bots: ['greedy'], turnCap, deal: true, beforePhase });
  const state = passed.at(-1);
  return state ? { state, seed: deriveSeed(seed, deal, 1), holder: deal % players, leader: leaderOf(state) } : null;
}

/** A variant is in force from the deal on, so its game parts from the blank's there. */
export function forkWith(variant: VariantDef, { table }: State, seed: number, deal: number): Fork | null {
  const content = { ...table.content, variants: [variant] };
  return forkOf(openingOf(content, content, table.names.length), seed, deal);
}

export function boutOf({ state, seed, holder }: Fork, def: Entrant): Bout & { readonly card: Card | null } {
  const start = copyState(state);
  const card = new Play(start, NO_CHANCE).intervene((game) => bringIn(game, holder, def));
  return { start, card, options: { seed, bots: ['greedy'], turnCap: TURN_CAP } };
}

export function playOut(fork: Fork, def: Entrant): Ending & Pick<GameResult, 'fault'> {
  const { start, card, options } = boutOf(fork, def);
  let use: Use = 'dead';
  const onEvent: GameOptions['onEvent'] = (event, state) => {
    if (event.kind !== 'played' || event.card !== card || event.seat !== fork.holder || use !== 'dead') return;
    use = findSpell(state, card)?.minor ? 'minor' : 'cast';
  };
  const { state, turns, fault } = playGame(start, card === null ? options : { ...options, onEvent });
  const winner = fault === null ? leaderOf(state) : null;
  const holderWonAtOnce = state.winner === fork.holder && state.turn === fork.state.turn;
  return { holderWon: winner === fork.holder, holderWonAtOnce, leaderWon: winner === fork.leader, turns, use, fault };
}
