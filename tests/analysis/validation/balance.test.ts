import assert from 'node:assert/strict';
import { Ledger, type Entry } from '../../../server/analysis/validation/balance/ledger.ts';
import { MORE_LOOKS } from '../../../server/analysis/validation/inspection.ts';
import { DEFAULT_SETTINGS } from '../../../server/analysis/validation/defaults.ts';
import { peersFor } from '../../../server/analysis/validation/workbench.ts';
import { Sample, spreadBetween } from '../../../server/analysis/validation/balance/statistics.ts';
import { censusOf } from '../../../server/analysis/validation/census.ts';
import { Whim } from '../../../server/analysis/validation/faults/genes.ts';
import { Roster } from '../../../server/analysis/validation/roster.ts';
import { compileText } from '../../support/compile-text.ts';
import { named, validated } from '../../app/validation/support.ts';

const BASE_CARDS = 50;

/** Made-up games, in which the holder of each new card wins with a known chance in 100, and of any other with 25. */
function measured(chances: readonly number[], seed: number, deals = DEFAULT_SETTINGS.games, looks = MORE_LOOKS) {
  const luck = new Whim(seed);
  const ids = chances.map((_, id) => id);
  const base = Array.from({ length: BASE_CARDS }, (_, at) => chances.length + at);
  const entry = (id): Entry => ({ id, kind: 'arcana', isBase: id >= chances.length, isJudged: id < chances.length });
  const ledger = new Ledger([...ids, ...base].map(entry));
  const ending = (chance = 25) =>
    ({ holderWon: luck.below(100) < chance, holderWonAtOnce: false, leaderWon: false, turns: 5, use: 'cast' }) as const;
  for (let look = 0, playing = ids; look <= looks && playing.length > 0; look++, playing = ledger.suspects) {
    for (let deal = 0; deal < deals; deal++) {
      const cards = [...playing, ...luck.some(base, peersFor(playing.length))];
      ledger.add(
        ending(),
        cards.map((id) => [id, ending(chances[id])]),
      );
    }
  }
  return ids.map((id) => ledger.measurementOf(id).readings[0]);
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('judging balance', () => {
  it('raises a false alarm in under 5% of sets, however many cards they have', () => {
    for (const size of [1, 10, 30]) {
      const alarms = seeds(100).filter((seed) =>
        measured(new Array(size).fill(25), seed).some(({ outlier }) => outlier),
      );
      assert.ok(alarms.length < 5, `${alarms.length} of 100 sets of ${size}`);
    }
  });

  it('finds a card that doubles the chance to win, among ten', () => {
    const found = seeds(100).filter((seed) => measured([50, ...new Array(9).fill(25)], seed)[0].outlier === 'high');
    assert.ok(found.length >= 95, `${found.length} of 100`);
  });

  it('gives intervals that hold the true change about 95 times in 100', () => {
    const held = seeds(400).filter((seed) => {
      const [{ change }] = measured([35], seed, 80, 0);
      return change.low <= 0.1 && change.high >= 0.1;
    });
    assert.ok(held.length >= 368 && held.length <= 392, `${held.length} of 400`);
  });

  it('takes the spread of the base set from many games a card, and never from the luck of a few', () => {
    const spread = (seed: number, games: number, gap: number) => {
      const luck = new Whim(seed);
      const samples = seeds(BASE_CARDS).map((card) => {
        const sample = new Sample();
        for (let game = 0; game < games; game++) sample.add(Number(luck.below(100) < 30 + (card % 2 ? gap : -gap)));
        return sample;
      });
      return Math.sqrt(spreadBetween(samples, 0.03 ** 2));
    };
    assert.ok(seeds(300).every((seed) => spread(seed, 3, 0) < 0.05));
    assert.ok(Math.abs(spread(1, 500, 10) - 0.1) < 0.01);
  });

  it('finds a card that wins at once, even where it wins no more often', () => {
    const ledger = new Ledger([0, 1].map((id): Entry => ({ id, kind: 'arcana', isBase: id > 0, isJudged: id === 0 })));
    for (let deal = 0; deal < 160; deal++) {
      const slow = { holderWon: deal % 4 === 0, holderWonAtOnce: false, leaderWon: false, turns: 5, use: 'cast' };
      ledger.add(slow, [
        [0, { ...slow, holderWonAtOnce: deal % 8 === 0 }],
        [1, slow],
      ]);
    }
    assert.deepEqual(
      ledger.measurementOf(0).readings.map(({ outlier }) => outlier),
      [null, 'high'],
    );
  });

  it('judges nothing on a handful of games', () => {
    assert.equal(measured([100], 1, 10)[0].outlier, null);
  });
});

describe('balance in real games', () => {
  it('raises no alarm on a set of blank cards', async () => {
    const blank = (name) => `arcana "${name}" {\n effect { }\n waive no-effect "It is blank."\n}`;
    const { findings, cards } = await validated(['A', 'B', 'C'].map(blank).join('\n'), { games: 20 });
    assert.deepEqual(
      findings.filter(({ waiver }) => waiver === null),
      [],
    );
    for (const { balance, unvalued } of cards) {
      const [{ change }] = balance.readings;
      assert.ok(balance.pairs >= 20 && change.low <= 0 && change.high >= 0);
      assert.match(unvalued, /never cast/);
    }
  });

  it('warns of a card that wins the game', async () => {
    const { findings, cards } = await validated('arcana "Usurp" { effect { crown you } }', { games: 30 });
    assert.deepEqual(named(findings), ['Usurp: too-strong']);
    assert.ok(cards[0].balance.uses.cast > 0.8 * cards[0].balance.pairs);
  });
});

describe('the census of a set', () => {
  it('counts each copy by cost, minor spell, place and area', () => {
    const file = compileText(`
      arcana "A" { cost 2\n copies 3\n minor walk cost 1\n effect { draw 1 card } }
      arcana "B" { cost 11\n effect { draw 1 card } }
      arcana "C" { cost caster.stars\n minor pass 2 cost 1\n effect { draw 1 card } }
      hell "D" { event permanent earth { }\n place Lustful.B }
      hell "E" { event { give 1 soul to players }\n place Antehell }`);
    assert.deepEqual(censusOf(new Roster(file).ownContent), {
      costs: [0, 0, 3, 0, 0, 0, 0, 0, 1],
      varyingCosts: 1,
      minors: { pass: 1, walk: 3, recruit: 0, immediate: 0, none: 1 },
      places: [0, 1, 0, 0, 0, 0, 0, 0, 0, 1],
      areas: { heaven: 0, earth: 1, hell: 0, none: 1 },
    });
  });
});
