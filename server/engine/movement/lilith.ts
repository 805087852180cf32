/** Lilith's aspect and her moves (M6 to M8). */
import { drawArcana } from '../cards/drawing.ts';
import { changeAspect, keptAspect } from '../cards/edicts.ts';
import { announce } from '../cards/triggers.ts';
import { grainOf, rollDie, SIDES } from '../chance/dice.ts';
import { createPiece, destroyPieces } from '../changes/pieces.ts';
import { layoutOf, refusalOfStep } from '../layout.ts';
import { ANTEHELL, PENTAGRAM, type Place } from '../model/board.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { atOnce, chanceRule, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Game, Grain, Rolling } from '../model/game.ts';
import { isHandler, isTameHellhound, isUnit, piecesAt } from '../model/pieces.ts';
import type { Refusal } from '../model/refusals.ts';
import { ASPECTS, type Aspect, type State } from '../model/state.ts';
import { NEUTRAL, type Seat } from '../model/values.ts';
import { openWays, rollWay } from './compass.ts';
import { dismissLilith, dismissUriel, holdsUriel, VISITOR_MOVES } from './visitors.ts';

const ASPECT: Grain = grainOf(SIDES, (face) => (face - 1) >> 1);

/** Who leads her, if anyone, and the places that have been chosen already. */
interface Wandering {
  readonly seat: Seat | null;
  readonly via: readonly Place[];
  readonly movesLeft: number;
}

function rollAspect(game: Rolling): Aspect {
  const aspect =
    keptAspect(game.state) ?? ASPECTS[ASPECT[rollDie(game, NEUTRAL, 'lilith', ASPECT) - 1] ?? 0] ?? ASPECTS[0];
  game.driver.onEvent?.({ kind: 'aspect', aspect });
  return aspect;
}

function appear(game: Game, place: Place): void {
  game.driver.onEvent?.({ kind: 'visit', visitor: 'Lilith', place });
  if (holdsUriel(game.state, place)) dismissUriel(game);
}

const advent: ChanceStepMaker<void> = chanceRule('advent', (game) => {
  if (game.state.lilith !== null) return;
  game.state.lilith = { place: ANTEHELL, aspect: rollAspect(game), steeredBy: null };
  appear(game, ANTEHELL);
  announce(game, 'summoned', 'lilith');
});

export function summonLilith(game: Game): void {
  schedule(game, advent());
}

export function steerLilith({ state }: Game, seat: Seat): void {
  state.lilith &&= { ...state.lilith, steeredBy: seat };
}

const BLESSINGS: Readonly<Record<Aspect, (game: Game, section: Place) => void>> = {
  virgin: (game, section) => destroyPieces(game, piecesAt(game.state, section), 'lilith'),
  mother(game, section) {
    for (const unit of piecesAt(game.state, section).filter((piece) => isUnit(piece) && !isTameHellhound(piece))) {
      const twin = createPiece(game, { ...unit, dice: isHandler(unit) ? 0 : unit.dice }, 'lilith');
      if (isHandler(unit)) createPiece(game, { ...unit, kind: 'hellhound' }, 'lilith', twin);
    }
  },
  crone(game, section) {
    for (const seat of game.state.rankOrder) {
      drawArcana(game, seat, piecesAt(game.state, section, seat).filter(({ kind }) => kind === 'legion').length);
    }
  },
};

function visit(game: Game, place: Place, rest: Wandering): void {
  const { state } = game;
  if (state.lilith === null) return;
  changeAspect(game, state.lilith.aspect);
  const { aspect } = (state.lilith = { ...state.lilith, place });
  appear(game, place);
  if (place.circle === null) return dismissLilith(game);
  atOnce(game, () => BLESSINGS[aspect](game, place));
  if (rest.movesLeft > 0) schedule(game, lilithsMove(rest));
}

/** She enters the place as on any of her moves. */
export function moveLilith(game: Game, place: Place): void {
  visit(game, place, { seat: null, via: [], movesLeft: 0 });
}

/** Where she can be steered. Unlike a piece, she may enter the Pentagram. */
function waysFrom(state: State, place: Place): Place[] {
  return openWays(state, place)
    .flat()
    .sort((one, other) => one.index - other.index);
}

const lilithsMove: ChanceStepMaker<Wandering> = chanceRule("Lilith's move", (game, { seat, via, movesLeft }) => {
  const { lilith } = game.state;
  if (lilith === null) return;
  const [chosen] = via;
  const rest = { seat, via: via.slice(1), movesLeft: movesLeft - 1 };
  if (seat === null) {
    const place = rollWay(game, openWays(game.state, lilith.place), NEUTRAL, 'lilith');
    return place === null ? undefined : visit(game, place, rest);
  }
  const ways = waysFrom(game.state, lilith.place);
  if (chosen !== undefined && ways.includes(chosen)) visit(game, chosen, rest);
  else if (ways.length > 0) ask(game, { kind: 'steer', seat, movesLeft });
});

/** Rolls her aspect, and has her make her moves. */
export const wandering: ChanceStepMaker<Pick<Wandering, 'seat' | 'via'>> = chanceRule(
  'wandering',
  (game, { seat, via }) => {
    if (game.state.lilith === null) return;
    game.state.lilith = { place: game.state.lilith.place, aspect: rollAspect(game), steeredBy: null };
    schedule(game, lilithsMove({ seat, via, movesLeft: VISITOR_MOVES }));
  },
);

export function checkLilithsRoute(state: State, route: readonly Place[], refusals: Refusal[]): void {
  if (route.length > VISITOR_MOVES)
    refusals.push({ rule: 'M6', reason: 'route too long', have: VISITOR_MOVES, need: route.length });
  let from = state.lilith?.place ?? PENTAGRAM;
  for (const [at, to] of route.entries()) {
    if (at > 0 && from.circle === null)
      return void refusals.push({ rule: 'M8', also: 'M6', reason: 'route too long', have: at, need: route.length });
    if (!waysFrom(state, from).includes(to)) return void refusals.push(refusalOfStep(layoutOf(state), from, to, 'M6'));
    from = to;
  }
}

function waysOf(state: State): Place[] {
  return waysFrom(state, state.lilith?.place ?? ANTEHELL);
}

export const steerRule: DecisionRule<'steer', 'steer'> = {
  verbs: ['steer'],
  compels: true,
  fallback: (state) => ({ verb: 'steer', to: waysOf(state)[0] ?? ANTEHELL }),
  candidates: (state) => waysOf(state).map((to) => ({ verb: 'steer', to })),
  check: (state, _, { to }, refusals) => checkLilithsRoute(state, [to], refusals),
  apply: (game, { seat, movesLeft }, { to }) => visit(game, to, { seat, via: [], movesLeft: movesLeft - 1 }),
};
