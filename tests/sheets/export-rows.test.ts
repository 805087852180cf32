import assert from 'node:assert/strict';
import path from 'node:path';
import { openWorkspace } from '../../server/app/disk.ts';
import { compileText } from '../support/compile-text.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { exportRows } from '../../server/sheets/export-rows.ts';
import { readCsv } from '../../server/sheets/read-csv.ts';
import { readJson } from '../../server/sheets/read-json.ts';
import { writeCsv, writeJson } from '../../server/sheets/write-sheet.ts';
import { scratchFolder } from '../support/scratch.ts';
import { importSheet } from './support.ts';

const EVERY_KIND = `expansion "Thaw" {
  author "Us"
  version "1.0"
}

// Costs what you dare.
// - and a second line
arcana "=SUM(A1)" {
  cost x + 1 // never free
  copies 2
  minor pass 3 cost 2
  requires caster.stars >= 2
  target x: number from 1 to 3
  target foe: player where foe != you
  effect {
    // The tithe is per point.
    repeat x {
      do levy(foe, 2)
    }
  }
  flavour "'@home, \\"they\\" said; -1"
  art "pictures/sum.png"
  waive never-cast "It is a joke."
}

arcana "Musical Chairs" {
  manual "+1 seat to the left."
  flavour " spaced "
}

hell "Thin Ice" {
  event permanent hell {
    modify income of sections at Gluttonous by -2
  }
  phenomenon {}
  place "Sugar Hill"
}

daemon "Old Nick" {
  rank 13
  skulls 2
  stars 3
  hearts 4
  tags male, "very old"
  skill "Usury" {
    on start of soul phase { give 1 soul to you }
  }
}

lieutenant Sulla replaces {
  bonus 0
  capacity 3
  text "He is tired."
}

unit Skater {
  attack 2 dice
  save 3
  on start of movement phase { move self randomly 3 places }
}

section Limbo.A "Rink" replaces {
  souls 1
}

define levy(payer: player, amount: number) {
  take amount souls from payer
}
`;

/** A tree without its offsets, and with a card's lines in no order but that of their own kind. */
function meaningOf(file) {
  const dropped = ['start', 'end', 'keyword', 'quoted'];
  const trees = JSON.parse(
    JSON.stringify(file.syntax.file.declarations, (key, value) => (dropped.includes(key) ? undefined : value)),
  );
  const sortKey = (line) => `${line.kind} ${line.stat}`;
  for (const { kind, body } of trees)
    if (kind !== 'define') body.lines.sort((a, b) => sortKey(a).localeCompare(sortKey(b)));
  return { trees, comments: file.syntax.comments.map((span) => file.source.textOf(span)).sort() };
}

function roundTrip(file, through = (rows) => readCsv(writeCsv(rows).slice(1))) {
  assert.equal(file.hasErrors, false, JSON.stringify(file.diagnostics));
  const { source, problems } = importSheet(through(exportRows(file).rows));
  assert.deepEqual(problems, []);
  return compileText(source);
}

const compiled = (files) => openWorkspace().compile(path.join(scratchFolder(files), 'main.hell'));

describe('exporting cards', () => {
  it('round-trips every kind through CSV and JSON', () => {
    const file = compileText(EVERY_KIND);
    assert.deepEqual(meaningOf(roundTrip(file)), meaningOf(file));
    assert.deepEqual(meaningOf(roundTrip(file, (rows) => readJson(writeJson(rows)))), meaningOf(file));
  });

  it('gives numbers and words their own cells', () => {
    const card = JSON.parse(writeJson(exportRows(compileText(EVERY_KIND)).rows)).cards[1];
    assert.deepEqual(
      [card.name, card.cost, card.copies, card.minor, card.minorCost],
      ['=SUM(A1)', 'x + 1', 2, 'pass 3', 2],
    );
    assert.match(writeCsv([{ name: '=1', text: '+1', flavour: "'@a", copies: '-1' }]), /\r\n,'=1,'-1,'\+1,''@a\r\n$/);
  });

  it('round-trips the base set', () => {
    const workspace = openWorkspace();
    const files = workspace.filesUnder(packagePath('scenarios', 'base')).map((file) => workspace.compile(file));
    const declarations = files.flatMap(({ symbols }) =>
      symbols.filter(({ kind }) => !['scenario', 'setup', 'puzzle'].includes(kind)),
    );
    const file = compileText(declarations.map(({ source, declaration }) => source.textOf(declaration)).join('\n'));
    const back = roundTrip(file);
    assert.ok(declarations.length > 80);
    assert.deepEqual(meaningOf(back), meaningOf(file));
    const printed = (each) => exportRows(each).rows.map((row) => row.printed);
    assert.deepEqual(printed(back), printed(file));
  });

  it('takes imported cards, and only the defines that they need', () => {
    const file = compiled({
      'main.hell': 'import "more"',
      'more/a.hell': 'import "../tools.hell"\narcana "A" {\nart "a.png"\neffect { do outer(you) }\n}',
      'tools.hell':
        'define outer(p: player) { do inner(p) }\ndefine inner(p: player) { give 1 soul to p }\ndefine idle { stop }',
    });
    assert.deepEqual(
      roundTrip(file).symbols.map(({ name }) => name),
      ['A', 'outer', 'inner'],
    );
    assert.equal(exportRows(file).rows[0].art, 'more/a.png');
  });

  it('refuses two defines of one name', () => {
    const card = (name) => `arcana "${name}" { effect { do help(you) } }\ndefine help(p: player) { give 1 soul to p }`;
    const { errors } = exportRows(compiled({ 'main.hell': `import "b.hell"\n${card('A')}`, 'b.hell': card('B') }));
    assert.deepEqual(
      errors.map(({ title }) => title),
      ['Two files declare help, and one sheet cannot hold both'],
    );
  });
});
