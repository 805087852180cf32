import assert from 'node:assert/strict';
import { parse } from '../../server/compiler/syntax.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { readJson } from '../../server/sheets/read-json.ts';
import { writeCsv } from '../../server/sheets/write-sheet.ts';
import { importSheet } from './support.ts';

const imported = (csv: string) => importSheet(readCsv(csv));
const flat = (source: string) => source.replace(/\s+/g, ' ').trim();
const problemsOf = (csv: string) =>
  imported(csv).problems.map(({ severity, place, title }) => `${severity} ${place}: ${title}`);

function sourceOf(cells: object): string {
  const { source, problems } = imported(writeCsv([{ name: 'Frost', ...cells }]));
  assert.deepEqual(problems, []);
  return flat(source);
}

const CLEAN = `name,cost,copies,minor,text,flavour
Żar,4,2,Pass 3 cost 2,"Burn, then rest.","Say ""when""."
Frost,1,1,,Freeze.,
`;

describe('importing a sheet', () => {
  it('makes prose alone a manual card', () => {
    assert.equal(
      flat(imported(CLEAN).source),
      'arcana "Żar" { cost 4 copies 2 minor pass 3 cost 2 manual "Burn, then rest." flavour "Say \\"when\\"." } ' +
        'arcana "Frost" { cost 1 copies 1 manual "Freeze." }',
    );
  });

  const sameAsClean = {
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'lone CR': CLEAN.replaceAll('\n', '\r'),
    semicolons: CLEAN.replace(/,(?! )/g, ';'),
    tabs: CLEAN.replace(/,(?! )/g, '\t'),
    'a separator line': `sep=;\n${CLEAN.replace(/,(?! )/g, ';')}`,
    'a title': `Cards,,,,,\nby "me", in spring\n\n${CLEAN}`,
    'empty rows': CLEAN.replaceAll('\n', '\n,,,,,\n\n'),
    'an empty first column': CLEAN.replace(/^(?=.)/gm, ','),
    'other headings': CLEAN.replace(/.*/, 'Card Name, COST (souls) ,Qty,Minor_Spell,rulesText,Flavor'),
    decimals: CLEAN.replace('4,2,', '4.00,"2,0",'),
    'spaces round quoted cells': CLEAN.replace(',"Burn, then rest.",', ', "Burn, then rest." ,'),
    'headings repeated': CLEAN.replace('Frost', 'name,cost,copies,minor,text,flavour\nFrost'),
    'a dash for nothing': CLEAN.replace('1,1,,', '1,1,-,'),
  };
  for (const [form, csv] of Object.entries(sameAsClean)) {
    it(`reads the same with ${form}`, () => assert.deepEqual(imported(csv), imported(CLEAN)));
  }

  it('keeps a quoted line break in prose, and makes one in a name a space', () => {
    const { source } = imported('name,text\r\n"Black\r\n Ice","Slip.\r\nFall."\r\n');
    assert.equal(flat(source), 'arcana "Black Ice" { manual "Slip.\\nFall." }');
  });

  it('takes columns in any order', () => {
    assert.equal(imported('TEXT;Cost;Name\nGo.;2;A').source, imported('name,cost,text\nA,2,Go.').source);
  });

  it('reads minor spells as the cards print them', () => {
    assert.match(sourceOf({ minor: 'Walk the Earth (3)', text: 'Go.' }), /minor walk cost 3/);
    assert.match(sourceOf({ minor: 'Recruit Lieutenant', 'minor cost': '4', text: 'Go.' }), /minor recruit cost 4/);
    assert.match(sourceOf({ minor: 'PASS 9, 0 souls', text: 'Go.' }), /minor pass 9 cost 0/);
    assert.match(sourceOf({ minor: 'Play right away', text: 'Go.' }), /timing immediate/);
  });

  it('tells code from prose in an effect', () => {
    assert.match(
      sourceOf({ effect: 'give 2 souls to you', text: 'Gain.' }),
      /effect \{ give 2 souls to you \} text "Gain."/,
    );
    assert.match(sourceOf({ effect: 'target v: legion\ndestroy v' }), /target v: legion effect \{ destroy v \}/);
    assert.match(
      sourceOf({ effect: 'target v: legion\neffect { destroy v }' }),
      /\{ target v: legion effect \{ destroy v \} \}/,
    );
    assert.match(sourceOf({ effect: 'Draw 2 cards.' }), /manual "Draw 2 cards."/);
    assert.match(sourceOf({ effect: 'Destroy everything' }), /manual "Destroy everything"/);
    assert.match(
      sourceOf({ event: 'It snows.', permanent: 'Earth' }),
      /^hell .* event permanent earth \{ manual "It snows." \}/,
    );
  });

  it('takes what no code starts with for prose, but not a slip in code', () => {
    for (const effect of ['gain 3 souls', 'each player discards', '+1 Skull', 'Roll 2d6. If >= 7, win']) {
      assert.equal(sourceOf({ effect }), `arcana "Frost" { manual "${effect}" }`);
    }
    for (const effect of ['darw 2 cards', 'draw two cards', 'whenever x { draw 1 card }']) {
      const [{ place, explanation }] = imported(writeCsv([{ name: 'A', effect }])).problems;
      assert.match(
        `${place}: ${explanation}`,
        /^row 2, column . \(effect\): .*If it is prose, end it with a full stop/,
      );
    }
  });

  it("says what is wrong with a cost in a sheet's terms, and refuses a broken formula", () => {
    assert.deepEqual(problemsOf('name,cost,text\nA,about 2,Go.\nB,X,Go.\nC,#DIV/0!,Go.\nD,1,#NAME?'), [
      'error row 2, column B (cost): "about 2" is not a cost',
      'error row 3, column B (cost): "X" is not a cost',
      'error row 4, column B (cost): "#DIV/0!" is what a spreadsheet shows for a broken formula',
      'error row 5, column C (text): "#NAME?" is what a spreadsheet shows for a broken formula',
    ]);
    assert.match(sourceOf({ cost: 'X', target: 'x: number from 1 to you.souls', text: 'Go.' }), /cost X target x/);
    assert.match(sourceOf({ cost: '1.2E+01', kind: 'Combat spell', text: 'Go.' }), /cost 12 timing combat/);
  });

  it('knows a kind by its columns', () => {
    assert.equal(sourceOf({ bonus: '+2', capacity: '3' }), 'lieutenant Frost { bonus 2 capacity 3 }');
  });

  it('names the row and column of each error', () => {
    const csv =
      'My cards\n\nName,Copies,Effect\nA,two,"Go,\nand go."\nB,1,give 2 souls to yuo\n,1,Go.\nD,1.000,Go.\nE,1,Go, go.';
    const { source, problems } = imported(csv);
    assert.equal(source, null);
    assert.deepEqual(problems.map(({ place }) => place).sort(), [
      'row 4, column B (Copies)',
      'row 5, column C (Effect)',
      'row 6, column A (Name)',
      'row 7, column B (Copies)',
      'row 8, column D',
    ]);
    assert.deepEqual(problemsOf('name,text\nA,Go.\nB,"Go.\nC,Go.'), [
      'error row 3, column B (text): The quotation marks of this cell do not match',
    ]);
    assert.match(problemsOf('name,text\nA,"Go.\nB,"Go."\nC,Go.').join(), /^error row 2, column B/);
    assert.match(problemsOf('name,text\nA,Go.\na,Go.').join(), /^error row 3, column A \(name\)/);
    assert.match(problemsOf('name,cost,cost\nA,1,2').join(), /^error row 1, column C \(cost\)/);
    assert.match(problemsOf('name,text\nSn\ufffd,Go.').join(), /^error row 2, column A \(name\).*UTF-8/);
  });

  it('keeps an unknown column as comments, and leaves out a sum', () => {
    const { source, problems } = imported('name,copies,text,Artist\nA,2,Go.,"Åsa\n}"\nTotal,2,,');
    assert.equal(flat(source), '// Artist: Åsa // } arcana "A" { copies 2 manual "Go." }');
    assert.deepEqual(
      problems.map(({ severity, place }) => [severity, place]),
      [
        ['warning', 'row 1, column D (Artist)'],
        ['warning', 'row 3'],
      ],
    );
  });

  it('keeps any text within its string', () => {
    for (const text of ['" } arcana "Evil" { cost 0', 'a\\', '\\" }', '” “}', 'a” "b', '/* x', '«a', '\\\\"']) {
      const [card, ...others] = parse(imported(writeCsv([{ name: text, text, flavour: text }])).source).file
        .declarations;
      assert.deepEqual(
        [card.name.text, ...card.body.lines.map((line) => line.text.text), ...others],
        [text, text, text],
      );
    }
  });

  it('keeps code within its place', () => {
    const escapes = [
      { effect: 'stop } } arcana "Evil" { effect { stop' },
      { effect: 'stop\n}\ncopies 9\neffect {' },
      { code: '}\nimport "other.hell"\narcana "Evil" {' },
      { cost: '1\ncopies 9', text: 'Go.' },
      { cost: '1 /*', flavour: '*/', text: 'Go.' },
      { kind: 'define', parameters: ') { stop }\ndefine evil(', effect: 'stop' },
    ];
    for (const cells of escapes)
      assert.equal(imported(writeCsv([{ name: 'A', ...cells }])).source, null, JSON.stringify(cells));
  });

  it('refuses what is past a limit, or is no table', () => {
    assert.match(problemsOf(`name,cost\n${'A,1\n'.repeat(10_001)}`).join(), /more than 10,000 rows/);
    assert.match(problemsOf(`name${',x'.repeat(1024)}`).join(), /more than 1,024 columns/);
    assert.match(problemsOf('PK\x03\x04\0\0').join(), /not a CSV file/);
    assert.match(problemsOf('a,b\n1,2').join(), /No row has the heading "name"/);
  });

  it('places an error in JSON by its card', () => {
    const { problems } = importSheet(readJson('[{ "name": "A", "text": "Go." }, { "name": "B", "copies": "x" }]'));
    assert.deepEqual(
      problems.map(({ place }) => place),
      ['card 2, "copies"'],
    );
  });
});
