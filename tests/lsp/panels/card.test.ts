import assert from 'node:assert/strict';
import { assertPasses, open } from './panel-editor.ts';
import { BORDER_WAR, MARKED_UP, MARKUP } from './samples.ts';

describe('a card in the editor', () => {
  const cardAt = (file, part) => file.ask('card', { position: file.at(part) });

  describe('in its panel', () => {
    it('is the card that the cursor is in, or on the name of', async () => {
      const file = await open(BORDER_WAR);
      const nameAt = async (part) => (await cardAt(file, part))?.name;
      assert.equal(await nameAt('destroy victim'), 'Sulphur Shower');
      assert.equal(await nameAt('Baal: cast'), 'Baal');
      assert.equal(await nameAt('cast "'), 'Sulphur Shower');
      assert.equal(await nameAt('place Sulla'), 'Sulla');
      assert.equal(await nameAt('souls 7'), undefined);
    });

    it('follows unsaved text, and says what will not print well', async () => {
      const file = await open(BORDER_WAR);
      const before = await cardAt(file, 'cost');
      assert.deepEqual([before.caption, before.problems], ['63 × 88 mm · 2 copies', []]);
      await file.edit('d6 >= 5', 'd6 >= 4');
      assert.match((await cardAt(file, 'cost')).svg, /on 4, 5 or 6|on 4 or more/);
      await file.edit('Bring an umbrella.', 'Words upon words. '.repeat(90));
      assert.match((await cardAt(file, 'cost')).problems.join(), /fit|overflow/);
      await file.edit('destroy victim', 'destroy');
      assert.match((await cardAt(file, 'cost')).problems[0], /has an error/);
    });

    it('keeps markup in its name and flavour as text', async () => {
      const { name, svg } = await cardAt(await open(MARKED_UP), 'cost');
      assert.equal(name, MARKUP);
      assert.doesNotMatch(svg, /<(img|script)/);
    });
  });

  describe('when it is tried', () => {
    async function tried(card) {
      const { editor } = await open(card);
      await editor.click('a.hell', 'Try this card');
      const text = editor.applied((await editor.message('workspace/applyEdit')).edit)['a.hell'];
      assertPasses(text, /scenario "(.*)"/.exec(text)[1]);
      return text.slice(card.length);
    }

    it('is cast in a position that meets its conditions, with its dice left free', async () => {
      const scenario = await tried(BORDER_WAR.slice(0, BORDER_WAR.indexOf('\nsetup')));
      assert.match(scenario, /cast "Sulphur Shower" on \w+\.\w\n {2}\}\n\n {2}show count\(pieces /);
      assert.doesNotMatch(scenario, /dice|Green/);
    });

    const KINDS = [
      [
        'arcana "Hex" {\n  target foe: daemon where foe.owner != you\n  effect { incapacitate foe }\n}',
        /show \w+\.incapacitated/,
      ],
      [
        'arcana "Rally" {\n  timing combat\n  effect { create 1 legion for you at here }\n}',
        /join battle at .* with "Rally"/,
      ],
      ['hell "Drought" { event permanent earth { modify income of Greedy.D by -2 } }', /show Greedy\.D\.income/],
      [
        'daemon Miser {\n  rank 70\n  skulls 1\n  stars 1\n  hearts 1\n  skill "Hoard" { on start of end phase { give 1 favour to you } }\n}',
        /daemons Miser[^]*end phase[^]*show \w+\.favours/,
      ],
    ];
    for (const [card, expected] of KINDS) {
      it(`shows what ${card.slice(0, card.indexOf(' {'))} changes`, async () =>
        assert.match(await tried(card), expected));
    }

    it('says so if it can never be cast', async () => {
      const { editor } = await open('arcana "Never" {\n  requires you.souls < 0\n  effect { give 1 soul to you }\n}');
      await editor.click('a.hell', 'Try this card');
      // On a slow machine, the earlier tries have left notices too.
      const { message } = await editor.message('window/showMessageRequest', (told) => !/ tries /.test(told.message));
      assert.match(message, /No position was found/);
    });
  });
});
