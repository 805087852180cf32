/** A driver whose every answer follows from one seed. */
import { anyCopy, deriveSeed, isQuery, isTagged, MAX_PLAYERS, PHASES, seededChance } from '../../engine/index.ts';
import type { Choice, Phase, State } from '../../engine/index.ts';
import { botDrawingOn, type Bot, type BotName } from '../bots/bots.ts';
import type { FullDriver } from './play-phases.ts';

type Chance = ReturnType<typeof seededChance>;

const DECKS: readonly string[] = ['arcana', 'hell', 'daemon', 'lieutenant', 'place'];

/** Where each family of streams starts. Dice have one for each seat, and one for independents. */
const DICE: number = 0;
const BOTS: number = DICE + MAX_PLAYERS + 1;
const PICKS: number = BOTS + MAX_PLAYERS;

function streamOfPick(named: Choice): number {
  const sample = anyCopy(named);
  return PICKS + (!isQuery(sample) && isTagged(sample) ? DECKS.indexOf(sample.type) + 1 : 0);
}

/**
 * Each deck, each roller and each bot has its own stream, and each stream starts afresh in each phase.
 * So two games on one seed that differ by a card keep as much of their luck in common as they can.
 */
function streamsOf(state: State, seed: number): (stream: number) => Chance {
  let streams: (Chance | undefined)[] = [];
  let turn = state.turn;
  let phase: Phase | null = state.phase;
  return (stream) => {
    if (state.phase !== phase || state.turn !== turn) [streams, turn, phase] = [[], state.turn, state.phase];
    return (streams[stream] ??= seededChance(
      deriveSeed(seed, turn, PHASES.findIndex((each) => each === phase) + 1, stream),
    ));
  };
}

/** `bots` go by seat, and repeat where there are more seats. */
export function seededDriver(state: State, seed: number, bots: readonly (BotName | Bot)[]): FullDriver {
  const chanceOf = streamsOf(state, seed);
  const seated = state.players.map((_, seat): Bot => {
    const bot = bots[seat % bots.length] ?? 'random';
    return typeof bot === 'string' ? botDrawingOn(bot, (count) => chanceOf(BOTS + seat).below(count)) : bot;
  });
  return {
    die: (grain, roller) => chanceOf(DICE + roller).below(grain.length) + 1,
    pick: (count, nameOf) => chanceOf(streamOfPick(nameOf(0))).below(count),
    decide(now, decision) {
      const bot = seated[decision.seat];
      if (bot === undefined) throw new RangeError(`Nobody sits at seat ${decision.seat}`);
      return bot(now, decision);
    },
  };
}
