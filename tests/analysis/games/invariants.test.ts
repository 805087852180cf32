import assert from 'node:assert/strict';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { PENTAGRAM } from '../../../server/engine/model/board.ts';
import { describeInvariant } from '../../../server/render/games/faults.ts';
import { compiled } from './support.ts';

const TABLE = `setup "Table" {
  player Red {
    souls 9
    daemons Baal
    hand "Counter"
    place 1 legion at Limbo.A
    place hellhound with 4 dice at Limbo.A
  }
  player Blue { daemons Caim }
  box 1 Verin
}`;

/** What the referee says of a game whose first phase, the Hell Phase, does this too. */
function verdictOn(sabotage, bots = ['random']) {
  const onEvent = ({ kind, phase }, state) => kind === 'phase' && phase === 'hell' && sabotage(state);
  const { setup } = compiled(TABLE).setups[0];
  const { fault } = playGame(setup, { seed: 1, bots, turnCap: 2, checkInvariants: true, onEvent });
  return fault?.broken.map(describeInvariant).join('; ') ?? null;
}

const SABOTAGE = {
  'A copy of Counter is lost': ({ players }) => (players[0].hand = []),
  'A copy of Counter is doubled': ({ players }) => (players[1].hand = players[0].hand),
  'Caim is lost': (state) => (state.track = state.track.slice(0, 1)),
  'Verin is lost': (state) => (state.boxes = [[], [], []]),
  'Verin is doubled': (state) => (state.reserve = state.boxes[0]),
  'A 2-dice hellhound is lost: there should be 6, not 5': (state) => (state.kennel = state.kennel.slice(1)),
  'A 4-dice hellhound is doubled: there should be 3, not 4': (state) => (state.kennel = [...state.kennel, 4]),
  'A count of souls is -1': ({ players }) => (players[1].souls = -1),
  'A count of Favours is 0.5': ({ players }) => (players[1].favours = 0.5),
  'A piece (legion) stands where it cannot': ({ pieces }) =>
    pieces.push({ ...pieces[0], id: 99, partner: 0, place: PENTAGRAM }),
};

describe('the referee', () => {
  it('has nothing to say of a sound game', () =>
    assert.equal(
      verdictOn(() => undefined),
      null,
    ));

  for (const [verdict, sabotage] of Object.entries(SABOTAGE)) {
    it(`finds: ${verdict}`, () => assert.equal(verdictOn(sabotage), verdict));
  }

  it('finds an illegal answer', () => {
    const verdict = verdictOn(() => undefined, [() => ({ verb: 'atone' })]);
    assert.equal(verdict, 'A decision (summon) got no legal answer');
  });
});
