import assert from 'node:assert/strict';
import { brokenInvariants } from '../../../server/analysis/games/invariants.ts';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { recordGame } from '../../../server/analysis/games/record-game.ts';
import { ScenarioRun } from '../../../server/analysis/scenario/run.ts';
import { seededChance } from '../../../server/engine/chance/seeded.ts';
import { Keyer } from '../../../server/engine/key.ts';
import { defaultMove, legalMoves } from '../../../server/engine/legality.ts';
import { pendingDecision } from '../../../server/engine/model/decisions.ts';
import { copyState } from '../../../server/engine/model/state.ts';
import { Play } from '../../../server/engine/play.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { writeSavedGame } from '../../../server/source/saved-game.ts';
import { compiled, deal, dump, forGames, positionsOf, watchDecisions } from './support.ts';

/** The positions at the next decision, for a few of the legal moves. */
function successors(state) {
  const decision = pendingDecision(state);
  if (decision === null) return [];
  return legalMoves(state, decision)
    .slice(0, 5)
    .map((move) => {
      const play = new Play(copyState(state), seededChance(1));
      play.answer(move);
      while (play.advance().kind === 'chance') play.step();
      return play.state;
    });
}

/** What the players can see of a position, with no piece told from its twin. */
function onTheTable({ players, pieces, controllers, track, winner }) {
  const faceless = pieces.map((piece) => ({ ...piece, id: 0, partner: piece.partner > 0 }));
  return dump({ players, pieces: faceless, controllers, track, winner });
}

describe('in games between bots', () => {
  for (const players of [2, 3, 4, 5, 6]) {
    it(`every invariant holds after each phase, with ${players} players`, () => {
      for (let seed = 1; seed <= 3; seed++) {
        const bots = seed % 3 === 0 ? ['greedy', 'random'] : ['random'];
        assert.equal(playGame(deal(players), { seed, bots, turnCap: 10, checkInvariants: true }).fault, null);
      }
    });
  }

  it('nothing is lost, doubled or below 0 at any decision, and each has a legal answer', () => {
    forGames(4, (setup, options) => {
      const start = createState(setup);
      watchDecisions(start, { ...options, deal: true }, (state) =>
        assert.deepEqual(brokenInvariants(start, state), []),
      );
    });
  });

  it('a copy is never changed by play on the original, nor the original by play on a copy', () => {
    forGames(4, (setup, options) => {
      const copies = [];
      let seen = 0;
      watchDecisions(setup, options, (state) => {
        if (++seen % 25 > 0) return;
        const written = dump(state);
        copies.push([copyState(state), written]);
        playGame(state, { seed: seen, bots: ['random'], turnCap: state.turn });
        assert.equal(dump(state), written);
      });
      assert.ok(copies.length > 0);
      for (const [copy, written] of copies) assert.equal(dump(copy), written);
    });
  });

  it('equal keys mean equal futures', () => {
    let compared = 0;
    forGames(4, (setup, options) => {
      const keyer = new Keyer();
      const future = (state) => playGame(state, { ...options, bots: ['random'], turnCap: state.turn + 1 }).state;
      for (const position of positionsOf(setup, options, 20)) {
        const first = new Map();
        const twin = successors(position)
          .flatMap((state) => [state, ...successors(state).flatMap((next) => [next, ...successors(next).slice(0, 1)])])
          .find((state) => {
            const key = keyer.key(state);
            if (first.has(key)) return dump(first.get(key)) !== dump(state);
            first.set(key, state);
            return false;
          });
        if (twin === undefined) continue;
        const [one, other] = [future(first.get(keyer.key(twin))), future(twin)];
        assert.equal(onTheTable(one), onTheTable(other));
        assert.equal(keyer.key(one), keyer.key(other));
        compared++;
      }
    });
    assert.ok(compared >= 5, `only ${compared} different states shared a key`);
  });

  it('a saved game replays to the same state, with every line used and nothing left to chance', () => {
    const noChance = { die: () => assert.fail('A die is not fixed'), pick: () => assert.fail('A draw is not fixed') };
    forGames(5, (setup, options) => {
      const game = recordGame(setup, options);
      const [scenario] = compiled(writeSavedGame(game, { imports: null, setup: null })).scenarios;
      const run = new ScenarioRun(scenario, noChance);
      run.finish();
      assert.deepEqual(
        run.faults.map(({ kind, line }) => `${kind}: ${line?.text}`),
        [],
      );
      const keyer = new Keyer();
      assert.equal(onTheTable(run.state), onTheTable(game.state));
      assert.equal(keyer.key({ ...run.state, table: game.state.table }), keyer.key(game.state));
    });
  });

  it('battles end the same whether or not their default answers are asked for', () => {
    let losses = 0;
    forGames(4, (setup, options) => {
      const beforePhase = (state, phase) => {
        if (phase !== 'combat') return;
        const [asked, unasked] = [false, true].map((fightsByDefault) => {
          const play = new Play(copyState(state), { ...seededChance(options.seed), fightsByDefault });
          play.begin('combat');
          play.finishPhase(defaultMove);
          return play.state;
        });
        assert.equal(dump(unasked), dump(asked));
        losses += state.pieces.length - asked.pieces.length;
      };
      playGame(setup, { ...options, bots: ['greedy'], beforePhase });
    });
    assert.ok(losses > 10);
  });

  it('the seed alone decides the game, whoever is watching', () => {
    forGames(3, (setup, options) => {
      const { state } = playGame(setup, options);
      assert.equal(dump(recordGame(setup, { ...options, checkInvariants: true }).state), dump(state));
      assert.notEqual(dump(playGame(setup, { ...options, seed: options.seed + 1 }).state), dump(state));
    });
  });
});
