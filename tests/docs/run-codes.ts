/** The codes that only running or printing a file can give, each with a file that gets it. */
import { OVERSIGHT_CODES } from '../../server/render/results/oversights.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const RED = 'player Red {\nsouls 2\ndaemons Baal\nhand "Gamble"\nplace 1 legion at Limbo.A\n}';
const card = (lines) => `arcana "Gamble" {\n${lines}\n}\n`;

const script = (kind, lines, effect = 'give d6 favours to you') =>
  `${card(`effect {\n${effect}\n}`)}${kind} "Trial" {\n${RED}\nplayer Blue { }\n${lines}\n}`;
const action = (lines, effect) => script('scenario', `action phase {\n${lines}\n}`, effect);
const puzzle = (goal, lines, effect) =>
  script('puzzle', `solver Red\nstart action phase\nstop after action phase\ngoal ${goal}\n${lines}`, effect);

const CAST = 'Baal: cast "Gamble"';
const TOO_FAR = 'march 1 legion Limbo.A -> Limbo.B -> Limbo.C -> Limbo.D';
const AWAY = 'count(legions at Limbo.A) == 0';

/** Each is its summary, its file, and any flags. */
// prettier-ignore
export const RUN_CODES = {
  'failed-expect': ['An `expect` is false in some outcome.', script('scenario', 'expect Red.souls == 3')],
  'undecided': ['Sampled odds are too close to the claim to settle it.', script('scenario', `action phase { ${CAST} }\nexpect odds(Red.favours > 3) > 50%`), '--budget', '1', '--samples', '20'],
  'illegal-move': ['A rule or a card forbids a move.', action(`Baal: ${TOO_FAR}`)],
  'legal-move': ['A move after `cannot` is legal.', action(`Baal: cannot cast "Gamble"`)],
  'wrong-reason': ['A move after `cannot` is illegal for another reason than its `because`.', action(`Baal: cannot ${TOO_FAR} because cost`)],
  'unused-move': ['A phase ends with a move left over.', action(`${CAST}\n${CAST}`)],
  'unused-die': ['A phase ends with a fixed die left over.', action('dice 4')],
  'unused-draw': ['A phase ends with a fixed draw left over.', action('draws Limbo.A')],
  'impossible-die': ['A fixed face is not on the die that is rolled.', action(`${CAST}\ndice 5`, 'give d3 favours to you')],
  'impossible-draw': ['A fixed draw is not among what can be drawn.', action(`${CAST}\ndraws Greedy.A`, 'grant random(sections at Limbo) to you')],
  'endless-loop': ['Triggers or a loop never stop.', action(`${CAST}\nBaal: try atone`, 'create 1 legion for you at Limbo.B\nuntil end of turn { on destroyed x: legion {\ncreate 1 legion for you at Limbo.B\ndestroy legions at Limbo.B\n} }\ndestroy legions at Limbo.B')],
  'unlisted-deck': [OVERSIGHT_CODES['unlisted-deck'], action(CAST, 'draw 1 card')],
  'unmade-choice': [OVERSIGHT_CODES['unmade-choice'], action(CAST, 'choose prize from 1 to 3\ngive prize souls to you')],
  'no-solution': ["No play reaches a puzzle's goal.", puzzle('Red.souls == 9', '')],
  'weak-solution': ['The written solution does worse than the best play.', puzzle(AWAY, `solution { action phase { ${CAST} } }`)],
  'late-phase': ['A phase of the solution comes after play stops.', puzzle(AWAY, 'solution { end phase { } }')],
  'cooked-puzzle': ['A puzzle that is to be `unique` has another solution.', puzzle(AWAY, 'solution { action phase { Baal: march 1 legion Limbo.A -> Limbo.B } }\nexpect unique')],
  'taken-as-open': ['The search let a player decide by a face-down card or a secret choice.', puzzle('Red.favours > 0', 'deck arcana shuffled "Gamble", "Counter"', 'let c = first(top 1 of arcana deck)\nmay { if c == "Counter" { give 1 favour to you } }')],
  'unfinished-search': ['The search ran out of budget, so the answer is unknown.', puzzle('Red.souls == 9', 'expect best == 100%'), '--budget', '1'],
};

// prettier-ignore
export const PRINT_CODES = {
  'text-overflow': ['A name or a text does not fit its card.', `arcana "${'Very '.repeat(30)}Long" { manual "Rest." }`],
  'missing-glyph': ['The fonts lack a character.', card('manual "Burn. 🔥"')],
  'bad-art': ['A picture is missing, damaged or past a limit.', card('art "dice.png"\nmanual "Roll."')],
};

/** Runs the command on an example, and gives its entry with the severity and the title that were shown. */
export async function runExample(command, code, [summary, text, ...flags]) {
  const { output } = await runCommand(scratchFolder({ 'example.hell': text }), [command, 'example.hell', ...flags]);
  const [, severity, title] = new RegExp(`^example.hell:\\S+ (\\w+) ${code}: (.*)`, 'm').exec(output) ?? [];
  if (!title) throw new Error(`The example of ${code} does not get it:\n${output}`);
  return { severity, summary, title };
}
