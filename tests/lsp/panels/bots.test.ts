import assert from 'node:assert/strict';
import { open } from './panel-editor.ts';
import { BORDER_WAR, PRICE } from './samples.ts';

const CAST = 'Cast "Sulphur Shower" on Gluttonous.C';

const war = async (options) => (await open(BORDER_WAR)).play('souls 7', { rollsDice: true, ...options });
const chancesIn = ({ position }) => position.players.map(({ chance }) => chance);

describe('a bot in play by hand', () => {
  it('is greedy where only its seat is given', async () => {
    const views = [];
    for (const seat of [1, { seat: 1, bot: 'greedy' }]) {
      const game = await war({ bots: [seat] });
      await game.click(CAST);
      views.push([game.view, game.answers]);
    }
    assert.deepEqual(views[0], views[1]);
  });

  it('moves at once if it is the expert, and its move is kept', async () => {
    const game = await war({ bots: [{ seat: 1, bot: 'expert' }], hands: 'open' });
    await game.click(CAST);
    const { view } = game;
    assert.equal(view.prompt.seat, 0);
    assert.ok(view.rows.some(({ text }) => text.startsWith('Moloch: ')));
    game.options = { ...game.options, bots: [], seed: 2 };
    await game.load();
    assert.deepEqual(game.view, view);
    await game.inserted();
  });

  it('waits to be cued for each move if it is the master, and never thinks of one again', async () => {
    const game = await war({ bots: [{ seat: 1, bot: 'master' }] });
    await game.click(CAST);
    assert.deepEqual(game.view.prompt, { kind: 'thinking', title: 'Blue is thinking…', seat: 1 });
    const before = game.answers.length;
    await game.inserted();
    await game.cue();
    assert.match(game.answers[before].value, /"verb"/);
    while (game.view.prompt.kind === 'thinking') await game.cue();
    const { view } = game;
    assert.deepEqual([view.prompt.seat, view.remark], [0, '']);
    game.options.seed = 2;
    await game.load();
    assert.deepEqual(game.view, view);
    await game.inserted();
  });
});

describe('a suggested move', () => {
  it('is in words, and is played only when its key is sent', async () => {
    const game = await war();
    const { view } = game;
    const { key, label } = await game.suggest();
    await game.load();
    assert.deepEqual(game.view, view);
    await game.load([{ value: key, byHand: true }]);
    assert.equal(game.view.remark, '');
    assert.ok(
      game.view.rows.some(({ text }) => text.toLowerCase() === `baal: ${label}`.toLowerCase()),
      label,
    );
  });

  it('can be played though no button has it', async () => {
    const game = await war();
    const first = JSON.parse(
      game.view.prompt.moves.find(({ label }) => label.endsWith('1 legion Gluttonous.B → Lustful.B')).key,
    );
    const value = JSON.stringify({ ...first, route: [...first.route, { ...first.route[0], to: first.from }] });
    assert.ok(game.view.prompt.moves.every(({ key }) => key !== value));
    await game.load([{ value, byHand: true }]);
    assert.equal(game.view.remark, '');
    assert.ok(game.view.rows.some(({ text }) => text.endsWith('Gluttonous.B → Lustful.B → Gluttonous.B')));
  });

  it('is there for a lone player, and not at a die', async () => {
    const lone = await (await open('setup "Alone" { player Red { daemons Baal } }')).play('player');
    assert.ok(lone.labels.includes((await lone.suggest()).label));
    const game = await war({ rollsDice: false });
    await game.click(CAST);
    assert.equal(await game.suggest(), null);
  });
});

describe('the chances to win', () => {
  it('are worded as estimates, in play and on the timeline', async () => {
    const game = await war();
    for (const chances of [chancesIn(game.view), chancesIn(await game.file.board('Gomory: march'))]) {
      assert.ok(Math.abs(chances[0].share + chances[1].share - 1) < 1e-9);
      for (const { words } of chances) assert.match(words, /^(about \d\d?|under 1|over 99)%$/);
    }
  });

  it('are not shown in a puzzle, for a lone player, before the deal or after a win', async () => {
    const won = `scenario "Won" {
      player Red { controls Limbo.A, Limbo.B, Limbo.C, Limbo.D, Limbo.E }
      player Blue { controls Fraud.A }
      end phase
      expect winner == Red
    }`;
    const views = [
      (await (await open(PRICE)).play('solver')).view,
      await (await open('setup "Alone" { player Red { daemons Baal } }')).board('player'),
      (await (await open('setup "Table" { deal Red, Blue }')).play('deal')).view,
      await (await open(won)).board('expect'),
    ];
    assert.deepEqual(views.map(chancesIn), [[null, null], [null], [null, null], [null, null]]);
  });
});
