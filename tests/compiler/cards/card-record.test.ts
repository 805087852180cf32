import assert from 'node:assert/strict';
import { clean } from '../support.ts';

describe("a card's record", () => {
  const [bomb, angel] = clean(`
    arcana "Bomb" {
      flavour "Tick."
      waive never-cast "Only for puzzles."
      counter fuses 2
      target spot: section
      effect {
        let size = d6
        attach to spot { modify income of spot by -1 }
        at next start of turn { give size souls to you }
        choose one { option "Duck Now" { manual "Hide under the table." } }
      }
    }
    hell "Angel" { event permanent heaven { summon Uriel } }
  `).cards.map(({ record }) => record);

  it('lists its lasting blocks in order, with the names that each reads', () => {
    assert.deepEqual(
      bomb.parts.map(({ names }) => names.map(({ name }) => name)),
      [['spot'], ['size', 'you']],
    );
    assert.equal(bomb.parts[0].bearer.slot, bomb.parts[0].names[0].slot);
  });

  it('holds what the printer and the validator need', () => {
    assert.equal(bomb.flavour, 'Tick.');
    assert.deepEqual(
      bomb.waivers.map(({ finding, reason }) => [finding, reason]),
      [['never-cast', 'Only for puzzles.']],
    );
    assert.deepEqual(
      bomb.manual.map(({ text }) => text),
      ['Hide under the table.'],
    );
    assert.deepEqual(bomb.options, [{ label: 'Duck Now', value: 'duck now' }]);
    assert.deepEqual(bomb.counters, ['fuse']);
    assert.deepEqual([bomb.summonsUriel, angel.summonsUriel], [false, true]);
  });
});
