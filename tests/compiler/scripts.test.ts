import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openWorkspace } from '../../server/app/disk.ts';
import { compileText } from '../support/compile-text.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { MOVE_WORDS } from '../../server/compiler/scripts/move-words.ts';
import { LINE_WORDS } from '../../server/compiler/setups/setup-words.ts';
import { ANTEHELL, SECTIONS } from '../../server/engine/model/board.ts';
import { ANY_LEGION } from '../../server/engine/model/choices.ts';
import { NEUTRAL, playerRef } from '../../server/engine/model/values.ts';
import { createState } from '../../server/engine/setup/create-state.ts';
import { withoutPlaceholders } from '../../server/lsp/snippets.ts';
import { arcana, clean, codesIn } from './support.ts';

const TABLE = 'player Red { daemons Baal }\nplayer Blue { souls 3 }\n';
const [A, B, C] = SECTIONS;
const scenario = (lines) => `scenario "S" {\n${TABLE}${lines}\n}\n`;
const blockOf = (lines, before = '') =>
  clean(before + scenario(`action phase {\n${lines}\n}`)).scenarios[0].statements[0].lines;
const movesOf = (lines, before) => blockOf(lines, before).map(({ move }) => move);
const legions = (count, more = {}) => ({ count, who: { ...ANY_LEGION, ...more } });

describe('scenarios', () => {
  it('keep their statements in order, with their text and place', () => {
    const { statements } = clean(scenario('show 1\nsoul phase { }\nplay 3 turns with greedy bots\nexpect true'))
      .scenarios[0];
    assert.deepEqual(
      statements.map(({ kind, text, location }) => [kind, text, location.range.start.line]),
      [
        ['show', 'show 1', 3],
        ['phase', 'soul phase', 4],
        ['play', 'play 3 turns with greedy bots', 5],
        ['expect', 'expect true', 6],
      ],
    );
    assert.deepEqual([statements[2].turns, statements[2].bots], [3, 'greedy']);
  });

  it('give each move its actor, mode and reason', () => {
    const lines = blockOf('Baal: cannot atone because a8\nBlue: try accept');
    assert.deepEqual(
      lines.map(({ actor, mode, because }) => [actor.name ?? actor, mode, because]),
      [
        ['Baal', 'cannot', 'A8'],
        [1, 'try', null],
      ],
    );
  });

  it('read a march with drops and takes', () => {
    const [march] = movesOf(
      'Baal: march Sulla with 2 legions, 1 handler with 4 dice Limbo.A -> Limbo.B drop 1 -> Limbo.C take 2',
    );
    assert.deepEqual([march.squad.who.kind.name, march.from], ['Sulla', A]);
    assert.deepEqual(march.escort, [legions(2), legions(1, { kind: 'handler', dice: 4 })]);
    assert.deepEqual(march.route, [
      { to: B, drop: [legions(1)], take: [] },
      { to: C, drop: [], take: [legions(2)] },
    ]);
  });

  it('read every kind of value', () => {
    const card =
      'arcana "Pick" { effect { choose one {\noption "Thieves" { give 1 soul to you }\noption "B" { give 2 souls to you }\n} } }\n';
    const moves = movesOf(
      'Red: choose 3, -2, none, true, Blue, Antehell, "Thieves", 2nd neutral legion at Limbo.A, handler',
      card,
    );
    assert.deepEqual(
      moves.map(({ choice }) => choice),
      [
        3,
        -2,
        null,
        true,
        playerRef(1),
        ANTEHELL,
        'thieves',
        { ...ANY_LEGION, owner: NEUTRAL, place: A, skip: 1 },
        { ...ANY_LEGION, kind: 'handler' },
      ],
    );
  });

  it('guard the lines under if and else', () => {
    const text = scenario(
      'action phase {\nif Blue.souls > 5 { dice 1 } else if Blue.souls == 3 { dice 2 } else { dice 3 }\ndice 4\n}',
    );
    const [{ setup, statements }] = clean(text).scenarios;
    const counted = statements[0].lines.filter(({ guard }) => guard?.(createState(setup)) ?? true);
    assert.deepEqual(
      counted.flatMap(({ faces }) => faces),
      [2, 4],
    );
  });

  it('let any daemon act after a deal', () => {
    assert.deepEqual(
      codesIn('scenario "S" {\ndeal Red, Blue\nsetup phase { Red: swap Caim }\naction phase { Caim: try atone }\n}'),
      [],
    );
  });

  it('take a face above 6 only where some card rolls such a die', () => {
    const fixed = scenario('action phase { dice 17 }');
    assert.deepEqual(codesIn(fixed), ['bad-die']);
    assert.deepEqual(codesIn(arcana('Lucky Twenty', 'd20') + fixed), []);
  });

  const mistakes = {
    'action phase { Baal: cannot atone because Z9 }': 'unknown-name',
    'action phase { Baal: cannot atone because A11 }': 'unknown-name',
    'action phase { Bal: atone }': 'unknown-name',
    'action phase { Baal: use "Nothing At All" }': 'unknown-name',
    'action phase { Baal: flee from Limbo.A }': 'wrong-actor',
    'action phase { dice 0 }': 'bad-die',
    'acton phase { Baal: atone }': 'unknown-name',
    'setup phase': 'misplaced-setup',
    'play 0 turns': 'bad-number',
    'play 1000000000 turns': 'bad-number',
  };
  for (const [line, code] of Object.entries(mistakes)) {
    it(`give ${code}, and only that, for ${line}`, () => assert.deepEqual(codesIn(scenario(line)), [code]));
  }
});

describe('one mistake', () => {
  it('stops only the scripts that depend on it', () => {
    const file = compileText(`define pay { give 1 soul to Nobody }
      arcana "Broken" { effect { do pay } }
      arcana "Namer" { effect { if count(you.hand where it == "Broken") > 0 { give 1 soul to you } } }
      setup "Holds" { player Red { hand "Namer" } }
      scenario "Far" from "Holds" { }
      scenario "Unread" { expect 1 == }
      scenario "Sound" { expect true }`);
    assert.deepEqual(codesIn(file), ['unknown-name', 'missing-part']);
    assert.deepEqual(
      file.scripts.map(({ runnable }) => runnable),
      [false, false, true],
    );
  });

  it('hides no other', () => {
    assert.deepEqual(codesIn(scenario('expect 1 ==\nexpect Bleu.souls == 1\naction phase { Caim: atone }')), [
      'missing-part',
      'unknown-name',
      'not-in-play',
    ]);
  });

  it('does not cascade from an unknown setup, daemon or declaration', () => {
    const uses = '\naction phase { Baal: atone\nRed: accept }\nexpect Red.souls == 0\n}';
    assert.deepEqual(codesIn(`scenario "S" from "Gone" {${uses}`), ['unknown-name']);
    assert.deepEqual(codesIn(`scenario "S" {\nplayer Red { daemons Ball }${uses}`), ['unknown-name']);
    assert.deepEqual(codesIn('spell "My Gift" { }\nsetup "S" { player Red { hand "My Gift" } }'), ['unknown-keyword']);
  });

  it('is found in a long ring of defines', () => {
    const ring = Array.from({ length: 5000 }, (_, at) => `define step${at} { do step${(at + 1) % 5000} }`).join('\n');
    assert.deepEqual(codesIn(ring), ['recursive-define']);
  });
});

describe('puzzles', () => {
  const puzzle = (lines) =>
    `puzzle "P" {\n${TABLE}solver Blue\nstart soul phase\nstop after 2 turns\ngoal Blue.souls == 3\n${lines}\n}`;

  it('have their parts, and a claim for each side of and', () => {
    const [made] = clean(
      puzzle('opponents default\nhint "Wait"\nsolution { soul phase }\nexpect best > 50% and not unique'),
    ).puzzles;
    assert.deepEqual(
      [made.solver, made.start, made.stop, made.opponents, made.hints],
      [1, 'soul', { after: 'turns', turns: 2 }, 'default', ['Wait']],
    );
    assert.deepEqual([made.goal.holds(createState(made.setup)), made.solution.phases.length], [true, 1]);
    assert.deepEqual(
      made.claims.map(({ kind, wanted, question }) => [kind, wanted ?? question.kind]),
      [
        ['expect', 'measured'],
        ['unique', false],
      ],
    );
  });

  for (const [line, code] of Object.entries({
    'expect unique': 'missing-line',
    'seed 4': 'chance-in-puzzle',
    'solver Red': 'repeated-line',
    'expect bset == 1': 'unknown-name',
  })) {
    it(`give ${code}, and only that, for ${line}`, () => assert.deepEqual(codesIn(puzzle(line)), [code]));
  }
});

describe('whole files', () => {
  it('of the acceptance set have no error, and can all run', () => {
    const workspace = openWorkspace();
    for (const path of workspace.filesUnder(packagePath('tests', 'acceptance'))) {
      const file = workspace.compile(path);
      assert.deepEqual([path, file.hasErrors, file.scripts.every(({ runnable }) => runnable)], [path, false, true]);
    }
  });

  it('compile the same in capitals, with a BOM, CRLF and curly quotes', () => {
    const text = readFileSync(packagePath('tests', 'acceptance', 'rules.hell'), 'utf8');
    const shape = (file) =>
      file.scenarios.map(({ runnable, statements }) => [
        runnable,
        statements.map((each) => each.lines?.map((line) => line.move?.verb)),
      ]);
    const retyped = `\ufeff${text
      .toUpperCase()
      .replaceAll('\n', '\r\n')
      .replace(/"(.*?)"/g, '“$1”')}`;
    assert.deepEqual(shape(clean(retyped)), shape(clean(text)));
  });
});

describe('the table of words', () => {
  for (const { name, snippet } of LINE_WORDS.filter(
    (word) => word.homes.includes('file') && word.snippet.includes('{\n'),
  )) {
    it(`has a snippet for ${name} that checks clean`, () =>
      assert.ok(clean(withoutPlaceholders(snippet)).symbols.length === 1));
  }

  it('gives moves only rule ids that a script can name', () => {
    const reasons = Object.values(MOVE_WORDS).flatMap(({ rule }) => rule ?? []);
    assert.deepEqual(
      codesIn(scenario(`action phase {\n${reasons.map((rule) => `Baal: cannot atone because ${rule}`).join('\n')}\n}`)),
      [],
    );
  });
});
