import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { parse } from '../../server/compiler/syntax.ts';
import { withoutPlaceholders } from '../../server/lsp/snippets.ts';
import { arcana } from '../compiler/support.ts';
import { openEditor, stopEditors } from './editor.ts';

const TABLE = 'scenario "S" {\n  player Red { daemons Baal }\n  player Blue { }\n';
const inPhase = (phase, line) => `${TABLE}  ${phase} phase {\n    ${line}\n  }\n}`;
const inEffect = (line) =>
  `arcana "Mine" {\n  target foe: player\n  target spot: section\n  effect {\n    ${line}\n  }\n}`;

describe('completion', () => {
  let editor;
  before(async () => (editor = await openEditor({ 'cards/gift.hell': arcana('My Gift'), 'cards/notes.txt': '' })));
  after(stopEditors);

  const itemsAt = async (text) =>
    (await editor.ask('completion', 'a.hell', text)).sort((a, b) => a.sortText.localeCompare(b.sortText));
  const labelsAt = async (text) => (await itemsAt(text)).map(({ label }) => label);

  async function accept(text, label) {
    const item = (await itemsAt(text)).find((each) => each.label === label);
    return TextDocument.applyEdits(editor.document('a.hell'), [item.textEdit]);
  }

  const cases = {
    'declarations at the top': ['‸', ['arcana', 'scenario', 'import'], ['give', 'Baal']],
    "a card's own lines": ['daemon Mammon {\n  ‸\n}', ['rank', 'skill'], ['cost', 'arcana']],
    'effects in an effect': [inEffect('‸'), ['give', 'for', 'destroy'], ['rank', 'expect']],
    'the properties of the type before a dot': [inEffect('give foe.‸'), ['souls', 'hand'], ['skulls', 'controller']],
    'the sections of a circle': [inEffect('destroy legions at Limbo.‸'), ['A', 'E'], ['F', 'souls']],
    'stats after modify': [inEffect('until end of turn { modify ‸ }'), ['income', 'attack'], ['foe']],
    'types after a colon': ['arcana "Mine" {\n  target foe: ‸\n}', ['player', 'section'], ['Baal']],
    'the words that start a value': [inEffect('destroy ‸'), ['enemy', 'your', 'legions'], ['and']],
    'the words that go on with a condition': [inEffect('if foe.souls > 1 ‸'), ['and', 'or'], ['enemy']],
    'the edges of a phase, and events': [inEffect('until ‸'), ['end of', 'start of', 'captured'], ['foe']],
    'periods and phases': [inEffect('until end of ‸'), ['turn', 'round', 'combat'], ['foe']],
    'what a march can do on its way': [
      inPhase('action', 'Baal: march Sulla Limbo.A -> Limbo.B ‸'),
      ['drop', 'take'],
      [],
    ],
    timings: ['arcana "Mine" {\n  timing ‸\n}', ['combat', 'reaction'], ['Baal']],
    'daemons in a setup': ['setup "S" { player Red { daemons Baal, ‸ } }', ['Moloch'], ['Sulla', 'Limbo']],
    'imported cards in a hand': ['import "cards"\nsetup "S" { player Red { hand ‸ } }', ['"My Gift"'], ['Baal']],
    places: ['setup "S" { player Red { controls ‸', ['Limbo.A', 'Antehell'], ['Baal', 'enemy']],
    'labels in quotes': ['setup "S" { player Red { controls "‸" } }', ['"Sugar Hill"'], ['Limbo.A']],
    'setups after from': ['setup "Table" { }\nscenario "S" from ‸', ['"Table"'], ['Baal']],
    'house rules': ['setup "S" { house ‸ }', ['legion_cost'], ['Baal']],
    'phases and setup lines in a scenario': [`${TABLE}  ‸\n}`, ['combat phase', 'expect', 'deck'], ['solver']],
    'the actors in play': [inPhase('action', '‸'), ['Red', 'Blue', 'Baal', 'dice'], ['Moloch', 'march']],
    "a daemon's moves in the action phase": [
      inPhase('action', 'Baal: ‸'),
      ['march', 'pass for good', 'cannot'],
      ['tame', 'join battle at', 'flee'],
    ],
    "a player's moves in the summoning phase": [
      inPhase('summoning', 'Red: try ra‸'),
      ['raise legion at', 'tame', 'counter with'],
      ['march', 'petition'],
    ],
    'the kinds of bot': [`${TABLE}  play 1 turn with ‸\n}`, ['random', 'greedy', 'expert', 'master'], ['Baal']],
    reasons: [inPhase('action', 'Baal: cannot atone because ‸'), ['A8', 'cost'], ['Baal']],
    'players in a question': [
      `${TABLE}  expect ‸\n}`,
      ['Red', 'odds', 'count', 'winner'],
      ['you', 'caster', 'your', 'roll'],
    ],
    'files to import': ['import "cards/‸"', ['"cards/gift.hell"'], ['"cards/notes.txt"']],
    'names below a line that does not parse, with no closing braces': [
      'setup "A" { turn turn }\narcana "Mine" {\n  target foe: player\n  effect {\n    give 1 soul to f‸',
      ['foe', 'you'],
      [],
    ],
  };
  for (const [what, [text, wanted, unwanted]] of Object.entries(cases)) {
    it(`offers ${what}`, async () => {
      const labels = await labelsAt(text);
      assert.deepEqual(
        [...wanted, ...unwanted].filter((label) => labels.includes(label)),
        wanted,
        labels.join(' '),
      );
    });
  }

  it('puts names of the wanted type first', async () => {
    const labels = await labelsAt(inEffect('give 1 soul to ‸'));
    assert.deepEqual(labels.slice(0, 2).sort(), ['foe', 'you']);
    assert.equal((await labelsAt(inEffect('destroy legions at ‸')))[0], 'spot');
  });

  it("puts a spell's kind of target first", async () => {
    const labels = await labelsAt(`${inEffect('grant spot to foe')}\n${inPhase('action', 'Baal: cast "Mine" on ‸')}`);
    assert.deepEqual(labels.slice(0, 2), ['Red', 'Blue']);
  });

  it('offers nothing in a comment or in prose', async () => {
    assert.deepEqual([await labelsAt('// arc‸'), await labelsAt('arcana "Mine" { flavour "Ba‸" }')], [[], []]);
  });

  it('replaces the whole quoted name, closed or not, after emoji and CRLF', async () => {
    const line = (name) => `import "cards"\r\nsetup "🔥" { player Röd {\r\n/* é🔥 */ hand ${name}\r\n} }`;
    for (const typed of ['“My G‸”', '"My G‸', 'My‸'])
      assert.equal(await accept(line(typed), '"My Gift"'), line('"My Gift"'));
  });

  it('expands a declaration, an effect and an actor', async () => {
    assert.match(await accept('arc‸', 'arcana'), /^arcana "\$\{1:Name\}" \{\n\tcost/);
    assert.match(await accept(inEffect('fo‸'), 'for'), /for \$\{1:NAME\} in \$\{2:LIST\} \{\n\t\$0\n\}/);
    assert.match(await accept(inPhase('action', 'Ba‸'), 'Baal'), /Baal: \n/);
  });

  it('has a snippet for each declaration, which has no mistake as it comes', async () => {
    const items = await itemsAt('‸');
    const kinds = [
      'arcana',
      'hell',
      'daemon',
      'lieutenant',
      'unit',
      'define',
      'setup',
      'scenario',
      'puzzle',
      'expansion',
    ];
    for (const kind of kinds) {
      const text = withoutPlaceholders(items.find(({ label }) => label === kind).textEdit.newText);
      await editor.write('a.hell', text);
      assert.deepEqual(
        (await editor.diagnostics('a.hell')).map(({ message }) => message),
        [],
        text,
      );
    }
  });

  it('has snippets that parse for the lines of a card, of an effect and of a script', async () => {
    const blocks = ['arcana', 'hell', 'daemon', 'unit', 'puzzle'].map((kind) => `${kind} "Mine" {\n‸\n}`);
    const moves = ['action', 'summoning', 'combat'].flatMap((phase) =>
      ['Baal', 'Red'].map((actor) => inPhase(phase, `${actor}: ‸`)),
    );
    const broken = [];
    for (const block of [...blocks, inEffect('‸'), `${TABLE}‸\n}`, 'setup "S" { player Red {\n‸\n} }', ...moves]) {
      for (const { label, textEdit, insertTextFormat } of await itemsAt(block)) {
        if (insertTextFormat !== 2 || textEdit.newText === label) continue;
        const line = withoutPlaceholders(textEdit.newText.replace(/(?<= )\$\d/g, 'X')).replace(/\bN\b/g, '1');
        if (parse(block.replace('‸', line)).problems.length > 0) broken.push(line);
      }
    }
    assert.deepEqual(broken, []);
    assert.match(await accept(inEffect('gi‸'), 'give'), /give \$\{1:N\} \$\{2\|souls,favours,disfavours\|\} to/);
  });

  it('gives plain words to an editor that takes no snippets', async () => {
    const plain = await openEditor({}, { capabilities: {} });
    assert.ok(
      (await plain.ask('completion', 'a.hell', '‸')).every(({ label, textEdit }) => textEdit.newText === label),
    );
  });

  it("shows a card's rules text beside it", async () => {
    const item = (await itemsAt('import "cards"\nsetup "S" { player Red { hand ‸ } }')).find(
      ({ label }) => label === '"My Gift"',
    );
    assert.match((await editor.connection.sendRequest('completionItem/resolve', item)).documentation.value, /1 soul/);
  });
});
