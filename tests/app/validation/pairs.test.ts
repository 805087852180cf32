import assert from 'node:assert/strict';
import { named, pasted, setText, validated } from './support.ts';

const lasting = (name, body) => `arcana "${name}" {\n cost 1\n effect { until end of game { ${body} } }\n}\n`;
const FREE_LEGIONS = lasting('Ark', 'modify legion_cost of you by -3');
const onRaising = (gift) => lasting('Bounty', `on created x: legion where x.owner == you { give ${gift} to you }`);

async function loopOf(text) {
  const { findings, pairs } = await validated(text);
  assert.deepEqual([...new Set(findings.map(({ code }) => code))], ['endless-loop']);
  assert.equal(pasted(text, findings[0]).verdict, 'failed');
  return { names: named(findings), scenario: findings[0].scenario, pairs };
}

describe('cards that meet', () => {
  it('are a loop where free legions each bring a Favour, with a short scenario that names both', async () => {
    const { names, scenario, pairs } = await loopOf(setText('acceptance', 'combo.hell'));
    assert.deepEqual(names, ['Ark: endless-loop', 'Blood Price: endless-loop']);
    assert.ok(scenario.split('\n').length < 40, scenario);
    assert.ok(pairs.tried > 0 && pairs.found >= pairs.tried);
  });

  it('are no loop alone', async () => {
    for (const text of [FREE_LEGIONS, onRaising('1 favour')]) assert.deepEqual((await validated(text)).findings, []);
  });

  it('are a loop where a discount and a refund add up to a profit', async () => {
    const { names } = await loopOf(lasting('Thrift', 'modify legion_cost of you by -2') + onRaising('2 souls'));
    assert.deepEqual(names, ['Bounty: endless-loop', 'Thrift: endless-loop']);
  });

  it('blame no partner for a card that loops alone', async () => {
    assert.deepEqual((await loopOf(FREE_LEGIONS + onRaising('4 souls'))).names, ['Bounty: endless-loop']);
  });

  it('are a loop where one pays for a free action of the other', async () => {
    const relapse = lasting('Relapse', 'free action "Sin" { give 1 disfavour to you }');
    const wages = lasting('Wages', 'on disfavoured p: player where p == you { give 1 soul to you }');
    assert.deepEqual((await loopOf(relapse + wages)).names, ['Relapse: endless-loop', 'Wages: endless-loop']);
  });
});

describe('cards that trade', () => {
  it('are a loop with a scenario, where one sells what the other buys for less', async () => {
    const buy = lasting('Buyer', 'free action "Buy" {\n cost 3\n give 1 favour to you\n}');
    const sell = lasting(
      'Seller',
      'free action "Sell" {\n requires you.favours > 0\n take 1 favour from you\n give 4 souls to you\n}',
    );
    assert.deepEqual((await loopOf(buy + sell)).names, ['Buyer: endless-loop', 'Seller: endless-loop']);
  });
});

describe('two cards in one hand', () => {
  it('are a strong pair where one does nothing but unlock the other', async () => {
    const key = 'arcana "Key" {\n counter keys\n effect { give 1 key to you }\n}\n';
    const vault = 'arcana "Vault" {\n requires you.key > 0\n effect { crown you }\n}';
    const found = named((await validated(key + vault, { games: 20 })).findings);
    assert.deepEqual(
      found.filter((each) => each.endsWith('strong-pair')),
      ['Key: strong-pair', 'Vault: strong-pair'],
    );
  });
});
