import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openWorkspace } from '../../server/app/disk.ts';
import { plainRulesText } from '../../server/render/rules-text/rules-text.ts';
import { exportRows } from '../../server/sheets/export-rows.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { updateFromSheet } from '../../server/sheets/update-sheet.ts';
import { writeCsv } from '../../server/sheets/write-sheet.ts';
import { compileText } from '../support/compile-text.ts';
import { scratchFolder } from '../support/scratch.ts';
import { importSheet } from './support.ts';

const caseOf = (name) => readFileSync(new URL(`cases/${name}.csv`, import.meta.url), 'utf8');

function imported(csv, choices?) {
  const { source, problems } = importSheet(readCsv(csv, choices));
  return {
    cards: source?.replace(/\s+/g, ' ').trim(),
    places: problems.map(({ severity, place }) => `${severity} ${place}`),
    problems,
  };
}

describe("a column of the designer's own under one of our headings", () => {
  it('is a note, with one warning, where no type is a kind of card', () => {
    const { cards, places } = imported(caseOf('own-types'));
    assert.equal(
      cards,
      '// Type: Instant arcana "Ember" { cost 1 manual "Gain 2 souls." } // Type: Ritual arcana "Cinder" { cost 3 manual "Draw a card." }',
    );
    assert.deepEqual(places, ['warning row 1, column B (Type)']);
  });

  const OWN = {
    Type: ['Spell', 'Trap'],
    Deck: ['Red', 'Blue'],
    Rank: ['Common', 'Rare'],
    Stars: ['3', '5'],
    Tags: ['fire', 'ice'],
    Timing: ['Instant', 'Any time'],
    Target: ['Any enemy', 'Yourself'],
    Requirement: ['Must hold a city', 'Two red cards'],
    Code: ['HG-001', 'HG-002'],
    Location: ['Box 1', 'Box 2'],
    Price: ['$0.25', '$1.10'],
    Amount: ['few', 'many'],
    Image: ['A red imp with a fork', 'to do'],
  };
  for (const [heading, [one, other]] of Object.entries(OWN)) {
    it(`is a note under ${heading}`, () => {
      const { cards, places } = imported(`Name,${heading},Minor,Text\nA,${one},Pass 1,Go.\nB,${other},Pass 1,Go.`);
      const card = (name, note) => `// ${heading}: ${note} arcana "${name}" { minor pass 1 manual "Go." }`;
      assert.equal(cards, `${card('A', one)} ${card('B', other)}`);
      assert.deepEqual(places, [`warning row 1, column B (${heading})`]);
    });
  }

  it('is an error where the cells were meant for us', () => {
    const sheets = {
      'Type\nA,Go.,Arcana\nB,Go.,Hel': 1,
      'Copies\nA,Go.,two\nB,Go.,1': 1,
      'Target\nA,Go.,victim: legoin\nB,Go.,victim: legoin': 2,
      'Cost\nA,Go.,2R\nB,Go.,1GG': 2,
    };
    for (const [rest, count] of Object.entries(sheets)) {
      const { cards, places } = imported(`Name,Text,${rest}`);
      assert.deepEqual([cards, places.filter((place) => place.startsWith('error')).length], [undefined, count], rest);
    }
  });

  it('is a note where its words are ours by chance', () => {
    for (const [one, other] of [
      ['Unit', 'Trap'],
      ['Demon', 'Trap'],
      ['Spell', 'Event'],
    ]) {
      const { places } = imported(`Name,Type,Cost,Text\nA,${one},1,Go.\nB,${other},2,Go.`);
      assert.deepEqual(places, ['warning row 1, column B (Type)']);
    }
  });

  it("never hides a card's code in an update, and says when prose takes its place", () => {
    const folder = scratchFolder({ 'a.hell': 'arcana "A" {\n  effect { give 1 soul to you }\n}\n' });
    const updated = (heading) =>
      updateFromSheet(readCsv(`Name,${heading}\nA,Nice.`), `${folder}/a.hell`, openWorkspace());
    assert.deepEqual(updated('Description').changed[0].changes, ['notes added']);
    assert.match(updated('Effect').problems[0].explanation, /It was:\neffect \{ give 1 soul to you \}/);
  });

  it('erases nothing in an update', () => {
    const folder = scratchFolder({ 'a.hell': 'arcana "A" {\n  manual "Go."\n  text "Run."\n}\n' });
    const sheet = readCsv('Name,Type,Effect,Description\nA,Instant,Go.,-');
    const update = updateFromSheet(sheet, `${folder}/a.hell`, openWorkspace());
    assert.deepEqual(
      update.changed.map(({ changes }) => changes),
      [['notes added']],
    );
  });
});

describe('saying which column is which', () => {
  const SHEET =
    'My set\nNr,Kort,Vad det gör,Text\n1,Snö,Alla fryser en hel tur.,Brr.\n2,Is,Ingen får gå på isen.,Halt.';
  const CHOICES = { kort: 'name', C: 'effect', Text: 'flavour', Nr: 'comments' };

  it('goes by heading or by letter, and needs no warning', () => {
    const { cards, places } = imported(SHEET, CHOICES);
    assert.match(cards, /^\/\/ Nr: 1 arcana "Snö" \{ manual "Alla fryser en hel tur." flavour "Brr." \}/);
    assert.deepEqual(places, []);
    assert.match(imported('My set\nKort,Vad\nSnö,Frys.', { A: 'name', B: 'effect' }).cards, /^arcana "Snö"/);
  });

  it('is suggested for the names, and for the rules', () => {
    assert.match(imported(SHEET).problems[0].hint, /row 2, column B \(Kort\).*--column Kort=name/);
    const { problems } = imported('Name,Set,What it does\nA,Winter,Everyone loses a soul.');
    assert.deepEqual(
      problems.flatMap(({ hint = '' }) => /--column.*/.exec(hint) ?? []),
      ['--column "What it does=effect".'],
    );
  });

  it('refuses a heading that is not there', () => {
    assert.equal(imported(SHEET, { ...CHOICES, Pris: 'cost' }).problems[0].title, 'No column is headed "Pris"');
  });
});

describe('cells as designers fill them', () => {
  it('keeps the rules past a description, and leaves out dashes and sums', () => {
    const { cards, places } = imported(caseOf('description-and-dashes'));
    assert.equal(
      cards,
      '// Description: A small red nuisance. arcana "Imp" { cost 2 copies 3 manual "Steal 2 souls from a neighbour." } ' +
        'arcana "Windfall" { cost 2 copies 1 effect { give 4 souls to you } } ' +
        'arcana "Cull" { cost 3 copies 1 manual "Destroy a legion with attack < 3" }',
    );
    assert.deepEqual(places, ['warning row 1, column E (Description)', 'warning row 5']);
  });

  it('takes a description for the rules where there are no others, and warns of text that hides prose', () => {
    assert.equal(imported('Name,Effect,Description\nA,-,Go.').cards, 'arcana "A" { manual "Go." }');
    assert.deepEqual(imported('Name,Effect,Text\nA,Go.,Cold.').places, ['warning row 2, column C (Text)']);
  });

  it('tells a sum from a card with such a name', () => {
    const { cards } = imported('Name,Copies,Text\nTotal Eclipse,1,\nTotal,1,Go.\nSubtotal:,2,\nTotal no. of cards,2,-');
    assert.deepEqual(cards.match(/arcana "[^"]+"/g), ['arcana "Total Eclipse"', 'arcana "Total"']);
  });

  it('leaves out a sum with no label, and takes quotes in a file with tabs as text', () => {
    assert.deepEqual(imported('Name,Cost,Copies\nA,1,1\n,2,5\nTOTAL (Arcana),6,6').cards.match(/arcana/g), ['arcana']);
    assert.match(
      imported('Name\tText\nA\t"Run," he said.\nB\tGo.').cards,
      /manual "\\"Run,\\" he said\." \} arcana "B"/,
    );
    for (const cost of ['(1-2)', '-1', '1 or 2'])
      assert.equal(imported(`Name,Cost,Text\nA,${cost},Go.`).places.length, 1);
  });

  it('takes prose with signs and icons', () => {
    for (const effect of ['If souls <= 3, draw', '<b>Draw</b> a card', '{T}: Gain {2} souls', 'X = your stars']) {
      assert.equal(imported(writeCsv([{ name: 'A', effect }])).cards, `arcana "A" { manual "${effect}" }`);
    }
  });

  it('refuses several costs, and a broken formula in any language', () => {
    assert.deepEqual(
      imported(`${caseOf('cost-ranges')}Tar,1 – 3,Go.`).problems.map(({ title }) => title),
      ['1-2', '2/3', '2/3/4', '1 – 3'].map((cost) => `"${cost}" is several costs, and a card has one`),
    );
    assert.equal(imported(caseOf('broken-formulas')).places.length, 2);
    for (const text of ['#WERT!', '#BEZUG!', '#¡VALOR!', '#¿NOMBRE?', '#ЗНАЧ!', '#NV', '#N/D', '#DZIEL/0!']) {
      assert.match(imported(`Name;Text\nA;${text}`).problems[0].title, /broken formula/);
    }
    assert.match(imported('Name;Text\nA;#1 fan!').cards, /manual "#1 fan!"/);
  });

  it('brings back from an export what it would not take from a designer', () => {
    const text = 'arcana "A" {\n  cost 3 - 1\n  manual "n/a"\n  flavour "-"\n  art "sketch"\n}\n';
    const lines = (source) => source.split('\n').sort();
    assert.deepEqual(lines(importSheet(readCsv(writeCsv(exportRows(compileText(text)).rows))).source), lines(text));
    const formatOne = "kind,name,cost,manual,flavour,art,printed\narcana,A,3 - 1,n/a,'-,sketch,N/a.";
    assert.equal(importSheet(readCsv(formatOne)).source, text);
  });

  it("prints a Hell card's own labels once", () => {
    const printed = (cells) =>
      plainRulesText(
        compileText(importSheet(readCsv(writeCsv([{ kind: 'hell', name: 'H', ...cells }]))).source).cards[0].record,
      );
    assert.equal(
      printed({ text: 'Event: It snows.\nPhenomenon: It is cold.' }),
      'Event: It snows.\nPhenomenon: It is cold.',
    );
    assert.equal(
      printed({ event: 'EVENT: Snow.', phenomenon: 'Phenomenon: Cold.' }),
      'Event: Snow.\nPhenomenon: Cold.',
    );
    assert.match(printed({ text: 'Permanent: Snow.', permanent: 'earth' }), /^Permanent \(Earth\): Snow\.\n/);
  });
});

describe('several tables in one sheet', () => {
  const SPELLS = 'Name,Cost,Effect\nFrost,1,Freeze.\n';
  const FROST = 'arcana "Frost" { cost 1 manual "Freeze." }';

  for (const [what, table, card] of [
    [
      'a wider one',
      '\nName,Rank,Skulls,Stars,Hearts\nNergal,15,3,2,2',
      'daemon Nergal { rank 15 skulls 3 stars 2 hearts 2 }',
    ],
    ['one as wide, with no gap', 'Name,Copies,Text\nHail,4,Fall.', 'arcana "Hail" { copies 4 manual "Fall." }'],
    ['one with other words', '\nTitle,Event\nThaw,It melts.', 'hell "Thaw" { event { manual "It melts." } }'],
  ]) {
    it(`reads each under its own headings, below ${what}`, () => {
      const { cards, places } = imported(SPELLS + table);
      assert.deepEqual([cards, places], [`${FROST} ${card}`, []]);
    });
  }

  it('names the column of an error by the headings above it', () => {
    assert.deepEqual(imported(`${SPELLS}\nName,Copies,Text\nHail,1.5,Fall.`).places, [
      'error row 5, column B (Copies)',
    ]);
  });

  it('warns of what stands above the first headings, if it is more than a title', () => {
    assert.deepEqual(imported(`Winter,draft\n${SPELLS}`).places, []);
    assert.deepEqual(imported(`Kort,Pris,Regel\nSnö,2,Frys.\n${SPELLS}`).places, ['warning row 1']);
  });
});

describe('headings that are not known, where a column has none', () => {
  const OWN = 'Kort,Pris,Regel,,Not\nSnö,2,Frys.,x,bra\nIs,1,Dra.,y,\n';

  it('are not confused with a fuller row below them', () => {
    assert.match(imported(OWN).problems[0].hint, /--column Kort=name/);
    assert.match(imported(OWN, { A: 'name', C: 'effect' }).cards, /arcana "Snö".*arcana "Is"/);
  });
});

describe('a timing that is not ours', () => {
  it('is an error that lists ours', () => {
    const [{ title, hint }] = imported('Name,Timing,Text\nA,Combat,Go.\nB,Any time,Stop.').problems;
    assert.deepEqual([title, /action, combat, reaction or immediate/.test(hint)], ['"Any time" is not a timing', true]);
  });
});
