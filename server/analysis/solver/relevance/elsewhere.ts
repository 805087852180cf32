/**
 * Battles that cannot bear on the goal. How far a battle's flights can spread is found by playing it in all ways, on a
 * board with nothing else on it. That is done once for each such battle, whatever the rest of the position is.
 */
import { CIRCLES, compels, controllerOf, copyState, holdsEnemies, Keyer, legalMoves } from '../../../engine/index.ts';
import { NO_CHANCE, NEUTRAL, piecesAt, Play, seatsOf, sectionsOf } from '../../../engine/index.ts';
import type { Place, Seat, State } from '../../../engine/index.ts';
import { branchingDriver, eachOutcome } from '../../explore/branching.ts';
import type { Budget } from '../budget.ts';
import type { Needs } from './needs.ts';

type Area = ReadonlySet<Place>;

const MOST_PIECES: number = 6;
const MOST_STATES: number = 4_000;
const POSITIONS_A_STATE: number = 1.5;
const NO_CARDS = { top: [], bag: [], bottom: [], discards: [] } as const;

export function contestedPlaces(state: State): Place[] {
  const isContested = (piece: State['pieces'][number]): boolean =>
    holdsEnemies(state, piece.place, piece.owner === NEUTRAL ? piece : piece.owner);
  return [...new Set(state.pieces.filter(isContested).map(({ place }) => place))];
}

/**
 * With only these places' pieces. Daemons change the odds and who flees first, but not where a piece can get to: any
 * round may pass without a loss, so either side can wait for the other.
 */
function bareBoard(state: State, places: Area): State {
  return {
    ...copyState(state),
    pieces: state.pieces.filter(({ place }) => places.has(place)),
    players: state.players.map((player) => ({ ...player, souls: 0, favours: 0, disfavours: 0, hand: [] })),
    track: [],
    arcanaDeck: NO_CARDS,
    hellDeck: NO_CARDS,
  };
}

/** `origins` has, for each position, those that lead to it by chance or by a default answer. The end is the empty key. */
function alwaysEnds(origins: ReadonlyMap<string, readonly string[]>): boolean {
  const ending = new Set(['']);
  for (const key of ending) for (const origin of origins.get(key) ?? []) ending.add(origin);
  return [...origins.keys()].every((key) => ending.has(key));
}

export class Elsewhere {
  readonly #keyer: Keyer = new Keyer();
  readonly #spreads: Map<string, Area | null> = new Map();

  constructor(
    private readonly solver: Seat,
    private readonly budget: Budget,
  ) {}

  /** Null if the ways are too many, if one never ends, or if the solver has to make a move, which `unique` would count. */
  #explore(board: State): Area | null {
    const opening = new Play(board, NO_CHANCE);
    opening.begin('combat');
    const waiting: (readonly [play: Play, origin: string[]])[] = [[opening, []]];
    const [seen, touched] = [new Map<string, string[]>(), new Set<Place>()];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      const [play, origin] = next;
      const point = play.advance();
      for (const { place } of play.state.pieces) touched.add(place);
      for (const player of play.state.players) player.victories = [];
      const key = point.kind === 'end' ? '' : this.#keyer.key(play.state);
      const known = seen.get(key);
      if (known) known.push(...origin);
      else seen.set(key, [...origin]);
      if (known || point.kind === 'end') continue;
      this.budget.spend(POSITIONS_A_STATE);
      if (seen.size > MOST_STATES) return null;
      if (point.kind !== 'decision') {
        const { outcomes } = eachOutcome((chance) => {
          const rolled = play.fork(branchingDriver(chance, NO_CHANCE));
          rolled.step();
          return rolled.fork(NO_CHANCE, rolled.state);
        });
        for (const { result } of outcomes) {
          for (const { place } of result.state.pieces) touched.add(place);
          waiting.push([result, [key]]);
        }
      } else if (point.decision.seat === this.solver && compels(point.decision)) return null;
      else {
        for (const [at, move] of legalMoves(play.state, point.decision).entries()) {
          const answered = play.fork();
          answered.answer(move);
          for (const { place } of answered.state.pieces) touched.add(place);
          waiting.push([answered, at === 0 ? [key] : []]);
        }
      }
    }
    return alwaysEnds(seen) ? touched : null;
  }

  #spreadFrom(state: State, places: Area): Area | null {
    const board = bareBoard(state, places);
    if (board.pieces.length > MOST_PIECES) return null;
    const key = this.#keyer.key(board);
    if (!this.#spreads.has(key) && !this.budget.isSpent) this.#spreads.set(key, this.#explore(board));
    return this.#spreads.get(key) ?? null;
  }

  #mayMatter(state: State, { ways }: Needs, area: Area): boolean {
    const mayGet = (seat: Seat, section: Place): boolean =>
      area.has(section) || controllerOf(state, section) === seat || piecesAt(state, section, seat).length > 0;
    // Each section that is taken needs a piece of its own.
    const hasPieces = (seat: Seat, sections: readonly Place[]): boolean =>
      sections.filter((section) => controllerOf(state, section) !== seat).length <=
      state.pieces.filter(({ owner, place }) => owner === seat && (area.has(place) || sections.includes(place))).length;
    const isAtStake = (seat: Seat, sections: readonly Place[]): boolean =>
      sections.some((section) => area.has(section)) &&
      sections.every((section) => mayGet(seat, section)) &&
      hasPieces(seat, sections);
    return (
      ways.some((way) => isAtStake(this.solver, way)) ||
      CIRCLES.some((circle) => seatsOf(state).some((seat) => isAtStake(seat, sectionsOf(circle))))
    );
  }

  /** All that these battles can touch, or null if that may decide a circle or the goal. No card may have a say in them. */
  areaOf(state: State, needs: Needs, contested: readonly Place[]): Area | null {
    const whole = new Set(contested);
    const apart: Area[] = [];
    for (const waiting = [...contested]; waiting.length > 0;) {
      const places = new Set(waiting.splice(0, 1));
      for (let count = 0; count < places.size;) {
        count = places.size;
        const spread = this.#mayMatter(state, needs, whole) ? null : this.#spreadFrom(state, places);
        if (spread === null) return null;
        // Battles that may run into each other are too many ways to play together.
        if (apart.some((other) => [...spread].some((place) => other.has(place)))) return null;
        for (const place of spread) {
          whole.add(place);
          if (piecesAt(state, place).length > 0) places.add(place);
        }
        if (count === places.size) apart.push(spread);
      }
      waiting.splice(0, waiting.length, ...waiting.filter((place) => !places.has(place)));
    }
    return this.#mayMatter(state, needs, whole) ? null : whole;
  }
}
