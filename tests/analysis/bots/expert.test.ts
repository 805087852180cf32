import assert from 'node:assert/strict';
import { createBot } from '../../../server/analysis/bots/bots.ts';
import { gameSeed, playGame } from '../../../server/analysis/games/play-game.ts';
import { deal, forGames, watchDecisions } from '../games/support.ts';
import { createState, isLegal } from '../../../server/engine/index.ts';
import { FOUR_OF_LIMBO, GARRISON, setupOf, turnsOf } from './support.ts';

const turnOf = (red, blue, cards = '', seed = 1) => turnsOf(['expert'], red, blue, cards, seed);
const HOME = 'controls Greedy.A, Greedy.B, Heretics.C';

function withCard(body, red = `daemons Baal; souls 9; ${HOME}`, blue = `daemons Caim; ${GARRISON}`, seed = 1) {
  return turnOf(`${red}; hand "New"`, blue, `arcana "New" {; ${body}; }`, seed);
}

describe('the expert bot', () => {
  it('wins most two-player games against greedy, from either seat', () => {
    const wins = Array.from({ length: 20 }, (_, index) => {
      const bots = index % 2 === 0 ? ['expert', 'greedy'] : ['greedy', 'expert'];
      return bots[playGame(deal(2), { seed: gameSeed(1, index), bots, turnCap: 30 }).winner];
    }).filter((bot) => bot === 'expert');
    assert.ok(wins.length >= 14, `${wins.length} of 20`);
  });

  it('makes only legal moves through whole games, where it remembers its plans', () => {
    forGames(4, (setup, options) => {
      const bots = setup.players.map((_, seat) => {
        const bot = createBot('expert', seat);
        return (state, decision) => {
          const move = bot(state, decision);
          assert.ok(isLegal(state, decision, move), `${decision.kind}: ${move.verb}`);
          return move;
        };
      });
      watchDecisions(setup, { ...options, bots, checkInvariants: true }, () => {});
    });
  });

  it('raises a legion, marches and petitions to complete a circle', () => {
    const log = turnOf(`daemons Baal; favours 1; ${FOUR_OF_LIMBO}`, GARRISON);
    assert.match(log, /Red: raise legion[^]*-> Limbo.E[^]*Red: petition Limbo.E[^]*Red wins the game/);
  });

  it('stops a rival who is about to win', () => {
    const red = 'daemons Baal; controls Greedy.A, Greedy.B, Greedy.C; souls 3; place 3 legions at Lustful.E';
    const blue = `favours 1; ${FOUR_OF_LIMBO}; place 1 legion at Limbo.E`;
    for (const seed of [1, 2, 3]) assert.doesNotMatch(turnOf(red, blue, '', seed), /Blue wins the game/);
  });

  it('swaps a daemon that is a curse, and keeps a good one', () => {
    const pest =
      'daemon Pest {; rank 5; skulls 1; stars 1; hearts 1; on start of soul phase { give 2 disfavours to you }; }';
    const paragon = 'daemon Paragon {; rank 30; skulls 4; stars 4; hearts 4; }';
    const swaps = (daemon) => {
      const red = `daemons ${daemon}; favours 1; ${HOME}`;
      const state = createState(setupOf(red, `daemons Caim; ${GARRISON}`, `${pest}; ${paragon}`));
      state.daemonDeck = createState(deal(2)).daemonDeck;
      return createBot('expert', 1)(state, { kind: 'swap', seat: 0 }).verb;
    };
    assert.equal(swaps('Pest'), 'swap');
    assert.equal(swaps('Paragon'), 'keep');
  });

  describe('with a card that it has never seen', () => {
    it('casts it if it helps, and not if it hurts or costs more than it gives', () => {
      assert.match(withCard('cost 1; effect { give 3 favours to you }'), /Baal: cast "New"/);
      assert.doesNotMatch(withCard('effect { give 3 disfavours to you }'), /cast/);
      assert.doesNotMatch(withCard('cost 9; effect { give 1 soul to you }'), /cast/);
    });

    it('sees an income that starts next turn, and who gets it', () => {
      const income = (whom) =>
        withCard(
          `effect { until end of game { on start of soul phase { for taker in ${whom} { give 2 favours to taker } } } }`,
        );
      assert.match(income('[you]'), /Baal: cast "New"/);
      assert.doesNotMatch(income('players where it != you'), /cast/);
    });

    it('casts a longer march with one daemon, for the next to win by', () => {
      const red = `daemons Baal, Caim; favours 1; controls Limbo.A, Limbo.B, Limbo.C, Limbo.D; place 1 legion at Heretics.E`;
      const card = 'effect { until end of turn { modify move of your legions by +4 } }';
      const rules = 'arcana "New" {; ' + card + '; }; variant "No levies" { forbid raise for players }';
      const log = turnOf(`${red}; hand "New"`, 'controls Fraud.A', rules, 1);
      assert.match(log, /cast "New"[^]*-> Limbo.E[^]*Red wins the game/);
    });

    it('counters it in the hands of a rival, if it hurts', () => {
      const log = withCard(
        'effect { destroy enemy legions; give 4 favours to you }',
        undefined,
        `${GARRISON}; hand "Counter"`,
      );
      assert.match(log, /Blue: counter with "Counter"/);
    });

    it('cannot read the secret that it is asked to guess', () => {
      const game = `effect {; give 8 favours to you; choose coin from 1 to 6 secretly; for rival in players where it != you {; choose guess from 1 to 6 by rival; if guess == coin { give 2 favours to rival }; }; }`;
      const guessed = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
        const [, coin, guess] = /Red: choose (\d)[^]*Blue: choose (\d)/.exec(
          withCard(game, undefined, undefined, seed),
        );
        return coin === guess;
      });
      assert.ok(guessed.filter(Boolean).length <= 4, guessed.join());
    });
  });

  describe('where cards change who wins', () => {
    const wins = (red, cards, blue = 'controls Greedy.A') =>
      assert.match(turnOf(red, blue, cards), /Red wins the game/);

    it('petitions in two circles for sections anywhere', () => {
      const red = 'favours 2; controls Limbo.A, Fraud.C; place 1 legion at Limbo.C; place 1 legion at Fraud.B';
      wins(red, 'variant "V" { victory for players where count(sections of it) >= 4 }');
    });

    it('raises an army that wins', () => {
      wins(
        'daemons Baal; souls 20; controls Limbo.B',
        'variant "V" { victory for players where count(legions of it) >= 6 }',
      );
    });

    it('redeems the Disfavours that bar its win', () => {
      const red = 'daemons Baal; favours 4; disfavours 2; controls Fraud.A, Fraud.B, Fraud.C, Fraud.D, Fraud.E';
      wins(red, 'variant "V" { before crowned v: player where v.disfavours > 0 { prevent } }');
    });

    it('keeps the souls for a dear spell, or a granted action, that wins', () => {
      const red = 'daemons Baal; souls 30; controls Fraud.A, Fraud.B';
      wins(`${red}; hand "Bid"`, 'arcana "Bid" {; cost 30; effect { crown you }; }');
      wins(red, 'variant "V" {; action "Buy" {; cost 30; crown you; }; }');
    });

    it('casts no card that crowns a rival later', () => {
      assert.doesNotMatch(
        withCard('effect {; give 2 favours to you; at next end of turn { crown you.left }; }'),
        /cast/,
      );
    });
  });

  it('keeps the souls for a spell that wins its battle', () => {
    const smite = 'arcana "Smite" {; timing combat; cost 2; effect { destroy enemy legions at here }; }';
    const red = 'daemons Baal; souls 4; hand "Smite"; controls Greedy.A; place 1 legion at Greedy.B';
    const blue = 'souls 5; favours 1; controls Greedy.D, Greedy.E; place 5 legions at Greedy.B';
    assert.match(turnOf(red, blue, smite), /Baal: cast "Smite"/);
  });

  it('sets a trap in the section that a rival needs', () => {
    const pit = `arcana "Pit" {; target spot: section; effect { until end of game { on entered x: legion where x.owner != you and destination == spot { destroy x } } }; }`;
    const blue = 'daemons Caim; favours 1; controls Fraud.A, Fraud.B, Fraud.C, Fraud.D; place 1 legion at Fraud.A';
    const log = turnOf(
      'daemons Baal; hand "Pit"; controls Limbo.A',
      blue,
      `${pit}; variant "V" { forbid raise for players }`,
    );
    assert.match(log, /Baal: cast "Pit" on Fraud.E/);
    assert.doesNotMatch(log, /Blue wins/);
  });

  it('saves its souls where a heap of them wins', () => {
    const red = `daemons Baal; souls 30; ${HOME}`;
    assert.match(turnOf(red, `daemons Caim; ${GARRISON}`), /Red: raise/);
    const log = turnOf(
      red,
      `daemons Caim; ${GARRISON}`,
      'variant "Hoard" { victory for players where it.souls >= 33 }',
    );
    assert.match(log, /Red wins the game/);
  });
});
