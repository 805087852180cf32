/** The built command, as its threads start far sooner than those of the sources. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import { VALID } from '../render/validation/schemas.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const USURP = 'arcana "Usurp" { effect { crown you } }\n';
const gift = (souls) => `arcana "Gift" { effect { give ${souls} souls to you } }\n`;
const IMP = 'daemon Imp {\n rank 5\n skulls 1\n stars 1\n hearts 1\n}\n';

describe('questions about balance', () => {
  const folder = scratchFolder({
    'old.hell': gift(2) + USURP + IMP,
    'new.hell': `// Gift is new.\n${gift(2).replace('give 2 souls to', 'crown')}${USURP}${IMP}`,
    'art.hell': `arcana "Pale" {\n art "none.png"\n effect { draw 1 card }\n}\narcana "Long" {\n text "${'word '.repeat(400)}"\n effect { draw 1 card }\n}`,
    'shelved.hell': 'arcana "Shelved" {\n copies 0\n effect { give 1 soul to you }\n}',
    'faulty.hell': 'arcana "Shares" { effect { give 6 / you.disfavours souls to you } }',
  });
  const built = (args: string) =>
    new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      const command = [packagePath('dist', 'antehell.cjs'), ...args.split(' '), '--players', '2'];
      execFile(process.execPath, command, { cwd: folder }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });

  it('validates one card, and saves a game that shows why it is strong', async () => {
    const { code, stdout } = await built(
      'validate old.hell --only usurp --games 20 --positions 100 --save games/why.hell',
    );
    assert.equal(code, 0);
    assert.match(stdout, /Usurp: what its holder has more[^]*too-strong: Usurp is too strong[^]*1 card, tried/);
    assert.doesNotMatch(stdout, /Gift|Ready to print/);
    const replayed = await runCommand(folder, ['test', 'games/why.hell']);
    assert.match(replayed.output, /1 passed/);
  });

  it('finds what would keep the cards from printing', async () => {
    const { code, stdout } = await built('validate art.hell --games 0 --positions 100 --format json');
    const { findings } = VALID.json(stdout).validation;
    assert.deepEqual(
      [code, ...findings.map(({ code, cards }) => `${cards}: ${code}`)],
      [1, 'Pale: bad-art', 'Long: text-overflow'],
    );
  });

  it('tries a card alone that has no copies', async () => {
    const { code, stdout } = await built(
      'validate shelved.hell --only Shelved --games 0 --positions 100 --format json',
    );
    assert.deepEqual([code, VALID.json(stdout).validation.findings], [0, []]);
  });

  it('prices a spell, which is cast less as it costs more', async () => {
    const { stdout } = await built('price old.hell --only Usurp --games 4 --format json --html price.html');
    const { prices, fairCosts } = VALID.json(stdout).pricing;
    assert.deepEqual([prices[0].cost, prices[0].cast, prices[0].standing, fairCosts], [0, 1, null, []]);
    assert.ok(prices.at(-1).change.mean <= prices[0].change.mean);
    assert.match(readFileSync(path.join(folder, 'price.html'), 'utf8'), /too few games to name a price[^]*<svg/);
  });

  it('compares two versions, in the cards that changed and in whole games', async () => {
    const { stdout } = await built('compare old.hell new.hell --games 12 --format json');
    const { cards, game } = VALID.json(stdout).comparison;
    assert.deepEqual(
      cards.map((card) => card.new),
      ['Gift'],
    );
    assert.ok(cards[0].readings[0].difference.low > 0);
    assert.deepEqual([game.old.games, game.new.games], [36, 36]);
  });

  it('compares two cards of one file, and finds none between two that do the same', async () => {
    assert.match((await built('compare old.hell Gift Usurp --games 12')).stdout, /Usurp is stronger than Gift: \+/);
    assert.match(
      (await built('compare new.hell --only Gift --only Usurp --games 12')).stdout,
      /No difference was shown between Usurp and Gift: 0\.0 points/,
    );
  });

  it('gives no figure for a card that stops play', async () => {
    const { code, stderr } = await built('price faulty.hell --games 4');
    assert.deepEqual(
      [code, stderr],
      [1, 'Shares stopped a game with a fault. Validate the set to see it, and mend that first.\n'],
    );
  });

  it('refuses a wrong call before it plays', async () => {
    for (const [call, message] of [
      ['price old.hell', /Name one card to price/],
      ['price old.hell --only Imp', /has no price/],
      ['validate old.hell --only Usrup', /Did you mean "Usurp"/],
      ['validate old.hell --save new.hell', /exists already/],
      ['compare old.hell', /Name two versions/],
      ['compare old.hell missing.hell', /missing\.hell/],
      ['compare old.hell Gift Imp', /Only cards of one kind/],
      ['compare old.hell Gift gift', /two different cards/],
    ] as const) {
      const { code, output } = await runCommand(folder, call.split(' '));
      assert.equal(code, 2, call);
      assert.match(output, message);
    }
  });
});
