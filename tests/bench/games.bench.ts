/** Whole games a second on one core, for each bot: four players, the base set, and ten turns. */
import { createHash } from 'node:crypto';
import { gameSeed, playGame } from '../../server/analysis/games/play-game.ts';
import { SEAT_NAMES } from '../../server/analysis/games/series.ts';
import { compileText } from '../support/compile-text.ts';
import { dealtSetup } from '../../server/compiler/setups/dealt-setup.ts';
import { report, sideBySide } from './measure.ts';

const TURNS = 10;
const GAMES = { random: 300, greedy: 100 };
const AIMS = { random: 300, greedy: 50 };

const setup = dealtSetup(compileText('').content, SEAT_NAMES.slice(0, 4));

function play(bot) {
  const hash = createHash('sha256');
  let turnsPlayed = 0;
  for (let index = 0; index < GAMES[bot]; index++) {
    const { winner, turns, state } = playGame(setup, { seed: gameSeed(1, index), bots: [bot], turnCap: TURNS });
    hash.update(`${winner} ${turns} ${state.players.map(({ souls }) => souls)};`);
    turnsPlayed += turns;
  }
  return { bot, turnsPlayed, checksum: hash.digest('hex').slice(0, 8) };
}

const cases = Object.entries(GAMES).map(([bot, games]) => [`${games} ${bot} games`, () => play(bot)]);
for (const { seconds, result } of await sideBySide(Object.fromEntries(cases), { rounds: 3 })) {
  const { bot, turnsPlayed, checksum } = result;
  // A game that is won early counts for its share of ten turns.
  const rate = Math.round(turnsPlayed / TURNS / seconds);
  report(`${bot}: ten-turn games a second`, `${rate}  (aim ${AIMS[bot]}; checksum ${checksum})`);
}
