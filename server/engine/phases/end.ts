/** The End Phase (E1 to E4). */
import { seatsUnder } from '../cards/edicts.ts';
import { attempt } from '../cards/interrupts.ts';
import { announce } from '../cards/triggers.ts';
import { disfavourRoll, rollAtLeast } from '../chance/dice.ts';
import { recover } from '../changes/daemons.ts';
import { updatePiece } from '../changes/pieces.ts';
import { addResource, checkFavours } from '../changes/resources.ts';
import { CIRCLES, sectionsOf } from '../model/board.ts';
import type { DaemonDef } from '../model/content.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, proceed, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { controllerOf, findDaemon, playerAt } from '../model/players.ts';
import type { State } from '../model/state.ts';
import { playerRef, type Seat } from '../model/values.ts';

const FAVOURS_A_DISFAVOUR: number = 2;
const RECOVERS_FROM: number = 5;
const CIRCLE_SECTIONS = CIRCLES.map(sectionsOf);

const redemptionOffer: StepMaker<Seat> = rule('redemption offer', (game, seat) => {
  const { favours, disfavours } = playerAt(game.state, seat);
  const idle = disfavours === 0 || favours < FAVOURS_A_DISFAVOUR;
  if (!idle || game.driver.hearsIdle) ask(game, { kind: 'redeem', seat, idle });
});

export const redeemRule: DecisionRule<'redeem', 'redeem' | 'finish'> = {
  verbs: ['redeem', 'finish'],
  fallback: () => ({ verb: 'finish' }),
  candidates: () => [{ verb: 'redeem', count: 1 }],
  check(state, { seat }, move, refusals) {
    if (move.verb === 'finish') return;
    const have = playerAt(state, seat).disfavours;
    if (move.count < 1) refusals.push({ rule: 'E2', reason: 'nothing' });
    if (move.count > have) refusals.push({ rule: 'E2', reason: 'too few disfavours', have, need: move.count });
    checkFavours(state, seat, move.count * FAVOURS_A_DISFAVOUR, 'E2', refusals);
  },
  apply(game, { seat }, move) {
    if (move.verb === 'finish') return;
    addResource(game, seat, 'favours', -move.count * FAVOURS_A_DISFAVOUR);
    addResource(game, seat, 'disfavours', -move.count);
    schedule(game, redemptionOffer(seat));
  },
};

const recovery: ChanceStepMaker<DaemonDef> = chanceRule('recovery', (game, def) => {
  const daemon = findDaemon(game.state, def);
  if (daemon?.incapacitated === true && rollAtLeast(game, RECOVERS_FROM, daemon.owner, 'recovery'))
    recover(game, def, 'rules');
});

function holdsCircle(state: State, seat: Seat): boolean {
  return CIRCLE_SECTIONS.some((sections) => sections.every((section) => controllerOf(state, section) === seat));
}

/** Those who hold a circle, unless a card rules that out, and those whom a card gives another way to win. */
function claimants(state: State): Seat[] {
  const [named, barred] = [seatsUnder(state, 'victory'), seatsUnder(state, 'no circle victory')];
  return state.rankOrder.filter((seat) => named.includes(seat) || (holdsCircle(state, seat) && !barred.includes(seat)));
}

const victory: StepMaker<Seat> = rule('victory', (game, seat) => {
  if (game.state.winner !== null) return;
  game.state.winner = seat;
  game.driver.onEvent?.({ kind: 'winner', seat });
  announce(game, 'crowned', playerRef(seat));
});

/** The first winner stands, and play stops as the phase ends. */
export function declareWinner(game: Game, seat: Seat): void {
  if (game.state.winner === null) attempt(game, 'crowned', playerRef(seat), 'rules', victory, seat);
}

const candidacy: StepMaker<Seat> = rule('candidacy', declareWinner);

const crowning: ChanceStepMaker<void> = chanceRule('crowning', (game) => {
  const { state } = game;
  const contenders = claimants(state).filter(
    (seat) => !state.table.house.victory_needs_roll || disfavourRoll(game, seat),
  );
  contenders.sort((one, other) => {
    const [first, second] = [playerAt(state, one), playerAt(state, other)];
    return second.favours - first.favours || first.disfavours - second.disfavours;
  });
  // A card may keep the first from winning.
  for (const seat of contenders) proceed(game, candidacy, seat);
});

export const endPhase: StepMaker<void> = rule('end phase', (game) => {
  const { state } = game;
  for (const piece of state.pieces.filter(({ extraPay }) => extraPay > 0)) updatePiece(state, piece, { extraPay: 0 });
  for (const seat of state.rankOrder) schedule(game, redemptionOffer(seat));
  for (const { def, incapacitated } of state.track) if (incapacitated) schedule(game, recovery(def));
  schedule(game, crowning());
});
