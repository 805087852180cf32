/** Uriel (M1 to M5). */
import { announce } from '../cards/triggers.ts';
import { rollAgainst, rollAtLeast } from '../chance/dice.ts';
import { eliminate, sendToHell, updateDaemon } from '../changes/daemons.ts';
import { destroyPieces } from '../changes/pieces.ts';
import { ANTEHELL, PENTAGRAM, type Place } from '../model/board.ts';
import type { DaemonDef } from '../model/content.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { piecesAt } from '../model/pieces.ts';
import { daemonsOf, findDaemon, playerAt } from '../model/players.ts';
import { NEUTRAL, type Seat, type Value } from '../model/values.ts';
import { daemonStat } from '../stats.ts';
import { openWays, rollWay } from './compass.ts';
import { forgetFlightChances, takeFlight } from './flight.ts';
import { dismissUriel, holdsLilith, holdsUriel, VISITOR_MOVES } from './visitors.ts';

interface Ordeal {
  readonly waiting: readonly DaemonDef[];
  readonly failed: readonly DaemonDef[];
}

/** M1. Those who fail fall together, after the last roll. */
const ordeal: ChanceStepMaker<Ordeal> = chanceRule('ordeal', (game, { waiting: [def, ...waiting], failed }) => {
  if (def === undefined) return eliminate(game, failed, 'uriel');
  const daemon = findDaemon(game.state, def);
  if (daemon?.onEarth === true) {
    if (!rollAgainst(game, daemonStat(game.state, def, 'skulls'), daemon.owner, 'uriel'))
      return schedule(game, ordeal({ waiting, failed: [...failed, def] }));
    sendToHell(game, def);
    updateDaemon(game.state, def, { resting: true });
  }
  schedule(game, ordeal({ waiting, failed }));
});

/** Only a permanent holds him in play. Any other card is discarded at once, which would send him away again. */
export function summonUriel(game: Game, card: Value): void {
  const { state } = game;
  if (state.uriel !== null) return;
  state.uriel = { place: null, card: state.permanents.find((permanent) => permanent === card) ?? null };
  game.driver.onEvent?.({ kind: 'visit', visitor: 'Uriel', place: null });
  announce(game, 'summoned', 'uriel');
  const waiting = state.track.filter(({ onEarth }) => onEarth).map(({ def }) => def);
  schedule(game, ordeal({ waiting, failed: [] }));
}

/** Whether he is still in play once he is there. */
function arrive(game: Game, place: Place): boolean {
  const { state } = game;
  state.uriel &&= { ...state.uriel, place };
  game.driver.onEvent?.({ kind: 'visit', visitor: 'Uriel', place });
  if (place === PENTAGRAM || holdsLilith(state, place)) dismissUriel(game);
  return state.uriel !== null;
}

const smiting: StepMaker<Place> = rule('smiting', (game, place) => {
  if (holdsUriel(game.state, place)) destroyPieces(game, piecesAt(game.state, place), 'uriel');
});

/** M3: all there must flee, or be destroyed. Gives whether he is still in play. */
export function moveUriel(game: Game, place: Place): boolean {
  const { state } = game;
  const from = state.uriel?.place;
  if (from === undefined || !arrive(game, place)) return false;
  for (const seat of state.rankOrder) takeFlight(game, piecesAt(state, place, seat), [], from);
  schedule(game, smiting(place));
  return true;
}

const urielsMove: ChanceStepMaker<number> = chanceRule("Uriel's move", (game, movesLeft) => {
  const { state } = game;
  const from = state.uriel?.place;
  forgetFlightChances(state);
  if (!from || movesLeft === 0) return;
  const ways = openWays(state, from);
  const place = rollWay(game, from === ANTEHELL ? ways : ways.with(2, ways[0] ?? []), NEUTRAL, 'uriel');
  if (place !== null && moveUriel(game, place)) schedule(game, urielsMove(movesLeft - 1));
});

const reckoning: ChanceStepMaker<Seat> = chanceRule('reckoning', (game, seat) => {
  const { losses } = playerAt(game.state, seat);
  const lowest = daemonsOf(game.state, seat).at(-1);
  if (losses > 0 && rollAtLeast(game, losses + 1, seat, 'uriel') && lowest !== undefined)
    eliminate(game, [lowest.def], 'uriel');
});

export const urielsTurn: StepMaker<void> = rule("Uriel's turn", (game) => {
  const { uriel, rankOrder } = game.state;
  if (uriel === null) return;
  if (uriel.place !== null) {
    schedule(game, urielsMove(VISITOR_MOVES));
    for (const seat of rankOrder) schedule(game, reckoning(seat));
  } else if (arrive(game, ANTEHELL)) schedule(game, smiting(ANTEHELL));
});
