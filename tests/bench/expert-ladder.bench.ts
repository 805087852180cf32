/** How often the expert casts a card of the ladder that it holds from the first turn on. */
import { readFileSync } from 'node:fs';
import { createBot } from '../../server/analysis/bots/bots.ts';
import { playGame } from '../../server/analysis/games/play-game.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { compiled, deal } from '../analysis/games/support.ts';
import { reportShare } from './measure.ts';

const GAMES = 1000;
const TARGETS = { 'Three Favours': { atLeast: 0.9 }, Patronage: { atLeast: 0.9 }, 'Bad Bargain': { atMost: 0 } };

const { arcana } = compiled(readFileSync(packagePath('tests', 'acceptance', 'ladder.hell'), 'utf8')).fullContent;
const setup = deal(4);

/** Play goes on for as long as the card is in the hand. */
function isCast(def, game) {
  const [seat, card] = [game % 4, { type: 'card', def }];
  const bots = [0, 1, 2, 3].map((each) => createBot('expert', 4 * game + each));
  let [cast, held] = [false, null];
  playGame(setup, {
    seed: 200 + game,
    bots,
    turnCap: 30,
    afterPhase(state, phase) {
      if (phase !== 'setup') return;
      held = state.players[seat];
      held.hand = [...held.hand, card];
    },
    onEvent(event) {
      cast ||=
        event.kind === 'move' && event.decision.seat === seat && event.move.verb === 'cast' && event.move.card === def;
    },
    aroundStep: (step) => (step(), held === null || held.hand.includes(card)),
  });
  return cast;
}

for (const [name, target] of Object.entries(TARGETS)) {
  const def = arcana.find((each) => each.name === name);
  const casts = Array.from({ length: GAMES }, (_, game) => isCast(def, game)).filter(Boolean).length;
  reportShare(`it casts ${name}`, casts, GAMES, target);
}
