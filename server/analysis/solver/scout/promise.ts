/** A rough guess at how near a position is to the goal. It only steers the scout, and proves nothing. */
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { controllerOf, daemonsOf, daemonStat, isUnit, layoutOf, playerAt, SIDES } from '../../../engine/index.ts';
import type { Place, State } from '../../../engine/index.ts';
import { mightOf, Muster, type Army } from '../../judge/armies.ts';
import type { Needs } from '../relevance/needs.ts';

/** What is left of a hope that rests on a piece which is still on its way, or on a Favour that is still to be got. */
const FAINT: number = 0.03;
const NEARER: number = 0.6;

/** The sections of the ways that lack the fewest, which the solver has to take or to hold. */
export function likeliestWays(state: State, { solver }: Puzzle, { ways }: Needs): (readonly Place[])[] {
  const lacks = (way: readonly Place[]): number => way.filter((at) => controllerOf(state, at) !== solver).length;
  const fewest = Math.min(...ways.map(lacks));
  return ways
    .filter((way) => lacks(way) <= fewest + 1)
    .sort((one, other) => lacks(one) - lacks(other))
    .slice(0, 3);
}

class Front {
  readonly #armies: readonly Army[];
  readonly #skulls: number;

  constructor(
    readonly state: State,
    readonly puzzle: Puzzle,
  ) {
    this.#armies = new Muster(state.effects).armies(state, []);
    const able = daemonsOf(state, puzzle.solver).filter(({ onEarth, incapacitated }) => !onEarth && !incapacitated);
    this.#skulls = Math.max(0, ...able.map(({ def }) => daemonStat(state, def, 'skulls')));
  }

  /** The chance that the solver is left alone in a place, and whether that takes a battle. */
  at(place: Place): { readonly chance: number; readonly isFought: boolean } {
    const { state, puzzle } = this;
    const here = this.#armies.filter((army) => army.place === place && army.units > 0);
    const own = here.find(({ owner }) => owner === puzzle.solver);
    const foes = here.filter((army) => army !== own);
    const layout = layoutOf(state);
    const near = state.pieces.reduce(
      (sum, piece) =>
        sum + (piece.owner === puzzle.solver && isUnit(piece) ? NEARER ** layout.distance(piece.place, place) : 0),
      0,
    );
    const units = here.reduce((sum, army) => sum + army.units, 0);
    const hope = (FAINT * near) / (near + 1 + units - (own?.units ?? 0));
    if (own === undefined || foes.length === 0) return { chance: own ? 1 : hope, isFought: false };
    const theirs = foes.reduce((sum, army) => sum + Math.sqrt(army.power(0)), 0) ** 2;
    const [might, against] = [mightOf(own.power(this.#skulls), units), mightOf(theirs, units)];
    const odds = might / (might + against + Number.MIN_VALUE);
    return { chance: odds + (1 - odds) * hope, isFought: true };
  }

  /** What is left of the solver's hold on a section in which enemies stand. */
  holding(section: Place): number {
    const { state, puzzle } = this;
    const foes = this.#armies.filter(
      ({ place, owner, units }) => place === section && owner !== puzzle.solver && units > 0,
    );
    if (foes.length === 0) return 1;
    const { chance, isFought } = this.at(section);
    const mayPay = puzzle.opponents === 'best' && foes.some(({ owner }) => (state.players[owner]?.favours ?? 0) > 0);
    return isFought || mayPay ? chance : 1;
  }

  taking(way: readonly Place[]): number {
    const { state, puzzle } = this;
    const { disfavours, victories, favours } = playerAt(state, puzzle.solver);
    const roll = Math.max(FAINT, 1 - disfavours / SIDES);
    let [chance, unspent] = [1, favours];
    for (const section of way) {
      if (controllerOf(state, section) === puzzle.solver) chance *= this.holding(section);
      else {
        const { chance: alone, isFought } = this.at(section);
        chance *= alone * (isFought || victories.includes(section) ? roll : unspent-- > 0 ? 1 : FAINT);
      }
    }
    return chance;
  }
}

function closeness(state: State, { others }: Needs): number {
  return others.reduce((product, { ask, comparison }) => {
    if (ask(state) === true) return product;
    const [left, right] = [comparison?.left.ask(state), comparison?.right.ask(state)];
    const gap = typeof left === 'number' && typeof right === 'number' ? Math.abs(left - right) : 1;
    return (product * NEARER) / (1 + gap);
  }, 1);
}

/** From 0 to 1. */
export function promiseOf(state: State, puzzle: Puzzle, needs: Needs, ways: readonly (readonly Place[])[]): number {
  if (state.winner !== null) return Number(puzzle.goal.holds(state));
  const front = new Front(state, puzzle);
  const presence = needs.others.length === 0 ? [] : needs.landmarks.map((place) => 0.8 + 0.2 * front.at(place).chance);
  const rest = presence.reduce((product, each) => product * each, closeness(state, needs));
  return rest * Math.max(...ways.map((way) => front.taking(way)));
}
