import assert from 'node:assert/strict';
import { gameSeed, playGame } from '../../../server/analysis/games/play-game.ts';
import { deal } from '../games/support.ts';
import { FOUR_OF_LIMBO, GARRISON, turnsOf } from './support.ts';

const turnOf = (red, blue, cards = '') => turnsOf(['greedy'], red, blue, cards);

function withCard(body, blue = GARRISON) {
  return turnOf('daemons Baal; souls 4; hand "New"', blue, `arcana "New" {; ${body}; }`);
}

describe('the greedy bot', () => {
  it('wins at least 90% of the two-player games against random that finish, from either seat', () => {
    const winners = Array.from({ length: 30 }, (_, index) => {
      const bots = index % 2 === 0 ? ['greedy', 'random'] : ['random', 'greedy'];
      return bots[playGame(deal(2), { seed: gameSeed(1, index), bots, turnCap: 30 }).winner];
    }).filter(Boolean);
    assert.ok(winners.length >= 25, `${winners.length} finished`);
    assert.ok(winners.filter((bot) => bot === 'greedy').length >= 0.9 * winners.length, winners.join());
  });

  it('raises a legion, marches and petitions to complete a circle', () => {
    const log = turnOf(`daemons Baal; favours 1; ${FOUR_OF_LIMBO}`, GARRISON);
    assert.match(log, /Red: raise legion[^]*-> Limbo.E[^]*Red: petition Limbo.E[^]*Red wins the game/);
  });

  it('attacks in strength for the last section, and sends a daemon to the battle', () => {
    const red = `daemons Baal, Caim; ${FOUR_OF_LIMBO}; place 5 legions at Limbo.A`;
    const log = turnOf(red, 'controls Limbo.E; souls 1; place 1 legion at Limbo.E');
    assert.ok(log.match(/march .* -> Limbo.E$/gm).length >= 2, log);
    assert.match(log, /Baal: join battle at Limbo.E/);
  });

  it('leaves its own circle to block a rival who is about to win', () => {
    const red = 'daemons Baal; controls Greedy.A, Greedy.B, Greedy.C; souls 3; place 3 legions at Lustful.E';
    const blue = `favours 1; ${FOUR_OF_LIMBO}; place 1 legion at Limbo.E`;
    assert.match(turnOf(red, blue), /Baal: march .* -> Limbo\.[A-E]$/m);
    assert.doesNotMatch(turnOf(red, GARRISON), /Baal: march .* -> Limbo\.[A-E]$/m);
  });

  describe('with a card that it has never seen', () => {
    it('casts it if it helps, and not if it hurts or costs more than it gives', () => {
      assert.match(withCard('cost 1; effect { give 3 favours to you }'), /Baal: cast "New"/);
      assert.doesNotMatch(withCard('effect { give 3 disfavours to you }'), /cast/);
      assert.doesNotMatch(withCard('cost 4; effect { give 1 soul to you }'), /cast/);
    });

    it('finds its best target', () => {
      const log = withCard('target spot: section; effect { destroy legions at spot }');
      assert.match(log, /Baal: cast "New" on Fraud\.A/);
    });

    it('takes the better of its options', () => {
      const options = 'option "Stick" { give 2 disfavours to you }; option "Carrot" { give 2 favours to you }';
      assert.match(withCard(`effect {; choose one {; ${options}; }; }`), /Red: choose "Carrot"/i);
    });

    it('sees what it will do later', () => {
      const later = (gift) => withCard(`effect { at next start of end phase { give 3 ${gift} to you } }`);
      assert.match(later('favours'), /Baal: cast "New"/);
      assert.doesNotMatch(later('disfavours'), /cast/);
    });

    it('counters it in the hands of a rival, if it hurts', () => {
      const blue = `${GARRISON}; hand "Counter"`;
      assert.match(withCard('effect { destroy enemy legions }', blue), /Blue: counter with "Counter"/);
    });
  });
});
