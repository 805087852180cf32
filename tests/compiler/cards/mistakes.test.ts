import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { assertSnapshot } from '../../support/snapshot.ts';
import { clean } from '../support.ts';

const spell = (...lines) => `arcana "Hex" {\n${lines.join('\n')}\n}\n`;
const effect = (...lines) => spell('effect {', ...lines, '}');
const lasting = (line) => effect(`until end of turn { ${line} }`);
const event = (line) => `hell "Omen" {\nevent { ${line} }\n}\n`;
const script = (line) => `scenario "S" {\nplayer Red { }\nend phase\n${line}\n}\n`;
const DRAW = 'effect { draw 1 card }';

/** Each file has one mistake, and must get one message. */
const MISTAKES = {
  'wrong-type': [
    effect('destroy you'),
    effect('once per turn for players { draw 1 card }'),
    lasting('on drew once per turn for 3 { draw 1 card }'),
    effect('give 1 soul to caster'),
    effect('give legions souls to you'),
    effect('if your legions { draw 1 card }'),
    effect('if you.souls { draw 1 card }'),
    effect('if caster == you { draw 1 card }'),
    effect('if caster > 2 { draw 1 card }'),
    effect('for x in caster { draw 1 card }'),
    effect('convert legions to players'),
    effect('move legions to sections'),
    effect('destroy legions at you'),
    effect('incapacitate daemons at Limbo'),
    effect('give (players).souls souls to you'),
    effect('swap caster and Limbo.A'),
    effect('destroy [you, Limbo.A]'),
    effect('let n = 1', 'set n to you'),
    lasting('modify skulls of your legions by 1'),
    lasting('forbid raise for daemons'),
    lasting('on destroyed x: daemon { draw 1 card }'),
    `define f(p: player) { draw 1 card for p }\n${effect('do f(3)')}`,
  ],
  'name-out-of-scope': [
    event('give 1 soul to you'),
    event('destroy enemy legions'),
    event('draw 1 card'),
    event('may { summon Lilith }'),
    event('destroy legions at place'),
    effect('destroy legions at here'),
    effect('incapacitate self'),
    effect('cancel spell'),
    effect('destroy it'),
    effect('if cause == battle { draw 1 card }'),
    spell('timing reaction', 'effect { incapacitate caster }'),
    spell('timing immediate', 'effect { incapacitate caster }'),
    'unit Imp { on start of turn { give 1 soul to you } }',
    'define f { give 1 soul to you }',
    script('expect you.souls == 0'),
  ],
  'chance-in-question': [
    spell('requires d6 > 3', DRAW),
    spell('cost d6', DRAW),
    spell('target p: player where test 3', 'effect { draw 1 card for p }'),
    spell('target p from [random(players)]', 'effect { draw 1 card for p }'),
    effect('destroy legions where d6 > 3'),
    effect('give sum(players, d6) souls to you'),
    lasting('modify attack of legions by d3'),
    lasting('on start of turn where disfavour_roll(you) { draw 1 card }'),
    lasting('while d6 > 3 { forbid atone for you }'),
    script('show d6'),
    script('expect odds(d6 > 3) == 1/2'),
  ],
  'unused-target': [
    spell('target p: player where p != you', DRAW),
    lasting('action "Go" {\ntarget p: player\ndraw 1 card\n}'),
  ],
  'foregone-test': [
    effect('if d6 > 6 { draw 1 card }'),
    effect('if d6 >= 1 { draw 1 card }'),
    effect('if 1 == 2d6 { draw 1 card }'),
    effect('if d6 + caster.stars > 0 { draw 1 card }'),
    effect('let r = d6', 'if r == 7 { draw 1 card }'),
    effect('if test 6 { draw 1 card }'),
    effect('if test 0 { draw 1 card }'),
    effect('draw count(roll 3 dice where it > 6) cards'),
    effect('table d6 {', '7 { draw 1 card }', '}'),
  ],
  'no-holder': [
    effect('modify attack of your legions by 1'),
    event('on start of turn { summon Lilith }'),
    spell('forbid atone for daemons', DRAW),
    lasting('on start of turn { protect legions from spells }'),
    'hell "Omen" { phenomenon { modify income of place by 1 } }',
  ],
  'no-moment': [lasting('draw 1 card'), lasting('if turn > 2 { draw 1 card }')],
  'unknown-name': [
    spell('target victim: legion', 'effect {', 'destroy victim', 'rout victm', '}'),
    effect('if Lilith.aspect == Virgn { draw 1 card }'),
    effect('set n to 1'),
  ],
  'unknown-property': [effect('draw caster.starz cards'), effect('destroy you.legions')],
  'unknown-word': [
    effect('give 1 sole to you'),
    effect('draw cuont(legions) cards'),
    lasting('modify atack of legions by 1'),
    lasting('on destroyd x: legion { draw 1 card }'),
    lasting('on start of combt phase { draw 1 card }'),
    lasting('forbid atome for daemons'),
    spell('timing combt', 'effect { destroy legions at here }'),
    spell('target x: legoin', 'effect { destroy x }'),
  ],
  'over-limit': [
    effect('repeat 1000000000 { draw 1 card }'),
    effect('repeat 1000 * 1000 { draw 1 card }'),
    effect('create 1000000000 legions for you at Limbo.A'),
    effect('draw 1000000d6 cards'),
    effect('draw d1000000 cards'),
    effect('draw count(roll 1000000 dice) cards'),
    effect('give 99999999999999999999999 souls to you'),
    effect('choose n from 1 to 1000000'),
    effect(`release ${'sections where any('.repeat(5)}legions${')'.repeat(5)}`),
  ],
  'impossible-effect': [
    effect('prevent'),
    lasting('before created x: legion { draw 1 card }'),
    effect('steer Uriel by you'),
    effect('recruit lieutenant for you'),
    effect('recruit daemon for you at Limbo.A'),
    effect('at next end of next turn { draw 1 card }'),
    effect('create hellhound at Antehell'),
    effect('put this card into arcana deck'),
    effect('for p in players { set p to you }'),
    spell('target n: number', 'effect { draw n cards }'),
    spell('counter souls 2', DRAW),
  ],
  'misplaced-odds': [
    script('show odds(mean(turn) > 1)'),
    script('expect mean(turn) == turn'),
    effect('draw mean(turn) cards'),
  ],
  'wrong-arguments': [effect('destroy random(legions, 1, 2)'), effect('draw distance(Antehell) cards')],
  'recursive-define': ['define again(n: number) { do again(n - 1) }'],
  'repeated-line': [spell('cost 1', 'cost 2', DRAW), effect('table d6 {', '1 to 3 { stop }', '3 { stop }', '}')],
  'missing-line': [spell('cost 1'), 'lieutenant Otho { bonus 1 }'],
};

describe('mistakes in cards', () => {
  for (const [code, files] of Object.entries(MISTAKES)) {
    it(`${code}: one message each, with a hint`, () => {
      const told = files.map((text) => {
        const { diagnostics } = compileText(text);
        assert.deepEqual(
          diagnostics.map((each) => each.code),
          [code],
          text,
        );
        const [{ title, hint, start, end, range }] = diagnostics;
        assert.ok(hint, text);
        return `${text.split('\n')[range.start.line]}\n  at: ${text.slice(start, end)}\n  ${title}\n  Hint: ${hint}\n`;
      });
      assertSnapshot(import.meta.url, code, told.join('\n'));
    });
  }

  it('lets pass what only looks like one', () => {
    const sound = [
      spell('target n: number from 1 to 3', 'cost n', DRAW),
      effect('if d6 > you.disfavours { draw 1 card }'),
      effect('let r = d6', 'set r to r + 3', 'if r > 6 { draw 1 card }'),
      effect('let turn = you', 'let count = 2', 'give count souls to turn'),
      effect('for place in sections at Limbo { grant place to you }'),
      effect('destroy legions at random(sections)'),
      effect('for d in daemons where female in d.tags and "male" not in d.tags { recover d }'),
      `hell "Lilith" { event { if not Lilith.in_play and "Lilith" not in permanents { summon Lilith } } }`,
      'hell "Bazaar" { event permanent earth { action "Trade" { give caster.stars souls to you } } }',
    ];
    for (const text of sound) clean(text);
  });
});
