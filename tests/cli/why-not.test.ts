import assert from 'node:assert/strict';
import { VALID } from '../render/validation/schemas.ts';
import { IDLE_CARDS } from '../support/idle-cards.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

async function run(text, ...flags) {
  return (await runCommand(scratchFolder({ 'a.hell': text }), ['test', 'a.hell', ...flags])).output;
}

async function script(text, ...flags) {
  const { diagnostics, scripts } = VALID.json(await run(text, '--format', 'json', ...flags));
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error'),
    [],
  );
  return scripts.at(-1);
}

const told = async (text, ...flags) =>
  ((await script(text, '--verbose', ...flags)).whyNot ?? []).map(({ title, reasons }) =>
    [title, ...reasons].join(' | '),
  );

const scenario = (lines, name = 'Trial') =>
  `scenario "${name}" {\nplayer Red {\nsouls 3\ndaemons Baal\n}\nplayer Blue { }\n${lines}\n}\n`;
const law = (effects, lines = 'soul phase') =>
  `hell "Law" { event permanent hell {\n${effects}\n} }\n${scenario(`permanent "Law"\n${lines}`)}`;

describe('why a card did not fire', () => {
  it('is told at each line by `test --verbose`', async () => {
    const output = await run(IDLE_CARDS, '--verbose');
    assert.deepEqual(
      output
        .slice(output.indexOf('Why not?'), output.indexOf('\n\n'))
        .split('\n')
        .map((line) => line.trim()),
      [
        'Why not?',
        'a.hell:3 Toll: `on entered` did not fire in any outcome',
        "in its `where`, `x.owner.souls >= 10` was false (for Red's legion at Limbo.B: `x.owner.souls` was 3)",
        'a.hell:6 Toll: `on destroyed` did not fire in any outcome',
        "Blue's legion at Limbo.D, for example, was not of the type `hellhound`",
        'a.hell:18 Miser: the `while` did not hold after any step in any outcome',
        '`you.favours > 2` was false (`you.favours` was 0)',
        'a.hell:20 Miser: `on start of action phase` did not fire in any outcome',
        'in its `while` on line 18, `you.favours > 2` was false (`you.favours` was 0)',
        'a.hell:31 Purge: the effect spared a target in at least one outcome',
        "Blue's legion at Limbo.C was protected by Sanctuary",
        'a.hell:32 Purge: the `if` did not hold in any outcome',
        '`you.souls > 20` was false (`you.souls` was 4)',
        'a.hell:37 Revenge: the reaction was not played in any outcome',
        'its holder could not pay for it',
        'a.hell:7 Toll: `on fled` did not fire in any outcome',
        'the event `fled` never came while it was in play',
        'a.hell:17 Miser: `on destroyed` fired, but not at every chance',
        'it was already used this turn',
      ],
    );
  });

  it('is added to JSON only when asked for, and changes nothing else', async () => {
    const text = IDLE_CARDS.replace('destroy enemy legions', 'for x in enemy legions { if d6 > 3 { destroy x } }');
    const { whyNot, ...rest } = await script(text, '--verbose');
    assert.deepEqual(rest, await script(text));
    const { card, file, line, extent } = whyNot[0];
    assert.deepEqual([card, file, line, extent], ['Toll', 'a.hell', 3, 'always']);
  });

  it('does not say "never" of what happens in a rare outcome', async () => {
    const rare =
      'on start of soul phase { if d6 + d6 == 12 { give 1 favour to players } }\non favoured { give 1 soul to it }';
    assert.deepEqual(await told(law(rare)), []);
    assert.deepEqual(await told(law(rare, 'soul phase { dice 1, 1 }')), [
      'the `if` did not hold in any outcome | `d6 + d6 == 12` was false',
      '`on favoured` did not fire in any outcome | the event `favoured` never came while it was in play',
    ]);
  });

  it('says what was looked at', async () => {
    const idle = 'on fled { give 1 soul to players }';
    assert.match((await told(law(idle, 'seed 4\nsoul phase')))[0], /did not fire in this one run \|/);
    assert.match((await told(law(idle, 'play 1 turn'), '--samples', '3'))[0], /did not fire in the 3 samples \|/);
    assert.match(
      (await told(law(idle, 'action phase { Baal: march 1 legion Limbo.A -> Limbo.B }')))[0],
      /as far as the scenario ran \|/,
    );
  });

  it('marks values that differ as an example', async () => {
    const [entry] = await told(law('on collected p: player where p.souls > 50 { give 1 favour to p }'));
    assert.match(entry, /`p.souls > 50` was false \(for example, for Red: `p.souls` was \d+\)/);
  });

  it('tells of a variant whose link never came into force', async () => {
    const variant = 'variant "Gate" {\nwhile turn > 5 { link Limbo.A and Fraud.C }\n}\n';
    const [entry] = await told(variant + scenario('variant "Gate"\nsoul phase'));
    assert.match(
      entry,
      /^the `while` did not hold after any step in any outcome \| `turn > 5` was false \(`turn` was 2\)$/,
    );
  });

  it('claims no more of a round than the game has counted', async () => {
    const armies = 'player Red { place 1 legion at Limbo.A }\nplayer Blue { place 1 legion at Limbo.A }';
    const thirdRound = `${armies}\ncombat phase { dice 1, 1, 1, 1, 6, 1, 6 }`;
    const [entry] = await told(law('on destroyed where round == 1 { give 1 soul to players }', thirdRound));
    assert.match(entry, /`round == 1` was false \(.*`round` was 2 or more\)$/);
  });

  it('tells of a block whose time has not come', async () => {
    const later = 'for next 2 turns {\non end of soul phase { give 1 soul to players }\nreverse rank track\n}';
    const reason = 'it is `for next 2 turns`, and that time was not under way';
    assert.deepEqual(await told(law(`on start of soul phase {\n${later}\n}`)), [
      `the block was not in force after any step in any outcome | ${reason}`,
      `\`on end of soul phase\` did not fire in any outcome | ${reason}`,
    ]);
  });

  it('tells of a section that nobody owns', async () => {
    const mill = 'souls 1\non start of soul phase { give 1 soul to you }\nmodify skulls of your daemons by 1';
    assert.deepEqual(await told(`replaces section Limbo.B "Mill" {\n${mill}\n}\n${scenario('soul phase')}`), [
      'the ability was not in force in any outcome | it speaks of `you`, and slept because nobody owned Limbo.B',
      '`on start of soul phase` did not fire in any outcome | it speaks of `you`, and slept because nobody owned Limbo.B',
    ]);
  });

  it('tells of a reaction that was let pass, and not of one that was played', async () => {
    const rich = IDLE_CARDS.replace('cost 9', 'cost 0');
    const ofReaction = async (text) => (await told(text)).filter((entry) => entry.includes('reaction'));
    assert.match((await ofReaction(rich))[0], /its holder let the chance pass/);
    assert.deepEqual(await ofReaction(rich.replace('cast "Purge"', '$&\nBlue: counter with "Revenge"')), []);
  });

  it('names the card that protects the target of a refused spell', async () => {
    const text = IDLE_CARDS.replace('arcana "Purge" {', '$&\ntarget victim: legion').replace(
      'cast "Purge"',
      '$& on legion at Limbo.C',
    );
    assert.match(await run(text), /since Sanctuary protects it/);
  });

  it('is quiet about the base set, unless the scenario is named for the card', async () => {
    assert.deepEqual(await told(scenario('soul phase')), []);
    for (const name of ['Who draws at Limbo.D?', 'The wise men give cards'])
      assert.match((await told(scenario('soul phase', name)))[0], /nobody owned Limbo\.D/);
  });

  it('is bounded', async () => {
    const { whyNot, whyNotOmitted } = await script(law('on fled { give 1 soul to players }\n'.repeat(25)), '--verbose');
    assert.deepEqual([whyNot.length, whyNotOmitted], [20, 5]);
  });
});

describe('a scenario with `play` and a `seed`', () => {
  const game = 'scenario "Game" {\ndeal Red, Blue\nseed 3\nplay 1 turn\nshow Red.souls\n}\n';

  it('has its game told by `--verbose`: the one that its questions see', async () => {
    const output = await run(game, '--verbose');
    const [, souls] = /show Red\.souls {2}→ {2}(\d+)/.exec(output);
    assert.match(output, new RegExp(`The game\n +Setup[^]*Turn 1[^]*Standings\n +Red: .* ${souls} souls?,`));
    assert.doesNotMatch(await run(game), /The game/);
  });

  it('has no one game to tell without the seed', async () => {
    assert.equal((await script(game.replace('seed 3\n', ''), '--verbose', '--samples', '1')).game, undefined);
    assert.ok((await script(game, '--verbose')).game.includes('Turn 1'));
  });
});
