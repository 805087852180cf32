import assert from 'node:assert/strict';
import { openEditor, stopEditors } from './editor.ts';

const CARD = 'arcana "My Rain" {\n  cost 4\n  minor pass 3 cost 2\n  effect { give 2 favours to you }\n}\n';

describe('hover', () => {
  let editor;
  before(async () => (editor = await openEditor({ 'cards.hell': CARD })));
  after(stopEditors);

  const textAt = async (text) => (await editor.ask('hover', 'a.hell', text))?.contents.value;

  const cases = {
    "a card's rules text, from a closed file": [
      'import "cards"\nsetup "S" { player Red { hand "My R‸ain" } }',
      /cards\.hell[^]*cost 4 .*Pass 3, cost 2[^]*2 Favours/,
    ],
    "a daemon's stats": ['setup "S" { player Red { daemons B‸aal } }', /rank 14 · 4 Skulls · 2 Stars · 3 Hearts/],
    "a lieutenant's stats": ['setup "S" { box 1 Su‸lla }', /bonus 1 · capacity 3/],
    "a section's label and souls": ['setup "S" { player Red { controls Gluttonous.‸B } }', /Sugar Hill[^]*4 souls/],
    "a circle's sections": ['scenario "S" { show Lim‸bo.A.income }', /C: The Forest of Suicides, 6 souls/],
    "a local's type": ['arcana "Mine" { effect { for foe in players { give 1 soul to f‸oe } } }', /foe: player/],
    "a move's help with its rule": [
      'scenario "S" { action phase { Baal: mar‸ch 1 legion Limbo.A -> Limbo.B } }',
      /a Skull each[^]*Rule A3/,
    ],
    "an action's help on `free`": ['daemon Mammon { skill "S" { fr‸ee action "Up" { } } }', /free\] action/],
    "an effect's help": ['arcana "Mine" { effect { ro‸ut legions } }', /rout [^]*Rule F/],
    "the help of a word's own line": ['setup "S" { player Red { sou‸ls 3 } }', /The player’s souls/],
    'another meaning of that word elsewhere': ['section Limbo.A { sou‸ls 3 }', /section yields/],
    "a line's help on its inner words": ['arcana "Mine" { effect { give 1 soul t‸o you } }', /give N/],
    "a bot's help": ['scenario "S" { play 1 turn with mas‸ter bots }', /2 seconds a move/],
    "a phase's help": ['scenario "S" { com‸bat phase }', /Rules C1 to C11/],
    "a declaration's help": ['puz‸zle "P" { }', /best defence/],
    'a name on a line that does not parse': ['setup "S" { player Red { daemons B‸aal, , ', /4 Skulls/],
  };
  for (const [what, [text, wanted]] of Object.entries(cases))
    it(`gives ${what}`, async () => assert.match(await textAt(text), wanted));

  it('gives nothing in a comment', async () => assert.equal(await textAt('// Ba‸al'), undefined));

  it("keeps a user's text as text", async () => {
    const text = await textAt(
      'arcana "<img src=x> ‸[a](b)" {\n  effect { give 1 soul to you }\n  flavour "![x](y)"\n}',
    );
    assert.doesNotMatch(text, /(?<!\\)[<[]/);
  });
});
