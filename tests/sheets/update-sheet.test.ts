import assert from 'node:assert/strict';
import path from 'node:path';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { exportRows } from '../../server/sheets/export-rows.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { readJson } from '../../server/sheets/read-json.ts';
import { applyEdits } from '../../server/sheets/rewrite-code.ts';
import { updateFromSheet } from '../../server/sheets/update-sheet.ts';
import { writeCsv } from '../../server/sheets/write-sheet.ts';
import { importSheet } from './support.ts';

const WINTER = `// Cold cards.

// The first.
arcana "Hail" { // opening
  flavour “Brr.”
  Cost   3 // cheap
  minor pass 3 cost 2
  // what it does
  effect {
    // one
    give  1 soul to you // for now
    draw 1 card
  }
}
/* between */
arcana "Thaw" {
  cost 2
  effect { give 2 souls to you }
}

scenario "Kept" {
  player Red { hand "Hail" }
}
`;

const workspace = openWorkspace();
const at = (name) => path.resolve('/cards', name);

/** `sheet` is CSV, a sheet, or a change to the rows of an export. */
function update(files, sheet) {
  const texts = typeof files === 'string' ? { 'main.hell': files } : files;
  for (const [name, text] of Object.entries(texts)) workspace.setText(at(name), text);
  if (typeof sheet === 'function') {
    const { rows } = exportRows(workspace.compile(at('main.hell')));
    const exported = readCsv(writeCsv(rows).slice(1));
    sheet(...rows);
    const kept = rows.map((row, index) => ({ ...exported.rows[index].cells, ...row }));
    sheet = writeCsv(kept).slice(1);
  }
  const result = updateFromSheet(typeof sheet === 'string' ? readCsv(sheet) : sheet, at('main.hell'), workspace);
  const after = { ...texts };
  for (const { source, edits } of result.files)
    after[path.relative(at(''), source.path).replaceAll('\\', '/')] = applyEdits(source.text, edits);
  const said = result.problems.map(({ severity, place, title }) => `${severity} ${place}: ${title}`).join('\n');
  return { ...result, after, text: after['main.hell'], said };
}

function assertEdit(sheet, ...swaps) {
  const expected = swaps.reduce((text, [old, fresh]) => text.replace(old, fresh), WINTER);
  const windows = (text) => text.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2)).replaceAll('\n', '\r\n');
  for (const save of [String, windows]) {
    const { text, said } = update(save(WINTER), sheet);
    assert.deepEqual([text, said], [save(expected), '']);
  }
}

describe('updating cards from a sheet', () => {
  it('changes only the line of a changed cost', () => {
    assertEdit((hail) => (hail.cost = '4'), ['Cost   3', 'cost 4']);
    assertEdit('name,cost\nTHAW,5\nHail,3.00', ['  cost 2', '  cost 5']);
  });

  it('changes only the changed line of an effect, and keeps its comments', () => {
    assertEdit((hail) => (hail.effect = hail.effect.replace('draw 1 card', 'draw 2 cards')), ['1 card', '2 cards']);
    assertEdit('name,effect\nHail,"give 3 souls to you\ndraw 1 card"', ['give  1 soul', 'give 3 souls']);
    assertEdit('name,effect\nHail,draw 1 card', ['give  1 soul to you ', '']);
    assertEdit('name,effect\nThaw,draw 1 card', ['give 2 souls to you', 'draw 1 card']);
    assertEdit('name,effect\nHail,"give 1 soul to you\ndraw 1 card"');
    assertEdit(
      (hail) => (hail.effect = hail.effect.replace('draw 1 card', 'if d6 > 3 {\ndraw 1 card\n}')),
      ['    draw 1 card', '    if d6 > 3 {\n      draw 1 card\n    }'],
    );
  });

  it('adds and removes lines, and leaves their comments', () => {
    assertEdit('name,copies,flavour\nHail,2,', ['  flavour “Brr.”\n', ''], ['cheap\n', 'cheap\n  copies 2\n']);
    assertEdit('name,cost,minor\nHail,,Pass 3', ['Cost   3 ', '']);
    assertEdit('name,minor\nHail,Walk the Earth (1)', ['pass 3 cost 2', 'walk cost 1']);
    assertEdit('name,target\nHail,foe: player', ['cost 2\n', 'cost 2\n  target foe: player\n']);
  });

  it('opens up a card that stood on one line', () => {
    const { text } = update('arcana "A" { manual "Sing." } // short', 'name,cost,copies,flavour\nA,1,2,La.');
    assert.equal(text, 'arcana "A" {\n  cost 1\n  copies 2\n  manual "Sing."\n  flavour "La."\n} // short');
  });

  it('rewords comments', () => {
    assertEdit((hail) => (hail.notes = 'One.\nTwo.'), ['// The first.', '// One.\n// Two.']);
    assertEdit((hail) => (hail.code = hail.code.replace('cheap', 'dear')), ['cheap', 'dear']);
    assertEdit((hail) => (hail.effect = hail.effect.replace('one', 'two')), ['// one', '// two']);
    assertEdit('name,cost,notes\nHail,3,');
  });

  it('keeps the comments that a sheet has never held', () => {
    const card = 'arcana "A" {\n  // mine\n  cost 1 // why\n  manual "Sing."\n}\n';
    const cases = [
      ['// © Zoë\n// Free to copy.\n', 'too cheap', '// © Zoë\n// Free to copy.\n// too cheap\n'],
      ['// too cheap\n// Ask Zoë.\n', 'too cheap', '// too cheap\n// Ask Zoë.\n'],
      ['// One.\n// Two.\n', 'Two.\nOne.', '// One.\n// Two.\n'],
      ['//One.\n', 'First.\nOne.\n\nLast.', '// First.\n//One.\n//\n// Last.\n'],
      ['/* One.\n   Two. */\n', 'One.\nMore.\nTwo.', '/* One.\n   Two. */\n// More.\n'],
      ['/**\n * One.\n */\n', '*\n * Once.', '/**\n * Once.\n */\n'],
      ['/* One. */\n', 'a */ b', '/* a * / b */\n'],
    ];
    for (const [above, notes, expected] of cases) {
      for (const save of [String, (text) => text.replaceAll('\n', '\r\n')]) {
        const sheet = `name,cost,comments\nA,1,"${notes}"`;
        assert.equal(update(save(above + card), sheet).text, save(expected + card));
        assert.equal(update(save(expected + card), sheet).text, save(expected + card));
      }
    }
    assert.equal(update(card, 'name,code\nA,// new').text, card.replace('"Sing."', '"Sing."\n  // new'));
  });

  it('quotes a note that it replaces', () => {
    const { changed } = update(WINTER, 'name,cost,notes\nHail,3,Too cheap.');
    assert.deepEqual(changed[0].changes, ['note "The first." → "Too cheap."']);
  });

  it('adds a card at the end, and lists what it did', () => {
    const sheet = 'name,cost,effect\nThaw,1,give 2 souls to you\nSleet,1,Destroy everything';
    assertEdit(
      sheet,
      ['  cost 2', '  cost 1'],
      [/$/, '\narcana "Sleet" {\n  cost 1\n  manual "Destroy everything"\n}\n'],
    );
    const { changed, added, lacking } = update(WINTER, sheet);
    assert.deepEqual(
      [changed, added, lacking].map((notes) => notes.map(({ name, changes }) => [name, ...changes])),
      [[['Thaw', 'cost 2 → 1']], [['Sleet']], [['Hail']]],
    );
  });

  it('does not list as lacking a card whose row holds only its name', () => {
    const { text, lacking } = update(WINTER, 'name,copies\nHail,2\nThaw,');
    assert.deepEqual([text, lacking], [WINTER.replace('cheap\n', 'cheap\n  copies 2\n'), []]);
  });

  it('erases in JSON only what is given as empty', () => {
    assertEdit(readJson('[{ "name": "Hail", "flavour": null, "cost": 3 }]'), ['  flavour “Brr.”\n', '']);
  });

  it('finds nothing to change in the sheet that made the file, and turns its prose into code', () => {
    const sheet = `name,type,minor,effect,text,permanent,owner
A,Combat,Pass 3 (2),Swap seats.,,,Ann
B,spell,Play right away,,Sing.,,
C,arcana,,"target foe: player\ntake 1 soul from foe",Rob.,,
D,hell,,give 1 soul to players,,,
E,hell,,,It snows.,earth,
F,hell,,,It hails.,,`;
    const { source } = importSheet(readCsv(sheet));
    assert.deepEqual(update(source, sheet).files, []);
    const edited = sheet
      .replace('Swap seats.', 'draw 1 card')
      .replace('Sing', 'Hum')
      .replace('Ann', 'Bo')
      .replace('snows', 'rains');
    assert.equal(update(source, edited).text, importSheet(readCsv(edited)).source);
  });

  it('changes a card or a define in the file that declares it', () => {
    const files = {
      'main.hell': 'import "more"\n',
      'more/a.hell':
        'arcana "A" {\n  art "a.png"\n  effect { do pay(you) }\n}\ndefine pay(p: player) { give 1 soul to p }',
    };
    const { after } = update(files, (card, define) => {
      card.art = 'more/b.png';
      define.effect = 'give 2 souls to p';
    });
    assert.deepEqual(after, {
      ...files,
      'more/a.hell': files['more/a.hell'].replace('a.png', 'b.png').replace('1 soul', '2 souls'),
    });
  });

  it('never changes the base set', () => {
    const text = `import ${JSON.stringify(packagePath('scenarios', 'base'))}`;
    assert.deepEqual([update(text, () => {}).files, update(text, () => {}).said], [[], '']);
    const { files, said } = update(text, 'name,stars\nBaal,0');
    assert.deepEqual([files, said], [[], 'error row 2, column A (name): "Baal" would change the base set']);
  });

  it('makes no edit where there is an error, and names its place', () => {
    for (const [text, sheet, place] of [
      [WINTER, 'name,cost,copies\nThaw,1,\nHail,1,many', /^error row 3, column C/],
      [WINTER, 'name,effect\nHail,give 1 soul to nobodie', /^error row 2, column B/],
      [WINTER, 'name,cost\nHail,1\nhail,2', /^error row 3, column A .* is in row 2 as well/],
      [`${WINTER}arcana "Half" {`, 'name,cost\nHail,1', /^error line 24/],
    ]) {
      const { files, said } = update(text, sheet);
      assert.deepEqual(files, []);
      assert.match(said, place);
    }
  });

  it('warns of a rewording under `printed`, and freezes no old text', () => {
    const { text, said } = update(WINTER, (_, thaw) => (thaw.printed = 'Gain two.'));
    assert.equal(text, WINTER);
    assert.match(said, /^warning row 3, column . \(printed\): "Gain two." is not what "Thaw" prints/);
    assertEdit((_, thaw) => (thaw.effect = 'give 3 souls to you'), ['give 2', 'give 3']);
    const { source, problems } = importSheet(readCsv('name,effect,printed\nA,draw 2 cards,Draw a card.'));
    assert.doesNotMatch(source, /text/);
    assert.deepEqual(
      problems.map(({ severity, place }) => [severity, place]),
      [['warning', 'row 2, column C (printed)']],
    );
  });
});
