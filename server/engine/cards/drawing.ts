/** Drawing Arcana cards (H5). */
import type { ArcanaDef } from '../model/content.ts';
import { chanceRule, schedule, type ChanceStepMaker, type Game, type Rolling } from '../model/game.ts';
import { withinLimit } from '../model/play-error.ts';
import { playerAt } from '../model/players.ts';
import { playerRef, type Card, type Seat } from '../model/values.ts';
import { castRightAway } from './casting.ts';
import { attempt } from './interrupts.ts';
import { drawFrom } from './piles.ts';
import { runsDry } from './supplies.ts';
import { announce } from './triggers.ts';

export function takeArcanaCard(game: Rolling, seat: Seat): Card<ArcanaDef> | undefined {
  const [card, deck] = drawFrom(game, game.state.arcanaDeck, seat);
  game.state.arcanaDeck = deck;
  return card;
}

export function addToHand(game: Game, seat: Seat, card: Card<ArcanaDef>): void {
  const player = playerAt(game.state, seat);
  player.hand = [...player.hand, card];
  game.driver.onEvent?.({ kind: 'drew', seat, card });
}

function drawOne(game: Rolling, seat: Seat): void {
  const card = takeArcanaCard(game, seat);
  if (card === undefined) return;
  if (card.def.timing === 'immediate') {
    game.state.resolving = [...game.state.resolving, card];
    castRightAway(game, seat, card);
  } else addToHand(game, seat, card);
  announce(game, 'drew', playerRef(seat));
}

const drawing: ChanceStepMaker<Seat> = chanceRule('drawing', drawOne);

const draws: ChanceStepMaker<{ seat: Seat; count: number }> = chanceRule('draw', (game, { seat, count }) => {
  if (runsDry(game, 'arcana')) return;
  attempt(game, 'drew', playerRef(seat), 'rules', drawing, seat);
  drawArcana(game, seat, count - 1);
});

export function drawArcana(game: Game, seat: Seat, count: number): void {
  if (count > 0) schedule(game, draws({ seat, count: withinLimit('repeats', count) }));
}
