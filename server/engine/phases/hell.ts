/** The Hell Phase (H1 to H4). */
import { drawArcana } from '../cards/drawing.ts';
import { applyPhenomenon, drawHellCard, hellDraws, hellEvent, retire } from '../cards/hell-cards.ts';
import { drawFrom } from '../cards/piles.ts';
import { runsDry } from '../cards/supplies.ts';
import { putCards } from '../cards/zones.ts';
import { disfavourRoll } from '../chance/dice.ts';
import { addDaemon } from '../changes/daemons.ts';
import { Likeness } from '../likeness.ts';
import { copiesInHand } from '../model/card-zones.ts';
import { DAEMONS_EACH, type ArcanaDef } from '../model/content.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type StepMaker } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { daemonsOf, playerAt } from '../model/players.ts';
import type { State } from '../model/state.ts';
import type { Card, Seat } from '../model/values.ts';
import { playerStat } from '../stats.ts';

export const newDaemon: ChanceStepMaker<Seat> = chanceRule('new daemon', (game, seat) => {
  if (runsDry(game, 'daemons')) return;
  const [def, deck] = drawFrom(game, game.state.daemonDeck, seat);
  game.state.daemonDeck = deck;
  if (def !== undefined) addDaemon(game, def, seat);
});

const majorEvent: ChanceStepMaker<void> = chanceRule('major event', (game) => {
  const card = drawHellCard(game);
  if (card !== undefined) schedule(game, hellEvent(card));
});

const phenomenon = hellDraws<null>('phenomenon', (game, drawn) => {
  const [first, second] = drawn;
  if (first !== undefined && second !== undefined) applyPhenomenon(game, first, second);
  for (const card of drawn) retire(game, card);
});

const daemonsDraw: ChanceStepMaker<Seat> = chanceRule("daemon's draw", (game, seat) => {
  if (disfavourRoll(game, seat)) drawArcana(game, seat, 1);
});

const handLimit: StepMaker<Seat> = rule('hand limit', (game, seat) => {
  const { state } = game;
  if (playerAt(state, seat).hand.length > playerStat(state, seat, 'hand_limit')) ask(game, { kind: 'discard', seat });
});

function discarded(state: State, seat: Seat, { card, skip = -1 }: FromHand): Card<ArcanaDef> | undefined {
  return copiesInHand(state, seat, card).at(skip);
}

export const discardRule: DecisionRule<'discard', 'discard'> = {
  verbs: ['discard'],
  compels: true,
  subject: (state, { seat }, move) => discarded(state, seat, move),
  fallback(state, { seat }) {
    const newest = playerAt(state, seat).hand.at(-1);
    if (newest === undefined) throw new RangeError('An empty hand is never over its limit');
    return { verb: 'discard', card: newest.def };
  },
  candidates: (state, { seat }) =>
    Likeness.ofOptions(state)
      .groups(playerAt(state, seat).hand)
      .map((twins) => {
        const held = twins.reduce((_, last) => last);
        const copies = copiesInHand(state, seat, held.def);
        const move = { verb: 'discard', card: held.def } as const;
        return held === copies.at(-1) ? move : { ...move, skip: copies.indexOf(held) };
      }),
  check(state, { seat }, move, refusals) {
    if (discarded(state, seat, move) === undefined)
      refusals.push({ rule: 'H4', reason: 'not in hand', about: move.card });
  },
  apply(game, { seat }, move) {
    const card = discarded(game.state, seat, move);
    if (card !== undefined) putCards(game, [card], { zone: 'discards' });
    schedule(game, handLimit(seat));
  },
};

const playersDraws: StepMaker<Seat> = rule("player's draws", (game, seat) => {
  for (const daemon of daemonsOf(game.state, seat)) if (!daemon.incapacitated) schedule(game, daemonsDraw(seat));
  schedule(game, handLimit(seat));
});

const arcanaDraws: StepMaker<void> = rule('arcana draws', (game) => {
  for (const seat of game.state.rankOrder) schedule(game, playersDraws(seat));
});

export const hellPhase: StepMaker<void> = rule('hell phase', (game) => {
  for (const seat of game.state.rankOrder) {
    if (daemonsOf(game.state, seat).length < DAEMONS_EACH) schedule(game, newDaemon(seat));
  }
  schedule(game, majorEvent());
  schedule(game, phenomenon(2, null));
  schedule(game, arcanaDraws());
});
