/** A run of games between bots, as plain data that any thread can play from. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { dealtSetup } from '../../compiler/setups/dealt-setup.ts';
import type { Phase, Seat, Setup, State } from '../../engine/index.ts';
import type { BotName } from '../bots/names.ts';
import { gameSeed, playGame, type GameOptions, type GameResult } from './play-game.ts';
import type { GameFault } from './play-phases.ts';

export const SEAT_NAMES: readonly string[] = ['Red', 'Blue', 'Green', 'Yellow', 'Black', 'White'];

export interface Series {
  /** A deal for so many players, or the file's setup of this name. */
  readonly start: number | string;
  readonly seed: number;
  readonly bots: readonly BotName[];
  /** How many turns a game may last. */
  readonly turns: number;
  readonly checkInvariants: boolean;
}

export interface Outcome {
  readonly winner: Seat | null;
  readonly turns: number;
  /** The same for games that one fault stopped. */
  readonly fault: string | null;
  /** The winner's place in rank order (G4) as the first turn began. 0 is first. */
  readonly winnerRank?: number;
}

export function setupOf(file: CompiledFile, { start }: Series): Setup {
  if (typeof start === 'number') return dealtSetup(file.fullContent, SEAT_NAMES.slice(0, start));
  const named = file.setups.find(({ name }) => name === start);
  if (named === undefined) throw new Error(`There is no setup "${start}" in ${file.path}.`);
  return named.setup;
}

export function optionsOf(setup: Setup, { seed, bots, turns, checkInvariants }: Series, index: number): GameOptions {
  return { seed: gameSeed(seed, index), bots, turnCap: setup.turn - 1 + turns, checkInvariants };
}

export function signatureOf(fault: GameFault): string {
  if (fault.kind === 'invariant') return fault.broken[0]?.invariant ?? '';
  const { origin, fault: kind } = fault.error;
  return `${kind} ${origin?.card} ${origin?.line}`;
}

/** `opening` is the rank order after the deal, or at the start of a setup that has none. */
export function outcomeFrom(setup: Setup, { winner, turns, fault }: GameResult, opening: readonly Seat[]): Outcome {
  const outcome = { winner, turns: turns - setup.turn + 1, fault: fault && signatureOf(fault) };
  return winner === null ? outcome : { ...outcome, winnerRank: opening.indexOf(winner) };
}

export function outcomeOf(setup: Setup, series: Series, index: number): Outcome {
  let opening: readonly Seat[] | undefined;
  const beforePhase = ({ rankOrder }: State, phase: Phase): void => {
    if (phase !== 'setup') opening ??= rankOrder;
  };
  const result = playGame(setup, { ...optionsOf(setup, series, index), beforePhase });
  return outcomeFrom(setup, result, opening ?? result.state.rankOrder);
}
