/** Drawing Hell cards, and applying their events and phenomena (H2, H3). */
import type { Circle, Place } from '../model/board.ts';
import { without } from '../model/card-zones.ts';
import type { HellDef } from '../model/content.ts';
import {
  chanceRule,
  rule,
  schedule,
  type ChanceStepMaker,
  type Game,
  type Rolling,
  type StepMaker,
} from '../model/game.ts';
import { SLOT } from '../model/program.ts';
import type { Card } from '../model/values.ts';
import { dismissUriel } from '../movement/visitors.ts';
import { programStep } from './frames.ts';
import { attempt } from './interrupts.ts';
import { addLasting, endLasting, givenNames, noteDeparture, retirement, returnAsPrinted } from './lasting.ts';
import { drawFrom } from './piles.ts';
import { runsDry } from './supplies.ts';
import { announce } from './triggers.ts';

type HellCard = Card<HellDef>;

/** The card is then among those that are resolving, until it is retired. */
export function drawHellCard(game: Rolling): HellCard | undefined {
  if (runsDry(game, 'hell')) return undefined;
  const [card, deck] = drawFrom(game, game.state.hellDeck);
  game.state.hellDeck = deck;
  if (card !== undefined) game.state.resolving = [...game.state.resolving, card];
  return card;
}

export function retire(game: Game, card: Card): void {
  schedule(game, retirement({ card, rightAway: false }));
}

/** Puts a permanent into its area, and its lasting effects into force. */
export function installPermanent(game: Game, card: HellCard): void {
  const { state } = game;
  const old = state.permanents.find(({ def }) => def.area === card.def.area);
  if (old !== undefined) {
    game.driver.onEvent?.({ kind: 'expired', card: old });
    removePermanent(game, old);
    endLasting(
      game,
      ({ def, locals, bearer }) => bearer === old || (def.endsWithCard === true && locals[SLOT.card] === old),
    );
    state.resolving = [...state.resolving, old];
    retirement.run(game, { card: old, rightAway: false });
  }
  state.resolving = without(state.resolving, card);
  returnAsPrinted(state, card);
  state.permanents = [...state.permanents, card];
  game.driver.onEvent?.({ kind: 'permanent', card });
  if (card.def.lasting !== null) addLasting(game, card.def.lasting, givenNames(card, 'event', null), null);
}

const eventTakingEffect: StepMaker<HellCard> = rule('event taking effect', (game, card) => {
  if (!game.state.resolving.includes(card)) return;
  if (card.def.area === null) game.driver.onEvent?.({ kind: 'event', card });
  else installPermanent(game, card);
  announce(game, 'event', card, 'event');
  schedule(game, programStep(game, card.def.event, givenNames(card, 'event', null)));
  if (card.def.area === null) retire(game, card);
});

export const hellEvent: StepMaker<HellCard> = rule('hell event', (game, card) => {
  if (game.state.resolving.includes(card))
    attempt(game, 'event', card, 'event', eventTakingEffect, card, retirement({ card, rightAway: false }));
});

const strike: StepMaker<{ card: HellCard; place: Place | Circle }> = rule('strike', (game, { card, place }) => {
  game.driver.onEvent?.({ kind: 'phenomenon', card, place });
  announce(game, 'phenomenon', card, 'phenomenon');
  schedule(game, programStep(game, card.def.phenomenon, givenNames(card, 'phenomenon', null).with(SLOT.place, place)));
});

export function applyPhenomenon(game: Game, card: HellCard, { def: { place } }: HellCard): void {
  if (place !== null) attempt(game, 'phenomenon', card, 'phenomenon', strike, { card, place });
}

/** Draws Hell cards one a step, and hands them all to `then`. */
export function hellDraws<Data>(
  name: string,
  then: (game: Rolling, drawn: readonly HellCard[], data: Data) => void,
): (count: number, data: Data) => ReturnType<StepMaker<Data>> {
  const draws: ChanceStepMaker<{ count: number; drawn: readonly HellCard[]; data: Data }> = chanceRule(
    name,
    (game, { count, drawn, data }) => {
      const card = drawn.length < count ? drawHellCard(game) : undefined;
      if (card === undefined) then(game, drawn, data);
      else schedule(game, draws({ count, drawn: [...drawn, card], data }));
    },
  );
  return (count, data) => draws({ count, drawn: [], data });
}

/** M5: Uriel goes with his card. */
export function removePermanent(game: Game, card: Card): void {
  if (game.state.permanents.some((each) => each === card)) noteDeparture(game.state, card);
  game.state.permanents = without(game.state.permanents, card);
  if (game.state.uriel?.card === card) dismissUriel(game);
}
