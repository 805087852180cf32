import assert from 'node:assert/strict';
import { benchFor, named, pasted, setText, validated } from './support.ts';

const IDLE = ['never-cast', 'no-effect'];

describe('validating a set with every kind of fault', () => {
  const text = setText('app', 'validation', 'sets', 'faulty.hell');
  let findings;
  before(async () => ({ findings } = await validated(text, { positions: 150 })));

  it('gives each card its own fault, and no other', () => {
    const cards = text.matchAll(/^(?:arcana|hell|daemon) "?(.+?)"? \{$[^]*?flavour "(.*)"/gm);
    assert.deepEqual(named(findings), [...cards].map(([, name, code]) => `${name}: ${code}`).sort());
  });

  it('gives a short scenario that fails as reported for each fault in play', () => {
    for (const finding of findings.filter(({ code }) => !IDLE.includes(code))) {
      const { verdict, failures, lines } = pasted(text, finding);
      assert.equal(verdict, 'failed');
      if (finding.cards[0] === 'Minter') assert.equal(lines.at(-1)?.status, 'failed');
      else assert.equal(failures[0].code, finding.code);
      assert.ok(finding.scenario.split('\n').length < 32, finding.scenario);
    }
  });

  it('reports a loop of two cards once, with both', () => {
    assert.ok(findings.some(({ title }) => title === 'Cradle and Grave set each other off without end'));
  });

  it('says how many positions stand behind a "never", and what was in the way', () => {
    const told = (card) => findings.find(({ cards }) => cards.includes(card)).explanation;
    assert.match(told("King's Ransom"), /tried in 150 positions.* its cost could not be paid/);
    assert.match(told('No Such Place'), /no legal target/);
    assert.match(told('Far Future'), /tried in 150 positions.* line \d+ never ran/);
  });
});

describe('the faulty expansion', () => {
  it('gets its four faults. The fifth finding needs full games, and is in the benchmark', async () => {
    const text = setText('acceptance', 'faulty', 'expansion.hell');
    const { findings } = await validated(text);
    assert.deepEqual(named(findings), [
      'Empty Threat: no-effect',
      'Eternal Return: endless-loop',
      'Fair Shares: division-by-zero',
      'Out of Reach: never-cast',
    ]);
    const inPlay = findings.filter(({ scenario }) => scenario !== null);
    assert.deepEqual(
      inPlay.map((finding) => pasted(text, finding).failures[0].code),
      ['division-by-zero', 'endless-loop'],
    );
  });
});

describe('a fault that is first seen in a game between bots', () => {
  const cards = {
    effect: 'arcana "Shares" { copies 9\n effect { give 6 / (turn - turn) souls to you } }',
    requirement: 'arcana "Shares" { copies 9\n requires 6 / (turn - turn) > 1\n effect { draw 1 card } }',
    skill:
      'lieutenant Shares { bonus 1\n capacity 1\n skill "S" { on end of turn { give 6 / (turn - turn) souls to you } } }',
  };
  const games = { decks: 'crowded', benched: [] } as const;
  const inGames = [0, 1, 2, 3].map((index) => ({ in: 'game', games, index }));
  const inPairs = [0, 1, 2].map((deal) => ({ in: 'pair', benched: [], deal, arm: { cards: [0] }, holder: 0 }));
  for (const [part, sightings] of [
    ['effect', inGames],
    ['requirement', inGames],
    ['effect', inPairs],
    ['skill', inPairs],
  ] as const) {
    it(`is shrunk to a scenario too: ${part}, in a ${sightings[0].in}`, () => {
      const { diagnostic, scenario } = benchFor(cards[part]).doJob({ name: 'reproduce', task: [sightings] }, 0);
      assert.equal(pasted(cards[part], { ...diagnostic, scenario }).failures[0].code, 'division-by-zero');
      assert.ok(scenario.split('\n').length < 20, scenario);
    });
  }
});

describe('a fault in a defined effect', () => {
  it('is laid to its card, and gets a new scenario when the first has been pasted', async () => {
    const text =
      'define share(p: player) { give 6 / p.favours souls to p }\narcana "Pärt" { effect { do share(you) } }';
    const [first] = (await validated(text)).findings;
    assert.deepEqual([first.title, first.range.start.line], ['Pärt divides by zero', 0]);
    const longer = `${text}\n${first.scenario}`;
    const [second] = (await validated(longer)).findings;
    assert.equal(pasted(longer, second).name, 'Pärt divides by zero (2)');
  });
});

describe('steering', () => {
  const bodies = {
    'at one number of souls': 'target foe: player where foe != you\n effect { give 6 / (foe.souls - 17) souls to you }',
    'a turn after a battle, on a six': `timing combat
      effect { at next start of soul phase { if d6 == 6 { give 4 / count(your legions) souls to you } } }`,
  };
  for (const [when, body] of Object.entries(bodies)) {
    it(`finds a divisor that is zero only ${when}`, async () => {
      const text = `arcana "Rare" { ${body} }`;
      const { findings } = await validated(text, { positions: 1500 });
      assert.equal(pasted(text, findings[0]).failures[0].code, 'division-by-zero');
    });
  }
});

describe('validating sound cards', () => {
  it('steers into rare positions, runs every line, and finds nothing', async () => {
    const { findings, cards } = await validated(setText('app', 'validation', 'sets', 'sound.hell'), { positions: 500 });
    assert.deepEqual(named(findings), []);
    assert.deepEqual(
      cards.flatMap(({ name, unreached }) => (unreached.length > 0 ? name : [])),
      [],
    );
  });

  it('tells of a branch that never ran, and does not call it a fault', async () => {
    const text = 'arcana "Half" {\n effect {\n give 1 soul to you\n if you.souls < 0 { draw 1 card }\n }\n}';
    const { findings, cards } = await validated(text);
    assert.deepEqual([findings, cards[0].unreached], [[], [4]]);
  });

  it('lists a manual card as not validated', async () => {
    const { findings, cards } = await validated('arcana "Musical Chairs" { effect { manual "Swap seats." } }');
    assert.deepEqual([findings, cards[0].status], [[], 'manual']);
  });
});

describe('a waiver', () => {
  const card = (waiver) => `arcana "Shares" {\n effect { give 6 / you.favours souls to you }\n ${waiver}\n}`;
  const told = ({ findings }) =>
    findings.map(({ code, waiver, hint }) => (code.endsWith('waiver') ? [code, hint] : [code, waiver]));

  it('keeps its finding with the reason, in any case of letters', async () => {
    const results = await validated(card('WAIVE Division-By-Zero “It gives nothing then.”'));
    assert.deepEqual(told(results), [['division-by-zero', 'It gives nothing then.']]);
    assert.equal(results.cards[0].status, 'unfinished');
    assert.match(results.cards[0].open.reason, /sat out the games/);
  });

  it('covers no other finding, and is told when it is misspelt or not needed', async () => {
    assert.deepEqual(told(await validated(card('waive no-effect "a"\n waive never-cats "b"'))), [
      ['division-by-zero', null],
      ['unused-waiver', 'the line can go.'],
      ['unknown-waiver', 'did you mean `never-cast`?'],
    ]);
  });
});

describe('a validation that is cut short', () => {
  it('keeps what it found, and calls no card sound', async () => {
    const text = 'arcana "Dud" { effect { give 0 souls to you } }\narcana "Gift" { effect { give 1 soul to you } }';
    const { findings, cards } = await validated(text, {}, 1);
    assert.deepEqual(named(findings), ['Dud: no-effect']);
    assert.deepEqual(
      cards.map(({ status }) => status),
      ['faulty', 'unfinished'],
    );
  });
});
