/** A game between experts from a fork, which is played a turn further whenever that is asked for. */
import { copyState, deriveSeed, NO_CHANCE, Play, seatsOf, seededChance } from '../../../engine/index.ts';
import type { ArcanaDef, Card, GameEvent, Seat, State } from '../../../engine/index.ts';
import { botWith, createBot, type Bot } from '../../bots/bots.ts';
import { playGame, type GameOptions } from '../../games/play-game.ts';
import type { GameFault } from '../../games/play-phases.ts';
import { Judge } from '../../judge/judge.ts';
import { unlessFaulty } from '../faults/probing.ts';
import { bringIn, type Entrant } from './entrants.ts';
import type { Fork } from './forks.ts';
import { Holder, type SpellOutcome } from './holder.ts';

/** A game that is still going after this turn counts as over. */
const TURN_CAP: number = 16;

export type Use = 'cast' | 'minor' | 'dead';

export interface Seating {
  readonly holder: Seat;
  /** What the holder gets, and what each other player gets. */
  readonly own: readonly Entrant[];
  readonly others: readonly Entrant[];
}

export class Bout {
  readonly start: State;
  /** The Arcana cards that the holder drew. */
  readonly cards: readonly Card<ArcanaDef>[];
  /** What the holder did with the first of them, and in which turn from the fork, counting from 1. */
  use: Use = 'dead';
  usedIn: number | null = null;
  fault: GameFault | null = null;
  readonly #options: Pick<GameOptions, 'seed' | 'bots'>;
  readonly #holder: Holder | null;
  /** The position after each half of a turn. */
  readonly #halves: State[] = [];
  readonly #firstTurn: number;

  constructor(
    { state, seed }: Fork,
    private readonly seating: Seating,
  ) {
    const { holder, own, others } = seating;
    this.start = copyState(state);
    this.#firstTurn = state.turn + Number(state.phase === 'end');
    this.cards = seatsOf(state).flatMap((seat) => {
      const play = new Play(this.start, NO_CHANCE);
      const drawn = (seat === holder ? own : others).flatMap((def) => {
        const card = play.intervene((game) => bringIn(game, seat, def));
        // A draw is made now, or the next card would be put on top of it. What it sets off waits for the bots.
        while (card !== null && this.start.arcanaDeck.top[0] === card && play.point.kind !== 'decision') play.step();
        return card ?? [];
      });
      return seat === holder ? drawn : [];
    });
    if (this.cards[0]?.def.timing === 'immediate') this.#used('cast', this.#firstTurn);
    const { below } = seededChance(deriveSeed(seed, holder));
    const watcher = this.cards[0] ? new Holder(below, this.cards[0], this.cards[1]) : null;
    const bots = seatsOf(state).map((seat): Bot =>
      seat === holder && watcher !== null
        ? botWith((now, decision) => watcher.decide(now, decision), below)
        : createBot('expert', deriveSeed(seed, seat)),
    );
    this.#holder = watcher;
    this.#options = { seed, bots };
  }

  get trial(): SpellOutcome {
    return this.use === 'cast' ? 'gains' : (this.#holder?.trial ?? 'untried');
  }

  /** For playing up to so many turns. Half a turn ends with its Summoning Phase. */
  optionsFor(turns: number): GameOptions {
    const turnCap = Math.min(TURN_CAP, this.#firstTurn - 1 + Math.ceil(turns));
    let isHalfWay = false;
    return {
      ...this.#options,
      turnCap,
      afterPhase: ({ turn }, phase) => (isHalfWay = turns % 1 > 0 && turn === turnCap && phase === 'summoning'),
      hasEnough: () => isHalfWay,
    };
  }

  #hear(event: GameEvent, { turn }: State): void {
    const [card] = this.cards;
    if (event.kind === 'move' && event.decision.seat === this.seating.holder && 'card' in event.move) {
      const { verb, card: def } = event.move;
      if (def === card?.def && (verb === 'pass' || verb === 'walk' || verb === 'recruit')) this.#used('minor', turn);
    } else if (event.kind === 'played' && event.card === card && event.seat === this.seating.holder)
      this.#used('cast', turn);
  }

  #used(use: Use, turn: number): void {
    if (this.use === 'dead') [this.use, this.usedIn] = [use, turn - this.#firstTurn + 1];
  }

  isOverAt(state: State): boolean {
    return this.fault !== null || state.winner !== null || (state.turn >= TURN_CAP && state.phase === 'end');
  }

  /** The position after so many turns, or as the game ended. */
  after(turns: number): State {
    const onEvent = this.cards.length > 0 ? this.#hear.bind(this) : undefined;
    let state = this.#halves.at(-1) ?? this.start;
    while (this.#halves.length < 2 * turns && !this.isOverAt(state)) {
      ({ state, fault: this.fault } = playGame(state, { ...this.optionsFor((this.#halves.length + 1) / 2), onEvent }));
      this.#halves.push(state);
    }
    return this.#halves[2 * turns - 1] ?? state;
  }

  /** A seat's chance to win by the judge, or 1 or 0 if the game is won. */
  chanceAfter(turns: number, seat: Seat): number {
    const state = this.after(turns);
    return unlessFaulty(() => new Judge().chances(state)[seat]) ?? 1 / state.players.length;
  }
}
