import assert from 'node:assert/strict';
import { Account } from '../../../server/analysis/validation/balance/account.ts';
import { Ledger } from '../../../server/analysis/validation/balance/ledger.ts';
import { inLooks, look } from '../../../server/analysis/validation/balance/looks.ts';
import { marginOf, spreadBetween } from '../../../server/analysis/validation/balance/statistics.ts';
import { synergyOf } from '../../../server/analysis/validation/balance/synergy.ts';
import { BASE_FIGURES, yardsticksOf } from '../../../server/analysis/validation/balance/yardsticks.ts';
import { censusOf } from '../../../server/analysis/validation/census.ts';
import { DEFAULT_SETTINGS } from '../../../server/analysis/validation/defaults.ts';
import { Whim } from '../../../server/analysis/validation/faults/genes.ts';
import { Roster } from '../../../server/analysis/validation/roster.ts';
import { changedCards } from '../../../server/analysis/validation/versions.ts';
import { fingerprintOf } from '../../../tools/base-figures/fingerprint.ts';
import { named, pasted, validated } from '../../app/validation/support.ts';
import { compileText } from '../../support/compile-text.ts';

const [USUAL] = yardsticksOf('arcana', 4);

/** Made-up games, in which each card has a known worth. Half of them come out as with the blank, as real ones do. */
async function measured(worths: readonly number[], seed: number, { games = DEFAULT_SETTINGS.games, instant = 0 } = {}) {
  const luck = new Whim(seed);
  const settings = { games, players: 4 };
  const accounts = worths.map((_, id) => new Account({ cards: [id] }, 'arcana'));
  const ledger = new Ledger(accounts, 4);
  const pairOf = (worth) => ({
    changes: {
      win: luck.oneIn(2) ? 0 : 2 * worth + luck.between(-50, 50) / 100,
      instant: Number(luck.below(100) < 100 * instant),
    },
    use: 'cast',
    usedIn: 1,
    trial: 'gains',
    gains: [],
  });
  const dealer = async ({ arms }, deals, onDeal) => {
    for (let deal = 0; deal < deals; deal++)
      onDeal(
        arms.map(({ cards }) => ({ pairs: [0, 1, 2, 3].map((seat) => [seat, pairOf(worths[cards[0]])]), faults: [] })),
        deal,
      );
    return true;
  };
  await inLooks(
    accounts,
    games,
    (account) => ledger.isOpen(account),
    (open, number) => look(open, number, settings, dealer),
  );
  return accounts.map((account) => ({ account, ...ledger.measurementOf(account) }));
}

const onSeeds = (count, work) => Promise.all(Array.from({ length: count }, (_, seed) => work(seed)));

describe('judging balance', () => {
  it('raises a false alarm in under 5% of sets, however many cards they have', async () => {
    for (const size of [1, 10, 30]) {
      const sets = await onSeeds(100, (seed) => measured(new Array(size).fill(USUAL.mean), seed));
      const alarms = sets.filter((cards) => cards.some(({ readings }) => readings[0].outlier));
      assert.ok(alarms.length < 5, `${alarms.length} of 100 sets of ${size}`);
    }
  });

  it('finds a card that is worth ten points more than a base card, among ten', async () => {
    const sets = await onSeeds(100, (seed) => measured([USUAL.mean + 0.1, ...new Array(9).fill(USUAL.mean)], seed));
    const found = sets.filter(([{ readings }]) => readings[0].outlier === 'high');
    assert.ok(found.length >= 95, `${found.length} of 100`);
  });

  it('plays on until an interval is narrow, and still holds the true change about 95 times in 100', async () => {
    const changes = (await onSeeds(400, (seed) => measured([0.03], seed))).map(([{ readings }]) => readings[0].change);
    assert.ok(changes.every((change) => marginOf(change) <= 0.025));
    const held = changes.filter(({ low, high }) => low <= 0.03 && high >= 0.03);
    assert.ok(held.length >= 372 && held.length <= 396, `${held.length} of 400`);
  });

  it('takes the luck out of the spread between cards', () => {
    const luck = new Whim(1);
    const cards = (gap) =>
      Array.from({ length: 400 }, (_, card) => ({
        mean: (card % 2 ? gap : -gap) + (luck.oneIn(2) ? 0.02 : -0.02),
        error: 0.02,
      }));
    assert.ok(spreadBetween(cards(0)) < 0.005);
    assert.ok(Math.abs(spreadBetween(cards(0.1)) - 0.1) < 0.01);
  });

  it('finds a card that wins at once, even where it wins no more often', async () => {
    const [{ readings }] = await measured([USUAL.mean], 1, { instant: 0.125 });
    assert.deepEqual(
      readings.map(({ outlier }) => outlier),
      [null, 'high'],
    );
  });

  it('judges nothing on a handful of games', async () => {
    const [{ pairs, readings }] = await measured([0.4], 1, { games: 12 });
    assert.deepEqual([pairs, readings[0].outlier], [12, null]);
  });

  it('calls a pair strong only where it is shown to be worth far more than its parts', async () => {
    const verdictAt = async (worth) => {
      const [{ account }] = await measured([worth], 1);
      return synergyOf(
        account,
        [0.04, 0.05].map((mean) => ({ mean, error: 0.01 })),
        8,
      ).verdict;
    };
    assert.deepEqual(
      [await verdictAt(0.09), await verdictAt(0.12), await verdictAt(0.3)],
      ['plain', 'plain', 'far more'],
    );
  });

  it('says that the base set was not measured for another number of players', () => {
    assert.deepEqual(
      [4, 2].map((players) => yardsticksOf('arcana', players)[0].measured),
      [true, false],
    );
  });
});

describe("the base set's figures", () => {
  it('are those of these cards, these rules and this expert', () => {
    assert.equal(
      fingerprintOf(compileText(''), BASE_FIGURES.players),
      BASE_FIGURES.fingerprint,
      'Run npm run base-figures',
    );
  });
});

describe('balance in real games', () => {
  it('gives a blank card no worth, and raises no alarm', async () => {
    const blank = 'arcana "A" {\n requires false\n effect { }\n waive never-cast "It is blank."\n}';
    const { findings, cards } = await validated(blank, { games: 20 });
    assert.deepEqual(
      findings.filter(({ waiver }) => waiver === null),
      [],
    );
    const [{ balance, unvalued, status }] = cards;
    assert.ok(balance.pairs >= 20);
    assert.equal(balance.readings[0].change.mean, 0);
    assert.match(unvalued, /never had a chance to cast/);
    assert.equal(status, 'unfinished');
  });

  it('warns of a card that wins the game, with a game that shows it', async () => {
    const text = 'arcana "Usurp" { effect { crown you } }';
    const { findings, cards } = await validated(text, { games: 20 });
    assert.deepEqual(named(findings), ['Usurp: too-strong']);
    assert.ok(cards[0].balance.uses.cast > 0.8 * cards[0].balance.pairs);
    assert.match(findings[0].scenario, /cast "Usurp"[^]*expect winner == /);
    assert.equal(pasted(text, findings[0]).verdict, 'passed');
  });

  it('calls a spell too weak that is never worth its cost, even one that is too dear to be paid for', async () => {
    const bargain = (name, cost) => `arcana "${name}" {\n cost ${cost}\n effect { give 1 soul to you }\n}\n`;
    const { findings, cards } = await validated(bargain('Bad', 9) + bargain('Worse', 40), { games: 20 });
    assert.deepEqual(named(findings), ['Bad: too-weak', 'Worse: too-weak']);
    assert.deepEqual(
      cards.map(({ unvalued }) => unvalued),
      [null, null],
    );
  });

  it('calls a card neither weak nor sound that measures low, where bots cannot value it', async () => {
    const effect = 'reveal top 3 of hell deck to you\n for rival in players where it != you { crown rival }';
    const { findings, cards } = await validated(`arcana "Omen" {\n timing immediate\n effect {\n ${effect}\n}\n}`, {
      games: 20,
    });
    assert.deepEqual([findings, cards[0].balance.readings[0].outlier, cards[0].status], [[], 'low', 'unfinished']);
  });

  it('does not blame a spell for the use that bots fail to make of steering Lilith', async () => {
    const text =
      'arcana "Posy" {\n cost 5\n effect {\n if not Lilith.in_play { summon Lilith }\n steer Lilith by you\n}\n}';
    const { findings, cards } = await validated(text, { games: 20 });
    assert.deepEqual(findings, []);
    assert.match(cards[0].unvalued, /steers Lilith/);
  });

  it('leaves a section open, even one that only changes its souls', async () => {
    const { cards, findings } = await validated('replaces section Limbo.B "Mine" { souls 50 }');
    assert.deepEqual([findings, cards.map(({ status }) => status)], [[], ['unfinished']]);
  });

  it('calls no card sound that had too few games', async () => {
    const [card] = (await validated('arcana "Gift" { effect { give 2 souls to you } }', { games: 4 })).cards;
    assert.deepEqual([card.status, card.open.games], ['unfinished', DEFAULT_SETTINGS.games]);
  });
});

describe('two versions of a set', () => {
  it('differ in the cards whose rules do, through a define too, and not in their layout or flavour', () => {
    const set = (gift, rest) =>
      new Roster(
        compileText(`define reward() { give ${gift} souls to you }\narcana "A" { effect { do reward() } }\n${rest}`),
      );
    const old = set(1, 'arcana "B" { effect { draw 1 card } }\narcana "Gone" { effect { draw 2 cards } }');
    const next = set(
      2,
      'arcana "New" { effect { draw 2 cards } }\n// Kept.\narcana "B" {\n flavour "Hm."\n effect {\n draw 1 card\n }\n}',
    );
    assert.deepEqual(changedCards(old, next), [
      [0, 0],
      [null, 1],
      [2, null],
    ]);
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
