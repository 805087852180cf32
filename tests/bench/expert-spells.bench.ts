/** Does the expert miss something in the base spells that it leaves uncast? One that prefers any useful spell tells. */
import { botWith, createBot } from '../../server/analysis/bots/bots.ts';
import { QUICK } from '../../server/analysis/expert/effort.ts';
import { Expert } from '../../server/analysis/expert/expert.ts';
import { playGame } from '../../server/analysis/games/play-game.ts';
import { seededChance } from '../../server/engine/index.ts';
import { deal } from '../analysis/games/support.ts';
import { report, reportShare } from './measure.ts';

const GAMES = 1000;
let casts = 0;

class Eager extends Expert {
  choose(ahead, lines) {
    const spells = lines.filter(
      ({ moves, gain }) => ahead.decision.kind === 'action' && moves[0].verb === 'cast' && gain > 0,
    );
    const spell = super.choose(ahead, spells);
    casts += Number(spell !== undefined);
    return spell ?? super.choose(ahead, lines);
  }
}

const setup = deal(4);
const wins = Array.from({ length: GAMES }, (_, game) => {
  const { below } = seededChance(game);
  const eager = new Eager(QUICK, below);
  const bots = [0, 1, 2, 3].map((seat) =>
    seat === game % 4 ? botWith((state, decision) => eager.decide(state, decision), below) : createBot('expert', seat),
  );
  return playGame(setup, { seed: 9000 + game, bots, turnCap: 30 }).winner === game % 4;
}).filter(Boolean).length;
report('spells that it casts as actions in a game', (casts / GAMES).toFixed(1));
reportShare('its wins against three experts', wins, GAMES);
