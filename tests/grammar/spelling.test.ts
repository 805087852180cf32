import assert from 'node:assert/strict';
import { nameKey, wordKey } from '../../grammar/keys.ts';
import { softKeywords } from '../../grammar/lexer/vocabulary.ts';
import { parse } from '../../server/compiler/syntax.ts';
import { EVERY_FORM, inEffect, meaningOf, parseCleanly } from './support.ts';

const folded = (text) => JSON.stringify(meaningOf(parseCleanly(text).file, (name) => name.word)).toLowerCase();
const withoutInnerQuotes = EVERY_FORM.replace(/^ *(flavour|text) .*\n/gm, '');
const quotedWith = (open, close) => (text) => text.replace(/"([^"]*)"/g, `${open}$1${close}`);

describe('a file as people save and type it', () => {
  const variants = {
    'a byte order mark': (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'lone CR': (text) => text.replaceAll('\n', '\r'),
    'no last line break': (text) => text.trimEnd(),
    tabs: (text) => text.replaceAll('  ', '\t'),
    'no indentation': (text) => text.replace(/^ +/gm, ''),
    'trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
    'no-break spaces': (text) => text.replace(/"[^"]*"| /g, (match) => (match === ' ' ? '\u00a0' : match)),
    capitals: (text) => text.toUpperCase(),
    'US spelling': (text) => text.replaceAll('avour', 'avor').replace(/daemon(?!\.)/g, 'demon'),
    'British -ise': (text) => text.replaceAll('neutralize', 'neutralise'),
    singulars: (text) =>
      text
        .replace(/\b(legion|soul|card|turn|place|daemon|skull|favour|tag|control|require)s\b(?!")/g, '$1')
        .replaceAll('dice', 'die'),
    plurals: (text) => text.replace(/\b(legion|soul|card|turn|phase|player|section|hellhound|deserter)\b/g, '$1s'),
    'curly quotes': quotedWith('“', '”'),
    'German quotes': quotedWith('„', '“'),
    'Polish quotes': quotedWith('„', '”'),
    'Swedish quotes': quotedWith('”', '”'),
    'French quotes': quotedWith('«\u00a0', '\u00a0»'),
    'Danish quotes': quotedWith('»', '«'),
    'a straight quote and a curly one': quotedWith('"', '”'),
    'a curly quote and a straight one': quotedWith('“', '"'),
    arrows: (text) => text.replaceAll('->', '→').replaceAll('>=', '≥').replaceAll('!=', '≠'),
    dashes: (text) => text.replaceAll('-', '–'),
    'minus signs': (text) => text.replaceAll('-', '−'),
    'braces on the next line': (text) => text.replaceAll(' {', '\n{'),
    '`else` on the next line': (text) => text.replaceAll('} else', '}\nelse'),
    'a line break after each comma and operator': (text) =>
      text.replace(/(?:(?:,| [-+*/]| [=!<>]=| and| or| in|->) |\()(?<!\/\/.*)/g, '$&\n'),
  };

  for (const [name, change] of Object.entries(variants)) {
    it(`reads the same with ${name}`, () => {
      const text = withoutInnerQuotes;
      assert.notEqual(change(text), text);
      assert.equal(folded(change(text)), folded(text));
    });
  }

  it('takes names in any script, with accents in either encoding, and with emoji', () => {
    for (const name of [
      'Zoë',
      'Zoe\u0308',
      'Łucja',
      'Ἅιδης',
      'Вий',
      '閻魔',
      'यमराज',
      'إبليس',
      'Ka’el',
      'Red😈',
      '👨‍👩‍👧',
      '❤️',
      '🇸🇪',
      '𐌰𐌱',
    ]) {
      const text = `daemon ${name} { }`;
      const [daemon] = parseCleanly(text).file.declarations;
      assert.deepEqual([daemon.name.text, text.slice(daemon.name.start, daemon.name.end)], [name, name]);
    }
  });

  it('keeps quotations inside a text', () => {
    const cases = [
      ['"Say “no”."', 'Say “no”.'],
      ['“Say “no” twice”', 'Say “no” twice'],
      ['“Say "no"”', 'Say "no"'],
      ['"A 5” nail"', 'A 5” nail'],
      ['"// not /* a comment"', '// not /* a comment'],
      ['"One\\ntwo \\"three\\" \\\\"', 'One\ntwo "three" \\'],
    ];
    for (const [written, text] of cases) {
      assert.equal(parseCleanly(`daemon A { flavour ${written} }`).file.declarations[0].body.lines[0].text.text, text);
    }
  });

  it('keeps the backslashes of a Windows path', () => {
    assert.equal(parseCleanly('import "cards\\new\\a.hell"').file.declarations[0].path.text, 'cards\\new\\a.hell');
  });
});

describe('a user’s name', () => {
  const usersNames =
    /(?<![."\w]|Big )(?:victim|rival|foe|spot|total|prize|bid|tithe|x|c|Red|Baal|Sulla|Corsair|Mammon)\b(?!")/g;
  const shapeOf = (text) => JSON.stringify(meaningOf(parse(text).file, () => 'name'));

  it('may be any word that is not reserved', () => {
    const lines = EVERY_FORM.split('\n');
    const expected = shapeOf(EVERY_FORM);
    const clashes = [];
    for (const word of [...softKeywords(), 'rolls', 'tests', 'enemies']) {
      const text = EVERY_FORM.replace(usersNames, word);
      for (const { start } of parse(text).problems)
        clashes.push(`${word}: ${lines[text.slice(0, start).split('\n').length - 1]}`);
      if (shapeOf(text) !== expected) clashes.push(word);
    }
    assert.deepEqual(clashes, []);
  });

  it('may be a reserved word in quotes', () => {
    assert.equal(
      parseCleanly(inEffect('let "card" = 1')).file.declarations[0].body.lines[0].body.lines[0].name.key,
      'card',
    );
  });
});

describe('keys', () => {
  it('joins the spellings of one name', () => {
    const pairs = [
      ['Zoë', 'ZOE\u0308'],
      ['Straße', 'STRASSE'],
      ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
      ['İblis', 'iblis'],
      ['Baal’s  Own', "baal's\u00a0own"],
      ['❤️', '❤'],
    ];
    for (const [one, other] of pairs) assert.equal(nameKey(one), nameKey(other));
  });

  it('keeps different names apart', () => {
    for (const [one, other] of [
      ['Zoë', 'Zoe'],
      ['Imp', 'Imps'],
      ['Favor', 'Favour'],
    ])
      assert.notEqual(nameKey(one), nameKey(other));
  });

  it('gives the British singular of a word', () => {
    const words = {
      Favors: 'favour',
      DEMONS: 'daemon',
      dice: 'die',
      phenomena: 'phenomenon',
      disfavor_rolls: 'disfavour_roll',
      pass: 'pass',
      bonus: 'bonus',
      copies: 'copy',
    };
    for (const [written, key] of Object.entries(words)) assert.equal(wordKey(written), key);
  });

  it('joins the singular and the plural of a counter’s name', () => {
    const pairs =
      'curse curses,torch torches,axe axes,hex hexes,kiss kisses,ruby rubies,zombie zombies,echo echoes,woe woes,life lives,bonus bonuses,key keys,lie lies';
    for (const [one, many] of pairs.split(',').map((pair) => pair.split(' ')))
      assert.equal(wordKey(many), wordKey(one));
  });
});
