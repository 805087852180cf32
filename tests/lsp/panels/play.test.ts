import assert from 'node:assert/strict';
import { PlayControl } from '../../../extension/panels/play-control.ts';
import { placeIn, open } from './panel-editor.ts';
import { BORDER_WAR, MARKED_UP, MARKUP, PRICE } from './samples.ts';

const CAST = 'Cast "Sulphur Shower" on Gluttonous.C';
const CONVERT = 'Convert legion of Blue at Greedy.E bribing 3';

describe('play by hand', () => {
  const war = async (options) => (await open(BORDER_WAR)).play('souls 7', options);

  it('offers the legal moves, with the places that make each', async () => {
    const game = await war();
    const clicksOf = (label) => game.view.prompt.moves.find((move) => move.label === label)?.clicks;
    assert.equal(game.view.prompt.title, 'What does Baal (Red) do?');
    assert.deepEqual(
      game.labels.filter((label) => label.startsWith('Cast')),
      [CAST],
    );
    assert.deepEqual([CAST, 'March 1 legion Gluttonous.B → Lustful.B', 'Atone'].map(clicksOf), [[12], [11, 6], []]);
  });

  it('stops at each die, and inserts the play as a scenario that passes', async () => {
    const game = await war();
    await game.click(CAST);
    assert.deepEqual([game.view.prompt.kind, game.view.prompt.title], ['chance', 'Red rolls for a card']);
    await game.click(6, 2);
    assert.match(placeIn(game.view, 'Gluttonous.C'), /, 1 Blue legion$/);
    assert.equal(
      await game.inserted(),
      `scenario "Border war, played by hand" from "Border war" {
  action phase {
    Baal: cast "Sulphur Shower" on Gluttonous.C
    dice 6, 2
  }

  expect Red.souls == 3
  expect count(legions of Blue) == 1
}`,
    );
  });

  it('keeps a die as it fell, whatever the seed of later requests', async () => {
    const game = await war();
    await game.click(CAST, null, null);
    const { rows } = game.view;
    for (game.options.seed of [2, 3, 4]) {
      await game.load();
      assert.deepEqual(game.view.rows, rows);
    }
  });

  it('rolls the dice and plays a seat when asked to', async () => {
    const game = await war({ rollsDice: true, bots: [1] });
    await game.click(CAST);
    assert.equal(game.view.prompt.seat, 0);
    assert.equal(game.answers.filter(({ byHand }) => byHand).length, 1);
    assert.ok(game.view.rows.some(({ text }) => text.startsWith('Moloch: ')));
    await game.inserted();
  });

  it('asks no more about flight in a battle that is fought to the end, and again in the next', async () => {
    const legions = 'place 1 legion at Limbo.A\nplace 1 legion at Fraud.A';
    const file = await open(`setup "Two fronts" {\nplayer Red { ${legions} }\nplayer Blue { ${legions} }\n}`);
    const game = await file.play('Two fronts', { start: 'combat' });
    const [MISSES, RED_KILLS] = [
      [1, 1],
      [6, 1, 6],
    ];
    await game.click(...MISSES, 'Fight to the end');
    assert.equal(game.view.prompt.title, "Do Blue's pieces flee from Limbo.A?");
    await game.click('Fight to the end', ...MISSES, ...MISSES, ...RED_KILLS, ...MISSES);
    assert.equal(game.view.prompt.title, "Do Red's pieces flee from Fraud.A?");
    await game.inserted();
  });

  it('takes targets in turn in a battle that is fought to the end', async () => {
    const sides =
      'player Red { place 2 legions at Limbo.A }\nneutral { place Sulla at Limbo.A\nplace 9 legions at Limbo.A }';
    const game = await (await open(`setup "Pack" {\n${sides}\n}`)).play('Pack', { start: 'combat' });
    assert.match(game.view.prompt.title, /target/);
    await game.click('Fight to the end');
    for (let die = 0; die < 20; die++) await game.click(1);
    assert.equal(game.view.prompt.kind, 'chance');
  });

  it('says that nobody else is sent, once a daemon has joined', async () => {
    const sides =
      'player Red { daemons Baal, Orias\nplace 1 legion at Limbo.A }\nplayer Blue { place 1 legion at Limbo.A }';
    const game = await (await open(`setup "Aid" {\n${sides}\n}`)).play('Aid', { start: 'combat' });
    assert.equal(game.labels[0], 'Send nobody');
    await game.click('Baal: join battle at Limbo.A');
    assert.equal(game.labels[0], 'Send nobody else');
  });

  it('says where an escape is a failed roll', async () => {
    const sides = 'player Red { place Sulla at Greedy.A }\nplayer Blue { place 1 legion at Greedy.A }';
    const game = await (await open(`setup "Lone" {\n${sides}\n}`)).play('Lone', { start: 'combat' });
    await game.click(1, 6);
    assert.deepEqual(game.labels, ['Escape to Wrathful.A', 'Take the failed roll, and be destroyed']);
  });

  it('starts in the phase that is asked for', async () => {
    const game = await war({ start: 'summoning' });
    assert.ok(game.labels.includes('Raise legion at Fraud.B'));
  });

  it('goes back to the last answer that still fits after an edit', async () => {
    const game = await war();
    await game.click(CAST, 6, 6);
    await game.file.edit('d6 >= 5', 'd6 >= 4');
    await game.load();
    assert.deepEqual([game.answers.length, game.view.remark], [3, '']);
    await game.file.edit('cost 4', 'cost 9');
    await game.load();
    assert.deepEqual(game.answers, []);
    assert.match(game.view.remark, /file has changed/);
  });

  it('plays a dealt game with bots a turn at a time, and inserts it', async () => {
    const game = await (await open('setup "Table" { deal Red, Blue }')).play('deal', { rollsDice: true, bots: [0, 1] });
    assert.equal(game.view.prompt.kind, 'turn');
    await game.click(null);
    assert.equal(game.view.prompt.title, 'Turn 2 had nothing for you to decide');
    assert.match(await game.inserted(), /\/\/ Turn 2/);
  });

  it('inserts all that led to the position, also where no answer was needed', async () => {
    const game = await war({ start: 'petition', rollsDice: true });
    while (!game.view.position.when.includes('Summoning')) await game.click(game.labels[0]);
    assert.match(await game.inserted(), /soul phase[^]*summoning phase/);
  });

  describe('of a deal', () => {
    const deal = async (options) => (await open('setup "Table" { deal Red, Blue }')).play('deal', options);

    it('deals by itself, or says what each pick is for', async () => {
      assert.equal((await deal()).view.prompt.title, 'Does Red pay a Favour to swap a daemon?');
      const game = await deal({ picksDeal: true });
      const titles = new Set();
      for (; game.view.prompt.kind === 'chance'; await game.click(null)) titles.add(game.view.prompt.title);
      for (const title of [
        'the lieutenant who goes into a box',
        'the Hell card that is drawn',
        'the daemon that Blue draws',
      ])
        assert.ok(titles.has(`Pick ${title}`), [...titles].join());
    });

    it('hides a bot’s hand, in the log too, unless it is asked for', async () => {
      const game = await deal({ bots: [1] });
      await game.click('Keep daemons');
      const told = () => game.view.rows.map(({ text }) => text).filter((text) => text.startsWith('Blue draws'));
      const [red, blue] = game.view.position.players;
      assert.deepEqual([red.hand.length > 0, blue.hand, blue.cardsHeld > 0], [true, null, true]);
      assert.match(told().join('\n'), /^(Blue draws \d cards?\n?)+$/);
      game.options.hands = 'open';
      await game.load();
      assert.ok(told().join().includes(game.view.position.players[1].hand[0].name));
    });
  });

  it('gives the rule against a move that is not offered', async () => {
    const { refusals, places } = (await war()).view.prompt;
    const [from, to] = ['Gluttonous.B', 'Limbo.A'].map((name) => places.indexOf(name));
    assert.match(refusals.clicks[[from, to].join()], /do not touch \(rules? /);
    assert.match(refusals.moves.find(({ label }) => label === 'Conspire').why, /needs a daemon on Earth \(rule/);
  });

  it('quotes odd names in the scenario that it inserts', async () => {
    const game = await (await open(MARKED_UP)).play('action phase');
    await game.click(`Cast "${MARKUP}"`);
    assert.match(await game.inserted(), /expect "<i>Red"\.souls/);
  });

  describe('of a puzzle', () => {
    const puzzle = async (text = PRICE) => (await open(text)).play('solver');

    it('shows the task and the hint, and judges a miss', async () => {
      const game = await puzzle();
      assert.deepEqual(game.view.puzzle.hints, ['Who needs to fight?']);
      await game.click('Pass for good');
      assert.deepEqual([game.view.prompt.title, game.view.prompt.passed], ['Goal missed', false]);
    });

    it('judges by the goal, not by the written solution', async () => {
      const game = await puzzle();
      await game.click('Convert legion of Blue at Greedy.E', 1, 1, 'Petition Greedy.E');
      assert.deepEqual([game.view.prompt.title, game.view.prompt.passed], ['Goal reached', true]);
      assert.match(game.view.prompt.detail, /Chance had a say/);
      assert.match(await game.inserted(), /expect winner == Red/);
    });

    const COUNTERED = `arcana "Smite" {
        target foe: legion
        effect { destroy foe }
      }
      arcana "No" {
        timing reaction
        effect { cancel spell }
      }
      ${PRICE}`
      .replace('daemons Baal', 'daemons Baal\n    hand "Smite"')
      .replace('controls Greedy.E', 'controls Greedy.E\n    hand "No"')
      .replace(/ {2}solution \{[^]*/, '}')
      .replace('goal winner == Red', 'goal count(legions of Blue) == 0');

    it('meets the best defence, or default answers where the puzzle says so', async () => {
      const verdict = async (text) => {
        const game = await puzzle(text.replace('after end phase', 'after action phase'));
        await game.click('Cast "Smite" on legion of Blue at Greedy.E');
        return [game.view.prompt.title, game.view.rows.some(({ text }) => text === 'Blue: counter with "No"')];
      };
      assert.deepEqual(await verdict(COUNTERED), ['Goal missed', true]);
      assert.deepEqual(await verdict(COUNTERED.replace('solver Red', 'solver Red\n  opponents default')), [
        'Goal reached',
        false,
      ]);
    });

    it('does not speak of chance where every face gave the same', async () => {
      const game = await puzzle();
      game.options.rollsDice = true;
      await game.click(CONVERT, 'Petition Greedy.E');
      assert.equal(game.view.prompt.detail, 'Red wins the game.');
    });
  });
});

describe('a game by hand, as its file is edited', () => {
  const RAIDS = `setup "Raid" { player Red { daemons Baal } }
setup "Raid 2" {
  player Red { daemons Baal, Gomory }
}
`;

  /** The panel's own control, on a shelf in memory. */
  async function controlOf(file, held = new Map()) {
    const shelf = {
      get: (key) => held.get(key),
      update: (key, game) => held.set(key, game),
      keys: () => [...held.keys()],
    };
    const control = new PlayControl(
      (request, params) => file.ask(request, params),
      shelf,
      () => null,
    );
    const start = (part) => control.start({ textDocument: file.textDocument, target: file.at(part) });
    const click = (label) => {
      const { prompt, answered } = control.screen.view;
      return control.act({
        do: 'answer',
        value: prompt.moves.find((move) => move.label === label).key,
        after: answered,
      });
    };
    const log = () => control.screen.view.rows.map(({ text }) => text).join('\n');
    return { control, start, click, log, held };
  }

  for (const [from, through] of [
    ['"Raid 2"', '"Raid"'],
    ['"Raid"', '"Raid 2"'],
  ]) {
    it(`stays with ${from} while its name passes through that of another`, async () => {
      const file = await open(RAIDS);
      const { control, start, click, log } = await controlOf(file);
      const logs = {};
      for (const [name, label] of [
        [through, 'Pass for good'],
        [from, 'Atone'],
      ]) {
        await start(name);
        await click(label);
        logs[name] = log();
      }
      for (const name of [through, '"Raiders"']) {
        file.text = RAIDS;
        await file.edit(from, name);
        await control.refresh();
        assert.equal(log(), logs[from]);
      }
      assert.equal(control.screen.subject.name, 'Raiders');
      await start(through);
      assert.equal(log(), logs[through]);
    });
  }

  it('follows a rename that is made while the panel is closed', async () => {
    const file = await open(RAIDS);
    const before = await controlOf(file);
    await before.start('"Raid 2"');
    await before.click('Atone');
    await file.edit('"Raid 2"', '"Sortie"');
    const after = await controlOf(file, before.held);
    await after.start('"Sortie"');
    assert.equal(after.log(), before.log());
  });

  it("never gives one daemon's answer to another", async () => {
    const file = await open(RAIDS);
    const game = await file.play('"Raid 2"');
    await game.click('Pass for good');
    await file.edit('Baal, Gomory', 'Gomory');
    await game.load();
    assert.deepEqual([game.view.prompt.title, game.answers], ['What does Gomory (Red) do?', []]);
  });
});

describe('a card that is taken at random from a hand', () => {
  const THEFT = `setup "Theft" {
  player Red {
    souls 9
    daemons Baal
    hand "Light Fingers"
  }
  player Blue { hand "Headhunter", "Spoilers" }
}
`;
  const cast = async (options) => {
    const game = await (await open(THEFT)).play('souls 9', options);
    await game.click(game.labels.find((label) => label.startsWith('Cast')));
    return game.view;
  };

  it("is not picked by hand from a bot's, and the log says whose it was", async () => {
    assert.equal((await cast()).prompt.title, 'Pick what chance chooses for Light Fingers');
    const told = JSON.stringify(await cast({ bots: [1] }));
    assert.match(told, /Red gets \w+ from Blue/);
    assert.notEqual(told.includes('Headhunter'), told.includes('Spoilers'));
  });
});
