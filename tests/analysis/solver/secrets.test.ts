import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { puzzleSheetOf } from '../../../server/render/print/puzzle-words.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { runCommand } from '../../support/run-command.ts';
import { scratchFolder } from '../../support/scratch.ts';

const SHUFFLED = 'deck arcana shuffled "Apple", "Zebra", "Mango"';
const PEEK = 'let c = first(top 1 of arcana deck)';
const GUESS =
  'choose one { option "Apple" { if c == "Apple" { give 1 favour to you } }\noption "Zebra" { if c == "Zebra" { give 1 favour to you } } }';
const RED_DECIDES = 'choose n from 1 to 2\ngive n favours to you';
const BLUE_DECIDES = 'choose m from 1 to 2 by first(players where it != you)\ngive m favours to you';
const BIDS = 'choose bid from 0 to p.souls by each p in players secretly\ngive sum(bid) + 1 favours to you';

/** The effect starts on line 2. */
const puzzle = (effect, lines = SHUFFLED) => `arcana "Trick" { effect {
${effect}
} }
${['Apple', 'Zebra', 'Mango'].map((name, at) => `arcana "${name}" { cost ${at + 5}\neffect { give 1 soul to you } }`).join('\n')}
puzzle "Riddle" {
  player Red { daemons Baal\nhand "Trick" }
  player Blue { }
  ${lines}
  solver Red
  start action phase
  stop after action phase
  goal Red.favours > 0
}`;

function reportOf(text, options = {}) {
  const { scripts, source, diagnostics } = compileText(text);
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error').map(({ title }) => title),
    [],
  );
  return runScript(scripts[0], { source, ...options });
}

const warnedLines = (text) => reportOf(text).warnings.map(({ range }) => range.start.line + 1);
const RICH = 'player Red { souls 1 }\nplayer Blue { souls 1 }';

describe('what a puzzle takes as open', () => {
  const WARNED = {
    'the top card': [`${PEEK}\n${GUESS}`],
    'the first card': [`let c = first(arcana deck)\n${GUESS}`],
    'the last card': [`let c = last(arcana deck)\n${GUESS}`],
    'a random card': [`let c = random(arcana deck)\n${GUESS}`],
    'a fact about a random card': [`let k = random(arcana deck).cost\n${RED_DECIDES}\ngive k souls to you`],
    'a card that is remembered through a shuffle': [`${PEEK}\nshuffle arcana deck\n${GUESS}`],
    'a card put on top': [`put random(arcana deck) on top of arcana deck\n${RED_DECIDES}`],
    'a card put at the bottom': [`put top 1 of arcana deck on bottom of arcana deck\n${RED_DECIDES}`],
    "another player's look": [`reveal top 1 of arcana deck to you\n${BLUE_DECIDES}`],
    "another player's order": [`reorder top 2 of arcana deck\n${BLUE_DECIDES}`],
    "another player's search": [`choose c from arcana deck\nput c on top of arcana deck\n${BLUE_DECIDES}`],
    'a card that stays on top after its spell': [
      'put random(arcana deck) on top of arcana deck',
      `${SHUFFLED}\nplayer Red { daemons Gomory\nplace 1 legion at Limbo.A }`,
    ],
    'a card that a written solution decides by': [
      `${PEEK}\n${RED_DECIDES}\nreveal c`,
      `${SHUFFLED}\nsolution { action phase { Baal: cast "Trick" } }`,
    ],
    'secret bids': [BIDS, RICH],
    'one secret choice': [`choose n from 1 to 2 secretly\n${BLUE_DECIDES}\ngive n souls to you`],
    'a secret choice, past a die that a card answers': [
      `choose n from 1 to 2 secretly\nuntil end of turn { on rolled { give 1 soul to you } }\ngive d2 souls to you\n${BLUE_DECIDES}\ngive n souls to you`,
    ],
  };
  for (const [name, [effect, lines]] of Object.entries(WARNED))
    it(`warns of ${name}, at its line`, () => assert.deepEqual(warnedLines(puzzle(effect, lines)), [2]));

  const QUIET = {
    'a card that all have seen': [`${PEEK}\nreveal c\n${GUESS}`],
    'a random card that all have seen': [`let c = random(arcana deck)\nreveal c\n${GUESS}`],
    'a card that the one who decides has seen': [`${PEEK}\nreveal c to you\n${GUESS}`],
    'cards that a player orders': [`reorder top 3 of arcana deck\n${RED_DECIDES}`],
    'a card drawn into a hand': [`${PEEK}\ndraw 1 card\n${GUESS}`],
    'a discarded card': [`discard top 1 of arcana deck\n${RED_DECIDES}`],
    'a deck in a listed order': [`${PEEK}\n${GUESS}`, 'deck arcana "Apple", "Zebra"'],
    'a deck of one title': [`${PEEK}\n${GUESS}`, 'deck arcana shuffled "Apple", "Apple"'],
    'the last card, once the others are seen': [`${PEEK}\nreveal (top 3 of arcana deck) - c\n${GUESS}`],
    'a card that no decision follows': [`${PEEK}\nif c == "Apple" { give 1 favour to you }`],
    'a choice of one option': [`${PEEK}\nchoose n from 1 to 1\nif c == "Apple" { give n favours to you }`],
    'a random card of a hand': [
      `let c = random(you.hand)\n${GUESS}`,
      `${SHUFFLED}\nplayer Red { hand "Apple", "Zebra" }`,
    ],
    'opponents who give default answers': [
      `reveal top 1 of arcana deck to you\n${BLUE_DECIDES}`,
      `${SHUFFLED}\nopponents default`,
    ],
    'open bids': [BIDS.replace(' secretly', ''), RICH],
    'bids where only one has a choice': [BIDS, 'player Red { souls 1 }'],
  };
  for (const [name, [effect, lines]] of Object.entries(QUIET))
    it(`does not warn of ${name}`, () => assert.deepEqual(warnedLines(puzzle(effect, lines)), []));

  const FACE_DOWN = puzzle(`${PEEK}\n${GUESS}`);
  const CAVEAT = 'a face-down card was taken as open';

  it('says so in the verdict, beside the goal, and on both sides of the sheet', () => {
    const { summary, lines, caveat } = reportOf(FACE_DOWN);
    assert.equal(summary, `passed · best 66.7% (2/3) · ${CAVEAT}`);
    assert.equal(lines[0].label, `best 66.7% (2/3) · ${CAVEAT}`);
    assert.match(reportOf(puzzle(BIDS, RICH)).summary, / · a secret choice was taken as open$/);
    const file = compileText(FACE_DOWN);
    const { task, remarks } = puzzleSheetOf(file.puzzles[0], file, { caveat });
    assert.ok(task.at(-1).text.includes(CAVEAT) && remarks.at(-1).includes(CAVEAT));
  });

  it('warns in every format and when printing, and fails nothing', async () => {
    const folder = scratchFolder({ 'riddle.hell': FACE_DOWN });
    const run = async (...words) => (await runCommand(folder, [...words, 'riddle.hell'])).output;
    assert.match(await run('test'), /riddle.hell:2:1 warning taken-as-open[^]*1 passed, 1 warning\./);
    assert.match(await run('print', '--format', 'puzzles'), /riddle.hell:2:1 warning taken-as-open/);
    assert.match(
      await run('test', '--format', 'junit'),
      /failures="0"[^]*<system-out>riddle.hell:2:1 warning taken-as-open/,
    );
    const [{ ruleId, level }] = JSON.parse(await run('test', '--format', 'sarif')).runs[0].results;
    assert.deepEqual([ruleId, level], ['taken-as-open', 'warning']);
    const { passed, scripts } = JSON.parse(await run('test', '--format', 'json'));
    const [{ caveat, failures, warnings }] = scripts;
    assert.deepEqual([passed, caveat, failures, warnings[0].place.line], [true, CAVEAT, [], 2]);
  });
});
