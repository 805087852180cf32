import assert from 'node:assert/strict';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { placeIn, open } from './panel-editor.ts';
import { BORDER_WAR, lineOf, MARKED_UP, MARKUP, PRICE } from './samples.ts';

const SUBJECT = { kind: 'scenario', name: 'Soften them up' };
const current = ({ rows, at, first }) => rows[at - first];
const texts = ({ rows }) => rows.map(({ text }) => text);

describe('the board, as it follows the cursor', () => {
  it('shows a setup, with all that lies beside the board', async () => {
    const view = await (await open(BORDER_WAR)).board('souls 7');
    const { players, track } = view.position;
    assert.equal(
      placeIn(view, 'Gluttonous.B'),
      'Gluttonous.B, Sugar Hill, 4 souls, controlled by Red, 3 Red legions, Red lieutenant Sulla',
    );
    assert.deepEqual(
      players.map(({ souls, favours }) => [souls, favours]),
      [
        [7, 1],
        [2, 0],
      ],
    );
    assert.deepEqual(
      track.map(({ name, owner }) => [name, owner]),
      [
        ['Baal', 0],
        ['Moloch', 1],
        ['Gomory', 0],
      ],
    );
    assert.equal(players[0].hand[0].note, 'cost 4');
    assert.match(players[0].hand[0].text, /on 5 or 6 it is destroyed/);
  });

  it('shows permanents, and the stats that they change', async () => {
    const file = await open(`hell "Gym" { event permanent hell { modify skulls of daemons by 1 } }
      setup "Fit" {
        player Red { daemons Baal on earth }
        player Blue { }
        permanent "Gym"
      }`);
    const { inPlay, track } = (await file.board('player Red')).position;
    assert.deepEqual([inPlay[0].name, inPlay[0].note, track[0].skulls, track[0].note], ['Gym', 'Hell', 5, 'on Earth']);
  });

  for (const [saved, text] of Object.entries({
    clean: BORDER_WAR,
    'with a BOM and CRLF': `\ufeff${BORDER_WAR.replaceAll('\n', '\r\n')}`,
  })) {
    it(`shows the position once a line has done its work, in a file ${saved}`, async () => {
      const file = await open(text);
      const seen = async (part) => {
        const view = await file.board(part);
        return [view.position.players[0].souls, /Red legion/.test(placeIn(view, 'Lustful.B'))];
      };
      assert.deepEqual(await seen('scenario "Soften'), [7, false]);
      assert.deepEqual(await seen('action phase'), [7, false]);
      assert.deepEqual(await seen('Baal: cast'), [3, false]);
      assert.deepEqual(await seen('Gomory: march'), [3, true]);
      assert.deepEqual(current(await file.board('expect')), { kind: 'passed', text: 'expect Red.souls == 3' });
    });
  }

  it('gives nothing outside a position, no view of one with an error, and follows an edit', async () => {
    const file = await open(BORDER_WAR);
    assert.equal(await file.ask('board', { target: file.at('cost 4') }), null);
    await file.edit('cost 4', 'cost nothing');
    assert.deepEqual(await file.ask('board', { target: SUBJECT }), {
      subject: { ...SUBJECT, ordinal: '2 of 2' },
      view: null,
    });
    await file.edit('cost nothing', 'cost 1');
    assert.deepEqual(current(await file.board('expect')), {
      kind: 'failed',
      text: 'expect Red.souls == 3',
      detail: 'it is 6',
    });
  });

  it('steps to any moment, and names its line', async () => {
    const file = await open(BORDER_WAR);
    const view = await file.board('expect', { moment: 3 });
    assert.deepEqual([current(view).text, view.line], ['Red loses 4 souls (7 → 3)', lineOf(BORDER_WAR, 'Baal: cast')]);
    assert.equal((await file.board('expect', { moment: 1e9 })).at, view.count - 1);
  });

  it('offers the outcomes of a die with their chances, and plays on from the one picked', async () => {
    const file = await open(BORDER_WAR);
    const run = (picks, moment) => file.board('show', { moment, luck: { subject: SUBJECT, seed: 0, picks } });
    const { fork } = await run(
      {},
      (await run({})).rows.findIndex(({ forks }) => forks),
    );
    assert.deepEqual(
      fork.groups.map(({ chance, outcomes }) => [chance, outcomes.map(({ value }) => value)]),
      [
        ['66.7%', [1, 2, 3, 4]],
        ['33.3%', [5, 6]],
      ],
    );
    const left = async (...faces) => current(await run({ ...faces })).detail;
    assert.deepEqual([await left(1, 4), await left(5, 4), await left(5, 6)], ['2', '1', '0']);
  });

  it('offers the cards that a draw could give', async () => {
    const file = await open(`arcana "Ash" { effect { } }\narcana "Soot" { effect { } }
      scenario "Draw" {
        player Red { souls 5 }
        player Blue { }
        deck arcana shuffled "Ash", "Ash", "Ash", "Soot"
        summoning phase { Red: buy card }
      }`);
    const { fork } = await file.board('buy', {
      moment: (await file.board('buy')).rows.findIndex(({ forks }) => forks),
    });
    assert.deepEqual(
      fork.groups.map(({ chance, outcomes }) => `${outcomes[0].label} ${chance}`),
      ['Ash 75%', 'Soot 25%'],
    );
    for (const { value, label } of fork.groups.flatMap(({ outcomes }) => outcomes)) {
      const luck = { subject: { kind: 'scenario', name: 'Draw' }, seed: 0, picks: { [fork.index]: value } };
      assert.equal((await file.board('buy', { luck })).position.players[0].hand[0].name, label);
    }
  });

  it('offers no other outcome of dice that the script fixes', async () => {
    const view = await (await open(BORDER_WAR.replace('    Gomory:', '    dice 5, 5\n    Gomory:'))).board('show');
    assert.deepEqual([view.hasForks, current(view).detail], [false, '0']);
  });

  it('ends at an illegal move, with its rule', async () => {
    const view = await (await open(BORDER_WAR.replace('-> Lustful.B', '-> Fraud.B'))).board('Gomory: march');
    assert.equal(current(view).kind, 'failed');
    assert.match(current(view).detail, /Gluttonous.B and Fraud.B do not touch/);
  });

  it("plays a puzzle's solution through to its goal", async () => {
    const file = await open(PRICE);
    assert.equal(texts(await file.board('solver')).at(-1), 'The goal is reached');
    assert.match(placeIn(await file.board('Red: petition'), 'Greedy.E'), /controlled by Red, 1 Red legion/);
  });

  it('keeps markup in names as text', async () => {
    const view = await (await open(MARKED_UP)).board('action phase');
    assert.ok(texts(view).includes(`<i>Red plays ${MARKUP}`));
    assert.doesNotMatch(view.position.board, /<(i|img|script)\b/);
  });

  it('names a card that loops, and answers again after a run that was cancelled', async () => {
    const file = await open(`hell "Loop" { event permanent hell { on destroyed x: legion {
        create 1 legion for x.owner at Limbo.A
        destroy legions at Limbo.A
      } } }
      arcana "Spark" { effect { destroy legions at Limbo.A } }
      scenario "Endless" {
        player Red {
          daemons Baal
          hand "Spark"
        }
        player Blue { place 1 legion at Limbo.A }
        permanent "Loop"
        action phase { Baal: cast "Spark" }
      }`);
    const source = new CancellationTokenSource();
    const cancelled = file.ask('board', { target: file.at('action phase') }, source.token);
    source.cancel();
    await assert.rejects(cancelled, { code: LSPErrorCodes.RequestCancelled });
    const last = current(await file.board('action phase', { moment: 1e9 }));
    assert.match(`${last.text} ${last.detail}`, /Loop/);
  });
});
