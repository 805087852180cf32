/** One game between experts, kept as the features of its positions. */
import { Expert } from '../../server/analysis/expert/expert.ts';
import { QUICK } from '../../server/analysis/expert/effort.ts';
import type { Line, Lookahead } from '../../server/analysis/expert/lookahead.ts';
import type { Bot } from '../../server/analysis/bots/bots.ts';
import { playGame } from '../../server/analysis/games/play-game.ts';
import { SEAT_NAMES } from '../../server/analysis/games/series.ts';
import { Judge } from '../../server/analysis/judge/judge.ts';
import { SEAT_INPUTS, type Weights } from '../../server/analysis/judge/network.ts';
import { dealtSetup } from '../../server/compiler/setups/dealt-setup.ts';
import {
  defaultMove,
  deriveSeed,
  playerAt,
  seededChance,
  type Content,
  type State,
} from '../../server/engine/index.ts';

export interface Lesson {
  readonly seats: number;
  /** Null for a game that nobody won in time. */
  readonly winner: number | null;
  /** One position after another. */
  readonly positions: Float32Array<ArrayBuffer>;
}

type Below = (count: number) => number;

const TABLES: readonly number[] = [2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6];
const TURN_CAP: number = 16;
/** One decision in so many is made on a whim, so that the judge also sees what it would not choose. */
const WHIMS: number = 25;
/** One action in so many has its position kept. */
const KEPT: number = 3;

class Learner extends Expert {
  constructor(
    private readonly whim: Below,
    weights: Weights,
  ) {
    super(QUICK, whim, weights);
  }

  protected override choose(ahead: Lookahead, lines: readonly Line[]): Line | undefined {
    if (this.whim(WHIMS) > 0) return super.choose(ahead, lines);
    const fair = lines.filter(({ gain }) => gain > -0.5);
    return fair[this.whim(fair.length + 1)];
  }
}

/** Gifts that nobody earned show what a soul or a Favour causes, and not only what it goes with. */
function giveAtRandom(state: State, below: Below): void {
  for (const seat of state.players.keys()) {
    const player = playerAt(state, seat);
    const gift = below(state.turn === 1 ? 6 : 24);
    if (gift === 0) player.souls += 3 + below(20);
    if (gift === 1) player.favours += 1 + below(3);
    if (gift === 2) player.disfavours += 1 + below(2);
    if (gift === 3) player.hand = player.hand.slice(below(4));
  }
}

export function selfPlay(contents: readonly Content[], weights: Weights, seed: number): Lesson {
  const { below } = seededChance(deriveSeed(seed, 1));
  const seats = TABLES[below(TABLES.length)] ?? 4;
  const kept: number[] = [];
  let judge = new Judge(weights);
  const keep = (state: State): void => {
    if (state.winner === null) kept.push(...judge.inputs(state).subarray(0, seats * SEAT_INPUTS));
  };
  const bots = SEAT_NAMES.slice(0, seats).map((): Bot => {
    const learner = new Learner(below, weights);
    return (state, decision) => {
      if (decision.idle) return defaultMove(state, decision);
      if (decision.kind === 'action' && below(KEPT) === 0) keep(state);
      return learner.decide(state, decision);
    };
  });
  const content = contents[below(contents.length)];
  if (content === undefined) throw new RangeError('There are no cards to train with.');
  const { winner } = playGame(dealtSetup(content, SEAT_NAMES.slice(0, seats)), {
    seed,
    bots,
    turnCap: TURN_CAP,
    beforePhase(state, phase) {
      if (phase === 'summoning') giveAtRandom(state, below);
      judge = new Judge(weights);
    },
    afterPhase(state, phase) {
      if (phase === 'summoning' || phase === 'action' || phase === 'petition' || below(4) === 0) keep(state);
    },
  });
  return { seats, winner, positions: Float32Array.from(kept) };
}
