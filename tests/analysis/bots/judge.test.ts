import assert from 'node:assert/strict';
import fc from 'fast-check';
import { meanOfOutcomes } from '../../../server/analysis/expert/outcomes.ts';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { chancesToWin } from '../../../server/analysis/judge/judge.ts';
import { copyState, createState, defaultMove, legalMoves } from '../../../server/engine/index.ts';
import { forGames, positionsOf } from '../games/support.ts';
import { FOUR_OF_LIMBO, GARRISON, setupOf } from './support.ts';

const RIVAL = `daemons Caim; ${GARRISON}`;
const chanceOf = (red, cards = '') => chancesToWin(createState(setupOf(`daemons Baal; ${red}`, RIVAL, cards)))[0];

describe('the judge', () => {
  it('shares one win among 2 to 6 players, and gives a finished game to its winner', () => {
    forGames(6, (setup, options) => {
      for (const state of positionsOf(setup, options, 25)) {
        const chances = chancesToWin(state);
        assert.equal(chances.length, state.players.length);
        assert.ok(chances.every((chance) => chance >= 0));
        assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
        const won = Object.assign(copyState(state), { winner: 1 });
        assert.deepEqual(
          chancesToWin(won),
          state.players.map((_, seat) => Number(seat === 1)),
        );
      }
    });
  });

  it('likes souls, Favours and sections, and dislikes Disfavours', () => {
    const home = 'controls Limbo.A, Limbo.B';
    const plain = chanceOf(home);
    for (const better of [`${home}; souls 10`, `${home}; favours 2`, FOUR_OF_LIMBO])
      assert.ok(chanceOf(better) > plain, better);
    assert.ok(chanceOf(`${home}; disfavours 3`) < plain);
  });

  it('does not fear a hoard of Favours that no turn could spend', () => {
    const [none, enough, hoard] = [0, 4, 12].map((favours) =>
      chanceOf(`controls Limbo.A, Limbo.B; favours ${favours}`),
    );
    assert.ok(hoard > enough && hoard - enough < (enough - none) / 4, `${[none, enough, hoard]}`);
    assert.equal(chanceOf('favours 100'), chanceOf('favours 30'));
  });

  it('goes by what a daemon does, and not by its name', () => {
    const chanceWith = (name, skill) => {
      const daemon = `daemon ${name} {; rank 5; skulls 2; stars 2; hearts 2; ${skill}; }`;
      return chancesToWin(createState(setupOf(`daemons ${name}; controls Limbo.A`, RIVAL, daemon)))[0];
    };
    const skill = 'on start of soul phase { give 1 favour to you }';
    assert.equal(chanceWith('Anon', skill), chanceWith('Zed', skill));
    assert.ok(chanceWith('Anon', skill) > chanceWith('Anon', ''));
  });

  it('does not go by a secret', () => {
    const trap =
      'arcana "Pit" {; effect {; choose spot from sections secretly; until end of game { modify income of spot by +9 }; }; }';
    const setup = setupOf('daemons Baal; hand "Pit"; controls Limbo.A', RIVAL, trap);
    const chancesAfter = (pick) => {
      const bot = (state, decision) => {
        if (decision.kind === 'choose') return legalMoves(state, decision).at(pick);
        return legalMoves(state, decision).find(({ verb }) => verb === 'cast') ?? defaultMove(state, decision);
      };
      const { state } = playGame(setup, { seed: 1, bots: [bot], turnCap: 2 });
      assert.ok(state.effects.list.some(({ def }) => def.origin.card === 'Pit'));
      return chancesToWin(state);
    };
    assert.deepEqual(chancesAfter(0), chancesAfter(-1));
  });
});

describe('the mean of a few outcomes', () => {
  const FACES = [0, 1, 2, 3, 4, 5];

  it('is exact where there are no more outcomes than it may try', () => {
    const property = fc.property(fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 6, maxLength: 6 }), (grain) => {
      const worthOf = (face) => grain[face - 1] ** 2;
      const [mean] = meanOfOutcomes(3, (driver) => [worthOf(driver.die(grain))]);
      assert.ok(Math.abs(mean - FACES.reduce((sum, face) => sum + worthOf(face + 1), 0) / 6) < 1e-9);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('comes near where there are more', () => {
    const [mean] = meanOfOutcomes(8, (driver) => [driver.die(FACES) + driver.die(FACES)]);
    assert.ok(Math.abs(mean - 7) < 1, `${mean}`);
  });
});
